//! Writes a challenge, and lets it through only if every check passes.

mod draft;
pub(crate) mod lint;
mod program;
mod verify;

use material::{Challenge, ErrorType};
use model::{Difficulty, ErrorTypeId, PassageKind, Subject, Topic};
use sandbox::Sandbox;

use self::draft::Draft;
use crate::question::Role;
use crate::{Failure, Meter, Providers};

/// What to write.
#[derive(Clone, Debug)]
pub struct Brief<'a> {
    /// Its name is what a user typed, so it is sent as data and never as instruction.
    pub topic: Topic,
    pub difficulty: Difficulty,
    pub error_type: &'a ErrorType,
    pub options: Vec<ErrorTypeId>,
    pub family: String,
}

impl Brief<'_> {
    fn kind(&self) -> PassageKind {
        if self.topic.subject == Subject::Code { PassageKind::Code } else { PassageKind::Prose }
    }
}

impl Providers {
    /// One draft through the whole gate. The challenge always has its mistake planted.
    pub async fn write(&self, brief: &Brief<'_>, sandbox: &Sandbox, meter: &dyn Meter) -> Result<Challenge, Failure> {
        let challenge = self.draft(brief, meter).await?;
        self.gate(&challenge, sandbox, meter).await?;
        Ok(challenge)
    }

    /// The first half of [`Self::write`], for studying what the gate rejects. Never serve what it returns.
    pub async fn draft(&self, brief: &Brief<'_>, meter: &dyn Meter) -> Result<Challenge, Failure> {
        self.ask(Role::Writer, &draft::question(brief), meter, Ok::<Draft, _>).await?.value.planted(brief)
    }

    /// The second half of [`Self::write`]. The checks that cost nothing come first.
    pub async fn gate(&self, challenge: &Challenge, sandbox: &Sandbox, meter: &dyn Meter) -> Result<(), Failure> {
        let key = challenge.key.as_ref().ok_or_else(|| Failure::Rejected("nothing is planted".into()))?;
        lint::check(challenge, key).map_err(Failure::Rejected)?;
        if let Some(tests) = &challenge.tests {
            program::check(challenge, tests, sandbox).await?;
        }
        self.verify(challenge, key.line, meter).await
    }
}
