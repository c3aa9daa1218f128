//! Bar charts. Every bar has its figures beside it, so nothing depends on colour or on judging a length.

use model::report::Accuracy;

use super::pages::COLUMN;
use super::section::Section;
use super::styles::{LABEL, NOTE, PERCENT};
use super::words;
use crate::drawing::{Colour, Drawing};
use crate::typeset::{Line, wrap};

// The columns are the same in every chart, so that bars can be compared down the page.
const NAME_WIDTH: f32 = 178.0;
const TRACK_START: f32 = 190.0;
const TRACK_LENGTH: f32 = 186.0;
const PERCENT_END: f32 = 412.0;
const BASIS_WIDTH: f32 = COLUMN - PERCENT_END - 4.0;

const THICKNESS: f32 = 5.5;
const BETWEEN_BARS: f32 = 4.0;

/// `None` when there is nothing to chart.
pub fn accuracy(title: &'static str, legend: &'static str, rows: &[Accuracy]) -> Option<Section> {
    let bar = |Accuracy { name, correct }: &Accuracy| {
        Bar { name, gloss: None, percent: correct.percent(), basis: words::tally(*correct), in_red: false }.draw()
    };
    let answered = rows.iter().any(|row| row.correct.of > 0);
    answered.then(|| Section { title, legend: Some(legend), rows: rows.iter().map(bar).collect() })
}

pub struct Bar<'a> {
    pub name: &'a str,
    /// Small print under the name.
    pub gloss: Option<&'a str>,
    pub percent: Option<i64>,
    /// What the percentage was counted from.
    pub basis: String,
    pub in_red: bool,
}

impl Bar<'_> {
    pub fn draw(&self) -> Drawing {
        let (text, bar) = if self.in_red { (Colour::PEN, Colour::PEN) } else { (Colour::INK, Colour::MUTED) };
        let mut row = Drawing::default();

        let foot = row.paragraph((0.0, 0.0), NAME_WIDTH, &words::abridged(self.name), LABEL.coloured(text));
        if let Some(gloss) = self.gloss {
            row.paragraph((0.0, foot - 1.0), NAME_WIDTH, gloss, NOTE);
        }

        stripe(&mut row, 100, Colour::RULE);
        if let Some(percent @ 1..) = self.percent {
            stripe(&mut row, percent.min(100), bar);
        }

        row.line_ending_at((PERCENT_END, 0.0), Line::new(&words::percent(self.percent), PERCENT.coloured(text)));
        for (index, line) in wrap(&self.basis, NOTE, BASIS_WIDTH).into_iter().enumerate() {
            row.line_ending_at((COLUMN, index as f32 * NOTE.leading), line);
        }
        row.padded(BETWEEN_BARS)
    }
}

fn stripe(row: &mut Drawing, percent: i64, colour: Colour) {
    // The round ends count towards the length, so that half looks like half. A stroke of no length is not drawn.
    let between_ends = (TRACK_LENGTH * percent as f32 / 100.0 - THICKNESS).max(0.1);
    let (start, middle) = (TRACK_START + THICKNESS / 2.0, LABEL.leading / 2.0);
    row.stroke([(start, middle), (start + between_ends, middle)], THICKNESS, colour);
}
