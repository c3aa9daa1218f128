//! What must stay on the server: keys, deck items, and the content that they come from.

mod challenge;
mod file;
mod item;
mod library;
mod rubric;
mod source;
mod taxonomy;

pub use challenge::{Challenge, Key, MODEL_FAMILY, TEACHER_FAMILY};
pub use file::{ContentFile, Problem, Problems};
pub use item::{Form, Item, Recall};
pub use library::Library;
pub use rubric::{Rubric, Task};
pub use source::{Mistake, Source};
pub use taxonomy::{ErrorType, Taxonomy};
