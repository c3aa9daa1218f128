//! Draws a figure on a canvas 300 wide and 160 high, with the origin at the top left.

use std::fmt::{self, Display};

use model::figure::{Figure, Label, Pen, Stroke};

use super::q;
use super::words::append;

pub type Point = (f64, f64);

#[must_use]
pub struct Sketch(Figure);

impl Sketch {
    pub fn new(description: impl Display) -> Self {
        Self(Figure { description: description.to_string(), strokes: Vec::new(), labels: Vec::new() })
    }

    pub fn line(self, pen: Pen, points: &[Point]) -> Self {
        self.path(pen, joined(points))
    }

    pub fn polygon(self, pen: Pen, points: &[Point]) -> Self {
        self.path(pen, joined(points) + "Z")
    }

    /// An anticlockwise arc of an ellipse. SVG enlarges `radii` that are too small until the arc just fits.
    pub fn arc(self, pen: Pen, from: Point, to: Point, radii: Point) -> Self {
        self.path(pen, format!("M {}A{} 0 0 0 {}", coordinates(from), coordinates(radii), coordinates(to)))
    }

    fn path(mut self, pen: Pen, path: String) -> Self {
        self.0.strokes.push(Stroke { path, pen });
        self
    }

    pub fn label(mut self, (x, y): Point, text: impl Display) -> Self {
        self.0.labels.push(Label { x: x.round() as i16, y: y.round() as i16, text: text.to_string() });
        self
    }

    pub(super) fn finish(self) -> Figure {
        self.0
    }
}

fn joined(points: &[Point]) -> String {
    let mut path = String::from("M");
    for &at in points {
        append(&mut path, format_args!(" {}", coordinates(at)));
    }
    path
}

/// `x y`, to a tenth. Integers are written several times faster than floats.
fn coordinates((x, y): Point) -> impl Display {
    let tenths = |value: f64| q((value * 10.0).round() as i64, 10);
    fmt::from_fn(move |f| write!(f, "{} {}", tenths(x), tenths(y)))
}
