//! Runs a Python program against its tests, in a worker process with capped time, memory and depth, and no I/O.

mod harness;
pub mod worker;

use std::io;
use std::path::PathBuf;
use std::process::Stdio;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tokio::io::AsyncWriteExt;
use tokio::process::Command;
use tokio::sync::Semaphore;

/// The subcommand that must call [`worker::main`].
pub const WORKER_COMMAND: &str = "sandbox-worker";

/// The worker limits its own processor time. This covers a machine too busy to give it any.
const PATIENCE: Duration = Duration::from_secs(20);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Passed,
    /// A test failed or the program raised an error.
    Failed(String),
    NotPython(String),
    TooSlow,
    TooBig,
}

#[derive(Serialize, Deserialize)]
struct Job {
    program: String,
    /// `None` parses the program without running it.
    tests: Option<String>,
}

pub struct Sandbox {
    executable: PathBuf,
    workers: Semaphore,
}

impl Sandbox {
    pub fn new(executable: PathBuf) -> Self {
        Self { executable, workers: Semaphore::new(std::thread::available_parallelism().map_or(1, usize::from)) }
    }

    /// An error means that the program could not be judged, and is never a mark.
    pub async fn test(&self, program: &str, tests: &str) -> io::Result<Outcome> {
        self.submit(Job { program: program.to_owned(), tests: Some(tests.to_owned()) }).await
    }

    pub async fn parse(&self, program: &str) -> io::Result<Outcome> {
        self.submit(Job { program: program.to_owned(), tests: None }).await
    }

    async fn submit(&self, job: Job) -> io::Result<Outcome> {
        tokio::time::timeout(PATIENCE, self.run(&job)).await?
    }

    async fn run(&self, job: &Job) -> io::Result<Outcome> {
        let _turn = self.workers.acquire().await.map_err(io::Error::other)?;
        let mut worker = Command::new(&self.executable)
            .arg(WORKER_COMMAND)
            .env_clear()
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .kill_on_drop(true)
            .spawn()?;
        if let Some(mut input) = worker.stdin.take() {
            input.write_all(&serde_json::to_vec(job)?).await?;
        }
        let output = worker.wait_with_output().await?;
        worker::outcome_of_death(output.status).map_or_else(|| Ok(serde_json::from_slice(&output.stdout)?), Ok)
    }
}
