use model::figure::Pen;

use super::ROUNDING;
use crate::Generator;
use crate::working::{Point, Q, Sketch, Work, half, n, q};

pub const ALL: &[Generator] = &[
    Generator {
        id: "average-speed",
        topic: "motion",
        types: &["arithmetic-slip", "wrong-operation", "wrong-value", "upside-down", "left-out"],
        build: average_speed,
    },
    Generator {
        id: "velocity-time-graph",
        topic: "motion",
        types: &["arithmetic-slip", "sign-error", "wrong-formula", "wrong-value", "upside-down", "left-out"],
        build: velocity_time_graph,
    },
];

/// A journey in two legs. The second gives either its time or its distance.
fn average_speed(w: &mut Work) -> Option<()> {
    let (who, slow, fast) = w.pick(&[("A cyclist", 3, 9), ("A runner", 2, 6), ("A tram", 6, 15), ("A drone", 4, 12)]);
    let (v1, v2) = (w.int(slow..=fast), w.int(slow..=fast));
    let step = w.by_level(10, 5, 4);
    let (t1, t2) = (w.int(2..=9) * step, w.int(2..=9) * step);
    w.require(v1 != v2 && t1 != t2 && q(v1 * t1 + v2 * t2, t1 + t2).places()? <= 1)?;
    let gives_time = w.coin();
    let second = if gives_time { format!("{t2} s") } else { format!("{} m", v2 * t2) };
    w.between(v1.min(v2), v1.max(v2));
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

/// Speeding up from `start` to `top`, holding that velocity, and slowing to rest. Each stage ends at one of `times`.
struct Journey {
    start: i64,
    top: i64,
    times: [i64; 3],
}

impl Journey {
    /// Its graph, to scale, with the top velocity marked as `top_mark`.
    fn graph(&self, top_mark: &str) -> Sketch {
        const ORIGIN: Point = (40.0, 124.0);
        let Self { start, top, times: [t1, t2, t3] } = *self;
        let at = |time: i64, velocity: i64| {
            (ORIGIN.0 + 230.0 * time as f64 / t3 as f64, ORIGIN.1 - 90.0 * velocity as f64 / top as f64)
        };
        let sketch = Sketch::new(format_args!(
            "A graph of velocity in m/s against time in s, made of three straight lines. It rises from {start} m/s at \
             0 s to {top_mark} m/s at {t1} s, stays level until {t2} s, then falls to 0 m/s at {t3} s."
        ))
        .line(Pen::Solid, &[(ORIGIN.0, 22.0), ORIGIN, (288.0, ORIGIN.1)])
        .line(Pen::Solid, &[at(0, start), at(t1, top), at(t2, top), at(t3, 0)])
        .line(Pen::Dashed, &[at(0, top), at(t1, top), at(t1, 0)])
        .line(Pen::Dashed, &[at(t2, top), at(t2, 0)])
        .label((56.0, 10.0), "Velocity (m/s)")
        .label((160.0, 151.0), "Time (s)")
        .label((26.0, at(0, top).1), top_mark)
        .label((26.0, at(0, start).1), start);
        [0, t1, t2, t3].into_iter().fold(sketch, |sketch, time| sketch.label((at(time, 0).0, 135.0), time))
    }
}

/// The area under a graph of three stages, then perhaps the average speed. The top velocity may have to be found.
fn velocity_time_graph(w: &mut Work) -> Option<()> {
    let (who, fastest) = w.pick(&[("scooter", 5), ("tram", 8), ("bus", 7), ("car", 12), ("go-kart", 8), ("van", 10)]);
    let top = w.int(3..=fastest) * 2;
    let start = w.int(top / 8 + 1..=top / 3) * 2 * w.by_level(0, 1, 1);
    let t1 = w.pick(&[4, 5, 8, 10]) * if top - start > 10 { 2 } else { 1 };
    let t2 = t1 + w.int(6..=20);
    let t3 = t2 + w.int(5..=12);
    let acceleration = q(top - start, t1);
    let (tossed, hides_top) = (w.coin(), w.by_level(false, false, true));
    let asks_speed = w.by_level(false, tossed, tossed);

    let given = if hides_top { format!(" At first it accelerates at {acceleration} m/s².") } else { String::new() };
    let task = if asks_speed { format!("its average speed. {ROUNDING}") } else { "the distance travelled.".into() };
    w.prompt(format_args!("The graph shows {t3} s of a {who}’s journey.{given} Find {task}"));
    w.figure(Journey { start, top, times: [t1, t2, t3] }.graph(&if hides_top { "v".into() } else { top.to_string() }));

    let top = if hides_top {
        w.step(n(start) + n(acceleration) * t1)
            .slip("left-out", n(acceleration) * t1, format_args!("The {who} is already moving at {start} m/s."))
            .also("wrong-formula")
            .slip("wrong-value", n(start) + n(acceleration) * t2, format_args!("It speeds up for only {t1} s."))
            .miscalculated()
            .work("Top velocity", "m/s")
    } else {
        top.into()
    };
    let distance = area_under(w, start, top, [t1, t2, t3]);
    if asks_speed {
        w.step(n(distance) / t3)
            .slip("upside-down", n(t3) / distance, format_args!("Speed is distance, {distance} m, divided by time."))
            .also("wrong-formula")
            .also("wrong-operation")
            .slip("wrong-value", n(distance) / t2, format_args!("Average speed uses the whole time, {t3} s."))
            .also("left-out")
            .miscalculated()
            .work("Average speed", "m/s");
    }
    w.require(distance > 0)
}

/// The distance in each stage of a [`Journey`], and their total.
fn area_under(w: &mut Work, start: i64, top: Q, [t1, t2, t3]: [i64; 3]) -> Q {
    let rising = if start == 0 {
        w.step(half() * t1 * top)
            .slip("wrong-formula", n(t1) * top, format_args!("This area is a triangle, so it is half of {t1} × {top}."))
            .also("left-out")
            .slip("wrong-value", half() * t2 * top, format_args!("The speeding up ends at {t1} s."))
    } else {
        let why = format_args!("This area is a trapezium, with parallel sides of {start} and {top}.");
        w.step(half() * (n(start) + top) * t1)
            .slip("left-out", half() * (n(top) - start) * t1, why)
            .also("wrong-formula")
            .also("sign-error")
            .also("wrong-operation")
            .slip("wrong-formula", half() * t1 * top, why)
            .also("left-out")
    }
    .miscalculated()
    .work("Distance while speeding up", "m");
    let level = w
        .step((n(t2) - t1) * top)
        .slip("wrong-value", n(t2) * top, format_args!("This stage starts at {t1} s, so it lasts {} s.", t2 - t1))
        .also("left-out")
        .slip("wrong-formula", half() * (n(t2) - t1) * top, "This area is a rectangle, so it is not halved.")
        .miscalculated()
        .work("Distance at steady velocity", "m");
    let falling = w
        .step(half() * (n(t3) - t2) * top)
        .slip("wrong-formula", (n(t3) - t2) * top, "This area is a triangle, so it is half of base times height.")
        .also("left-out")
        .slip("wrong-value", half() * (n(t3) - t1) * top, format_args!("The slowing down starts at {t2} s."))
        .miscalculated()
        .work("Distance while slowing down", "m");
    let why = format_args!("Slowing down is still moving forwards, so the last {falling} m is added too.");
    w.step(n(rising) + level + falling)
        .slip("sign-error", n(rising) + level - falling, why)
        .also("wrong-operation")
        .slip("left-out", n(rising) + level, why)
        .miscalculated()
        .work("Total distance", "m")
}
