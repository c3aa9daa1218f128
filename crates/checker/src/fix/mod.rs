//! The fix that a learner types in Catch.
//!
//! [`read`] decides whether to hand a fix back, and is given only the public passage, so that being asked again says
//! nothing about the key. [`step`], [`sentence`] and [`repairs`] then judge it.

mod code;
mod phone;
mod prose;
mod spoiled;
mod steps;
mod wording;

use model::catch::Reading;
use model::{Passage, PassageKind, WordSpan};

pub use code::{repairs, whole_line_repair};
pub use prose::sentence;
pub use steps::step;

const COPIED: &str = "That is already in the passage. Type what it should have been.";

/// How `reply` is understood as a fix for `line`, which the passage must have.
pub fn read(passage: &Passage, line: usize, words: Option<WordSpan>, reply: &str) -> Reading {
    let read = match passage.kind {
        PassageKind::Steps => steps::read(passage, line, reply),
        PassageKind::Prose => prose::read(passage, line, words, reply),
        PassageKind::Code => code::read(passage, line, reply),
    };
    read.map_or_else(Reading::Refused, Reading::As)
}
