//! Challenges that a teacher writes.

use forge::own::{self, Own};
use material::TEACHER_FAMILY;
use model::assignment::{OwnLine, OwnPassage};
use model::{AssignmentId, PassageKind, RefusalKind, Topic, TopicId};

use super::assignment::Assignment;
use crate::{Caller, Result, Service, new_id};

impl Service {
    /// How a correct text would be split into lines, and how each would look.
    pub async fn preview_lines(&self, caller: &Caller, kind: PassageKind, text: &str) -> Result<Vec<OwnLine>> {
        self.ensure_teacher(caller).await?;
        let lines = own::lines(kind, text).map_err(|why| RefusalKind::Unusable.because(why))?;
        Ok(lines.into_iter().map(|line| OwnLine { typed: line.typed, markup: line.markup }).collect())
    }

    pub async fn write_for_set(&self, caller: &Caller, set: &AssignmentId, written: OwnPassage) -> Result<()> {
        let (class, _) = Assignment::taught(&mut self.db.read().await?, caller, set).await?;
        let OwnPassage { subject, difficulty, kind, question, text, edited, error_type, why } = written;
        let ages = class.settings.0.year.band();
        let topic = Topic { id: TopicId::new("teacher"), name: "From your teacher".into(), subject, ages };
        let family = format!("{TEACHER_FAMILY}{}", new_id());
        let own = Own {
            family,
            topic,
            difficulty,
            kind,
            question: &question,
            text: &text,
            edited: &edited,
            error_type,
            why: &why,
        };
        let challenge = own::challenge(own, &self.forge.library().taxonomy, &mut rand::rng());
        self.add_to_set(&class.id, set, challenge.map_err(|why| RefusalKind::Unusable.because(why))?, None).await
    }
}
