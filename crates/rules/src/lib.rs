//! The rules of the games, as pure functions.

pub mod examined;
pub mod marking;
pub mod points;
pub mod rating;
