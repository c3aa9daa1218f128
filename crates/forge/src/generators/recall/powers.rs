//! Indices and logarithms.

use super::{recall, states};
use crate::Generator;
use crate::working::{Work, n, q};

pub const ALL: &[Generator] = &[
    recall("recall-power", "indices", power),
    recall("recall-negative-power", "indices", negative_power),
    recall("recall-index-law", "indices", index_law),
    recall("recall-logarithm", "logarithms", logarithm),
    recall("recall-log-law", "logarithms", log_law),
];

/// A base, an index and their power, which is small enough to know by heart.
fn known_power(w: &mut Work) -> Option<(i64, i32, i64)> {
    let (base, index) = (w.int(2..=10), w.pick(&[2, 3, 4, 5, 6]));
    let value = q(base, 1).pow(index.into()).whole()?;
    (value <= 125).then_some((base, index, value))
}

fn power(w: &mut Work) -> Option<()> {
    let (base, index, _) = known_power(w)?;
    let count = i64::from(index);
    w.prompt(format_args!(r"What is \({base}^{index}\)?"));
    w.step(n(base).pow(index))
        .slip("wrong-operation", n(base) * count, "The index counts the factors. It is not one of them.")
        .slip("wrong-operation", n(base) + count, "The index counts the factors. It is not added.")
        .slip("upside-down", n(count).pow(base.try_into().ok()?), "That swaps the base and the index.")
        .slip("false-rule", n(base).pow(index + 1), "The index counts the factors, not the multiplication signs.")
        .work(format_args!("Multiply together {index} copies of {base}"), "");
    Some(())
}

fn negative_power(w: &mut Work) -> Option<()> {
    let (base, index, _) = known_power(w)?;
    let count = i64::from(index);
    w.prompt(format_args!(r"What is \({base}^{{-{index}}}\)?"));
    w.step(n(1) / n(base).pow(index))
        .slip("false-rule", n(-1) * n(base).pow(index), "A negative index gives a reciprocal, not a negative.")
        .slip("wrong-operation", n(base) * -count, "The index is not a factor.")
        .slip("wrong-operation", n(1) / (n(base) * count), "The bottom is a power, not the base times the index.")
        .slip("sign-error", n(-1) / n(base).pow(index), "The minus makes the reciprocal, and does nothing more.")
        .in_fractions()
        .work("A negative index gives a reciprocal", "");
    Some(())
}

fn index_law(w: &mut Work) -> Option<()> {
    let b = w.int(2..=5);
    let a = b * w.int(2..=4);
    let laws = [
        (format!(r"x^{{{a}}} \times x^{b}"), n(a) + b, "added to multiply powers"),
        (format!(r"x^{{{a}}} \div x^{b}"), n(a) - b, "subtracted to divide powers"),
        (format!(r"(x^{{{a}}})^{b}"), n(a) * b, "multiplied for a power of a power"),
    ];
    let (asked, right, rule) = w.pick(&laws.each_ref());
    let power = |index| format!("x^{{{index}}}");
    w.prompt(format_args!(r"Simplify \({asked}\)."));
    let step = laws.iter().fold(w.step(power(right.exact())), |step, (_, wrong, when)| {
        step.slip("false-rule", power(wrong.exact()), format_args!(r"That is \({}\). Indices are {when}.", wrong.tex()))
    });
    let step = step.slip("false-rule", power(q(a, b)), format_args!("That is {a} ÷ {b}, but indices are {rule}."));
    states(step, format_args!("Indices are {rule}"))
}

fn logarithm(w: &mut Work) -> Option<()> {
    let (base, index, value) = known_power(w)?;
    w.prompt(format_args!(r"What is \(\log_{{{base}}} {value}\)?"));
    let step = w
        .step(index.to_string())
        .slip("wrong-operation", (value / base).to_string(), format_args!("That is {value} ÷ {base}, not an index."))
        .slip("wrong-operation", (value - base).to_string(), format_args!("That is {value} − {base}, not an index."))
        .slip("upside-down", q(1, i64::from(index)).fraction(), format_args!(r"That is \(\log_{{{value}}} {base}\)."))
        .slip("false-rule", (index - 1).to_string(), "The index counts the factors, not the multiplication signs.")
        .slip("wrong-value", base.to_string(), "That is the base. A logarithm is the index.");
    states(step, format_args!(r"\({base}^{index} = {value}\), and the logarithm is the index"))
}

fn log_law(w: &mut Work) -> Option<()> {
    let b = w.int(2..=6);
    let a = b * w.int(2..=6);
    let (product, quotient) = ((n(a) * b, "product"), (n(a).divided_by(b), "quotient"));
    let insides = [product, quotient, (n(a) + b, "sum"), (n(a) - b, "difference")];
    let (sign, verb, (right, name)) = w.pick(&[('+', "Adding", &insides[0]), ('-', "Subtracting", &insides[1])]);
    let log = |value| format!(r"\log {value}");
    let rule = format!("{verb} logs gives the log of the {name}");
    w.prompt(format_args!(r"Write \(\log {a} {sign} \log {b}\) as one logarithm."));
    let step = insides.iter().fold(w.step(log(right.exact())), |step, (wrong, _)| {
        step.slip("false-rule", log(wrong.exact()), format_args!(r"That uses \({}\). {rule}.", wrong.tex()))
    });
    states(step, rule)
}
