//! The parts that screens share.

pub mod browser;
mod controls;
mod crowd;
mod figure;
mod form;
mod icon;
mod live;
mod load;
mod markup;
mod maths;
mod meter;
mod numbers;
mod passage;
mod posted;
mod read_aloud;
mod screen;
mod share;
mod typing;

pub use controls::{Chips, Field, checkbox, hidden, option, press, radio, rest_day_chips, switch, year_options};
pub use crowd::Crowd;
pub use form::{Form, Notice, Submission};
pub use icon::{Glyph, Icon};
pub use live::{Live, load_live};
pub use load::{Problem, load, optional_param, param};
pub use markup::Markup;
pub use meter::{figures, meter, tally_meter};
pub use numbers::{Points, counted, grouped, mark_words};
pub use passage::{LineText, Sheet, prose_words};
pub use posted::{KeepPosted, Posted};
pub use read_aloud::ReadAloud;
pub use screen::{Card, Heading, Onward, Role, TabScreen, TaskScreen, link_row};
pub use share::{LinkToScan, Shareable};
pub use typing::when_typing_stops;
