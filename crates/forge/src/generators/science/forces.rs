use super::{G, GRAVITY};
use crate::Generator;
use crate::working::{Q, Work, n, q};

pub const ALL: &[Generator] = &[
    Generator {
        id: "force-and-acceleration",
        topic: "forces",
        types: &["arithmetic-slip", "sign-error", "wrong-operation", "wrong-value", "upside-down", "left-out"],
        build: force_and_acceleration,
    },
    Generator {
        id: "balancing-moments",
        topic: "forces",
        types: &["arithmetic-slip", "sign-error", "wrong-operation", "wrong-value", "upside-down", "left-out"],
        build: balancing_moments,
    },
];

/// Newton's second law, along a road or against gravity, for either a force or an acceleration.
fn force_and_acceleration(w: &mut Work) -> Option<()> {
    w.one_of(&[driving_force, take_off], &[driving_force, take_off, lift_cable], &[take_off, lift_cable])
}

fn driving_force(w: &mut Work) -> Option<()> {
    let (who, tens) = w.pick(&[("car", 10), ("van", 20), ("pickup", 18), ("minibus", 25)]);
    let (body, load, drag) = (w.int(tens..=tens + 5) * 100, w.int(2..=8) * 50, w.int(4..=16) * 50);
    let (start, time) = (w.int(2..=10), w.int(2..=5) * 2);
    let end = start + time * w.int(1..=4) / 2;
    w.prompt(format_args!(
        "A {who} of mass {body} kg carries a load of {load} kg. On a level road it speeds up steadily from {start} m/s \
         to {end} m/s in {time} s, against a resistance of {drag} N. Find the driving force."
    ));
    let mass = total_mass(w, body.into(), load.into());
    let acceleration = acceleration_between(w, start, end, time);
    let resultant = resultant_for(w, mass, acceleration, body);
    let why = format_args!("The driving force overcomes {drag} N of resistance and still leaves {resultant} N.");
    let force = w
        .step(n(resultant) + drag)
        .slip("sign-error", n(resultant) - drag, why)
        .also("wrong-operation")
        .miscalculated()
        .work("Driving force", "N");
    w.require(force > 0)
}

fn take_off(w: &mut Work) -> Option<()> {
    let (who, cargo) = w.pick(&[("drone", "parcel"), ("drone", "camera"), ("test rocket", "probe")]);
    let (body, load) = (w.int(4..=18), w.int(2..=3));
    let drag = w.int(2..=9) * w.by_level(0, 1, 1);
    let thrust = (body + load) * (G + w.int(2..=6)) + drag;
    let air = if drag == 0 { "Ignore air resistance".into() } else { format!("Air resistance is {drag} N") };
    w.prompt(format_args!(
        "A {who} of mass {body} kg rises straight up, carrying a {cargo} of mass {load} kg. Its thrust is {thrust} N. \
         {air}. Find its acceleration. {GRAVITY}"
    ));
    let mass = total_mass(w, body.into(), load.into());
    let weight = weight_of(w, "Total weight", mass);
    let against = format_args!("The weight, {weight} N, acts against the thrust, so it is taken away.");
    let resultant = if drag == 0 {
        w.step(n(thrust) - weight).slip("sign-error", n(thrust) + weight, against).also("wrong-operation").slip(
            "wrong-value",
            n(thrust) - mass,
            format_args!("Take away the weight, {weight} N, not the mass."),
        )
    } else {
        let why = format_args!("The {drag} N of air resistance acts downwards too, so it is taken away.");
        w.step(n(thrust) - weight - drag)
            .slip("sign-error", n(thrust) - weight + drag, why)
            .also("wrong-operation")
            .slip("left-out", n(thrust) - weight, why)
            .slip("left-out", n(thrust) - drag, against)
    }
    .miscalculated()
    .work("Resultant force upwards", "N");
    w.step(n(resultant) / mass)
        .slip("wrong-value", n(thrust) / mass, format_args!("Use the resultant force, {resultant} N, not the thrust."))
        .slip("wrong-operation", n(resultant) * mass, format_args!("Acceleration is force divided by mass, {mass} kg."))
        .also("wrong-formula")
        .miscalculated()
        .work("Acceleration", "m/s^2");
    w.require(resultant > 0)
}

fn lift_cable(w: &mut Work) -> Option<()> {
    let (body, load, slow, time) = (w.int(8..=18) * 50, w.int(4..=20) * 20, w.int(1..=2), w.pick(&[2, 4, 5]));
    let fast = slow + w.int(1..=3);
    let may_slow = w.by_level(false, false, true);
    let (start, end) = if may_slow && w.coin() { (fast, slow) } else { (slow, fast) };
    w.prompt(format_args!(
        "A lift of mass {body} kg carries a load of {load} kg upwards. Its speed changes steadily from {start} m/s to \
         {end} m/s in {time} s. Find the tension in its cable. {GRAVITY}"
    ));
    let mass = total_mass(w, body.into(), load.into());
    let acceleration = acceleration_between(w, start, end, time);
    let resultant = resultant_for(w, mass, acceleration, body);
    let weight = weight_of(w, "Total weight", mass);
    let why =
        format_args!(r"Tension minus weight is the resultant, so the tension is the weight plus \({resultant}\) N.");
    let tension = w
        .step(n(weight) + resultant)
        .slip("sign-error", n(weight) - resultant, why)
        .also("wrong-operation")
        .slip("wrong-value", n(mass) + resultant, format_args!("Use the weight, {weight} N, not the mass."))
        .miscalculated()
        .work("Tension", "N");
    w.require(tension > 0)
}

fn total_mass(w: &mut Work, body: Q, load: Q) -> Q {
    w.step(n(body) + load)
        .slip("wrong-operation", n(body) - load, format_args!("The {load} kg being carried adds to the mass."))
        .also("sign-error")
        .miscalculated()
        .work("Total mass", "kg")
}

fn weight_of(w: &mut Work, label: &str, mass: Q) -> Q {
    w.step(n(mass) * G)
        .slip("wrong-operation", n(mass) / G, format_args!("Each kilogram weighs {G} N, so multiply {mass} by {G}."))
        .also("wrong-formula")
        .miscalculated()
        .work(label, "N")
}

fn acceleration_between(w: &mut Work, start: i64, end: i64, time: i64) -> Q {
    let why = format_args!(r"Acceleration is the change in velocity, \({end} - {start}\), divided by the time.");
    let missigned = if end > start { n(end) + start } else { n(start) - end };
    w.step((n(end) - start) / time)
        .slip("left-out", n(end) / time, why)
        .also("wrong-formula")
        .also("wrong-value")
        .slip("sign-error", missigned / time, why)
        .also("wrong-operation")
        .also("wrong-formula")
        .slip("upside-down", n(time) / (n(end) - start), why)
        .also("wrong-formula")
        .work("Acceleration", "m/s^2")
}

fn resultant_for(w: &mut Work, mass: Q, acceleration: Q, unladen: i64) -> Q {
    w.step(n(mass) * acceleration)
        .slip("wrong-operation", n(mass) / acceleration, "Resultant force is mass times acceleration.")
        .also("wrong-formula")
        .slip("wrong-value", n(unladen) * acceleration, format_args!("The whole {mass} kg is accelerated."))
        .also("left-out")
        .miscalculated()
        .work("Resultant force", "N")
}

/// A box and a sack on a pivoted plank, for the sack's mass or place. The plank's own weight may count.
fn balancing_moments(w: &mut Work) -> Option<()> {
    // Loads that are multiples of `halves` give the box a whole mass.
    let halves = w.int(3..=5);
    let (near, far) = (q(halves, 2), q(w.pick(&[1, 3, 4, 5, 6]), 2));
    let inset = q(w.int(1..=2), 2);
    let pivot = near + inset;
    // A heavy plank has its centre this far to the right of the pivot.
    let (offset, plank) = (q(w.int(1..=2), 2), halves * w.int(1..=2) * 20 * w.by_level(0, 0, 1));
    let sack = halves * w.int(2..=8);
    let mass = (far * sack + offset * plank / G) / near;
    w.require(near != far && (plank == 0 || far < pivot + offset * 2))?;
    let (from_end, asks_mass) = (w.by_level(false, true, true), w.coin());

    let setting = w.by_level(
        format!("A light plank rests on a pivot. A box of mass {mass} kg is {near} m left of the pivot."),
        format!("A light plank rests on a pivot {pivot} m from its left end."),
        format!(
            "A uniform plank {} m long weighs {plank} N, and rests on a pivot {pivot} m from its left end.",
            (pivot + offset) * 2
        ),
    );
    let place = if from_end { format!(" A box of mass {mass} kg is {inset} m from that end.") } else { String::new() };
    let task = if asks_mass {
        format!("A sack {far} m right of the pivot balances the plank. Find its mass.")
    } else {
        format!("How far right of the pivot must a sack of mass {sack} kg be to balance the plank?")
    };
    w.prompt(format_args!("{setting}{place} {task} {GRAVITY}"));

    let weight = weight_of(w, "Weight of the box", mass);
    let distance = if from_end {
        w.step(n(pivot) - inset)
            .slip(
                "sign-error",
                n(pivot) + inset,
                format_args!("Both are measured from one end, so subtract {inset} m."),
            )
            .also("wrong-operation")
            .miscalculated()
            .work("Distance from the box to the pivot", "m")
    } else {
        near
    };
    let mut moment = w
        .step(n(weight) * distance)
        .slip("wrong-operation", n(weight) / distance, "A moment is force times distance from the pivot.")
        .also("wrong-formula")
        .slip("wrong-value", n(mass) * distance, format_args!("A moment uses the weight, {weight} N, not the mass."))
        .miscalculated()
        .work("Moment of the box", "Nm");
    if plank > 0 {
        moment = less_the_plank(w, moment, plank, pivot, pivot + offset);
    }
    if asks_mass {
        let weight = balancing(w, moment, far, ("Weight of the sack", "N"));
        w.step(n(weight) / G)
            .slip("wrong-operation", n(weight) * G, format_args!("Each kilogram weighs {G} N, so divide by {G}."))
            .also("wrong-formula")
            .miscalculated()
            .work("Mass of the sack", "kg");
    } else {
        let weight = weight_of(w, "Weight of the sack", sack.into());
        balancing(w, moment, weight, ("Distance from the pivot to the sack", "m"));
    }
    w.require(moment > 0)
}

/// What is left of `moment` once the plank's own weight, acting at its centre, has balanced some of it.
fn less_the_plank(w: &mut Work, moment: Q, weight: i64, pivot: Q, centre: Q) -> Q {
    let why = format_args!("The plank’s weight acts at its centre, {} m from the pivot.", centre - pivot);
    let own = w
        .step(n(weight) * (n(centre) - pivot))
        .slip("left-out", n(weight) * centre, why)
        .also("wrong-value")
        .slip("wrong-value", n(weight) * (n(centre * 2) - pivot), why)
        .miscalculated()
        .work("Moment of the plank", "Nm");
    w.step(n(moment) - own)
        .slip("sign-error", n(moment) + own, format_args!("The plank’s {own} Nm helps the sack, so it is taken away."))
        .also("wrong-operation")
        .miscalculated()
        .work("Moment needed from the sack", "Nm")
}

/// The force or the distance that makes `moment` with the `known` one.
fn balancing(w: &mut Work, moment: Q, known: Q, (label, unit): (&str, &str)) -> Q {
    let why = format_args!("Weight times distance must make {moment} Nm, so divide {moment} by {known}.");
    w.step(n(moment) / known)
        .slip("upside-down", n(known) / moment, why)
        .also("wrong-formula")
        .slip("wrong-operation", n(moment) * known, why)
        .also("wrong-formula")
        .miscalculated()
        .work(label, unit)
}
