//! The language models that a site has, if any.

mod allowance;

use examiner::{Failure, Meter, Providers};
use local_examiner::LocalExaminer;
use material::Rubric;
use model::examination::Examination;

pub use self::allowance::CallLimits;

pub struct Models {
    pub providers: Providers,
    pub local: LocalExaminer,
}

impl Models {
    pub fn can_examine(&self) -> bool {
        !self.providers.is_empty() || self.local.is_installed()
    }

    /// Asks a provider, and failing that the local model. `None` is no mark, and never a bad one.
    pub async fn examine(&self, rubric: &Rubric, reply: &str, meter: &dyn Meter) -> Option<Examination> {
        if !self.providers.is_empty() {
            match self.providers.examine(rubric, reply, meter).await {
                Ok(examination) => return Some(examination),
                Err(Failure::Unavailable(why)) => tracing::warn!("marking: no provider answered: {why}"),
                Err(_) => {}
            }
        }
        let examined = self.local.is_installed().then(|| self.local.examine(rubric, reply))?.await;
        examined.inspect_err(|error| tracing::warn!("marking: {error}")).ok()
    }
}
