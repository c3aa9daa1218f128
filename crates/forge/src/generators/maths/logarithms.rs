use std::fmt;

use crate::Generator;
use crate::working::{Calc, Q, Sum, Work, n, q};

pub const ALL: &[Generator] = &[Generator {
    id: "solving-with-logarithms",
    topic: "logarithms",
    types: &["false-rule", "sign-error", "wrong-operation", "upside-down", "bracket-error", "wrong-value"],
    build: solving_with_logarithms,
}];

/// The coefficient of `x`, and the constant.
#[derive(Clone, Copy, PartialEq)]
struct Linear(i64, i64);

/// What a logarithm is taken of: a top and a bottom.
#[derive(Clone, Copy, PartialEq)]
struct Argument(Linear, Linear);

const ONE: Linear = Linear(0, 1);

/// An equation with `x` in an index, or inside one or two logarithms.
fn solving_with_logarithms(w: &mut Work) -> Option<()> {
    w.one_of(
        &[in_an_index, with_a_multiple],
        &[in_an_index, with_a_multiple, two_logarithms],
        &[with_a_multiple, two_logarithms],
    )
}

/// `k × b^(ax + c) + d = e`
fn in_an_index(w: &mut Work) -> Option<()> {
    let (base, factor, spare) = (w.pick(&[2, 3, 5, 7]), w.int(2..=6), w.signed(1..=4));
    let index @ Linear(slope, constant) = Linear(w.int(2..=4), w.signed(1..=3));
    let (spare, total) = (spare * factor, (w.int(11..=40) + spare) * factor);
    let power = format!("{base}^{{{index}}}");
    let multiple = format!(r"{factor} \times {power}");
    w.prompt(format_args!(
        r"Solve \({} = {total}\). Round to 3 decimal places at each step.",
        Sum::of([(1, multiple.as_str()), (spare, "")])
    ));

    let undone = |value: Q, term: i64| if term < 0 { n(value) + -term } else { n(value) - term };
    let moves = |term: i64| format!(r"\({term}\) changes sign when it moves across.");
    let isolated = w
        .step(undone(total.into(), spare))
        .slip("sign-error", undone(total.into(), -spare), moves(spare))
        .also("wrong-operation")
        .work(format_args!(r"Value of \({multiple}\)"), "");
    let divide = format_args!("Multiplying by {factor} is undone by dividing by {factor}.");
    let value = w
        .step(n(isolated) / factor)
        .slip("wrong-operation", n(isolated) - factor, divide)
        .slip("wrong-value", n(isolated) / (factor * base), divide)
        .also("order-of-operations")
        .work(format_args!(r"Value of \({power}\)"), "");
    // An exact power would have its whole logarithm shown as rounded.
    w.require(value > 0 && (0..12).all(|power| value != Q::from(base).pow(power)))?;
    let log = |of: Q| Calc::irrational(format!(r"\log {of}"), of.to_f64().log10());
    let rule = format_args!(r"The index is \(\log {value}\) divided by \(\log {base}\).");
    let found = w
        .step(log(value) / log(base.into()))
        .slip("false-rule", log(value) - log(base.into()), rule)
        .also("wrong-operation")
        .also("wrong-formula")
        .slip("upside-down", log(base.into()) / log(value), rule)
        .also("wrong-formula")
        .places(3)
        .work(format_args!(r"Value of \({index}\)"), "");
    w.step(undone(found, constant) / slope)
        .slip("sign-error", undone(found, -constant) / slope, moves(constant))
        .also("wrong-operation")
        .slip(
            "wrong-operation",
            undone(found, constant) * slope,
            format_args!("Multiplying by {slope} is undone by dividing."),
        )
        .places(3)
        .work(r"Value of \(x\)", "");
    Some(())
}

/// `log(ax + c) ± p log k = n`
fn with_a_multiple(w: &mut Work) -> Option<()> {
    let (base, index) = base_and_index(w);
    let inside @ Linear(slope, constant) = Linear(w.int(2..=5), w.signed(1..=9));
    let (number, times): (i64, i64) = w.pick(&[(2, 3), (3, 2), (4, 2), (5, 2)]);
    let sign = w.pick(&[1, -1]);
    let equation = |times: i64, number: i64| {
        let terms = [(1, format!(r"\log_{base}({inside})")), (sign * times, format!(r"\log_{base} {number}"))];
        format!(r"\({} = {index}\)", Sum::of(terms))
    };
    w.prompt(format_args!("Solve {}", equation(times, number)));

    let power = number.pow(times as u32);
    let why = format_args!(r"The {times} in front becomes a power: \({number}^{times} = {power}\).");
    let k = w
        .step(power)
        .slip("false-rule", number * times, why)
        .also("wrong-operation")
        .slip("upside-down", times.pow(number as u32), why)
        .also("false-rule")
        .also("wrong-value")
        .show(|&k| equation(1, k));

    let (product, quotient) = (Argument(Linear(k * slope, k * constant), ONE), Argument(inside, Linear(0, k)));
    let (right, wrong, law) = if sign > 0 { (product, quotient, ADDING) } else { (quotient, product, SUBTRACTING) };
    let partial = if sign > 0 { Argument(Linear(k * slope, constant), ONE) } else { right };
    let argument = w
        .step(right)
        .slip("false-rule", Argument(Linear(slope, constant + sign * k), ONE), law)
        .also("wrong-operation")
        .slip("wrong-operation", wrong, law)
        .also("false-rule")
        .also("sign-error")
        .slip("bracket-error", partial, format_args!(r"All of \({inside}\) is multiplied by {k}."))
        .show(|argument| argument.equation(base, index));
    solve(w, argument, base, index)
}

/// `log(ax + c) - log(x - d) = n`
fn two_logarithms(w: &mut Work) -> Option<()> {
    let (base, index) = base_and_index(w);
    let (top, bottom) = (Linear(w.int(2..=5), w.int(1..=12)), Linear(1, -w.int(1..=6)));
    w.prompt(format_args!(r"Solve \(\log_{base}({top}) - \log_{base}({bottom}) = {index}\)"));
    let argument = w
        .step(Argument(top, bottom))
        .slip("false-rule", Argument(Linear(top.0 - bottom.0, top.1 - bottom.1), ONE), SUBTRACTING)
        .also("wrong-operation")
        .slip(
            "upside-down",
            Argument(bottom, top),
            format_args!(r"The logarithm of \({bottom}\) is subtracted, so that goes underneath."),
        )
        .show(|argument| argument.equation(base, index));
    solve(w, argument, base, index)
}

const ADDING: &str = "Adding logarithms multiplies what is inside them.";
const SUBTRACTING: &str = "Subtracting logarithms divides what is inside them.";

fn base_and_index(w: &mut Work) -> (i64, i64) {
    w.pick(&[(2, 3), (2, 5), (3, 2), (5, 2), (4, 3), (6, 2)])
}

/// Four lines, from a single logarithm to `x`.
fn solve(w: &mut Work, argument @ Argument(top, bottom): Argument, base: i64, index: i64) -> Option<()> {
    let meaning = format_args!(r"The base is {base} and the logarithm is the index, which gives \({base}^{index}\).");
    let (base, index) = w
        .step((base, index))
        .slip("upside-down", (index, base), meaning)
        .also("false-rule")
        .also("wrong-formula")
        .also("wrong-value")
        .slip("wrong-value", (10, index), meaning)
        .also("wrong-formula")
        .show(|(base, index)| format!(r"\({argument} = {base}^{{{index}}}\)"));

    let power = base.pow(index as u32);
    let times = |number: i64| Linear(number * bottom.0, number * bottom.1);
    let partial = if bottom.0 == 0 { times(power) } else { Linear(power * bottom.0, bottom.1) };
    let right = w
        .step(times(power))
        .slip(
            "wrong-operation",
            times(base * index),
            format_args!(r"\({base}^{index}\) is {power}, not {}.", base * index),
        )
        .also("false-rule")
        .also("arithmetic-slip")
        .slip("bracket-error", partial, format_args!(r"All of \({bottom}\) is multiplied by {power}."))
        .show(|right| format!(r"\({top} = {right}\)"));

    // The terms in x are collected on the side that has more of them.
    let (more, fewer) = if top.0 > right.0 { (top, right) } else { (right, top) };
    let Linear(slope, total) = w
        .step(Linear(more.0 - fewer.0, fewer.1 - more.1))
        .slip(
            "sign-error",
            Linear(more.0 - fewer.0, fewer.1 + more.1),
            format_args!(r"\({}\) changes sign when it moves across.", more.1),
        )
        .also("wrong-operation")
        .slip(
            "sign-error",
            Linear(more.0 + fewer.0, fewer.1 - more.1),
            format_args!(r"\({}\) is taken from both sides.", Linear(fewer.0, 0)),
        )
        .also("wrong-operation")
        .show(|&Linear(slope, total)| format!(r"\({} = {total}\)", Linear(slope, 0)));

    let division = format_args!(r"Divide both sides by {slope}, which gives \({}\).", q(total, slope).fraction());
    w.step(q(total, slope))
        .slip("upside-down", q(slope, total), division)
        .also("wrong-operation")
        .slip("wrong-operation", (total - slope).into(), division)
        .show(|x| format!(r"\(x = {}\)", x.fraction()));
    w.require(slope > 1 && total != 0 && power <= 1000)
}

impl Argument {
    fn equation(self, base: i64, index: i64) -> String {
        format!(r"\(\log_{base}\left({self}\right) = {index}\)")
    }
}

impl fmt::Display for Linear {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Sum::of([(self.0, "x"), (self.1, "")]).fmt(f)
    }
}

impl fmt::Display for Argument {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self(top, bottom) if *bottom == ONE => top.fmt(f),
            Self(top, bottom) => write!(f, r"\frac{{{top}}}{{{bottom}}}"),
        }
    }
}
