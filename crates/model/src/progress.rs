//! A learner's record, and the part of it that they may make public.

use serde::{Deserialize, Serialize};

use crate::account::{AttemptSummary, Me};
use crate::days::{RestDays, Streak};
use crate::report::{Figures, Tally};
use crate::{AttemptId, Subject, Topic};

pub const HEATMAP_DAYS: usize = 140;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub me: Me,
    pub streak: Streak,
    pub points: PointsHistory,
    pub activity: Activity,
    pub figures: Figures,
    /// By subject, and within one the lowest first.
    pub ratings: Vec<Rating>,
    pub achievements: Vec<Achievement>,
    pub recent: Vec<AttemptSummary>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PointsHistory {
    /// The total, from 0, at evenly spaced answers.
    pub totals: Vec<i64>,
    /// The first answer's date, in words.
    pub since: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Activity {
    /// For each of the last [`HEATMAP_DAYS`], ending today.
    pub answers: Vec<i64>,
    /// Of the first, counted from Monday as 0.
    pub first_weekday: usize,
    pub since: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    pub subject: Subject,
    pub name: String,
    pub rating: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct History {
    pub attempts: Vec<AttemptSummary>,
    /// Where the next page starts, if there is one.
    pub more_after: Option<AttemptId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences {
    pub me: Me,
    pub rest_days: RestDays,
    /// Those that the learner's classes set.
    pub class_rest_days: RestDays,
    pub topics_off: Vec<Topic>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Boards {
    pub me: Me,
    pub points: Vec<Placing>,
    pub runs: Vec<Placing>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placing {
    /// Equal scores share one.
    pub rank: usize,
    pub username: String,
    pub score: i64,
}

/// All that anyone can see of a learner who chose to be public. Class work is no part of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PublicProfile {
    pub username: String,
    pub ranked_points: i64,
    pub longest_run: i64,
    /// Of their ranked answers.
    pub correct: Tally,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Achievement {
    FirstCatch,
    AllClear,
    Flawless,
    SharpEye,
    EagleEye,
    Century,
    WeekStreak,
    MonthStreak,
    Duellist,
    Contender,
    FullHouse,
    Proofreader,
}

impl Achievement {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// Its name, and what earns it.
    pub fn describe(self) -> (&'static str, &'static str) {
        match self {
            Self::FirstCatch => ("First catch", "Catch a mistake."),
            Self::AllClear => ("All clear", "Be right that there is no mistake."),
            Self::Flawless => ("Flawless", "Get full marks on an advanced mistake."),
            Self::SharpEye => ("Sharp eye", "Get 5 right in a row."),
            Self::EagleEye => ("Eagle eye", "Get 20 right in a row."),
            Self::Century => ("Century", "Answer 100 passages."),
            Self::WeekStreak => ("Weekly edition", "Reach a 7-day streak."),
            Self::MonthStreak => ("Monthly edition", "Reach a 30-day streak."),
            Self::Duellist => ("Duellist", "Win a duel on points."),
            Self::Contender => ("Contender", "Finish a contest."),
            Self::FullHouse => ("Full house", "Get all ten right in a contest."),
            Self::Proofreader => ("Proofreader", "Be first to report a real mistake of ours."),
        }
    }
}
