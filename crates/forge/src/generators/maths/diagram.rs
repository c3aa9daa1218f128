//! Figures drawn in a problem's own coordinates, with `y` upwards and the labels clear of the lines that they name.

use std::fmt::Display;

use model::figure::{Figure, Pen};

use crate::working::{Point, Sketch};

pub const LEFT: Point = (-1.0, 0.0);
pub const RIGHT: Point = (1.0, 0.0);
pub const UP: Point = (0.0, 1.0);
pub const DOWN: Point = (0.0, -1.0);

/// The part of the canvas that strokes may fill. The rest is for labels.
const ROOM: Point = (184.0, 120.0);
const HALF_LETTER: Point = (3.5, 6.5);
const GAP: f64 = 3.0;
/// The size of the mark in the corner of an angle.
const MARK: f64 = 10.0;

pub fn point(x: i64, y: i64) -> Point {
    (x as f64, y as f64)
}

/// `from`, moved by `times` lots of `step`.
pub fn moved(from: Point, step: Point, times: f64) -> Point {
    (from.0 + step.0 * times, from.1 + step.1 * times)
}

/// The point `distance` from the origin, so many degrees anticlockwise from the `x`-axis.
pub fn polar(distance: f64, degrees: f64) -> Point {
    let (sin, cos) = degrees.to_radians().sin_cos();
    (distance * cos, distance * sin)
}

#[must_use]
pub struct Diagram {
    sketch: Sketch,
    centre: Point,
    scale: Point,
}

impl Diagram {
    /// A diagram on which `extent` fills the room both ways, as a chart does.
    pub fn stretched(description: impl Display, extent: &[Point]) -> Self {
        let span = |along: fn(&Point) -> f64| {
            extent.iter().map(along).fold((f64::MAX, f64::MIN), |(low, high), at| (low.min(at), high.max(at)))
        };
        let ((left, right), (bottom, top)) = (span(|at| at.0), span(|at| at.1));
        Self {
            sketch: Sketch::new(description),
            centre: (left.midpoint(right), bottom.midpoint(top)),
            scale: (ROOM.0 / (right - left), ROOM.1 / (top - bottom)),
        }
    }

    /// A diagram on which `extent` is as large as it can be with its shape kept.
    pub fn to_scale(description: impl Display, extent: &[Point]) -> Self {
        let diagram = Self::stretched(description, extent);
        let scale = diagram.scale.0.min(diagram.scale.1);
        Self { scale: (scale, scale), ..diagram }
    }

    pub fn line(self, pen: Pen, points: &[Point]) -> Self {
        let points = self.places(points);
        Self { sketch: self.sketch.line(pen, &points), ..self }
    }

    pub fn polygon(self, pen: Pen, points: &[Point]) -> Self {
        let points = self.places(points);
        Self { sketch: self.sketch.polygon(pen, &points), ..self }
    }

    /// Half an ellipse, anticlockwise from `from` to `to`. A `roundness` of 1 makes it a semicircle.
    pub fn half_ellipse(self, pen: Pen, from: Point, to: Point, roundness: f64) -> Self {
        let (from, to) = (self.place(from), self.place(to));
        // Only the ratio of the radii matters, so long as they are too small to reach.
        Self { sketch: self.sketch.arc(pen, from, to, (10.0, 10.0 * roundness)), ..self }
    }

    /// Text on one side of a point.
    pub fn note(self, at: Point, side: Point, text: impl Display) -> Self {
        let at = self.place(at);
        self.beside(at, unit((side.0, -side.1)), text)
    }

    /// Text by the middle of a line, on its right: the outside of a shape that is drawn anticlockwise.
    pub fn length(self, from: Point, to: Point, text: impl Display) -> Self {
        let (from, to) = (self.place(from), self.place(to));
        self.beside((from.0.midpoint(to.0), from.1.midpoint(to.1)), across(heading(from, to)), text)
    }

    /// An arc in the angle that runs anticlockwise from `from` to `to`, with text between its arms.
    pub fn angle(self, [from, corner, to]: [Point; 3], text: impl Display) -> Self {
        let (corner, arms) = self.arms([from, corner, to]);
        let text = text.to_string();
        let middle = unit(moved(arms[0], arms[1], 1.0));
        let clear_of = |arm| {
            let side = across(arm);
            reach(&text, side) / (side.0 * middle.0 + side.1 * middle.1).abs()
        };
        let distance = arms.map(clear_of).into_iter().fold(MARK + reach(&text, middle), f64::max);
        let [start, end] = arms.map(|arm| moved(corner, arm, MARK));
        let sketch = self.sketch.arc(Pen::Faint, start, end, (MARK, MARK));
        Self { sketch: sketch.label(moved(corner, middle, distance), text), ..self }
    }

    pub fn right_angle(self, points: [Point; 3]) -> Self {
        let (corner, [one, other]) = self.arms(points);
        let start = moved(corner, one, MARK);
        let square = [start, moved(start, other, MARK), moved(corner, other, MARK)];
        Self { sketch: self.sketch.line(Pen::Faint, &square), ..self }
    }

    pub fn finish(self) -> Sketch {
        self.sketch
    }

    fn place(&self, (x, y): Point) -> Point {
        (
            Figure::WIDTH / 2.0 + (x - self.centre.0) * self.scale.0,
            Figure::HEIGHT / 2.0 - (y - self.centre.1) * self.scale.1,
        )
    }

    fn places(&self, points: &[Point]) -> Vec<Point> {
        points.iter().map(|&at| self.place(at)).collect()
    }

    fn arms(&self, points: [Point; 3]) -> (Point, [Point; 2]) {
        let [from, corner, to] = points.map(|at| self.place(at));
        (corner, [heading(corner, from), heading(corner, to)])
    }

    fn beside(self, at: Point, side: Point, text: impl Display) -> Self {
        let text = text.to_string();
        Self { sketch: self.sketch.label(moved(at, side, reach(&text, side)), text), ..self }
    }
}

/// How far the centre of some text must be from a line on that side of it.
fn reach(text: &str, side: Point) -> f64 {
    side.0.abs() * HALF_LETTER.0 * text.chars().count() as f64 + side.1.abs() * HALF_LETTER.1 + GAP
}

fn unit((x, y): Point) -> Point {
    let length = x.hypot(y);
    (x / length, y / length)
}

fn heading(from: Point, to: Point) -> Point {
    unit(moved(to, from, -1.0))
}

/// A quarter turn to the right, on the canvas.
fn across((x, y): Point) -> Point {
    (-y, x)
}
