mod any_triangle;
mod right_angled;

use model::figure::Pen;

use crate::Generator;
use crate::generators::maths::diagram::{Diagram, LEFT, RIGHT, UP};
use crate::working::{Calc, Point, Q};

pub const ALL: &[Generator] = &[
    Generator {
        id: "right-angled-triangles",
        topic: "trigonometry",
        types: &["wrong-formula", "wrong-operation", "wrong-value", "upside-down", "left-out", "unit-error"],
        build: right_angled::split_triangle,
    },
    Generator {
        id: "sine-and-cosine-rules",
        topic: "trigonometry",
        types: &["wrong-formula", "sign-error", "false-rule", "wrong-value", "upside-down", "left-out"],
        build: any_triangle::sine_or_cosine_rule,
    },
];

const ROUNDING: &str = "Round each step to 2 decimal places, or to 3 if it is a ratio.";

#[derive(Clone, Copy)]
struct Ratio {
    name: &'static str,
    sides: &'static str,
    of_radians: fn(f64) -> f64,
    to_radians: fn(f64) -> f64,
}

const SIN: Ratio =
    Ratio { name: "sin", sides: "opposite over hypotenuse", of_radians: f64::sin, to_radians: f64::asin };
const COS: Ratio =
    Ratio { name: "cos", sides: "adjacent over hypotenuse", of_radians: f64::cos, to_radians: f64::acos };
const TAN: Ratio = Ratio { name: "tan", sides: "opposite over adjacent", of_radians: f64::tan, to_radians: f64::atan };

impl Ratio {
    fn of(self, degrees: impl Into<Q>) -> Calc {
        let degrees = degrees.into();
        self.written(degrees, degrees.to_f64().to_radians())
    }

    /// What a calculator set to radians makes of it.
    fn in_wrong_mode(self, degrees: i64) -> Calc {
        self.written(degrees.into(), degrees as f64)
    }

    fn inverse(self, value: Q) -> Calc {
        Calc::irrational(format!(r"\{}^{{-1}}({value})", self.name), (self.to_radians)(value.to_f64()).to_degrees())
    }

    fn written(self, degrees: Q, radians: f64) -> Calc {
        Calc::irrational(format!(r"\{} {degrees}^\circ", self.name), (self.of_radians)(radians))
    }
}

/// Whether a ratio of this angle is irrational, so that a result is rightly shown as rounded.
fn is_awkward(degrees: i64) -> bool {
    degrees % 15 != 0
}

/// Triangle ABC, with A on the left, B at the top and C on the right, and room down to `floor`.
fn triangle(description: String, corners @ [a, b, c]: [Point; 3], floor: f64) -> Diagram {
    Diagram::to_scale(description, &[a, b, c, (a.0, floor)])
        .polygon(Pen::Solid, &corners)
        .note(a, LEFT, "A")
        .note(b, UP, "B")
        .note(c, RIGHT, "C")
}
