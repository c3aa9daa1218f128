//! A multiple-choice question with its key.

use std::collections::BTreeSet;

use model::figure::Figure;
use model::markup::{unfenced, words};
use model::{Difficulty, Topic};
use serde::{Deserialize, Serialize};

/// It is stored whole, so that a change to the library never changes a past contest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    /// The generator, passage or program that it came from.
    pub family: String,
    pub topic: Topic,
    pub difficulty: Difficulty,
    /// Markup, which may run to several lines.
    pub prompt: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub figure: Option<Figure>,
    /// Python that is shown under the prompt.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub program: Vec<String>,
    /// Markup.
    pub options: Vec<String>,
    /// The place of the right option.
    pub answer: usize,
    /// The worked answer, as lines of markup.
    pub working: Vec<String>,
    /// For each option, the misconception that leads to it. The right one's is empty.
    pub slips: Vec<String>,
}

impl Question {
    pub const OPTIONS: usize = 4;

    /// The most characters that leave time to think, at 150 words a minute and 45, 60 or 75 seconds a question.
    pub fn reading_limit(difficulty: Difficulty) -> usize {
        match difficulty {
            Difficulty::Beginner => 450,
            Difficulty::Intermediate => 560,
            Difficulty::Advanced => 640,
        }
    }

    /// Whether the worked answer to one would answer some of the other: they are the same, or share a gap or a step.
    pub fn overlaps(&self, other: &Self) -> bool {
        let is_same = || (&self.prompt, &self.program, &self.figure) == (&other.prompt, &other.program, &other.figure);
        self.family == other.family && (is_same() || self.working.iter().any(|line| other.working.contains(line)))
    }

    /// Whether it can be read in its time. A word that several options share is read once.
    pub fn is_brief(&self) -> bool {
        let options: BTreeSet<_> = self.options.iter().flat_map(|option| words(option)).collect();
        let texts = self.program.iter().chain([&self.prompt]).map(|text| text.trim()).chain(options);
        texts.map(|text| unfenced(text).chars().count()).sum::<usize>() <= Self::reading_limit(self.difficulty)
    }
}
