//! Who is playing, and what they have chosen.

use serde::{Deserialize, Serialize};

use crate::{AttemptId, Difficulty, Level, SchoolYear, Subject, Topic, TopicId};

pub const USERNAME_LENGTH: std::ops::RangeInclusive<usize> = 3..=32;
pub const PASSWORD_LENGTH: std::ops::RangeInclusive<usize> = 8..=200;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Me {
    /// `None` for a guest.
    pub username: Option<String>,
    pub year: Option<SchoolYear>,
    pub points: i64,
    pub answered: i64,
    /// Correct answers in a row.
    pub run: i64,
    pub longest_run: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SignedIn {
    pub token: String,
    /// A new code, shown this once.
    pub recovery_code: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub me: Me,
    pub recent: Vec<AttemptSummary>,
    pub topics_off: Vec<Topic>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AttemptSummary {
    pub attempt: AttemptId,
    pub subject: Subject,
    pub topic: String,
    pub difficulty: Difficulty,
    /// `None` while it is unanswered.
    pub points: Option<i64>,
}

/// What a learner asks to practise.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub subject: Subject,
    pub level: Level,
    pub topic: Option<TopicId>,
}

/// What the Practice screen offers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Menu {
    pub topics: Vec<Topic>,
    pub topics_off: Vec<TopicId>,
    pub year: Option<SchoolYear>,
    pub last: Option<Choice>,
}

/// What the Today screen shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Today {
    pub me: Me,
    pub daily: DailySummary,
    pub unfinished: Option<AttemptSummary>,
    pub weakest: Option<Weakness>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailySummary {
    pub number: i32,
    pub subject: Subject,
    pub topic: String,
    /// `None` until this learner has played it.
    pub points: Option<i64>,
}

/// The error type with the learner's lowest rating.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weakness {
    pub subject: Subject,
    pub name: String,
    pub habit: String,
}
