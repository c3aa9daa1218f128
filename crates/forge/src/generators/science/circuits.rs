use super::ROUNDING;
use super::scale::{A_MA, H_MIN, KW_W, MIN_S};
use crate::Generator;
use crate::working::{Calc, Q, Work, n, q};

pub const ALL: &[Generator] = &[
    Generator {
        id: "resistor-networks",
        topic: "circuits",
        types: &["arithmetic-slip", "wrong-operation", "wrong-formula", "wrong-value", "upside-down", "left-out"],
        build: resistor_networks,
    },
    Generator {
        id: "electrical-energy",
        topic: "circuits",
        types: &["arithmetic-slip", "wrong-operation", "wrong-formula", "upside-down", "left-out", "unit-error"],
        build: electrical_energy,
    },
];

/// Resistors in series, in parallel or both, for a power or a current.
fn resistor_networks(w: &mut Work) -> Option<()> {
    w.one_of(&[series, parallel], &[series, parallel, series_and_parallel], &[series_and_parallel])?;
    w.require_exact_working()
}

fn series(w: &mut Work) -> Option<()> {
    let (a, b, c) = (w.int(2..=5), w.int(6..=9), w.int(10..=15));
    let supply = q(w.pick(&[2, 4, 5, 15, 20]), 10) * (a + b + c);
    let chosen = w.pick(&[a, b, c]);
    w.prompt(format_args!(
        "Resistors of {a} Ω, {b} Ω and {c} Ω are in series with a supply of {supply} V. Find the power of the \
         {chosen} Ω resistor. {ROUNDING}"
    ));
    let total = w
        .step(n(a) + b + c)
        .slip("left-out", n(a) + b, format_args!("The {c} Ω resistor is in the loop too."))
        .slip("wrong-formula", n(1) / a + n(1) / b + n(1) / c, "Resistances in series simply add.")
        .also("false-rule")
        .miscalculated()
        .work("Total resistance", "Ω");
    let current = current_in(w, "Current", supply, total, Some(n(supply) / chosen));
    let share = voltage_across(w, &format!("the {chosen} Ω resistor"), current, chosen.into(), total);
    power_of(w, "Power of that resistor", share, current, Some(supply)).map(drop)
}

fn parallel(w: &mut Work) -> Option<()> {
    let supply = w.pick(&[3, 6, 9, 12, 18, 24]);
    let (a, b) = (w.pick(&[2, 3, 4, 5, 6]), w.pick(&[10, 12, 15, 20, 30, 60]));
    let asks_power = w.coin();
    let wanted = if asks_power { "total power" } else { "combined resistance" };
    w.prompt(format_args!(
        "Resistors of {a} Ω and {b} Ω are in parallel across a supply of {supply} V. Use the currents to find their \
         {wanted}. {ROUNDING}"
    ));
    let [first, second] = [a, b].map(|branch| {
        let label = format!("Current in the {branch} Ω resistor");
        current_in(w, &label, supply.into(), branch.into(), Some(n(supply) / (a + b)))
    });
    let why = format_args!("The supply feeds both branches, so {first} A and {second} A add.");
    let current = w
        .step(n(first) + second)
        .slip("wrong-formula", (n(first) + second) / 2, why)
        .also("false-rule")
        .slip("wrong-operation", n(first) - second, why)
        .also("sign-error")
        .miscalculated()
        .work("Current from the supply", "A");
    if asks_power {
        return power_of(w, "Total power", supply.into(), current, None).map(drop);
    }
    let why = format_args!("Resistance is the voltage, {supply} V, divided by the whole current, {current} A.");
    let resistance = w
        .step(n(supply) / current)
        .slip("upside-down", n(current) / supply, why)
        .also("wrong-formula")
        .slip("wrong-operation", n(supply) * current, why)
        .also("wrong-formula")
        .miscalculated()
        .work("Combined resistance", "Ω");
    w.require(resistance > 0)
}

fn series_and_parallel(w: &mut Work) -> Option<()> {
    // Each of these pairs comes to a whole number of ohms.
    let (a, b) = w.pick(&[(3, 6), (4, 12), (6, 12), (5, 20), (10, 15), (6, 30), (8, 24), (10, 40), (20, 30), (12, 24)]);
    let (single, supply) = (w.int(2..=12), w.pick(&[6, 9, 12, 15, 18, 24]));
    let (chosen, asks_power) = (w.pick(&[a, b]), w.coin() && w.by_level(false, false, true));
    w.require(single != a && single != b)?;
    let wanted = if asks_power { "power of" } else { "current in" };
    w.prompt(format_args!(
        "Resistors of {a} Ω and {b} Ω are in parallel. The pair is in series with a resistor of {single} Ω and a \
         supply of {supply} V. Find the {wanted} the {chosen} Ω resistor. {ROUNDING}"
    ));
    let why = format_args!(
        r"Two resistors in parallel make their product over their sum: \(\frac{{{}}}{{{}}}\).",
        a * b,
        a + b
    );
    let pair = w
        .step(n(a) * b / (n(a) + b))
        .slip("wrong-formula", n(a) + b, why)
        .also("false-rule")
        .slip("wrong-formula", (n(a) + b) / 2, why)
        .also("false-rule")
        .slip("upside-down", (n(a) + b) / (n(a) * b), why)
        .also("wrong-formula")
        .work("Resistance of the pair", "Ω");
    let why = format_args!("The pair acts as one {pair} Ω resistor in series, so add {pair} and {single}.");
    let total = w
        .step(n(pair) + single)
        .slip("wrong-value", n(chosen) + single, why)
        .slip("wrong-formula", n(pair) * single / (n(pair) + single), why)
        .miscalculated()
        .work("Total resistance", "Ω");
    let current = current_in(w, "Current from the supply", supply.into(), total, Some(n(supply) / single));
    let share = voltage_across(w, "the pair", current, pair, single.into());
    let label = format!("Current in the {chosen} Ω resistor");
    let branch = current_in(w, &label, share, chosen.into(), Some(n(supply) / chosen));
    if asks_power {
        power_of(w, "Power of that resistor", share, branch, Some(supply.into()))?;
    }
    w.require(branch > 0)
}

/// Ohm's law for a current. `mixed_up` is the same working with a number from elsewhere in the circuit.
fn current_in(w: &mut Work, label: &str, voltage: Q, resistance: Q, mixed_up: Option<Calc>) -> Q {
    let right = n(voltage) / resistance;
    let why = format_args!("This current is the voltage, {voltage} V, divided by the resistance, {resistance} Ω.");
    w.step(right.clone())
        .slip("wrong-value", mixed_up.unwrap_or(right), why)
        .slip("upside-down", n(resistance) / voltage, why)
        .also("wrong-formula")
        .slip("wrong-operation", n(voltage) * resistance, why)
        .also("wrong-formula")
        .miscalculated()
        .work(label, "A")
}

fn voltage_across(w: &mut Work, part: &str, current: Q, resistance: Q, other_resistance: Q) -> Q {
    let why = format_args!("This voltage is the current, {current} A, times the resistance, {resistance} Ω.");
    w.step(n(current) * resistance)
        .slip("wrong-value", n(current) * other_resistance, why)
        .slip("wrong-operation", n(resistance) / current, why)
        .also("wrong-formula")
        .miscalculated()
        .work(format_args!("Voltage across {part}"), "V")
}

/// Power from voltage and current. `supply` is the whole voltage, where the part has only a share of it.
fn power_of(w: &mut Work, label: &str, voltage: Q, current: Q, supply: Option<Q>) -> Option<Q> {
    let why = format_args!("This power is the voltage, {voltage} V, times the current, {current} A.");
    let power = w
        .step(n(voltage) * current)
        .slip("wrong-value", n(supply.unwrap_or(voltage)) * current, why)
        .slip("wrong-operation", n(voltage) / current, why)
        .also("wrong-formula")
        .slip("wrong-formula", n(voltage) * n(current).pow(2), why)
        .miscalculated()
        .work(label, "W");
    (power > 0).then_some(power)
}

/// The energy that a device transfers, from the charge that flows or in kilowatt-hours to be paid for.
fn electrical_energy(w: &mut Work) -> Option<()> {
    w.one_of(&[energy_from_charge], &[energy_from_charge, running_cost], &[energy_from_charge, running_cost])?;
    w.require_exact_working()
}

fn energy_from_charge(w: &mut Work) -> Option<()> {
    let (device, minutes) = (w.pick(&["lamp", "heating pad", "wire", "coil"]), w.int(2..=15));
    let (resistance, voltage) = (w.pick(&[5, 6, 10, 12, 15, 20, 30]), w.pick(&[3, 6, 9, 12, 24]));
    let (milliamps, in_milliamps) = (w.int(2..=16) * 50, w.by_level(false, false, true));
    let given = if in_milliamps { format!("carries {milliamps} mA") } else { format!("has {voltage} V across it") };
    w.prompt(format_args!(
        "A {device} of resistance {resistance} Ω {given} for {minutes} minutes. Find the charge that flows, and from \
         that the energy transferred. {ROUNDING}"
    ));
    let (current, voltage) = if in_milliamps {
        let current = A_MA.to_large(w, "Current", milliamps);
        (current, voltage_across(w, "it", current, resistance.into(), resistance.into()))
    } else {
        (current_in(w, "Current", voltage.into(), resistance.into(), None), voltage.into())
    };
    let time = MIN_S.to_small(w, "Time", minutes);
    let charge = w
        .step(n(current) * time)
        .slip("unit-error", n(current) * minutes, format_args!("The time must be in seconds, so use {time}."))
        .also("wrong-value")
        .slip("wrong-operation", n(time) / current, format_args!("Charge is current, {current} A, times time."))
        .also("wrong-formula")
        .miscalculated()
        .work("Charge", "C");
    let why = format_args!("Each coulomb transfers {voltage} J, so multiply the charge by {voltage}.");
    let energy = w
        .step(n(charge) * voltage)
        .slip("wrong-operation", n(charge) / voltage, why)
        .also("wrong-formula")
        .slip("wrong-formula", n(charge) * current, why)
        .also("wrong-value")
        .miscalculated()
        .work("Energy transferred", "J");
    w.require(energy > 1 && energy < 1_000_000)
}

fn running_cost(w: &mut Work) -> Option<()> {
    let (device, least) = w.pick(&[("heater", 6), ("tumble dryer", 9), ("vacuum cleaner", 2), ("dishwasher", 6)]);
    let (current, minutes) = (w.int(least..=least + 3), w.pick(&[15, 30, 45, 90]));
    let (days, price) = (w.pick(&[5, 7, 10, 14, 20, 30]), w.int(20..=35));
    w.prompt(format_args!(
        "A {device} draws {current} A from the 230 V mains for {minutes} minutes a day. Electricity costs {price}p \
         per kWh. Find the cost in pounds of {days} days’ use. {ROUNDING}"
    ));
    let watts = power_of(w, "Power", 230.into(), current.into(), None)?;
    let power = KW_W.to_large(w, "Power", watts);
    let hours = H_MIN.to_large(w, "Daily time", minutes);
    let energy = w
        .step(n(power) * hours * days)
        .slip("left-out", n(power) * hours, format_args!("That is one day’s energy, and there are {days} days."))
        .slip("unit-error", n(power) * minutes * days, format_args!("A kWh needs the time in hours, so use {hours}."))
        .also("wrong-value")
        .miscalculated()
        .work("Total energy", "kWh");
    let pounds = q(price, 100);
    let why = format_args!("Each kWh costs {price}p, which is £{pounds:.2}, so multiply by that.");
    let cost = w
        .step(n(energy) * pounds)
        .slip("unit-error", n(energy) * price, why)
        .also("wrong-value")
        .slip("wrong-operation", n(energy) / pounds, why)
        .miscalculated()
        .work("Total cost", "£");
    w.require(cost > 0 && cost < 1000)
}
