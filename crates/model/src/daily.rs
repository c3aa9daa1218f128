//! The daily that everyone plays.

use serde::{Deserialize, Serialize};

use crate::Subject;
use crate::catch::Picks;
use crate::days::Streak;
use crate::report::Tally;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailySummary {
    pub number: i32,
    pub subject: Subject,
    pub topic: String,
    pub played: bool,
    /// `None` until it is played and marked.
    pub points: Option<i64>,
    /// Of everyone who has played it.
    pub correct: Tally,
}

/// What follows a daily.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aftermath {
    pub picks: Picks,
    pub streak: Streak,
    /// It says only right or not, since a part mark would tell that there is a mistake. `None` until it is marked.
    pub share: Option<String>,
}

/// A month of dailies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Archive {
    /// Such as "January 2027".
    pub name: String,
    /// The latest first.
    pub dailies: Vec<PastDaily>,
    /// As `YYYY-MM`.
    pub earlier: Option<String>,
    pub later: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastDaily {
    pub number: i32,
    /// As `YYYY-MM-DD`.
    pub date: String,
    /// Such as "Mon 4 Jan".
    pub day: String,
    pub subject: Subject,
    pub played: bool,
    pub points: Option<i64>,
}

/// What a chat app shows for a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkPreview {
    pub title: String,
    /// The address of a 1200×630 PNG.
    pub picture: String,
}
