//! What a topic's questions can be made from, and at which difficulties.

use model::{Difficulty, Topic};

use crate::Generator;
use crate::generators::{TRACES, recalls};

#[derive(Clone, Copy)]
pub(super) enum Origin {
    /// A fact, a formula or a single step.
    Recall(&'static Generator),
    /// A problem of several steps, at its lightest.
    Light(&'static Generator),
    /// A problem of several steps, at the question's own level.
    Problem(&'static Generator),
    Trace(&'static Generator),
    /// The topic's passages or programs.
    Gaps,
}

impl Origin {
    pub fn all(topic: &Topic) -> impl Iterator<Item = Self> {
        let problems = Generator::all().flat_map(|generator| [Self::Light(generator), Self::Problem(generator)]);
        let all = recalls().map(Self::Recall).chain(problems).chain(TRACES.iter().map(Self::Trace)).chain([Self::Gaps]);
        all.filter(|origin| origin.generator().is_none_or(|generator| generator.topic == topic.id.as_str()))
    }

    pub fn generator(self) -> Option<&'static Generator> {
        match self {
            Self::Recall(it) | Self::Light(it) | Self::Problem(it) | Self::Trace(it) => Some(it),
            Self::Gaps => None,
        }
    }

    /// The level at which it is drawn for a question of `difficulty`, if it gives such questions.
    pub fn level(self, difficulty: Difficulty) -> Option<Difficulty> {
        match self {
            Self::Recall(_) => (difficulty == Difficulty::Beginner).then_some(difficulty),
            Self::Light(_) => (difficulty == Difficulty::Intermediate).then_some(Difficulty::Beginner),
            Self::Problem(_) => (difficulty != Difficulty::Beginner).then_some(difficulty),
            Self::Trace(_) | Self::Gaps => Some(difficulty),
        }
    }

    pub fn is_recall(self) -> bool {
        matches!(self, Self::Recall(_))
    }
}
