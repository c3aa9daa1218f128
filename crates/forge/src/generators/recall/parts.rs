//! Fractions and percentages.

use super::recall;
use crate::Generator;
use crate::working::{Work, fraction, n, q};

pub const ALL: &[Generator] = &[
    recall("recall-unit-fraction", "fractions", unit_fraction),
    recall("recall-fraction-product", "fractions", product),
    recall("recall-as-a-percentage", "percentages", as_a_percentage),
    recall("recall-multiplier", "percentages", multiplier),
];

fn unit_fraction(w: &mut Work) -> Option<()> {
    let bottom = w.int(3..=9);
    let whole = bottom * w.int(3..=12);
    w.prompt(format_args!(r"What is \(\frac{{1}}{{{bottom}}}\) of {whole}?"));
    w.step(n(whole).divided_by(bottom))
        .slip("wrong-operation", n(whole) * bottom, "The bottom of a fraction divides. It does not multiply.")
        .slip("wrong-operation", n(whole) - bottom, "The bottom of a fraction divides. It is not taken away.")
        .slip("wrong-value", n(whole) - n(whole) / bottom, "That is what is left when the part has been taken.")
        .slip("false-rule", n(whole) * q(bottom, 10), "The bottom of a fraction is not its decimal digit.")
        .work("Divide by the bottom", "");
    Some(())
}

fn product(w: &mut Work) -> Option<()> {
    let (a, b, c, d) = (w.int(1..=4), w.int(2..=7), w.int(1..=4), w.int(3..=9));
    // Cancelling would be a second step.
    w.require(a < b && c < d && q(a * c, b * d).parts() == Some((a * c, b * d)))?;
    let (first, second) = (|| fraction(q(a, b)), || fraction(q(c, d)));
    w.prompt(format_args!(r"What is \({}\)?", (first() * second()).tex()));
    w.step((n(a) * c) / (n(b) * d))
        .slip("upside-down", (n(a) * d) / (n(b) * c), "Multiplying crosswise is for dividing.")
        .slip("false-rule", (n(a) + c) / (n(b) + d), "Tops and bottoms are multiplied, not added.")
        .slip("false-rule", (n(a) * c) / (n(b) + d), "The bottoms are multiplied too.")
        .slip("wrong-operation", first() + second(), "That is their sum.")
        .in_fractions()
        .work("Multiply the tops, and the bottoms", "");
    Some(())
}

fn as_a_percentage(w: &mut Work) -> Option<()> {
    let bottom = w.pick(&[4, 5, 5, 10, 20, 25, 50]);
    let top = w.int(1..=9);
    w.require(top < bottom && q(top, bottom).parts() == Some((top, bottom)))?;
    let part = || fraction(q(top, bottom));
    w.prompt(format_args!(r"What is \({}\) as a percentage?", part().tex()));
    w.step(part() * 100)
        .slip("left-out", n(top).divided_by(bottom), "That is the decimal, which must be multiplied by 100.")
        .slip("false-rule", n(top), "The top is the percentage only when the bottom is 100.")
        .slip("false-rule", n(bottom), "The bottom counts the parts in the whole. It is not the percentage.")
        .slip("false-rule", n(top) * 10, "Each part is 10% only when the parts are tenths.")
        .slip("wrong-operation", n(top) * bottom, "The line of a fraction means divide.")
        .slip("wrong-value", n(100) - part() * 100, "That is the rest of the whole.")
        .work("Per cent means out of 100", "%");
    Some(())
}

fn multiplier(w: &mut Work) -> Option<()> {
    let (percent, rises) = (w.pick(&[2, 3, 4, 5, 6, 7, 8, 9, 12, 15, 20, 25, 30, 35, 40]), w.coin());
    let changed = |up: bool, by| if up { n(1) + by } else { n(1) - by };
    let change = if rises { "increase" } else { "decrease" };
    w.prompt(format_args!("What do you multiply by to {change} an amount by {percent}%?"));
    let mut step = w
        .step(changed(rises, q(percent, 100)))
        .slip("sign-error", changed(!rises, q(percent, 100)), "That changes the amount the other way.")
        .slip("left-out", n(percent) / 100, "That finds only the change, without the amount itself.")
        .slip("unit-error", n(percent), "A percentage must be written as a decimal first.");
    if percent < 10 {
        step = step.slip("unit-error", changed(rises, q(percent, 10)), "Per cent means hundredths, not tenths.");
    }
    step.work("Start from the whole, which is 1", "");
    Some(())
}
