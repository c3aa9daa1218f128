//! A question that might be set, and what setting it would give away.

use std::hash::{DefaultHasher, Hash, Hasher};

use material::Question;
use rand::Rng;
use rand::seq::SliceRandom;

/// Its right option comes first, until it is shuffled.
pub(super) struct Draft {
    pub question: Question,
    pub exposure: Exposure,
}

/// One thing that a question can ask or show, such as a line of a passage or a whole problem.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Fact(u64);

#[derive(Clone, Default)]
pub(super) struct Exposure {
    pub asked: Vec<Fact>,
    /// Everything that is asked is shown too, by the worked answer.
    pub shown: Vec<Fact>,
}

impl Fact {
    pub fn of(identity: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        identity.hash(&mut hasher);
        Self(hasher.finish())
    }
}

impl Exposure {
    pub fn clashes(&self, other: &Self) -> bool {
        let reveals = |one: &Self, other: &Self| other.asked.iter().any(|fact| one.shown.contains(fact));
        reveals(self, other) || reveals(other, self)
    }

    pub fn add(&mut self, other: &Self) {
        self.asked.extend(&other.asked);
        self.shown.extend(&other.shown);
    }
}

impl Draft {
    pub fn right(&self) -> &str {
        &self.question.options[0]
    }

    pub fn shuffled(self, rng: &mut impl Rng) -> Question {
        let Question { options, slips, .. } = self.question;
        let mut choices: Vec<_> = options.into_iter().zip(slips).enumerate().collect();
        choices.shuffle(rng);
        let answer = choices.iter().take_while(|(place, _)| *place != 0).count();
        let (options, slips) = choices.into_iter().map(|(_, choice)| choice).unzip();
        Question { options, answer, slips, ..self.question }
    }
}
