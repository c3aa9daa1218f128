//! Is this reply that answer? Text, numbers, units and expressions.

mod examined;
pub mod fix;
mod item;
mod maths;
mod text;

pub use item::{Graded, Verdict, grade};
pub use maths::{Unreadable, is_measure, is_word, typeset};
pub use text::is_invisible;
