//! Science in which one quantity is the product of two others: the formula itself, and one use of it.

use super::{recall, states};
use crate::Generator;
use crate::working::{Step, Work, n, q};

pub const ALL: &[Generator] = &[
    recall("recall-speed-formula", "motion", |w| formula(w, SPEED)),
    recall("recall-speed", "motion", |w| applied(w, SPEED, ["m", "m/s", "s"])),
    recall("recall-weight-formula", "forces", |w| formula(w, WEIGHT)),
    recall("recall-moment", "forces", |w| applied(w, MOMENT, ["Nm", "N", "m"])),
    recall("recall-work-formula", "energy", |w| formula(w, WORK)),
    recall("recall-energy-transfer", "energy", |w| applied(w, POWER, ["J", "W", "s"])),
    recall("recall-density-formula", "units", |w| formula(w, DENSITY)),
    recall("recall-magnification-formula", "cells", |w| formula(w, MAGNIFICATION)),
    recall("recall-resistance-formula", "circuits", |w| formula(w, RESISTANCE)),
    recall("recall-resistance", "circuits", |w| applied(w, RESISTANCE, ["V", "A", "Ω"])),
    recall("recall-mole-formula", "moles", |w| formula(w, MOLES)),
    recall("recall-pressure-formula", "gases", |w| formula(w, PRESSURE)),
    recall("recall-concentration-formula", "rates", |w| formula(w, CONCENTRATION)),
    recall("recall-rate", "rates", |w| applied(w, RATE, ["g", "g/s", "s"])),
];

/// A product, and then its two factors.
type Law = [&'static str; 3];

const SPEED: Law = ["distance", "speed", "time"];
const WEIGHT: Law = ["weight", "mass", "gravitational field strength"];
const MOMENT: Law = ["moment", "force", "distance from the pivot"];
const WORK: Law = ["work done", "force", "distance"];
const POWER: Law = ["energy transferred", "power", "time"];
const DENSITY: Law = ["mass", "density", "volume"];
const MAGNIFICATION: Law = ["image size", "magnification", "real size"];
const RESISTANCE: Law = ["voltage", "current", "resistance"];
const MOLES: Law = ["mass", "number of moles", "molar mass"];
const PRESSURE: Law = ["force", "pressure", "area"];
const CONCENTRATION: Law = ["number of moles", "concentration", "volume"];
const RATE: Law = ["mass of product", "mean rate of reaction", "time"];

/// The place in a law of the quantity that is asked for, and of the two that are given.
fn places(w: &mut Work) -> [usize; 3] {
    w.pick(&[[0, 1, 2], [1, 0, 2], [2, 0, 1]])
}

/// The right way to combine the two given quantities, with the wrong ways as its slips.
fn combined<T: PartialEq>(w: &mut Work, law: Law, asked: usize, [times, over, under, linear]: [T; 4]) -> Step<'_, T> {
    let [product, first, second] = law;
    let why = |fault| format!("{fault}, since {product} = {first} × {second}.");
    let step = if asked == 0 {
        let divides = why("They are multiplied, not divided");
        w.step(times).slip("wrong-operation", over, &divides).slip("wrong-formula", under, &divides)
    } else {
        let step = w.step(over).slip("wrong-operation", times, why("They are divided, not multiplied"));
        step.slip("upside-down", under, why("The division goes the other way"))
    };
    step.slip("wrong-operation", linear, why("They are not added or subtracted"))
}

fn formula(w: &mut Work, law: Law) -> Option<()> {
    let [asked, a, b] = places(w);
    let [name, a, b] = [asked, a, b].map(|place| law[place]);
    let joined = |sign| format!(r"\text{{{a}}} {sign} \text{{{b}}}");
    let linear = joined(if asked == 0 { "+" } else { "-" });
    let over = |a, b| format!(r"\dfrac{{\text{{{a}}}}}{{\text{{{b}}}}}");
    let ways = [joined(r"\times"), over(a, b), over(b, a), linear];
    w.prompt(format_args!("Which formula gives the {name}?"));
    states(combined(w, law, asked, ways), format_args!("The {name} is"))
}

fn applied(w: &mut Work, law: Law, units: [&str; 3]) -> Option<()> {
    let [asked, a, b] = places(w);
    // Each divides 100, so that dividing the wrong way round still gives a short decimal. Without the half, the
    // smallest option would never be right.
    let factors = [1, 1, 4, 8, 10, 20, 40].map(|halves| q(halves, 2));
    let (first, second) = (w.pick(&factors), w.pick(&factors));
    w.require(first != second)?;
    let values = [first * second, first, second];
    let given = |place: usize| format!("the {} is {} {}", law[place], values[place], units[place]);
    let (name, unit) = (law[asked], units[asked]);
    w.prompt(format_args!("If {} and {}, what is the {name}?", given(a), given(b)));
    let (a, b) = (values[a], values[b]);
    let linear = if asked == 0 {
        n(a) + b
    } else if a > b {
        n(a) - b
    } else {
        n(b) - a
    };
    let ways = [n(a) * b, n(a).divided_by(b), n(b).divided_by(a), linear];
    combined(w, law, asked, ways).work(format_args!("The {name}"), unit);
    Some(())
}
