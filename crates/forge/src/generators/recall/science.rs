//! Science that rests on a definition or a conversion.

use super::recall;
use crate::Generator;
use crate::working::{Work, n};

pub const ALL: &[Generator] = &[
    recall("recall-prefix", "units", prefix),
    recall("recall-microscope", "cells", microscope),
    recall("recall-food-chain", "ecology", food_chain),
    recall("recall-neutrons", "moles", neutrons),
    recall("recall-chromosomes", "genetics", chromosomes),
    recall("recall-kelvin", "gases", kelvin),
];

fn prefix(w: &mut Work) -> Option<()> {
    let (large, small, factor) =
        w.pick(&[("km", "m", 1000), ("kg", "g", 1000), ("m", "cm", 100), ("cm", "mm", 10), ("m", "mm", 1000)]);
    let amount = w.int(2..=9);
    let fact = format!("1 {large} is {factor} {small}");
    w.prompt(format_args!("What is {amount} {large} in {small}?"));
    let inverted = "A smaller unit needs a larger number, so multiply.";
    let step = w.step(n(amount) * factor).slip("upside-down", n(amount).divided_by(factor), inverted);
    let step = [10, 100, 1000, 10_000].into_iter().fold(step, |step, wrong: i64| {
        step.slip("unit-error", n(amount) * wrong, format_args!("{fact}, not {wrong} {small}."))
    });
    step.places(3).work(fact, small);
    Some(())
}

fn microscope(w: &mut Work) -> Option<()> {
    let (eyepiece, objective) = (w.pick(&[5, 10, 15, 20]), w.pick(&[4, 10, 20, 25, 40, 50, 60, 100]));
    w.prompt(format_args!(
        "A microscope has a ×{eyepiece} eyepiece and a ×{objective} objective lens. What is its total magnification?"
    ));
    w.step(n(eyepiece) * objective)
        .slip("wrong-operation", n(eyepiece) + objective, "One lens enlarges the image from the other, so multiply.")
        .slip("left-out", n(objective), "The eyepiece magnifies too.")
        .slip("wrong-formula", n(objective).divided_by(eyepiece), "Dividing is for image size over real size.")
        .work("Multiply the two lenses", "");
    Some(())
}

fn food_chain(w: &mut Work) -> Option<()> {
    let (energy, percent) = (100 * w.int(2..=20), w.pick(&[5, 10, 20]));
    w.prompt(format_args!("Plants store {energy} kJ, and {percent}% passes to the herbivores. How much do they get?"));
    w.step(n(energy) * percent / 100)
        .slip("wrong-value", n(energy) * (100 - percent) / 100, "That is the energy that is not passed on.")
        .slip("wrong-operation", n(energy) - percent, "A percentage is a share, not an amount to take away.")
        .slip("false-rule", n(energy).divided_by(percent), "Dividing by the percentage works only for 10%.")
        .slip("left-out", n(energy).divided_by(100), "That is only 1%.")
        .slip("false-rule", n(percent), "The percentage is not itself an amount of energy.")
        .work("Take that share of the store", "kJ");
    Some(())
}

fn neutrons(w: &mut Work) -> Option<()> {
    let protons = w.int(5..=20);
    // Every such isotope exists.
    let mass = 2 * protons + w.int(1..=3);
    w.prompt(format_args!(
        "An atom has atomic number {protons} and mass number {mass}. How many neutrons does it have?"
    ));
    w.step(n(mass) - protons)
        .slip("mixed-up-terms", n(protons), "The atomic number counts the protons.")
        .slip("mixed-up-terms", n(mass), "The mass number counts protons and neutrons together.")
        .slip("wrong-operation", n(mass) + protons, "The protons are already in the mass number.")
        .slip("false-rule", n(mass) - protons - protons, "Electrons are not counted in the mass number.")
        .work("Mass number minus atomic number", "");
    Some(())
}

fn chromosomes(w: &mut Work) -> Option<()> {
    let count = 4 * w.int(3..=20);
    let cells = [
        ("an egg cell", n(count).divided_by(2), "Meiosis halves the number"),
        ("a cell just made by mitosis", n(count) * 1, "Mitosis keeps the number"),
    ];
    let (cell, right, rule) = w.pick(&cells.each_ref());
    w.prompt(format_args!("An animal’s body cells have {count} chromosomes. How many are in {cell}?"));
    let step = cells.iter().fold(w.step(right.clone()), |step, (other, wrong, _)| {
        step.slip("mixed-up-terms", wrong.clone(), format_args!("That is the number in {other}."))
    });
    step.slip("false-rule", n(count) * 2, "The DNA is copied first, but the cell then divides.")
        .slip("false-rule", n(count).divided_by(4), "Four cells come from meiosis, and each has half the number.")
        .work(rule, "");
    Some(())
}

fn kelvin(w: &mut Work) -> Option<()> {
    let celsius = w.int(10..=99);
    w.prompt(format_args!("What is {celsius} °C in kelvin?"));
    w.step(n(celsius) + 273)
        .slip("sign-error", n(273) - celsius, "Above 0 °C, the kelvin temperature is above 273 K.")
        .slip("wrong-operation", n(celsius) - 273, "Subtracting 273 goes from kelvin to Celsius.")
        .slip("wrong-value", n(celsius) + 373, "373 K is where water boils, not where it freezes.")
        .slip("wrong-value", n(celsius) + 298, "298 K is standard temperature, 25 °C.")
        .slip("left-out", n(celsius), "The degrees are the same size, but the scales start from different zeros.")
        .work("0 °C is 273 K", "K");
    Some(())
}
