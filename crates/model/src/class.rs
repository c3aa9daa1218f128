//! A class, as its teacher sees it.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use crate::assignment::AssignmentSummary;
use crate::days::RestDays;
use crate::report::Tally;
use crate::{ClassId, Difficulty, SchoolYear, SeatId, Subject, Topic, TopicId};

/// For a class's name and a set's title, in characters.
pub const TITLE_LIMIT: usize = 60;
/// The percentages of extra time that a pupil can be given.
pub const EXTRA_TIMES: [i64; 4] = [0, 25, 50, 100];

/// What the Classes tab shows, to a teacher or to someone who would be one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Teaching {
    pub is_account: bool,
    pub is_teacher: bool,
    pub needs_invitation: bool,
    pub classes: Vec<ClassSummary>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClassSummary {
    pub id: ClassId,
    pub name: String,
    pub joined: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub name: String,
    pub year: SchoolYear,
    /// In a subject with none, the class draws from every topic up to its year.
    pub topics: Vec<TopicId>,
    pub daily: DailyPlan,
    pub rest_days: RestDays,
    /// Whether pupils' writing may go to a provider.
    pub use_provider: bool,
}

impl Settings {
    /// Maths, for a class that has named none.
    pub fn subjects(&self) -> &[Subject] {
        if self.daily.subjects.is_empty() { &[Subject::Maths] } else { &self.daily.subjects }
    }
}

/// What the class is set on each day that is not a rest day.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyPlan {
    pub kind: DailyKind,
    /// For its contests too.
    pub subjects: Vec<Subject>,
    /// Like `hold`, for a daily of the class's own.
    pub difficulty: Difficulty,
    pub hold: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum DailyKind {
    Off,
    Global,
    Own,
}

impl DailyKind {
    pub const ALL: [Self; 3] = [Self::Own, Self::Global, Self::Off];

    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Off => "None",
            Self::Global => "Everyone’s daily",
            Self::Own => "Our own",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SettingsPage {
    pub id: ClassId,
    pub settings: Settings,
    pub topics: Vec<Topic>,
    pub has_provider: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overview {
    pub class: ClassSummary,
    /// Seats that are not removed, taken or not.
    pub pupils: i64,
    /// Drafts, then the latest.
    pub assignments: Vec<AssignmentSummary>,
    /// The worst first.
    pub fooled_by: Vec<Trend>,
    pub open_cases: i64,
}

/// How often the class was right on one error type.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trend {
    pub name: String,
    /// The oldest first. The last ends today.
    pub weeks: Vec<Tally>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sharing {
    pub class: ClassSummary,
    pub code: String,
    pub link: Link,
    pub locked: bool,
    /// Of those who have joined, the latest first.
    pub nicknames: Vec<String>,
}

/// An address to hand to someone else's phone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    pub url: String,
    pub qr: QrCode,
    pub reach: Reach,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QrCode {
    /// Modules along a side.
    pub size: usize,
    /// The dark ones, as an SVG path.
    pub path: String,
}

/// Where an address works.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reach {
    Computer,
    Network,
    Anywhere,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster {
    pub class: ClassSummary,
    pub seats: Vec<Seat>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Seat {
    pub id: SeatId,
    /// `None` for a name on the register that nobody has taken.
    pub nickname: Option<String>,
    /// From the register. Only the teacher sees it.
    pub name: Option<String>,
    pub removed: bool,
    /// A percentage.
    pub extra_time: i64,
}

impl Seat {
    /// What the teacher calls them.
    pub fn label(&self) -> String {
        match (&self.name, &self.nickname) {
            (Some(name), Some(nickname)) => format!("{name} ({nickname})"),
            (name, nickname) => name.clone().or_else(|| nickname.clone()).unwrap_or_default(),
        }
    }
}

/// Opens one seat on one more device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatCode {
    pub code: String,
    pub link: Link,
}
