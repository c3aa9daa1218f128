use super::ROUNDING;
use super::amount::{mass_of, moles_in};
use super::scale::{KPA_PA, M3_DM3};
use crate::Generator;
use crate::working::{Q, Work, n, q};

pub const ALL: &[Generator] = &[Generator {
    id: "gas-laws",
    topic: "gases",
    types: &["arithmetic-slip", "sign-error", "wrong-operation", "upside-down", "left-out", "unit-error"],
    build: gas_laws,
}];

/// Each gas with its molar mass.
const GASES: &[(&str, i64)] =
    &[("nitrogen", 28), ("oxygen", 32), ("argon", 40), ("carbon dioxide", 44), ("methane", 16), ("neon", 20)];
const CONSTANTS: &str = "Take R as 8.31 J/(mol K) and 0 °C as 273 K.";

/// A gas whose conditions change, or the ideal gas equation for a mass or a pressure.
fn gas_laws(w: &mut Work) -> Option<()> {
    w.one_of(&[new_volume], &[new_volume, mass_of_gas], &[mass_of_gas, pressure_of_gas])
}

fn new_volume(w: &mut Work) -> Option<()> {
    let ((gas, _), volume) = (w.pick(GASES), w.int(4..=18) * 50);
    let (cool, warm, low) = (w.int(5..=30), w.int(40..=120), w.pick(&[80, 100, 120]));
    let high = low + w.int(1..=8) * 20;
    let (before, after) = if w.coin() { (cool, warm) } else { (warm, cool) };
    let (p1, p2) = if w.coin() { (low, high) } else { (high, low) };
    w.prompt(format_args!(
        "A sample of {gas} fills {volume} cm³ at {p1} kPa and {before} °C. Find its volume at {p2} kPa and {after} °C. \
         Take 0 °C as 273 K. {ROUNDING}"
    ));
    let t1 = kelvin(w, "First temperature", before);
    let t2 = kelvin(w, "Second temperature", after);
    let why = format_args!("Volume falls as pressure rises, so multiply by {p1} and divide by {p2}.");
    let squeezed = w
        .step(n(volume) * (n(p1) / p2))
        .slip("upside-down", n(volume) * (n(p2) / p1), why)
        .also("backwards")
        .also("wrong-formula")
        .miscalculated()
        .work("Volume after the pressure change alone", "cm^3");
    let why = format_args!("Volume rises with temperature in kelvin, so multiply by {t2} and divide by {t1}.");
    w.step(n(squeezed) * (n(t2) / t1))
        .slip("upside-down", n(squeezed) * (n(t1) / t2), why)
        .also("backwards")
        .also("wrong-formula")
        .slip("unit-error", n(squeezed) * (n(after) / before), why)
        .also("wrong-value")
        .miscalculated()
        .work("Volume after both changes", "cm^3");
    w.require(t1 > 0 && t2 > 0)
}

fn mass_of_gas(w: &mut Work) -> Option<()> {
    let ((gas, molar_mass), celsius) = (w.pick(GASES), w.int(12..=90));
    let (kilopascals, litres) = (w.int(10..=45) * 10, w.int(6..=25));
    w.prompt(format_args!(
        "A tank holds {litres} dm³ of {gas} at {kilopascals} kPa and {celsius} °C. Its molar mass is {molar_mass} \
         g/mol. Find the mass of gas. {CONSTANTS} Round moles to 3 decimal places and the mass to 2."
    ));
    let pressure = KPA_PA.to_small(w, "Pressure", kilopascals);
    let volume = M3_DM3.to_large(w, "Volume", litres);
    let temperature = kelvin(w, "Temperature", celsius);
    let (work, r) = (n(pressure) * volume, gas_constant());
    let why = format_args!(r"Use \(n = \frac{{pV}}{{RT}}\), with R as {r} and the temperature as {temperature} K.");
    let moles = w
        .step(work.clone() / (n(r) * temperature))
        .slip("unit-error", work.clone() / (n(r) * celsius), why)
        .also("wrong-value")
        .slip("left-out", work.clone() / temperature, why)
        .also("wrong-formula")
        .slip("upside-down", n(r) * temperature / work, why)
        .also("wrong-formula")
        .places(3)
        .work(format_args!("Moles of {gas}"), "mol");
    let mass = mass_of(w, gas, moles, molar_mass.into());
    w.require(mass > 0 && moles < 100)
}

fn pressure_of_gas(w: &mut Work) -> Option<()> {
    let ((gas, molar_mass), celsius) = (w.pick(GASES), w.int(12..=90));
    let (mass, litres) = (q(w.int(2..=18), 10) * molar_mass, w.int(3..=20));
    w.prompt(format_args!(
        "A tank of volume {litres} dm³ holds {mass} g of {gas} at {celsius} °C. Its molar mass is {molar_mass} g/mol. \
         Find the pressure, to the nearest pascal. {CONSTANTS}"
    ));
    let moles = moles_in(w, gas, mass, molar_mass.into());
    let volume = M3_DM3.to_large(w, "Volume", litres);
    let temperature = kelvin(w, "Temperature", celsius);
    let r = gas_constant();
    let why = format_args!(r"Use \(p = \frac{{nRT}}{{V}}\), with R as {r}, T as {temperature} K and V as {volume} m³.");
    let pressure = w
        .step(n(moles) * r * temperature / volume)
        .slip("unit-error", n(moles) * r * celsius / volume, why)
        .also("wrong-value")
        .slip("unit-error", n(moles) * r * temperature / litres, why)
        .also("wrong-value")
        .slip("left-out", n(moles) * temperature / volume, why)
        .also("wrong-formula")
        .places(0)
        .work("Pressure", "Pa");
    w.require(pressure > 0 && pressure < 100_000_000)
}

fn gas_constant() -> Q {
    q(831, 100)
}

fn kelvin(w: &mut Work, label: &str, celsius: i64) -> Q {
    let why = format_args!("0 °C is 273 K, so add {celsius} to 273.");
    w.step(n(273) + celsius)
        .slip("sign-error", n(273) - celsius, why)
        .also("wrong-operation")
        .also("unit-error")
        .slip("unit-error", n(237) + celsius, why)
        .also("wrong-value")
        .miscalculated()
        .work(label, "K")
}
