//! A provider's cool-down, shared by everyone who calls it.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use tokio::time::Instant;

use super::{Cause, Fault};

/// A bad key or an empty account needs a person, so it rests this many times as long.
const NEEDS_A_PERSON: u32 = 20;
/// No header can take a provider away for longer than this.
const LONGEST: Duration = Duration::from_secs(3600);

#[derive(Clone, Debug)]
pub(crate) struct Rest {
    pub until: Instant,
    /// Whether the provider named the time, which makes it worth waiting for.
    pub was_asked_for: bool,
    pub why: String,
}

#[derive(Debug)]
pub(crate) struct CoolDown {
    usual: Duration,
    latest: Mutex<Option<Rest>>,
}

impl CoolDown {
    pub(super) fn new(usual: Duration) -> Self {
        Self { usual, latest: Mutex::default() }
    }

    pub fn current(&self) -> Option<Rest> {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner).clone().filter(|rest| rest.until > Instant::now())
    }

    /// Starts the rest that `fault` calls for, if any. One that is under way is never shortened.
    pub fn start(&self, fault: &Fault) -> Option<Rest> {
        let (length, was_asked_for) = match fault.cause {
            Cause::Down(wait) => (wait.unwrap_or(self.usual), wait.is_some()),
            Cause::Key | Cause::Credit => (self.usual * NEEDS_A_PERSON, false),
            Cause::Model | Cause::Format | Cause::Request | Cause::Answer => return None,
        };
        let rest = Rest { until: Instant::now() + length.min(LONGEST), was_asked_for, why: fault.to_string() };
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        *latest = latest.take().filter(|earlier| earlier.until > rest.until).or(Some(rest));
        latest.clone()
    }
}
