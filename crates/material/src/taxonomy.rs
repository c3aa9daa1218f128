//! The kinds of mistake.

use model::guide::GuideEntry;
use model::{Difficulty, ErrorTypeId, Subject};
use serde::Deserialize;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Taxonomy {
    #[serde(rename = "type")]
    types: Vec<ErrorType>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ErrorType {
    pub id: ErrorTypeId,
    pub name: String,
    pub meaning: String,
    pub example: String,
    pub habit: String,
    pub subjects: Vec<Subject>,
    weight: Weights,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Weights {
    beginner: u32,
    intermediate: u32,
    advanced: u32,
}

impl Taxonomy {
    /// The most types that a learner is asked to choose from.
    pub const OPTION_LIMIT: usize = 6;

    pub fn types(&self) -> &[ErrorType] {
        &self.types
    }

    pub fn get(&self, id: &str) -> Option<&ErrorType> {
        self.types.iter().find(|known| known.id.as_str() == id)
    }

    pub fn in_subject(&self, subject: Subject) -> impl Iterator<Item = &ErrorType> {
        self.types.iter().filter(move |known| known.subjects.contains(&subject))
    }

    /// The options of a family that can plant `used`, topped up with the types listed nearest to them, which are
    /// the likeliest to be confused with them. They come in the taxonomy's order, so position says nothing.
    pub fn options(&self, subject: Subject, used: &[&str]) -> Vec<ErrorTypeId> {
        let all: Vec<_> = self.in_subject(subject).map(|known| &known.id).collect();
        let places: Vec<_> = (0..all.len()).filter(|&place| used.contains(&all[place].as_str())).collect();
        let mut chosen: Vec<_> = (0..all.len()).collect();
        chosen.sort_by_key(|&place| places.iter().map(|used| used.abs_diff(place)).min());
        chosen.truncate(Self::OPTION_LIMIT);
        chosen.sort_unstable();
        chosen.into_iter().map(|place| all[place].clone()).collect()
    }
}

impl ErrorType {
    /// How often this type is planted at a difficulty, relative to the others.
    pub fn weight(&self, difficulty: Difficulty) -> u32 {
        match difficulty {
            Difficulty::Beginner => self.weight.beginner,
            Difficulty::Intermediate => self.weight.intermediate,
            Difficulty::Advanced => self.weight.advanced,
        }
    }

    pub fn guide_entry(&self) -> GuideEntry {
        GuideEntry {
            id: self.id.clone(),
            name: self.name.clone(),
            meaning: self.meaning.clone(),
            example: self.example.clone(),
            habit: self.habit.clone(),
            subjects: self.subjects.clone(),
        }
    }
}
