mod angles;
mod area;
mod volume;

use std::f64::consts::PI;

use crate::Generator;
use crate::working::{Calc, Q, Work, n, squared};

pub const ALL: &[Generator] = &[
    Generator {
        id: "missing-angle",
        topic: "geometry",
        types: &["arithmetic-slip", "wrong-formula", "false-rule", "wrong-value", "left-out"],
        build: angles::missing_angle,
    },
    Generator {
        id: "compound-area",
        topic: "geometry",
        types: &["arithmetic-slip", "wrong-formula", "wrong-operation", "wrong-value", "left-out"],
        build: area::compound_area,
    },
    Generator {
        id: "tank-capacity",
        topic: "geometry",
        types: &["arithmetic-slip", "wrong-formula", "wrong-operation", "wrong-value", "left-out", "unit-error"],
        build: volume::tank_capacity,
    },
];

const ROUNDING: &str = " Round to 2 decimal places at each step.";

/// Two lines: the radius, then the area.
fn circle_area(w: &mut Work, diameter: i64, unit: &str) -> Q {
    let pi = || Calc::irrational(r"\pi", PI);
    let radius = w
        .step(n(diameter) / 2)
        .slip("wrong-operation", n(diameter) * 2, "The radius is half of the diameter, not double it.")
        .also("wrong-formula")
        .miscalculated()
        .work("Radius", unit);
    w.step(pi() * n(radius).pow(2))
        .slip("wrong-formula", n(2) * pi() * radius, r"That is the circumference. The area is \(\pi r^2\).")
        .slip(
            "wrong-value",
            pi() * n(diameter).pow(2),
            format_args!("Square the radius, {radius} {unit}, not the diameter."),
        )
        .also("wrong-formula")
        .work("Area of the circle", squared(unit))
}

fn triangle_area(w: &mut Work, base: i64, height: Q, unit: &str) -> Q {
    w.step(n(base) * height / 2)
        .slip("left-out", n(base) * height, "A triangle is half of base times height, so divide by 2.")
        .also("wrong-formula")
        .slip("wrong-operation", (n(base) + height) / 2, "The base and the height are multiplied, not added.")
        .also("wrong-formula")
        .miscalculated()
        .work("Area of the triangle", squared(unit))
}
