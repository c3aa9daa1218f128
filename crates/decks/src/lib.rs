//! Reads a teacher's own multiple-choice questions, and deals them into matched sets.
//!
//! A wrong key is the worst fault, so whatever could be read in two ways is refused with its cause.

mod deck;
mod draft;
mod order;
mod read;
mod sets;
mod sheet;

pub use order::keeps_order;
pub use read::{Read, questions};
pub use sets::matched_sets;
