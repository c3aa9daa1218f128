//! Ratio, and words to turn into maths.

use super::{recall, states};
use crate::Generator;
use crate::working::{Work, n, q};

pub const ALL: &[Generator] = &[
    recall("recall-ratio-as-a-fraction", "ratio", as_a_fraction),
    recall("recall-equal-ratios", "ratio", equal_ratios),
    recall("recall-expression", "word-problems", expression),
    recall("recall-hours", "word-problems", hours),
];

fn as_a_fraction(w: &mut Work) -> Option<()> {
    let (red, blue) = (w.int(2..=9), w.int(2..=9));
    w.require(q(red, blue).parts() == Some((red, blue)))?;
    w.prompt(format_args!(r"Red and blue beads are in the ratio \({red} : {blue}\). What fraction of them are red?"));
    w.step(n(red) / (n(red) + blue))
        .slip("false-rule", n(red).divided_by(blue), "That compares red with blue, and not with all the beads.")
        .slip("wrong-value", n(blue) / (n(red) + blue), "That is the fraction that are blue.")
        .slip("left-out", n(1) / (n(red) + blue), "That is one part, and red has more than one.")
        .slip("upside-down", n(blue).divided_by(red), "That compares blue with red.")
        .in_fractions()
        .work("Red parts over all the parts", "");
    Some(())
}

fn equal_ratios(w: &mut Work) -> Option<()> {
    let (first, second, scale) = (w.int(2..=7), w.int(2..=9), w.int(2..=6));
    let scaled = first * scale;
    w.require(first != second)?;
    w.prompt(format_args!(r"What is \(x\) if \({first} : {second}\) is the same ratio as \({scaled} : x\)?"));
    w.step(n(second) * scale)
        .slip("false-rule", n(second) + (scaled - first), "Adding the same to both parts changes a ratio.")
        .slip("wrong-operation", n(second) + scale, "The scale factor multiplies. It is not added.")
        .slip("left-out", n(second) * scaled, format_args!("The scale factor is {scaled} ÷ {first}, not {scaled}."))
        .slip("left-out", n(scaled).divided_by(first), "That is only the scale factor.")
        .work(format_args!("Both parts are multiplied by {scale}"), "");
    Some(())
}

fn expression(w: &mut Work) -> Option<()> {
    let (price, extra) = (w.int(2..=9), w.int(2..=9));
    let (story, sign) = w.pick(&[("a fee of £# is added to", '+'), ("a voucher takes £# off", '-')]);
    let story = story.replace('#', &extra.to_string());
    w.require(price != extra)?;
    w.prompt(format_args!(r"Tickets cost £{price} each, and {story} the total. What do \(t\) tickets cost, in £?"));
    let step = w
        .step(format!("{price}t {sign} {extra}"))
        .slip("wrong-value", format!("{extra}t {sign} {price}"), format_args!("Each ticket is £{price}, not £{extra}."))
        .slip("bracket-error", format!("{price}(t {sign} {extra})"), "That changes the number of tickets.")
        .slip("bracket-error", format!("({price} {sign} {extra})t"), "That changes every ticket, not just the total.")
        .slip("wrong-operation", format!("t + {price} {sign} {extra}"), "“Each” means multiply by the number.");
    states(step, "Multiply the price by the number, then change the total once")
}

fn hours(w: &mut Work) -> Option<()> {
    let (whole, hundredths) = (w.int(1..=4), w.pick(&[10, 20, 25, 50, 75]));
    let hours = q(hundredths, 100) + whole;
    w.prompt(format_args!("A journey takes {hours} hours. How many minutes is that?"));
    w.step(n(hours) * 60)
        .slip("unit-error", n(hours) * 100, "An hour has 60 minutes, not 100.")
        .slip("false-rule", n(whole) * 60 + hundredths, "The digits after the point are not minutes.")
        .slip("left-out", n(whole) * 60, "That leaves out the part of an hour.")
        .slip("left-out", n(q(hundredths, 100)) * 60, "That leaves out the whole hours.")
        .work("An hour has 60 minutes", "min");
    Some(())
}
