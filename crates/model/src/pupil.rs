//! A class, as a pupil sees it. Nothing here tells of a classmate.

use serde::{Deserialize, Serialize};

use crate::{AttemptId, ClassId};

/// In characters.
pub const NICKNAME_LIMIT: usize = 24;

/// What a code opens.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Door {
    pub class: ClassId,
    pub class_name: String,
    pub code: String,
    pub entry: Entry,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    /// With a nickname to offer.
    Open(String),
    /// The visitor already has the seat with this nickname.
    Seated(String),
    /// The code is for one seat, which has this nickname if it has been used.
    Restores(Option<String>),
    /// The visitor teaches the class.
    Teacher,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Desk {
    pub class: ClassId,
    pub class_name: String,
    pub nickname: String,
    pub extra_time: i64,
    /// What is not due yet, soonest first, and then the rest.
    pub work: Vec<Work>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Work {
    pub title: String,
    pub due: String,
    pub overdue: bool,
    pub held: bool,
    pub tasks: Vec<TaskState>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TaskState {
    pub attempt: AttemptId,
    pub answered: bool,
}

impl Work {
    pub fn next(&self) -> Option<&AttemptId> {
        self.tasks.iter().find(|task| !task.answered).map(|task| &task.attempt)
    }
}

/// Where a round stands in a class's work.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ForClass {
    pub class: ClassId,
    pub class_name: String,
    /// Counted from 1.
    pub position: usize,
    pub count: usize,
    /// Another challenge of the assignment to answer, or else the one after this.
    pub next: Option<AttemptId>,
    /// This daily was played before it was set, so the teacher sees it only if the pupil hands it in.
    pub can_hand_in: bool,
}
