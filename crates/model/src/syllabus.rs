//! Subjects, difficulties, topics and ages.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr};

use crate::TopicId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Display, EnumString, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Subject {
    Maths,
    Science,
    History,
    Code,
    Writing,
}

impl Subject {
    pub const ALL: [Self; 5] = [Self::Maths, Self::Science, Self::History, Self::Code, Self::Writing];

    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Maths => "Maths",
            Self::Science => "Science",
            Self::History => "History",
            Self::Code => "Code",
            Self::Writing => "Writing",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Display, EnumString, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    Beginner,
    Intermediate,
    Advanced,
}

impl Difficulty {
    /// Easiest first.
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Intermediate, Self::Advanced];

    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Beginner => "Beginner",
            Self::Intermediate => "Intermediate",
            Self::Advanced => "Advanced",
        }
    }
}

/// The difficulty that a learner asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    Auto,
    Beginner,
    Intermediate,
    Advanced,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Auto, Self::Beginner, Self::Intermediate, Self::Advanced];

    pub fn id(self) -> &'static str {
        self.into()
    }

    /// `None` leaves the choice to the learner's ratings.
    pub fn fixed(self) -> Option<Difficulty> {
        match self {
            Self::Auto => None,
            Self::Beginner => Some(Difficulty::Beginner),
            Self::Intermediate => Some(Difficulty::Intermediate),
            Self::Advanced => Some(Difficulty::Advanced),
        }
    }

    pub fn name(self) -> &'static str {
        self.fixed().map_or("Auto", Difficulty::name)
    }
}

impl From<Difficulty> for Level {
    fn from(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Beginner => Self::Beginner,
            Difficulty::Intermediate => Self::Intermediate,
            Difficulty::Advanced => Self::Advanced,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum AgeBand {
    #[serde(rename = "12-14")]
    Lower,
    #[serde(rename = "14-16")]
    Middle,
    #[serde(rename = "16-19")]
    Upper,
}

impl AgeBand {
    pub const ALL: [Self; 3] = [Self::Lower, Self::Middle, Self::Upper];

    /// The oldest band offered to a learner who has not given a year.
    pub const GENERAL: Self = Self::Middle;

    pub fn name(self) -> &'static str {
        match self {
            Self::Lower => "Ages 12–14",
            Self::Middle => "Ages 14–16",
            Self::Upper => "Ages 16–19",
        }
    }
}

/// A school year, numbered as in England: a learner starts year 8 aged 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct SchoolYear(u8);

impl SchoolYear {
    const FIRST: u8 = 7;
    const LAST: u8 = 13;

    pub fn all() -> impl Iterator<Item = Self> {
        (Self::FIRST..=Self::LAST).map(Self)
    }

    pub fn starting_age(self) -> u8 {
        self.0 + 4
    }

    pub fn band(self) -> AgeBand {
        match self.0 {
            ..=9 => AgeBand::Lower,
            10 | 11 => AgeBand::Middle,
            _ => AgeBand::Upper,
        }
    }
}

impl TryFrom<u8> for SchoolYear {
    type Error = &'static str;

    fn try_from(year: u8) -> Result<Self, Self::Error> {
        (Self::FIRST..=Self::LAST).contains(&year).then_some(Self(year)).ok_or("a school year is from 7 to 13")
    }
}

impl From<SchoolYear> for u8 {
    fn from(year: SchoolYear) -> Self {
        year.0
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Topic {
    pub id: TopicId,
    pub name: String,
    pub subject: Subject,
    pub ages: AgeBand,
}
