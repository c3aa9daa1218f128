//! A pupil's side of a class.

mod desk;
mod join;

use model::ClassId;

pub use self::desk::{DeskCard, DeskPage};
pub use self::join::JoinPage;

pub fn path(class: &ClassId) -> String {
    format!("/class/{class}")
}
