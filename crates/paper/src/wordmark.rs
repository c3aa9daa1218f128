//! "Errata", underlined as a spelling mistake is.

use std::f32::consts::TAU;

use crate::drawing::{Colour, Drawing};
use crate::typeset::{Line, Style};

const WAVES: f32 = 6.0;
/// Enough that no corner shows at the size of a link card.
const SEGMENTS: u8 = 120;

pub fn wordmark(size: f32) -> Drawing {
    let style = Style::serif(size, 1.5 * size);
    let word = Line::new("Errata", style);
    let (width, middle, swing) = (word.width(), style.baseline() + 0.28 * size, 0.065 * size);
    let wave = (0..=SEGMENTS)
        .map(|step| f32::from(step) / f32::from(SEGMENTS))
        .map(|along| (along * width, middle - swing * (along * WAVES * TAU).sin()));

    let mut drawing = Drawing::default();
    drawing.line((0.0, 0.0), word);
    drawing.stroke(wave, 0.065 * size, Colour::PEN);
    drawing
}
