//! A duel, as one of its two players sees it.

use serde::{Deserialize, Serialize};

use crate::catch::Round;
use crate::class::Link;
use crate::{AttemptId, Difficulty, DuelId, Subject};

pub const PASSAGES: std::ops::RangeInclusive<usize> = 3..=10;
/// For each passage.
pub const SECONDS: std::ops::RangeInclusive<i64> = 10..=600;
pub const USUAL_SECONDS: i64 = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub subject: Subject,
    pub difficulty: Difficulty,
    pub passages: usize,
    /// For each passage, pooled into one clock. `None` is untimed.
    pub seconds: Option<i64>,
    /// What each player puts in.
    pub stake: i64,
}

impl Terms {
    pub fn describe(self) -> String {
        let time = match self.seconds.map(|each| each * self.passages as i64) {
            None => "untimed".into(),
            Some(total) if total % 60 == 0 => format!("{} min", total / 60),
            Some(total) => format!("{total} s"),
        };
        let stake = if self.stake > 0 { format!(" · {} points at stake", self.stake) } else { String::new() };
        format!("{} · {} · {} passages · {time}{stake}", self.subject.name(), self.difficulty.name(), self.passages)
    }
}

/// What a code is an invitation to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub code: String,
    pub host: String,
    pub terms: Terms,
    /// Set for someone who is already in it.
    pub duel: Option<DuelId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DuelView {
    pub id: DuelId,
    pub terms: Terms,
    pub you: Player,
    pub rival: Option<Player>,
    /// While a timed duel runs. It is a length, so the phone's own clock does not matter.
    pub remaining_ms: Option<i64>,
    pub stage: Stage,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    pub ready: bool,
    pub answered: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Inviting {
        code: String,
        link: Link,
    },
    Lobby,
    Playing(Box<Round>),
    /// For the rival to finish.
    Waiting,
    Marking,
    Cancelled,
    Settled(Outcome),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub verdict: Verdict,
    pub by_forfeit: bool,
    /// Yours and then your rival's, each from 0 to 1.
    pub scores: [f64; 2],
    /// Whether an examiner failed, so that neither player's explanations were marked.
    pub explanations_left_out: bool,
    pub passages: Vec<SideBySide>,
    pub rematch: Option<DuelId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Won,
    Lost,
    Drawn,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SideBySide {
    pub topic: String,
    /// Opens your reveal, if you answered.
    pub attempt: Option<AttemptId>,
    /// Yours and then your rival's.
    pub shots: [Option<Shot>; 2],
}

/// An answer without its words, which would make a duel a way to send messages.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shot {
    /// Such as "Step 2" or "No mistake".
    pub pick: String,
    pub percent: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duels {
    pub points: i64,
    /// The latest first.
    pub duels: Vec<DuelSummary>,
    pub more_after: Option<DuelId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DuelSummary {
    pub id: DuelId,
    pub rival: Option<String>,
    pub terms: Terms,
    /// `None` until it is settled.
    pub verdict: Option<Verdict>,
}
