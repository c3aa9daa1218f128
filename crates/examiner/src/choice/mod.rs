//! Writes a multiple-choice question, and lets it through only if every check passes.

mod draft;
mod lint;
mod verify;

use material::Question;
use model::{Difficulty, Topic};

use self::draft::Draft;
use crate::question::Role;
use crate::{Failure, Meter, Providers};

impl Providers {
    /// One draft through the whole gate. `avoid` holds the prompts that are already in use.
    pub async fn write_question(
        &self,
        topic: &Topic,
        difficulty: Difficulty,
        avoid: &[String],
        meter: &dyn Meter,
    ) -> Result<Question, Failure> {
        let draft = self.ask(Role::Writer, &draft::request(topic, difficulty, avoid), meter, Ok::<Draft, _>).await?;
        let question = draft.value.shuffled(topic, difficulty)?;
        lint::check(&question, avoid).map_err(Failure::Rejected)?;
        self.verify_question(&question, meter).await?;
        Ok(question)
    }
}
