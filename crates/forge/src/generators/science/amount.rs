//! The steps between mass and moles.

use crate::working::{Q, Work, n};

/// Writes the line that finds how many moles there are in a mass.
pub fn moles_in(w: &mut Work, substance: &str, mass: Q, molar_mass: Q) -> Q {
    let why = format_args!("Moles are the mass, {mass} g, divided by the mass of one mole, {molar_mass} g.");
    w.step(n(mass) / molar_mass)
        .slip("upside-down", n(molar_mass) / mass, why)
        .also("wrong-formula")
        .also("wrong-operation")
        .slip("wrong-operation", n(mass) * molar_mass, why)
        .also("wrong-formula")
        .miscalculated()
        .places(3)
        .work(format_args!("Moles of {substance}"), "mol")
}

/// Writes the line that finds the mass of some moles.
pub fn mass_of(w: &mut Work, substance: &str, moles: Q, molar_mass: Q) -> Q {
    let why = format_args!("Each mole has a mass of {molar_mass} g, so multiply {moles} by {molar_mass}.");
    w.step(n(moles) * molar_mass)
        .slip("wrong-operation", n(molar_mass) / moles, why)
        .also("wrong-formula")
        .miscalculated()
        .work(format_args!("Mass of {substance}"), "g")
}
