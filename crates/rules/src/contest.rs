//! One attempt at a contest. Times are milliseconds: `tick` on the game clock, and `now` on the real one.

use model::report::{Accuracy, Tally};
use serde::{Deserialize, Serialize};

pub const XP_EACH: i64 = 10;
/// An attempt that nobody has touched for this long is scored as it stands.
pub const ABANDONED_AFTER: i64 = 30 * 60_000;
const GRACE: i64 = 5000;
/// Nobody reads a question in less, on average.
const LEAST_THOUGHT: i64 = 500;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sitting {
    /// For each question.
    allowed: i64,
    /// Each question's topic and right option.
    key: Vec<(String, usize)>,
    /// `None` for a question that was skipped or answered late.
    pub replies: Vec<Option<usize>>,
    /// When the current question was first asked for, on both clocks.
    asked: Option<(i64, i64)>,
    /// Real time, over the questions that were answered.
    thought: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotAsked;

impl Sitting {
    pub fn new(key: Vec<(String, usize)>, seconds: i64) -> Self {
        Self { allowed: 1000 * seconds, key, replies: Vec::new(), asked: None, thought: 0 }
    }

    pub fn is_complete(&self) -> bool {
        self.replies.len() >= self.key.len()
    }

    /// The current question's position and the time left for it, starting its clock if need be. One whose time has
    /// run out is passed over. `None` once there are no more.
    pub fn ask(&mut self, now: i64, tick: i64) -> Option<(usize, i64)> {
        if self.asked.take_if(|&mut (_, at)| tick > at + self.allowed + GRACE).is_some() {
            self.replies.push(None);
        }
        let (_, at) = *(!self.is_complete()).then(|| self.asked.get_or_insert((now, tick)))?;
        Some((self.replies.len(), (at + self.allowed - tick).clamp(0, self.allowed)))
    }

    /// Answering an earlier question again changes nothing.
    pub fn answer(&mut self, position: usize, choice: Option<usize>, now: i64, tick: i64) -> Result<(), NotAsked> {
        if position < self.replies.len() {
            return Ok(());
        }
        let (asked_at, asked_tick) = self.asked.take_if(|_| position == self.replies.len()).ok_or(NotAsked)?;
        let choice = choice.filter(|_| tick <= asked_tick + self.allowed + GRACE);
        self.thought += choice.map_or(0, |_| now - asked_at);
        self.replies.push(choice);
        Ok(())
    }

    fn marks(&self) -> impl Iterator<Item = (&str, bool)> {
        self.key.iter().zip(&self.replies).map(|((topic, answer), reply)| (topic.as_str(), *reply == Some(*answer)))
    }

    pub fn score(&self) -> i64 {
        self.marks().filter(|&(_, is_right)| is_right).count() as i64
    }

    pub fn answered(&self) -> i64 {
        self.replies.iter().flatten().count() as i64
    }

    /// Letting one question run out does not slow the average.
    pub fn is_suspiciously_fast(&self) -> bool {
        self.thought < LEAST_THOUGHT * self.answered()
    }
}

/// Over the questions that were reached, the weakest first.
pub fn by_topic<'a>(sittings: impl IntoIterator<Item = &'a Sitting>) -> Vec<Accuracy> {
    let mut marks: Vec<_> = sittings.into_iter().flat_map(Sitting::marks).collect();
    marks.sort_unstable();
    let accuracy = |marks: &[(&str, bool)]| Accuracy {
        name: marks[0].0.to_owned(),
        correct: marks.iter().map(|&(_, is_right)| Tally { count: is_right.into(), of: 1 }).sum(),
    };
    let mut topics: Vec<_> = marks.chunk_by(|a, b| a.0 == b.0).map(accuracy).collect();
    topics.sort_by_key(|topic| (topic.correct.percent(), -topic.correct.of));
    topics
}

/// What a site with credits on charges for an attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Plan {
    Unlimited,
    Paid,
    /// No subscription.
    None,
}

impl Plan {
    /// The balance that is needed to start, and the charge.
    pub fn terms(self) -> (i64, i64) {
        match self {
            Self::Unlimited => (0, 0),
            Self::Paid => (1, 1),
            Self::None => (250, 1),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sitting() -> Sitting {
        Sitting::new(["a", "b", "b"].map(|topic| (topic.into(), 2)).into(), 45)
    }

    #[test]
    fn a_clock_starts_when_its_question_is_first_asked_for() {
        let mut sitting = sitting();
        assert_eq!(sitting.answer(0, Some(2), 0, 0), Err(NotAsked));
        assert_eq!(
            [1000, 11_000, 51_000].map(|tick| sitting.ask(0, tick)),
            [45_000, 35_000, 0].map(|left| Some((0, left)))
        );
        assert_eq!(sitting.answer(1, Some(2), 0, 0), Err(NotAsked));
        assert_eq!(sitting.ask(0, 900_000), Some((1, 45_000)), "a locked phone loses one question, and no more");
    }

    #[test]
    fn an_answer_counts_once_and_only_within_the_grace() {
        let mut sitting = sitting();
        for (position, tick) in [(0, 50_000), (1, 50_001), (2, 0)] {
            sitting.ask(0, 0);
            for choice in [2, 0] {
                sitting.answer(position, Some(choice), 600, tick).unwrap();
            }
        }
        assert_eq!(sitting.ask(0, 0), None);
        assert_eq!((&sitting.replies[..], sitting.score()), (&[Some(2), None, Some(2)][..], 2));
        assert_eq!(by_topic([&sitting])[0], Accuracy { name: "b".into(), correct: Tally { count: 1, of: 2 } });
    }

    #[test]
    fn under_half_a_second_a_question_is_suspicious_even_after_a_skip() {
        for (each, expected) in [(499, true), (500, false)] {
            let mut sitting = sitting();
            for (position, (choice, now)) in [(None, 40_000), (Some(0), each), (Some(0), each)].into_iter().enumerate()
            {
                sitting.ask(0, 0);
                sitting.answer(position, choice, now, 0).unwrap();
            }
            assert_eq!(sitting.is_suspiciously_fast(), expected);
        }
    }
}
