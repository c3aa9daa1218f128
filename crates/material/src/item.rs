//! Deck items, as far as marking needs them.

use serde::Deserialize;

use crate::{Rubric, Task};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(tag = "format", rename_all = "lowercase")]
pub enum Item {
    /// Tap the right choice.
    Mcq {
        choices: Vec<String>,
        answer_index: usize,
    },
    /// Tap the one false statement.
    Spot {
        choices: Vec<String>,
        answer_index: usize,
    },
    Recall(Recall),
    /// Explain it in your own words.
    Explain {
        #[serde(default)]
        prompt: String,
        /// A model answer.
        answer: String,
        /// The key points.
        #[serde(default)]
        rubric: Vec<String>,
    },
}

impl Item {
    /// What an examiner marks an explanation against. With no key points, the model answer is the one point.
    pub fn rubric(&self) -> Option<Rubric> {
        let Self::Explain { prompt, answer, rubric } = self else { return None };
        let points = if rubric.is_empty() { vec![answer.clone()] } else { rubric.clone() };
        Some(Rubric { question: prompt.clone(), points, task: Task::Answer })
    }
}

/// Type the answer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Recall {
    pub prompt: String,
    /// Shown after the reply, and always accepted.
    pub answer: String,
    #[serde(default)]
    pub accept: Vec<String>,
    #[serde(default)]
    pub form: Option<Form>,
    #[serde(default)]
    pub ignore_accents: bool,
}

/// A shape that an item demands on top of the right value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Form {
    /// The listed text itself, with no slips and no equivalents.
    Exact,
    /// A single number or fraction, with nothing left to work out.
    Number,
    Decimal,
    LowestTerms,
    Expanded,
    Factorised,
}
