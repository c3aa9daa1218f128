//! Is this reply that answer? Text, numbers, units and expressions.

mod examined;
pub mod fix;
mod item;
mod maths;
mod text;

pub use item::{Graded, Verdict, grade};
