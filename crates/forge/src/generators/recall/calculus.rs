//! Standard derivatives and integrals.

use super::{recall, states};
use crate::Generator;
use crate::working::{Q, Sum, Work, q};

pub const ALL: &[Generator] = &[
    recall("recall-power-derivative", "derivatives", power_derivative),
    recall("recall-wave-derivative", "derivatives", wave_derivative),
    recall("recall-power-integral", "integrals", power_integral),
    recall("recall-wave-integral", "integrals", wave_integral),
];

fn term(coefficient: impl Into<Q>, part: &str) -> String {
    Sum::of([(coefficient, part)]).to_string()
}

fn power(coefficient: impl Into<Q>, index: i64) -> String {
    term(coefficient, &format!("x^{{{index}}}"))
}

fn plus_constant(term: String) -> String {
    term + " + c"
}

/// A sine or cosine of a multiple of `x`, the other of the two, the multiple, and the sign of the derivative.
fn wave(w: &mut Work) -> (String, String, i64, i64) {
    let (name, other, sign) = w.pick(&[("sin", "cos", 1), ("cos", "sin", -1)]);
    let multiple = w.int(2..=9);
    (format!(r"\{name} {multiple}x"), format!(r"\{other} {multiple}x"), multiple, sign)
}

fn power_derivative(w: &mut Work) -> Option<()> {
    let (a, index) = (w.pick(&[1, 1, 2, 3, 4, 5]), w.int(3..=9));
    w.prompt(format_args!(r"What is the derivative of \({}\)?", power(a, index)));
    let step = w
        .step(power(a * index, index - 1))
        .slip("left-out", power(a * index, index), "The index also goes down by one.")
        .slip("left-out", power(a, index - 1), "The old index also multiplies the term.")
        .slip("false-rule", power(a * (index - 1), index - 1), "It is the old index that multiplies, not the new.")
        .slip("false-rule", power(a * index, index + 1), "The index goes down. It goes up in an integral.")
        .slip("wrong-operation", power(q(a, index + 1), index + 1), "That is an integral.");
    states(step, "Multiply by the index, then lower it by one")
}

fn wave_derivative(w: &mut Work) -> Option<()> {
    let (asked, other, multiple, sign) = wave(w);
    w.prompt(format_args!(r"What is the derivative of \({asked}\)?"));
    let step = w
        .step(term(sign * multiple, &other))
        .slip("sign-error", term(-sign * multiple, &other), "Cosine gains a minus when differentiated. Sine does not.")
        .slip("left-out", term(sign, &other), format_args!("The chain rule multiplies by {multiple}."))
        .slip("wrong-operation", term(q(-sign, multiple), &other), "That is an integral.");
    states(step, r"\(\sin\) becomes \(\cos\) and \(\cos\) becomes \(-\sin\), times the derivative of the inside")
}

fn power_integral(w: &mut Work) -> Option<()> {
    let (a, index) = (w.pick(&[1, 1, 2, 3, 5]), w.int(3..=9));
    let integral = |coefficient, index| plus_constant(power(coefficient, index));
    w.prompt(format_args!(r"What is \(\int {}\,dx\)?", power(a, index)));
    let step = w
        .step(integral(q(a, index + 1), index + 1))
        .slip("left-out", integral(a.into(), index + 1), "The term is also divided by the new index.")
        .slip("false-rule", integral(q(a, index), index + 1), "It is the new index that divides, not the old.")
        .slip("false-rule", integral(q(a, index - 1), index - 1), "The index goes up. It goes down in a derivative.")
        .slip("wrong-operation", integral((a * index).into(), index - 1), "That is the derivative.");
    states(step, "Raise the index by one, then divide by it")
}

fn wave_integral(w: &mut Work) -> Option<()> {
    let (asked, other, multiple, sign) = wave(w);
    let integral = |coefficient| plus_constant(term(coefficient, &other));
    w.prompt(format_args!(r"What is \(\int {asked}\,dx\)?"));
    let step = w
        .step(integral(q(-sign, multiple)))
        .slip("sign-error", integral(q(sign, multiple)), "Sine gains a minus when integrated. Cosine does not.")
        .slip("false-rule", integral(q(-sign * multiple, 1)), format_args!("An integral is divided by the {multiple}."))
        .slip("wrong-operation", integral(q(sign * multiple, 1)), "That is the derivative.");
    states(step, r"\(\cos\) becomes \(\sin\) and \(\sin\) becomes \(-\cos\), over the derivative of the inside")
}
