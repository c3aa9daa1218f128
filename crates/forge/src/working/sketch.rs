//! Draws a figure on a canvas 300 wide and 160 high, with the origin at the top left.

use std::fmt::{Display, Write};

use model::figure::{Figure, Label, Pen, Stroke};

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

    /// Any SVG path data.
    pub fn path(mut self, pen: Pen, path: String) -> Self {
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
    let mut path = String::new();
    for (place, (x, y)) in points.iter().enumerate() {
        // Writing to a string cannot fail.
        let _ = write!(path, "{}{} {}", if place == 0 { 'M' } else { 'L' }, x.round() as i16, y.round() as i16);
    }
    path
}
