//! The parts that screens share.

pub mod browser;
mod figure;
mod form;
mod icon;
mod load;
mod markup;
mod maths;
mod passage;
mod posted;
mod read_aloud;
mod screen;

pub use form::{Form, Notice, Submission};
pub use icon::{Glyph, Icon};
pub use load::{Problem, load};
pub use markup::Markup;
#[cfg(feature = "ssr")]
pub use maths::can_typeset;
pub use passage::{LineText, Sheet, prose_words};
pub use posted::{KeepPosted, Posted};
pub use read_aloud::ReadAloud;
pub use screen::{Heading, Points, TabScreen, TaskScreen, grouped};
