//! Statistics and probability.

use super::{recall, states};
use crate::Generator;
use crate::working::{Work, fraction, listed, n, q};

pub const ALL: &[Generator] = &[
    recall("recall-summary", "statistics", summary),
    recall("recall-complement", "probability", complement),
    recall("recall-independent", "probability", independent),
];

/// The mode, median or range of five numbers that are already in order.
fn summary(w: &mut Work) -> Option<()> {
    let distinct = [w.int(1..=8), w.int(9..=12), w.int(13..=16), w.int(17..=22)];
    let mode = w.pick(&[distinct[0], distinct[3]]);
    let mut values = [distinct.as_slice(), &[mode]].concat();
    values.sort_unstable();
    let total: i64 = values.iter().sum();
    // A mean that is not whole would stand out.
    w.require(total % 5 == 0)?;
    let summaries = [
        ("mode", "commonest value", mode),
        ("median", "middle value", values[2]),
        ("range", "largest minus the smallest", values[4] - values[0]),
        ("mean", "total over the count", total / 5),
    ];
    // A mean takes two steps, so it is offered but never asked.
    let (name, meaning, right) = w.pick(&summaries[..3]);
    w.prompt(format_args!("What is the {name} of {}?", listed(&values)));
    let step = summaries.iter().fold(w.step(right.to_string()), |step, (other, meaning, wrong)| {
        step.slip("wrong-formula", wrong.to_string(), format_args!("That is the {other}, the {meaning}."))
    });
    states(step, format_args!("The {name} is the {meaning}"))
}

fn complement(w: &mut Work) -> Option<()> {
    let (top, bottom) = (w.int(2..=9), w.int(5..=12));
    w.require(top < bottom && q(top, bottom).parts() == Some((top, bottom)))?;
    let chance = || fraction(q(top, bottom));
    w.prompt(format_args!(r"The probability of a win is \({}\). What is the probability of no win?", chance().tex()));
    w.step(n(1) - chance())
        .slip("false-rule", n(top).divided_by(bottom), "An event and its opposite need not be equally likely.")
        .slip("false-rule", n(1).divided_by(2), "Two outcomes need not have an even chance each.")
        .slip("upside-down", n(1).divided_by(chance()), "The opposite of an event is not its reciprocal.")
        .slip("wrong-value", (n(bottom) - top) / top, "That compares losses with wins, not with all outcomes.")
        .slip("false-rule", n(1).divided_by(bottom), "That is one outcome, not all those that lose.")
        .in_fractions()
        .work("The two add up to 1", "");
    Some(())
}

fn independent(w: &mut Work) -> Option<()> {
    let (a, b) = (q(w.int(1..=9), 10), q(w.int(1..=9), 10));
    w.prompt(format_args!("Two independent events have probabilities {a} and {b}. What is the probability of both?"));
    w.between(0, 1);
    w.step(n(a) * b)
        .slip("wrong-operation", n(a) + b, "Adding is for one or the other, when they cannot both happen.")
        .slip("false-rule", (n(a) + b) / 2, "Both together are less likely than either, so it is no average.")
        .slip("wrong-value", (n(1) - a) * (n(1) - b), "That is the probability of neither.")
        .slip("false-rule", n(a * b * 10), "Tenths times tenths are hundredths, not tenths.")
        .work("Multiply for “and”", "");
    Some(())
}
