//! How a learner, or a class, has done over a period.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// The learner's or the class's name.
    pub about: String,
    pub audience: Audience,
    pub period: Period,
    /// Such as "29 December 2026 to 4 January 2027".
    pub dates: String,
    pub figures: Figures,
    pub advice: Advice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Audience {
    Learner,
    Teacher,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Period {
    Day,
    Week,
    Month,
    All,
}

impl Period {
    pub const ALL: [Self; 4] = [Self::Day, Self::Week, Self::Month, Self::All];

    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Day => "Today",
            Self::Week => "7 days",
            Self::Month => "30 days",
            Self::All => "All time",
        }
    }

    /// Today included.
    pub fn days(self) -> Option<i32> {
        match self {
            Self::Day => Some(1),
            Self::Week => Some(7),
            Self::Month => Some(30),
            Self::All => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figures {
    /// Correct answers, of all answers.
    pub correct: Tally,
    /// Mistakes found, of the passages that had one.
    pub caught: Tally,
    /// Accusations, of the passages that were clean.
    pub false_alarms: Tally,
    /// Location is over passages with a mistake. Diagnosis and Fix are over mistakes found, and absent until one is.
    pub marks: Vec<MeanMark>,
    /// `None` while no mark has been lost.
    pub costliest: Option<Mark>,
    pub by_subject: Vec<Accuracy>,
    pub by_difficulty: Vec<Accuracy>,
    /// Weakest first.
    pub by_type: Vec<Accuracy>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tally {
    pub count: i64,
    pub of: i64,
}

impl Tally {
    /// Rounded. `None` of nothing.
    pub fn percent(self) -> Option<i64> {
        (self.of > 0).then(|| (200 * self.count + self.of) / (2 * self.of))
    }
}

impl std::iter::Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |sum, each| Self { count: sum.count + each.count, of: sum.of + each.of })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Accuracy {
    pub name: String,
    pub correct: Tally,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MeanMark {
    pub mark: Mark,
    pub percent: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    Location,
    Diagnosis,
    Fix,
}

impl Mark {
    pub const ALL: [Self; 3] = [Self::Location, Self::Diagnosis, Self::Fix];

    pub fn name(self) -> &'static str {
        match self {
            Self::Location => "Location",
            Self::Diagnosis => "Diagnosis",
            Self::Fix => "Fix",
        }
    }

    /// What it is given for.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Location => "finding where it goes wrong",
            Self::Diagnosis => "saying what is wrong, and why",
            Self::Fix => "putting it right",
        }
    }
}

/// What to do next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    /// Plain text, a sentence or two each.
    pub steps: Vec<String>,
    /// The language model that wrote it. `None` when it comes from rules.
    pub by: Option<String>,
}
