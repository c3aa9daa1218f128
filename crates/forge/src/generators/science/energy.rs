use super::scale::{KG_G, KW_W, MIN_S};
use super::{G, GRAVITY, ROUNDING};
use crate::Generator;
use crate::working::{Q, Work, half, n, q};

pub const ALL: &[Generator] = &[
    Generator {
        id: "energy-on-a-slope",
        topic: "energy",
        types: &["arithmetic-slip", "wrong-operation", "wrong-formula", "wrong-value", "left-out"],
        build: on_a_slope,
    },
    Generator {
        id: "heating-efficiency",
        topic: "energy",
        types: &["arithmetic-slip", "wrong-operation", "wrong-value", "upside-down", "left-out", "unit-error"],
        build: heating_efficiency,
    },
];

/// Potential energy turning into kinetic energy and heat, for the energy wasted, the friction or the final speed.
fn on_a_slope(w: &mut Work) -> Option<()> {
    w.one_of(&[wasted_energy], &[wasted_energy, final_speed], &[wasted_energy, final_speed])
}

/// Something that slides or rolls downhill from rest.
struct Descent {
    who: &'static str,
    mass: i64,
    top: i64,
    bottom: i64,
}

impl Descent {
    fn draw(w: &mut Work) -> Self {
        let (who, lightest) = w.pick(&[("skier", 25), ("loaded sledge", 15), ("skateboarder", 20), ("go-kart", 35)]);
        let bottom = w.int(2..=9);
        Self { who, mass: w.int(lightest..=lightest + 15) * 2, top: bottom + w.int(4..=15), bottom }
    }

    fn setting(&self) -> String {
        let Self { who, mass, top, bottom } = self;
        format!(
            "A {who} of mass {mass} kg coasts downhill from rest, from a height of {top} m to a height of {bottom} m"
        )
    }

    /// Writes the two lines that find the potential energy lost.
    fn energy_lost(&self, w: &mut Work) -> Q {
        let Self { mass, top, bottom, .. } = *self;
        let drop = w
            .step(n(top) - bottom)
            .slip("wrong-operation", n(top) + bottom, format_args!("The drop is the gap from {top} m to {bottom} m."))
            .also("sign-error")
            .miscalculated()
            .work("Drop in height", "m");
        w.step(n(mass) * G * drop)
            .slip("left-out", n(mass) * drop, format_args!("Potential energy is mass × g × height, and g is {G} N/kg."))
            .also("wrong-formula")
            .slip("wrong-value", n(mass) * G * top, format_args!("Use the drop, {drop} m, not the starting height."))
            .slip("wrong-formula", half() * mass * G * drop, "Potential energy is mass × g × height, with no half.")
            .miscalculated()
            .work("Potential energy lost", "J")
    }
}

fn wasted_energy(w: &mut Work) -> Option<()> {
    let descent = Descent::draw(w);
    let (mass, drop) = (descent.mass, descent.top - descent.bottom);
    let speed = (2 * G * drop).isqrt() - w.int(1..=4);
    let (length, tossed) = (w.int(drop / 2..=drop) * 10, w.coin());
    let asks_force = w.by_level(false, tossed, true);
    let task = if asks_force {
        format!("The slope is {length} m long. Find the average resistive force. {ROUNDING}")
    } else {
        "Find the energy wasted.".into()
    };
    w.prompt(format_args!("{}, reaching {speed} m/s. {task} {GRAVITY}", descent.setting()));

    let lost = descent.energy_lost(w);
    let formula =
        format_args!(r"Kinetic energy is \(\frac{{1}}{{2}}mv^2\): square the {speed}, and halve the product.");
    let kinetic = w
        .step(half() * mass * n(speed).pow(2))
        .slip("wrong-formula", half() * mass * speed, formula)
        .also("left-out")
        .slip("left-out", n(mass) * n(speed).pow(2), formula)
        .also("wrong-formula")
        .miscalculated()
        .work("Kinetic energy gained", "J");
    let wasted = remainder(w, "Energy wasted", lost, kinetic);
    if asks_force {
        w.step(n(wasted) / length)
            .slip("wrong-value", n(wasted) / drop, format_args!("The force acts along all {length} m of the slope."))
            .slip(
                "wrong-value",
                n(lost) / length,
                format_args!("Only the wasted {wasted} J is work against resistance."),
            )
            .miscalculated()
            .work("Resistive force", "N");
    }
    w.require(wasted > 0)
}

fn final_speed(w: &mut Work) -> Option<()> {
    let descent = Descent::draw(w);
    let (mass, drop) = (descent.mass, descent.top - descent.bottom);
    let (length, friction) = (w.int(drop / 2..=drop) * 10, w.int(2..=mass / 8) * 5);
    w.prompt(format_args!(
        "{}. The slope is {length} m long, and the resistive force is {friction} N. Find the final speed. \
         {ROUNDING} {GRAVITY}",
        descent.setting()
    ));

    let lost = descent.energy_lost(w);
    let wasted = w
        .step(n(friction) * length)
        .slip("wrong-value", n(friction) * drop, format_args!("The force acts along all {length} m of the slope."))
        .miscalculated()
        .work("Work done against resistance", "J");
    let kinetic = remainder(w, "Kinetic energy gained", lost, wasted);
    let why =
        format_args!(r"From \(E = \frac{{1}}{{2}}mv^2\), double {kinetic}, divide by {mass}, then take the root.");
    w.step((n(2) * kinetic / mass).sqrt())
        .slip("left-out", (n(kinetic) / mass).sqrt(), why)
        .also("wrong-formula")
        .slip("wrong-formula", n(2) * kinetic / mass, why)
        .also("left-out")
        .slip("wrong-value", (n(2) * lost / mass).sqrt(), format_args!("Only {kinetic} J becomes kinetic energy."))
        .work("Final speed", "m/s");
    w.require(kinetic > 0)
}

/// The rest of the potential energy `lost`, once `part` is accounted for.
fn remainder(w: &mut Work, label: &str, lost: Q, part: Q) -> Q {
    w.step(n(lost) - part)
        .slip(
            "wrong-operation",
            n(lost) + part,
            format_args!("The {part} J comes out of the {lost} J, so subtract it."),
        )
        .also("sign-error")
        .miscalculated()
        .work(label, "J")
}

/// A heater that wastes some energy, for its efficiency or the time that it takes.
fn heating_efficiency(w: &mut Work) -> Option<()> {
    let (heater, liquid, capacity, hottest) = w.pick(&[
        ("kettle", "water", 4200, 20),
        ("hob", "milk", 3900, 16),
        ("hob", "water", 4200, 18),
        ("fryer", "oil", 2000, 34),
    ]);
    let (mass, power) = (q(w.pick(&[5, 6, 8, 12, 15]), 10), w.pick(&[1200, 1500, 1800, 2000, 2400]));
    let (cold, hot, percent) = (w.int(10..=24), w.int(hottest - 6..=hottest) * 5, w.int(12..=18) * 5);
    // A time that gives about that efficiency, in steps of half a minute.
    let needed = mass * capacity * (hot - cold) * 100 / percent / power;
    let seconds = (needed.to_f64() / 30.0).ceil() as i64 * 30;
    let (converts_mass, tossed) = (w.by_level(false, false, true), w.coin());
    let asks_time = w.by_level(false, tossed, tossed);
    let in_minutes = w.by_level(false, true, true) && seconds > 60;
    let in_kilowatts = asks_time && !converts_mass;

    let amount = if converts_mass { format!("{} g", mass * 1000) } else { format!("{mass} kg") };
    let rating = if in_kilowatts { format!("{} kW", q(power, 1000)) } else { format!("{power} W") };
    let task = match (asks_time, in_minutes) {
        (true, _) => format!(". It is {percent}% efficient. Find the time taken in seconds"),
        (false, true) => format!(" in {} minutes. Find its percentage efficiency", q(seconds, 60)),
        (false, false) => format!(" in {seconds} s. Find its percentage efficiency"),
    };
    w.prompt(format_args!(
        "A {heater} rated at {rating} heats {amount} of {liquid} from {cold} °C to {hot} °C{task}. The specific heat \
         capacity of {liquid} is {capacity} J/kg °C. {ROUNDING}"
    ));

    let mass = if converts_mass { KG_G.to_large(w, "Mass", mass * 1000) } else { mass };
    let rise = w
        .step(n(hot) - cold)
        .slip("wrong-operation", n(hot) + cold, format_args!("The rise is the gap from {cold} °C to {hot} °C."))
        .also("sign-error")
        .miscalculated()
        .work("Temperature rise", "°C");
    let useful = w
        .step(n(mass) * capacity * rise)
        .slip("wrong-value", n(mass) * capacity * hot, format_args!("Use the rise in temperature, {rise} °C."))
        .slip("left-out", n(capacity) * rise, format_args!("That would heat 1 kg, so multiply by the mass, {mass} kg."))
        .also("wrong-formula")
        .miscalculated()
        .work("Useful energy", "J");
    let answer = if asks_time {
        heating_time(w, useful, percent, power, in_kilowatts)
    } else {
        let time = if in_minutes { MIN_S.to_small(w, "Time", q(seconds, 60)) } else { seconds.into() };
        efficiency(w, useful, power, time)
    };
    w.require(answer > 1 && answer < 10_000)
}

fn heating_time(w: &mut Work, useful: Q, percent: i64, power: i64, in_kilowatts: bool) -> Q {
    let share = q(percent, 100);
    let why = format_args!("The useful energy is only {percent}% of what is supplied, so divide by {share}.");
    let supplied = w
        .step(n(useful) / share)
        .slip("wrong-operation", n(useful) * share, why)
        .also("upside-down")
        .also("wrong-formula")
        .slip("wrong-value", n(useful) / (-share + 1), why)
        .work("Energy supplied", "J");
    let power = if in_kilowatts { KW_W.to_small(w, "Power", q(power, 1000)) } else { power.into() };
    w.step(n(supplied) / power)
        .slip("wrong-value", n(useful) / power, format_args!("The heater has to supply the full {supplied} J."))
        .miscalculated()
        .work("Time taken", "s")
}

fn efficiency(w: &mut Work, useful: Q, power: i64, time: Q) -> Q {
    let supplied = w
        .step(n(power) * time)
        .slip("unit-error", n(power) * (time / 60), format_args!("A watt is a joule each second, so use {time} s."))
        .also("wrong-value")
        .miscalculated()
        .work("Energy supplied", "J");
    w.between(0, 100);
    let why = format_args!("Efficiency is the useful {useful} J out of the {supplied} J supplied.");
    w.step(n(useful) / supplied * 100)
        .slip("upside-down", n(supplied) / useful * 100, why)
        .also("wrong-formula")
        .slip("wrong-value", (n(supplied) - useful) / supplied * 100, why)
        .also("wrong-formula")
        .miscalculated()
        .work("Efficiency", "%")
}
