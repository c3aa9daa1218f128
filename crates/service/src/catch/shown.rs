//! What a learner is shown of an attempt.

use material::{Challenge, Key, Taxonomy};
use model::account::AttemptSummary;
use model::catch::{Answer, Lesson, Remark, Reveal, Round};
use model::examination::Opinion;

use super::Attempt;
use crate::class::Task;
use crate::dates;
use crate::db::Json;

impl Attempt {
    pub fn summary(self) -> AttemptSummary {
        let (day, Json(Challenge { topic, difficulty, .. })) = (self.day().map(dates::short), self.challenge);
        AttemptSummary {
            attempt: self.id,
            subject: topic.subject,
            topic: topic.name,
            difficulty,
            day,
            points: self.points,
        }
    }

    pub fn round(&self, taxonomy: &Taxonomy) -> Round {
        let challenge = &self.challenge.0;
        Round {
            attempt: self.task.as_ref().map_or_else(|| self.id.clone(), Task::attempt_id),
            game: self.game.0.clone(),
            subject: challenge.topic.subject,
            topic: challenge.topic.clone(),
            difficulty: challenge.difficulty,
            origin: challenge.origin(),
            passage: challenge.passage(taxonomy),
            class: self.task.as_ref().map(|task| task.shown.clone()),
            held: self.held,
            reveal: self.reveal(taxonomy),
        }
    }

    /// The only way out to a learner for a key: there is none until the answer is stored, nor while it is held.
    pub fn reveal(&self, taxonomy: &Taxonomy) -> Option<Reveal> {
        let (Json(answer), Json(marking)) = self.answer.as_ref().zip(self.marking.as_ref()).filter(|_| !self.held)?;
        let (challenge, overall) = (&self.challenge.0, marking.overall());
        let lesson = taxonomy
            .get(challenge.rated_type())
            .map(|known| Lesson { name: known.name.clone(), habit: known.habit.clone() });
        // A seat opens the work done in it, and nothing of the record of whoever did it.
        let is_theirs = self.task.as_ref().is_none_or(|task| task.viewer == self.learner_id);
        let is_judged = matches!(marking.opinions.fix, Some(Opinion::Given { .. })) || marking.overridden.is_some();
        Some(Reveal {
            key: challenge.key.as_ref().map(Key::correction),
            correct_lines: challenge.correct_lines.clone(),
            answer: answer.clone(),
            marks: marking.marks,
            overridden: marking.overridden.is_some(),
            remark: marking.remark.filter(|&remark| remark != Remark::UnlistedFix || !is_judged),
            overall,
            named_fairly: matches!((&challenge.key, answer), (Some(key), Answer::Mistake(said)) if key.names(&said.error_type)),
            opinions: marking.opinions.clone(),
            grade: overall.map(rules::points::grade),
            points: overall.and(self.points),
            reported: self.reported,
            void: self.void,
            change: if is_theirs { self.applied } else { self.points.unwrap_or(0) },
            rating: marking.rating.filter(|_| is_theirs),
            lesson,
        })
    }
}
