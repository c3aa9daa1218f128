use crate::Generator;
use crate::working::{Work, n, q};

pub const ALL: &[Generator] = &[Generator {
    id: "average-speed",
    topic: "motion",
    types: &["arithmetic-slip", "wrong-operation", "wrong-value", "upside-down", "left-out"],
    build: average_speed,
}];

/// A journey in two legs. The second gives either its time or its distance.
fn average_speed(w: &mut Work) -> Option<()> {
    let (who, slow, fast) = w.pick(&[("A cyclist", 3, 9), ("A runner", 2, 6), ("A tram", 6, 15), ("A drone", 4, 12)]);
    let (v1, v2) = (w.int(slow..=fast), w.int(slow..=fast));
    let step = w.by_level(10, 5, 4);
    let (t1, t2) = (w.int(2..=9) * step, w.int(2..=9) * step);
    w.require(v1 != v2 && t1 != t2 && q(v1 * t1 + v2 * t2, t1 + t2).places()? <= 1)?;
    let gives_time = w.coin();
    let second = if gives_time { format!("{t2} s") } else { format!("{} m", v2 * t2) };
    w.prompt(format_args!(
        "{who} moves at {v1} m/s for {t1} s, then at {v2} m/s for {second}. Find the average speed."
    ));

    let leg = |w: &mut Work, label, (speed, time), other_speed| {
        w.step(n(speed) * time)
            .slip("wrong-operation", n(time) / speed, "Distance is speed times time.")
            .slip("wrong-value", n(other_speed) * time, format_args!("The speed on this part is {speed} m/s."))
            .miscalculated()
            .work(label, "m")
    };
    let d1 = leg(w, "First distance", (v1, t1), v2);
    let (d2, t2) = if gives_time {
        (leg(w, "Second distance", (v2, t2), v1), t2.into())
    } else {
        let time = w
            .step(n(v2 * t2) / v2)
            .slip("wrong-operation", n(v2 * t2) * v2, "Time is distance divided by speed.")
            .slip("wrong-value", n(v2 * t2) / v1, format_args!("The speed on this part is {v2} m/s."))
            .miscalculated()
            .work("Second time", "s");
        ((v2 * t2).into(), time)
    };
    let distance = w
        .step(n(d1) + d2)
        .slip("wrong-value", n(d1) + t2, format_args!("The second distance is {d2} m. {t2} s is its time."))
        .miscalculated()
        .work("Total distance", "m");
    let time = w
        .step(n(t1) + t2)
        .slip("wrong-value", n(t1) + v2, format_args!("The second part takes {t2} s. {v2} m/s is its speed."))
        .miscalculated()
        .work("Total time", "s");
    w.step(n(distance) / time)
        .slip("upside-down", n(time) / distance, "Speed is distance divided by time.")
        .also("wrong-operation")
        .slip("left-out", n(distance) / t1, "Average speed uses the time for the whole journey.")
        .also("wrong-value")
        .miscalculated()
        .work("Average speed", "m/s");
    Some(())
}
