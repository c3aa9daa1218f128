//! Equations and inequalities, and the signed numbers that they rest on.

use super::{recall, states};
use crate::Generator;
use crate::working::{Work, n};

pub const ALL: &[Generator] = &[
    recall("recall-signed-product", "equations", signed_product),
    recall("recall-undoing", "equations", undoing),
    recall("recall-inequality-signs", "inequalities", signs),
    recall("recall-negative-coefficient", "inequalities", negative_coefficient),
];

/// Each sign with its words. Two places on, it points the other way.
const SIGNS: [(&str, &str); 4] = [("<", "less than"), (r"\le", "at most"), (">", "more than"), (r"\ge", "at least")];

fn signed_product(w: &mut Work) -> Option<()> {
    let (a, b) = (-w.int(2..=9), w.signed(2..=9));
    let rule = if b < 0 { "Two negatives multiply to a positive" } else { "A negative times a positive is negative" };
    w.prompt(format_args!(r"What is \({}\)?", (n(a) * b).tex()));
    w.step(n(a) * b)
        .slip("sign-error", n(-a * b), format_args!("{rule}."))
        .slip("wrong-operation", n(a) + b, "That is their sum.")
        .slip("wrong-operation", n(a) - b, "That is their difference.")
        .slip("wrong-operation", n(-a) + b.abs(), "That drops the signs and adds.")
        .work(rule, "");
    Some(())
}

fn undoing(w: &mut Work) -> Option<()> {
    let by = w.int(2..=9);
    let result = by * w.int(2..=9);
    // Each form of the left side, with what undoes it.
    let forms = [
        (format!("x + {by}"), n(result) - by, "Subtracting undoes an addition"),
        (format!("x - {by}"), n(result) + by, "Adding undoes a subtraction"),
        (format!("{by}x"), n(result).divided_by(by), "Dividing undoes a multiplication"),
        (format!(r"\frac{{x}}{{{by}}}"), n(result) * by, "Multiplying undoes a division"),
    ];
    let (left, right, rule) = w.pick(&forms.each_ref());
    w.prompt(format_args!(r"What is \(x\) if \({left} = {result}\)?"));
    let step = forms.iter().fold(w.step(right.clone()), |step, (_, wrong, why)| {
        step.slip("wrong-operation", wrong.clone(), format_args!("{why}, and there is none here."))
    });
    step.work(rule, "");
    Some(())
}

fn signs(w: &mut Work) -> Option<()> {
    let (place, limit) = (w.pick(&[0, 1, 2, 3]), w.int(2..=30));
    let words = SIGNS[place].1;
    w.prompt(format_args!(r"Which says that \(x\) is {words} {limit}?"));
    let step = SIGNS.iter().fold(w.step(format!("x {} {limit}", SIGNS[place].0)), |step, (sign, meaning)| {
        step.slip("false-rule", format!("x {sign} {limit}"), format_args!(r"\({sign}\) means “{meaning}”."))
    });
    states(step, format_args!("In symbols, “{words}” is"))
}

fn negative_coefficient(w: &mut Work) -> Option<()> {
    let (place, by, edge) = (w.pick(&[0, 1, 2, 3]), w.int(2..=6), w.signed(2..=9));
    let (kept, turned) = (SIGNS[place].0, SIGNS[(place + 2) % SIGNS.len()].0);
    w.prompt(format_args!(r"Solve \(-{by}x {kept} {}\).", -by * edge));
    let step = w
        .step(format!("x {turned} {edge}"))
        .slip("false-rule", format!("x {kept} {edge}"), "Dividing by a negative number turns the sign round.")
        .slip("sign-error", format!("x {turned} {}", -edge), format_args!(r"\({} \div (-{by}) = {edge}\).", -by * edge))
        .slip("left-out", format!("x {kept} {}", -edge), format_args!("That divides by {by} and loses the minus."));
    states(step, format_args!(r"Divide by \(-{by}\) and turn the sign round"))
}
