//! Duels.

mod accept;
mod host;
mod outcome;
mod stages;

use model::DuelId;

pub use self::accept::AcceptPage;
pub use self::host::{DuelsPage, row};
pub use self::stages::DuelPage;

pub const LIST: &str = "/duels";

pub fn path(duel: &DuelId) -> String {
    format!("/duel/{duel}")
}
