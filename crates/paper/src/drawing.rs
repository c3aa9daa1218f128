//! What goes where, apart from any file format. `y` grows downwards.

use crate::typeset::{Line, Style, wrap};

/// The colours of `style/tokens.css`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    pub const PAPER: Self = Self([0xfa, 0xf6, 0xee]);
    pub const RULE: Self = Self([0xe4, 0xdc, 0xcb]);
    pub const INK: Self = Self([0x1f, 0x1c, 0x17]);
    pub const MUTED: Self = Self([0x65, 0x5e, 0x51]);
    pub const PEN: Self = Self([0xc0, 0x2f, 0x1c]);
}

pub type Point = (f32, f32);

pub enum Shape {
    /// `at` is the left end of the baseline.
    Text { at: Point, line: Line },
    /// The trace of a round nib.
    Stroke { points: Vec<Point>, width: f32, colour: Colour },
}

#[derive(Default)]
pub struct Drawing {
    pub shapes: Vec<Shape>,
    /// The room that it takes up. Text claims its own; strokes claim none.
    pub height: f32,
}

impl Drawing {
    /// Sets a line by its top left corner.
    pub fn line(&mut self, (left, top): Point, line: Line) {
        self.height = self.height.max(top + line.style.leading);
        self.shapes.push(Shape::Text { at: (left, top + line.style.baseline()), line });
    }

    /// Sets a line by its top right corner.
    pub fn line_ending_at(&mut self, (right, top): Point, line: Line) {
        self.line((right - line.width(), top), line);
    }

    /// Wraps text into a column, and returns the `y` of its foot.
    pub fn paragraph(&mut self, (left, mut top): Point, width: f32, text: &str, style: Style) -> f32 {
        for line in wrap(text, style, width) {
            self.line((left, top), line);
            top += style.leading;
        }
        top
    }

    pub fn stroke(&mut self, points: impl IntoIterator<Item = Point>, width: f32, colour: Colour) {
        self.shapes.push(Shape::Stroke { points: points.into_iter().collect(), width, colour });
    }

    /// Adds another drawing, with its origin at the point given.
    pub fn place(&mut self, (left, top): Point, mut other: Self) {
        for shape in &mut other.shapes {
            let points = match shape {
                Shape::Text { at, .. } => std::slice::from_mut(at),
                Shape::Stroke { points, .. } => points,
            };
            for (x, y) in points {
                *x += left;
                *y += top;
            }
        }
        self.shapes.append(&mut other.shapes);
        self.height = self.height.max(top + other.height);
    }

    /// Adds another drawing underneath.
    pub fn stack(&mut self, other: Self) {
        self.place((0.0, self.height), other);
    }

    /// With room left underneath.
    pub fn padded(mut self, gap: f32) -> Self {
        self.height += gap;
        self
    }
}
