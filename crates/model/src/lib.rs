//! What may cross the wire, and the text markup. This is the only crate under `crates/` that the wasm links.

pub mod account;
pub mod catch;
pub mod days;
pub mod examination;
pub mod figure;
pub mod guide;
mod ids;
pub mod markup;
mod passage;
pub mod python;
mod refusal;
pub mod report;
pub mod speech;
mod syllabus;
mod words;

pub use ids::{AttemptId, ErrorTypeId, TopicId};
pub use passage::{ErrorOption, Line, Passage, PassageKind};
pub use refusal::{Offer, Refusal, RefusalKind};
pub use syllabus::{AgeBand, Difficulty, Level, SchoolYear, Subject, Topic};
pub use words::WordSpan;
