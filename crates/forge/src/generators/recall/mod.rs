//! Questions of one line, for easy quizzes alone: a fact, a formula, a definition or a single step.
//!
//! A problem of one line has nowhere to hide a mistake, so Catch never draws these. No slip here is a careless sum.

mod algebra;
mod calculus;
mod data;
mod laws;
mod parts;
mod powers;
mod science;
mod shapes;
mod solving;
mod stories;

use std::fmt::Display;

use crate::Generator;
use crate::working::{Shape, Step};

const ALL: &[&[Generator]] = &[
    algebra::ALL,
    calculus::ALL,
    data::ALL,
    laws::ALL,
    parts::ALL,
    powers::ALL,
    science::ALL,
    shapes::ALL,
    solving::ALL,
    stories::ALL,
];

pub fn recalls() -> impl Iterator<Item = &'static Generator> {
    ALL.iter().copied().flatten()
}

const fn recall(id: &'static str, topic: &'static str, build: Shape) -> Generator {
    Generator::for_quizzes(id, topic, build)
}

/// Writes the only line, where the answer is LaTeX and not a number that is worked out.
fn states(step: Step<'_, String>, rule: impl Display) -> Option<()> {
    step.show(|answer| format!(r"{rule}: \({answer}\)"));
    Some(())
}
