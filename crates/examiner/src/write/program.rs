//! Runs a drafted program against its tests.

use material::Challenge;
use sandbox::{Outcome, Sandbox};

use crate::Failure;

/// The tests judge the learner's fix too, and fewer would pass almost any change.
const FEWEST_TESTS: usize = 3;

pub(super) async fn check(challenge: &Challenge, tests: &str, sandbox: &Sandbox) -> Result<(), Failure> {
    let reject = |why: &str| Err(Failure::Rejected(why.to_owned()));
    if tests.lines().filter(|test| test.starts_with("assert")).count() < FEWEST_TESTS {
        return reject("there are too few tests");
    }
    if run(&challenge.correct_lines, tests, sandbox).await? != Outcome::Passed {
        return reject("the correct program does not pass its tests");
    }
    match run(&challenge.lines, tests, sandbox).await? {
        Outcome::Passed => reject("the planted program passes its tests"),
        Outcome::NotPython(_) => reject("the planted program does not parse"),
        Outcome::Failed(_) | Outcome::TooSlow | Outcome::TooBig => Ok(()),
    }
}

async fn run(lines: &[String], tests: &str, sandbox: &Sandbox) -> Result<Outcome, Failure> {
    let outcome = sandbox.test(&lines.join("\n"), tests).await;
    outcome.map_err(|error| Failure::Unavailable(format!("the sandbox failed: {error}")))
}
