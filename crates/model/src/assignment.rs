//! Work that a teacher sets, and what comes back. Only the teacher is given any of this.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use crate::catch::{Answer, Correction, Marks, Origin, Picks};
use crate::examination::Means;
use crate::report::Tally;
use crate::{AssignmentId, AttemptId, ClassId, Difficulty, ErrorTypeId, Passage, PassageKind, Subject, TaskId, Topic};

/// The most challenges in a set.
pub const SET_LIMIT: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum AssignmentKind {
    GlobalDaily,
    ClassDaily,
    Set,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AssignmentSummary {
    pub id: AssignmentId,
    pub kind: AssignmentKind,
    pub title: String,
    /// In words. `None` for a draft.
    pub due: Option<String>,
    pub held: bool,
    /// How many pupils have answered any of it.
    pub started: i64,
}

/// A challenge with its key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solved {
    pub passage: Passage,
    pub key: Option<Correction>,
    pub correct_lines: Vec<String>,
    pub topic: String,
    pub origin: Origin,
}

/// An assignment's challenges, to edit or to print.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contents {
    pub class: ClassId,
    pub class_name: String,
    pub assignment: AssignmentSummary,
    /// The due date, or a suggestion, as `YYYY-MM-DDTHH:MM` in the class's time zone.
    pub due_field: String,
    pub tasks: Vec<(TaskId, Solved)>,
    pub topics: Vec<Topic>,
    /// The class's first subject.
    pub subject: Subject,
    pub can_write: bool,
}

/// A passage of the teacher's own, as it was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnPassage {
    pub subject: Subject,
    pub difficulty: Difficulty,
    pub kind: PassageKind,
    pub question: String,
    pub text: String,
    /// Every line, with the mistake planted.
    pub edited: Vec<String>,
    pub error_type: Option<ErrorTypeId>,
    pub why: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnLine {
    pub typed: String,
    pub markup: String,
}

/// One challenge of an assignment, with no names. This is all that a projector is given.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Projection {
    pub class: ClassId,
    pub class_name: String,
    pub assignment: AssignmentSummary,
    /// Counted from 1.
    pub position: usize,
    pub count: usize,
    /// Those who have answered this one, of the class.
    pub played: Tally,
    pub map: Spoiler<MistakeMap>,
}

/// What would give a global daily away to a teacher who has not played it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Spoiler<T> {
    Shown(T),
    /// The daily to play.
    PlayFirst(AttemptId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MistakeMap {
    pub solved: Solved,
    pub picks: Picks,
    /// The reasons that the teacher picked to discuss, each with the line that it accuses.
    pub reasons: Vec<(usize, String)>,
    pub void: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Results {
    #[serde(flatten)]
    pub projection: Projection,
    /// `None` until somebody answers.
    pub means: Option<Means>,
    /// To the challenge in the projection.
    pub answers: Vec<PupilAnswer>,
    /// Over the whole assignment.
    pub pupils: Vec<PupilResult>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PupilAnswer {
    pub attempt: AttemptId,
    pub pupil: String,
    pub answer: Answer,
    /// `None` while they are pending.
    pub marks: Option<Marks>,
    pub overridden: bool,
    pub projected: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PupilResult {
    pub pupil: String,
    pub standing: Standing,
}

/// Where one pupil is with one assignment. A void challenge is no part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub answered: Tally,
    /// With 0 for each challenge that is unanswered. `None` for a non-starter, and while a mark is pending.
    pub percent: Option<i64>,
    pub late: bool,
}

impl Standing {
    pub fn status(self) -> String {
        let progress = match self.answered {
            Tally { of: 0, .. } => "Void".into(),
            Tally { count: 0, .. } => "Not started".into(),
            _ if self.percent.is_none() => "Being marked".into(),
            Tally { count, of } if count < of => format!("Answered {count} of {of}"),
            _ => "Done".to_owned(),
        };
        if self.late { progress + ", late" } else { progress }
    }
}

/// A challenge that pupils have reported.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClassCase {
    pub id: String,
    pub solved: Solved,
    /// Who, and why.
    pub reports: Vec<(String, String)>,
}
