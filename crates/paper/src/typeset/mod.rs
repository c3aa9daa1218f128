//! Turns text into measured lines of glyphs.

mod face;
mod line;
mod wrap;

pub use face::Face;
pub use line::Line;
pub use wrap::wrap;

use crate::drawing::Colour;

/// In ems, and near enough the same in both faces.
const CAP_HEIGHT: f32 = 0.72;

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub face: Face,
    pub size: f32,
    /// The height of a line.
    pub leading: f32,
    pub colour: Colour,
}

impl Style {
    pub const fn serif(size: f32, leading: f32) -> Self {
        Self { face: Face::Serif, size, leading, colour: Colour::INK }
    }

    pub const fn sans(size: f32, leading: f32) -> Self {
        Self { face: Face::Sans, size, leading, colour: Colour::INK }
    }

    pub const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    /// From the top of the line. It centres the capitals, so that styles of one leading sit well side by side.
    pub fn baseline(self) -> f32 {
        (self.leading + CAP_HEIGHT * self.size) / 2.0
    }
}
