//! The process that runs one program. The interpreter may abort, so it never runs inside the server.

use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

use monty::MontyRun;
use monty_types::{CompileOptions, ExcType, MontyObject, PrintWriter, ResourceLimits, ResourceTracker};
use rustix::process::{Resource, Rlimit, Signal, setrlimit};
use rustix::time::{ClockId, clock_gettime};

use crate::harness::{FINISHED, source};
use crate::{Job, Outcome};

const TIME_LIMIT: Duration = Duration::from_millis(250);
const MEMORY_LIMIT: u64 = 96 << 20;
const DEPTH_LIMIT: usize = 200;

/// Reads a job from standard input and writes its outcome to standard output.
pub fn main() -> io::Result<()> {
    let job: Job = serde_json::from_reader(io::stdin().lock())?;
    rustix::process::nice(10)?;
    // The second of processor time stops one long operation, which the interpreter's own clock cannot interrupt.
    let limits = [
        (Resource::Cpu, 1),
        (Resource::Data, MEMORY_LIMIT),
        (Resource::Core, 0),
        (Resource::Fsize, 0),
        (Resource::Nofile, 0),
    ];
    for (resource, limit) in limits {
        let maximum = limit + u64::from(resource == Resource::Cpu);
        setrlimit(resource, Rlimit { current: Some(limit), maximum: Some(maximum) })?;
    }
    // The interpreter panics at a size that it cannot even ask for.
    let outcome = std::panic::catch_unwind(|| run(&job)).unwrap_or(Outcome::TooBig);
    Ok(serde_json::to_writer(io::stdout().lock(), &outcome)?)
}

/// What it means when a limit ends the worker before it can answer.
pub(crate) fn outcome_of_death(status: ExitStatus) -> Option<Outcome> {
    match Signal::from_named_raw(status.signal()?)? {
        Signal::XCPU => Some(Outcome::TooSlow),
        Signal::ABORT | Signal::SEGV => Some(Outcome::TooBig),
        _ => None,
    }
}

fn run(job: &Job) -> Outcome {
    let source = source(&job.program, job.tests.as_deref().unwrap_or_default());
    let program = match MontyRun::new(source, "program.py", Vec::new(), CompileOptions::default()) {
        Ok(_) if job.tests.is_none() => return Outcome::Passed,
        Ok(program) => program,
        Err(error) => return Outcome::NotPython(error.message().unwrap_or("invalid syntax").to_owned()),
    };
    loop {
        let limits = ResourceLimits::default().max_duration(TIME_LIMIT).max_recursion_depth(DEPTH_LIMIT);
        return match program.run(Vec::new(), ResourceTracker::new(limits), PrintWriter::Disabled) {
            Ok(MontyObject::Int(FINISHED)) => Outcome::Passed,
            Ok(_) => Outcome::Failed("the program ended before its tests did".into()),
            Err(error) => match error.exc_type() {
                // The interpreter reads the wall clock, and a busy machine must not fail a right answer.
                ExcType::TimeoutError if processor_time() < TIME_LIMIT / 2 => continue,
                ExcType::TimeoutError | ExcType::RecursionError => Outcome::TooSlow,
                ExcType::MemoryError => Outcome::TooBig,
                _ => Outcome::Failed(error.summary().chars().take(200).collect()),
            },
        };
    }
}

fn processor_time() -> Duration {
    clock_gettime(ClockId::ProcessCPUTime).try_into().unwrap_or(Duration::MAX)
}
