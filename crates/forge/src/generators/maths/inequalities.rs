use std::fmt;

use super::linear::Relation::{self, Above, AtLeast, AtMost, Below};
use super::linear::{Group, Linear, terms};
use crate::Generator;
use crate::working::{Work, q};

pub const ALL: &[Generator] = &[
    Generator {
        id: "linear-inequality",
        topic: "inequalities",
        types: &["sign-error", "arithmetic-slip", "bracket-error", "unlike-terms", "wrong-operation", "one-side-only"],
        build: linear,
    },
    Generator {
        id: "double-inequality",
        topic: "inequalities",
        types: &["sign-error", "bracket-error", "wrong-operation", "one-side-only", "left-out", "wrong-value"],
        build: double,
    },
];

/// An inequality with one bracket, two brackets or fractions. Above beginner, it often has to be reversed.
fn linear(w: &mut Work) -> Option<()> {
    let (letter, relation) = (w.pick(&["x", "y", "n"]), w.pick(&[Below, AtMost, Above, AtLeast]));
    if w.by_level(false, false, true) && w.coin() {
        return Linear::cleared_of_fractions(w, letter, relation)?.solve(w).map(drop);
    }
    let bracket = |w: &mut Work| terms(1, w.signed(1..=6)).times(w.int(2..=5));
    let first = if w.by_level(false, true, true) && w.coin() { bracket(w) } else { terms(0, w.int(2..=12)) };
    let second = bracket(w).times(w.by_level(1, -1, -1));
    let (x, slope) = (w.signed(2..=8), w.int(0..=w.by_level(1, 2, 4)));
    let right = terms(slope, first.at(x) + second.at(x) - slope * x);
    let inequality = Linear::new(letter, [first, second], relation, right);
    w.prompt(format_args!("Solve {inequality}"));
    inequality.solve(w).map(drop)
}

/// `low < middle ≤ high`, where either end may be strict.
#[derive(Clone, Copy, PartialEq)]
struct Between {
    letter: &'static str,
    ends: [i64; 2],
    relations: [Relation; 2],
    middle: Group,
}

impl Between {
    fn around(&self, middle: impl fmt::Display) -> String {
        let ([low, high], [left, right]) = (self.ends, self.relations);
        format!(r"\({low} {left} {middle} {right} {high}\)")
    }

    fn written(&self) -> String {
        self.around(self.middle.written(self.letter))
    }

    /// The same, but with one end as it was `before` the step.
    fn forgetting(mut self, end: usize, before: Self) -> Self {
        self.ends[end] = before.ends[end];
        self
    }
}

/// The integers that satisfy a double inequality, whose middle is a bracket or a fraction.
fn double(w: &mut Work) -> Option<()> {
    let letter = w.pick(&["x", "n"]);
    let relations = w.pick(&[[Below, AtMost], [AtMost, Below]]);
    let low = w.int(w.by_level(0, -4, -5)..=3);
    let mut solutions = [low, low + w.int(3..=5)];
    let sign = w.by_level(1, 1, -1);
    solutions.rotate_left(usize::from(sign < 0));
    let start =
        if w.coin() { expand(w, letter, relations, solutions, sign) } else { clear(w, letter, relations, sign) };
    let isolated = isolate(w, start);
    let solved = divide(w, isolated)?;
    list(w, solved)
}

fn ask(w: &mut Work, letter: &str, inequality: &str) {
    w.prompt(format_args!(r"Find every integer \({letter}\) for which {inequality}"));
}

fn expand(w: &mut Work, letter: &'static str, relations: [Relation; 2], solutions: [i64; 2], sign: i64) -> Between {
    let bracket = terms(w.int(1..=2), w.signed(1..=5)).times(sign * w.int(2..=3));
    let given = Between { letter, ends: solutions.map(|x| bracket.at(x)), relations, middle: bracket };
    ask(w, letter, &given.written());
    let middle = bracket.expanded();
    let with = |constant| Between { middle: terms(middle.slope, constant), ..given };
    let product = format_args!(r"\({} = {}\)", bracket.written(letter), middle.written(letter));
    w.step(with(middle.constant))
        .slip("bracket-error", with(bracket.constant), format_args!("Both terms are multiplied: {product}."))
        .also("left-out")
        .slip("sign-error", with(-middle.constant), format_args!("A sign is wrong: {product}."))
        .also("bracket-error")
        .show(Between::written)
}

fn clear(w: &mut Work, letter: &'static str, relations: [Relation; 2], sign: i64) -> Between {
    let (slope, bottom) = w.pick(&[(2, 3), (2, 5), (3, 5), (3, 4), (4, 3)]);
    let low = w.signed(1..=4);
    // Both ends then give a whole value of the letter.
    let constant = (low * bottom).rem_euclid(slope) + slope * w.int(1..=3) * w.pick(&[1, -sign]);
    let given = Between { letter, ends: [low, low + slope], relations, middle: terms(sign * slope, constant) };
    ask(w, letter, &given.around(format_args!(r"\frac{{{}}}{{{bottom}}}", given.middle.written(letter))));
    let cleared = Between { ends: given.ends.map(|end| end * bottom), ..given };
    let end = w.pick(&[0, 1]);
    w.step(cleared)
        .slip(
            "one-side-only",
            cleared.forgetting(end, given),
            format_args!(r"All three parts are multiplied by {bottom}, so that end is \({}\).", cleared.ends[end]),
        )
        .also("left-out")
        .show(Between::written)
}

fn isolate(w: &mut Work, before: Between) -> Between {
    let Group { slope, constant, .. } = before.middle;
    let moved = |by: i64| Between { ends: before.ends.map(|end| end + by), middle: terms(slope, 0), ..before };
    let verb = if constant > 0 { "taken from" } else { "added to" };
    let why = format_args!("{} is {verb} all three parts", constant.abs());
    let (right, end) = (moved(-constant), w.pick(&[0, 1]));
    w.step(right)
        .slip("wrong-operation", moved(constant), format_args!("To leave the middle term alone, {why}."))
        .also("sign-error")
        .slip(
            "one-side-only",
            right.forgetting(end, before),
            format_args!(r"{why}, so that end is \({}\).", right.ends[end]),
        )
        .also("left-out")
        .show(Between::written)
}

fn divide(w: &mut Work, before: Between) -> Option<Between> {
    let slope = before.middle.slope;
    let [low, high] = before.ends.map(|end| q(end, slope).whole());
    let divided = Between { ends: [low?, high?], middle: terms(1, 0), ..before };
    let end = w.pick(&[0, 1]);
    let step = if slope > 0 {
        w.step(divided)
            .slip(
                "one-side-only",
                divided.forgetting(end, before),
                format_args!(r"All three parts are divided by {slope}, so that end is \({}\).", divided.ends[end]),
            )
            .also("left-out")
    } else {
        let ([high, low], [left, right]) = (divided.ends, divided.relations);
        let reversed = Between { ends: [low, high], relations: [right, left], ..divided };
        let why = format_args!(r"Dividing by \({slope}\) changes the signs and reverses the whole inequality");
        w.step(reversed)
            .slip("sign-error", Between { ends: [-high, -low], ..divided }, format_args!("{why}."))
            .slip(
                "sign-error",
                Between { ends: [low, high], ..divided },
                format_args!(r"{why}, so \(<\) and \(\le\) change places too."),
            )
            .also("false-rule")
    };
    Some(step.show(Between::written))
}

fn list(w: &mut Work, solved: Between) -> Option<()> {
    let [low, high] = solved.ends;
    w.require((3..=7).contains(&(high - low)))?;
    let (included, excluded) = if solved.relations[0] == Below { (high, low) } else { (low, high) };
    let without = |gaps: &[i64]| (low..=high).filter(|x| !gaps.contains(x)).collect::<Vec<_>>();
    w.step(without(&[excluded]))
        .slip("wrong-value", without(&[]), format_args!(r"The sign \(<\) means that \({excluded}\) is not included."))
        .also("sign-error")
        .also("false-rule")
        .slip("left-out", without(&[low, high]), format_args!(r"The sign \(\le\) includes \({included}\) itself."))
        .slip("left-out", without(&[excluded, 0]), "0 is an integer too, and it is in the range.")
        .show(|integers| {
            let written: Vec<_> = integers.iter().map(i64::to_string).collect();
            format!(r"Integer solutions: \({}\)", written.join(", "))
        });
    Some(())
}
