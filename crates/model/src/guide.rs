//! The field guide to kinds of mistake.

use serde::{Deserialize, Serialize};

use crate::{ErrorTypeId, Subject};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GuideEntry {
    pub id: ErrorTypeId,
    pub name: String,
    pub meaning: String,
    pub example: String,
    pub habit: String,
    pub subjects: Vec<Subject>,
}
