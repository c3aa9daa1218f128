//! Short programs to trace, for quizzes alone. A slip here is a misreading of a correct program, not a bug in it.

mod algorithms;
mod collections;
mod conditions;
mod functions;
mod loops;
mod strings;

use std::fmt::Display;

use crate::Generator;
use crate::working::{Shape, Step, Work};

pub const TRACES: &[Generator] = &[
    trace("tracing-branches", "conditions", conditions::branches),
    trace("tracing-logic", "conditions", conditions::logic),
    trace("tracing-for", "loops", loops::counted),
    trace("tracing-while", "loops", loops::conditional),
    trace("tracing-slices", "strings", strings::slices),
    trace("tracing-joins", "strings", strings::joins),
    trace("tracing-lists", "lists", collections::lists),
    trace("tracing-dictionaries", "dictionaries", collections::dictionaries),
    trace("tracing-calls", "functions", functions::calls),
    trace("tracing-recursion", "recursion", functions::recursion),
    trace("tracing-a-search", "searching", algorithms::search),
    trace("tracing-a-sort", "sorting", algorithms::sort),
];

/// The type of every slip here.
const MISREAD: &str = "misread";

const fn trace(id: &'static str, topic: &'static str, build: Shape) -> Generator {
    Generator::for_quizzes(id, topic, build)
}

fn set(w: &mut Work, python: impl Display) {
    w.prompt("What does this program print?");
    w.program(python);
}

/// Writes the last line, which ends in the output.
fn prints<T: Display + PartialEq>(step: Step<'_, T>, how: impl Display) -> Option<()> {
    step.show(|output| format!("{how} It prints `{output}`."));
    Some(())
}

/// So many different numbers from 1 to 9, in any order.
fn digits(w: &mut Work, count: usize) -> Vec<i64> {
    let mut unused: Vec<_> = (1..=9).collect();
    (0..count).map(|taken| unused.swap_remove(w.int(0..=8 - taken as i64) as usize)).collect()
}
