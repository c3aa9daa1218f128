//! "What to do next".

use model::report::Advice;

use super::pages::COLUMN;
use super::section::Section;
use super::styles::{BODY, NOTE, NUMERAL};
use super::words;
use crate::drawing::{Colour, Drawing};
use crate::typeset::{Line, wrap};

const INDENT: f32 = 18.0;
const BETWEEN_STEPS: f32 = 4.0;

pub fn section(advice: &Advice) -> Option<Section> {
    let steps = advice.steps.iter().filter(|text| !text.trim().is_empty());
    let mut rows: Vec<_> = steps.zip(1..).flat_map(|(text, number)| step(number, text)).collect();
    if rows.is_empty() {
        return None;
    }
    let mut credit = Drawing::default();
    credit.paragraph((INDENT, 0.0), COLUMN - INDENT, &words::credit(advice), NOTE);
    rows.push(credit);
    Some(Section { title: "What to do next", legend: None, rows })
}

/// A row for each line, so that a step of any length can cross a page.
fn step(number: usize, text: &str) -> impl Iterator<Item = Drawing> {
    let lines = wrap(text, BODY, COLUMN - INDENT);
    let count = lines.len();
    lines.into_iter().enumerate().map(move |(index, line)| {
        let mut row = Drawing::default();
        if index == 0 {
            row.line((0.0, 0.0), Line::new(&number.to_string(), NUMERAL.coloured(Colour::PEN)));
        }
        row.line((INDENT, 0.0), line);
        if index + 1 == count { row.padded(BETWEEN_STEPS) } else { row }
    })
}
