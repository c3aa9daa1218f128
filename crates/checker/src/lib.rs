//! Is this reply that answer? Text, numbers, units and expressions.

pub mod fix;
mod item;
mod maths;
mod text;

pub use item::{Graded, Verdict, grade};
