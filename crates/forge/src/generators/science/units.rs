use super::ROUNDING;
use super::scale::{CM_MM, DENSITIES, KG_G, KM_M, L_CM3, M_CM, MIN_S};
use crate::Generator;
use crate::working::{Q, Work, n, q};

pub const ALL: &[Generator] = &[Generator {
    id: "mixed-units",
    topic: "units",
    types: &["arithmetic-slip", "wrong-operation", "wrong-value", "upside-down", "left-out", "unit-error"],
    build: mixed_units,
}];

/// A speed, a filling time or a density, from measurements whose units do not match.
fn mixed_units(w: &mut Work) -> Option<()> {
    w.one_of(&[race_speed, filling_time], &[race_speed, filling_time, density], &[filling_time, density])
}

fn race_speed(w: &mut Work) -> Option<()> {
    let (who, slowest) = w.pick(&[("runner", 3), ("cyclist", 7), ("rower", 3), ("horse", 10), ("skater", 6)]);
    let (minutes, spare) = (w.int(2..=12), w.int(1..=5) * 10);
    let kilometres = q((minutes * 60 + spare) * w.int(slowest..=slowest + 2) / 100, 10);
    w.prompt(format_args!(
        "A {who} covers {kilometres} km in {minutes} minutes {spare} seconds. Find the average speed in m/s. {ROUNDING}"
    ));
    let distance = KM_M.to_small(w, "Distance", kilometres);
    let seconds = MIN_S.to_small(w, "Whole minutes", minutes);
    let time = w
        .step(n(seconds) + spare)
        .slip("wrong-value", n(minutes) + spare, format_args!("Add seconds to seconds: the minutes make {seconds} s."))
        .also("unit-error")
        .miscalculated()
        .work("Total time", "s");
    let speed = w
        .step(n(distance) / time)
        .slip("upside-down", n(time) / distance, format_args!("Speed is distance, {distance} m, divided by time."))
        .also("wrong-formula")
        .slip("wrong-value", n(distance) / seconds, format_args!("The whole time is {time} s."))
        .also("left-out")
        .miscalculated()
        .work("Average speed", "m/s");
    w.require(speed > 0 && speed < 100)
}

fn filling_time(w: &mut Work) -> Option<()> {
    let (tank, rate) = (w.pick(&["fish tank", "trough", "water tank"]), w.pick(&[2, 4, 5, 8, 10]));
    let (metres, width, depth) = (q(w.pick(&[6, 8, 12, 15, 16]), 10), w.int(3..=6) * 10, w.int(4..=10) * 5);
    let in_millimetres = w.by_level(false, false, true);
    let deep = if in_millimetres { format!("{} mm", depth * 10) } else { format!("{depth} cm") };
    w.prompt(format_args!(
        "A cuboid {tank} is {metres} m long, {width} cm wide and {deep} deep. A hose supplies {rate} litres a minute. \
         How many minutes does it take to fill? {ROUNDING}"
    ));
    let length = M_CM.to_small(w, "Length", metres);
    let depth = if in_millimetres { CM_MM.to_large(w, "Depth", depth * 10) } else { depth.into() };
    let volume = cuboid(w, (length, metres), width, depth);
    let litres = L_CM3.to_large(w, "Volume", volume);
    let why = format_args!("Each minute adds {rate} litres, so divide {litres} by {rate}.");
    let time = w
        .step(n(litres) / rate)
        .slip("wrong-operation", n(litres) * rate, why)
        .slip("upside-down", n(rate) / litres, why)
        .miscalculated()
        .work("Time to fill", "min");
    w.require(time > 0 && time < 10_000)
}

fn density(w: &mut Work) -> Option<()> {
    let (material, tenths) =
        w.pick(&[("aluminium", 27), ("glass", 25), ("oak", 7), ("steel", 78), ("wax", 9), ("concrete", 24)]);
    let (length, width, depth) = (w.int(3..=6) * 5, w.pick(&[6, 8, 10, 12]), w.int(2..=5));
    let kilograms = q(length * width * depth * tenths, 10_000);
    w.prompt(format_args!(
        "A block of {material} measures {} mm by {width} cm by {depth} cm, and has a mass of {kilograms} kg. Find its \
         density in g/cm³, and then in kg/m³. {ROUNDING}",
        length * 10
    ));
    let converted = CM_MM.to_large(w, "Length", length * 10);
    let volume = cuboid(w, (converted, (length * 10).into()), width, depth.into());
    let mass = KG_G.to_small(w, "Mass", kilograms);
    let density = w
        .step(n(mass) / volume)
        .slip("upside-down", n(volume) / mass, format_args!("Density is mass, {mass} g, divided by volume."))
        .also("wrong-formula")
        .slip("wrong-operation", n(mass) * volume, format_args!("Density is mass divided by volume, {volume} cm³."))
        .also("wrong-formula")
        .miscalculated()
        .work("Density", "g/cm^3");
    DENSITIES.to_small(w, "Density", density);
    w.require(density > 0 && density < 100)
}

/// The volume of a cuboid whose length has just been changed into centimetres.
fn cuboid(w: &mut Work, (length, unconverted): (Q, Q), width: i64, depth: Q) -> Q {
    w.step(n(length) * width * depth)
        .slip("unit-error", n(unconverted) * width * depth, format_args!("Every side must be in cm, so use {length}."))
        .also("wrong-value")
        .slip("left-out", n(length) * width, format_args!("A volume needs the third side too, {depth} cm."))
        .also("wrong-formula")
        .miscalculated()
        .work("Volume", "cm^3")
}
