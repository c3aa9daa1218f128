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

use material::{Challenge, Key, Taxonomy};
use model::catch::Reading;
use model::{Passage, PassageKind, WordSpan};

pub use code::{repairs, whole_line_repair};
pub use prose::sentence;
pub use steps::{is_worded, says_the_same, step};

/// Why a fix that repeats the passage is handed back.
pub const COPIED: &str = "That is already in the passage. Type what it should have been.";

/// How `reply` is understood as a fix for `line`, which the passage must have.
pub fn read(passage: &Passage, line: usize, words: Option<WordSpan>, reply: &str) -> Reading {
    let read = match passage.kind {
        PassageKind::Steps => steps::read(passage, line, reply),
        PassageKind::Prose => prose::read(passage, line, words, reply),
        PassageKind::Code => code::read(passage, line, reply),
    };
    read.map_or_else(Reading::Refused, Reading::As)
}

/// Whether a sentence or a line of code can be marked: the key's own fix is taken, and the line as it stands is not.
pub fn is_markable(challenge: &Challenge, key: &Key) -> bool {
    let reading = read(&challenge.passage(&Taxonomy::default()), key.line, key.words, &key.fix);
    let is_right = |reply| sentence(challenge, key, reply);
    matches!(reading, Reading::As(_))
        && (challenge.kind == PassageKind::Code || (is_right(&key.fix) && !is_right(&challenge.lines[key.line])))
}
