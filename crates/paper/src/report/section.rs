//! A heading and the rows under it.

use super::pages::COLUMN;
use super::styles::{HAIRLINE, HEADING, NOTE};
use crate::drawing::{Colour, Drawing};
use crate::typeset::Line;

pub struct Section {
    pub title: &'static str,
    /// What the bars measure, if it has any.
    pub legend: Option<&'static str>,
    /// A page may end between rows, never within one.
    pub rows: Vec<Drawing>,
}

pub fn heading(title: &str, legend: Option<&str>) -> Drawing {
    let mut heading = Drawing::default();
    heading.line((0.0, 0.0), Line::new(title, HEADING));
    if let Some(legend) = legend {
        heading.line_ending_at((COLUMN, HEADING.baseline() - NOTE.baseline()), Line::new(legend, NOTE));
    }
    let rule = heading.height + 1.0;
    heading.stroke([(0.0, rule), (COLUMN, rule)], HAIRLINE, Colour::RULE);
    heading.padded(8.0)
}
