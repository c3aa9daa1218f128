//! What a report says: its figures, and the advice that follows from them.

mod advice;
mod figures;

use std::cmp::Ordering;

pub use advice::advice;
pub use figures::{Group, figures};
use model::report::Tally;

/// What clean passages are called among the types of mistake.
const NO_MISTAKE: &str = "No mistake";

/// Orders by accuracy, as if each tally had one more right answer and one more wrong. One unlucky answer is then
/// less of a weakness than a long run of them.
fn weakest_first(a: Tally, b: Tally) -> Ordering {
    ((a.count + 1) * (b.of + 2)).cmp(&((b.count + 1) * (a.of + 2)))
}

#[cfg(test)]
fn real_taxonomy() -> material::Taxonomy {
    toml::from_str(include_str!("../../../content/taxonomy.toml")).unwrap()
}
