//! Where a teacher's pages are. A `part` is empty, or starts with a slash.

use model::{AssignmentId, ClassId};

pub const CLASSES: &str = "/classes";

pub fn class(class: &ClassId, part: &str) -> String {
    format!("{CLASSES}/{class}{part}")
}

pub fn set(set: &AssignmentId, part: &str) -> String {
    format!("/set/{set}{part}")
}

pub fn results(assignment: &AssignmentId, position: usize) -> String {
    format!("/results/{assignment}/{position}")
}

pub fn projector(assignment: &AssignmentId, position: usize) -> String {
    format!("/project/{assignment}/{position}")
}

pub fn gradebook(class: &ClassId) -> String {
    format!("/files/gradebook/{class}")
}
