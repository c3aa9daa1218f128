//! The top of the first page: who the report is about, and the headline figures.

use model::report::{Figures, Report, Tally};

use super::pages::COLUMN;
use super::styles::{BODY, FIGURE, HAIRLINE, HEADING, LONG_NAME, NAME, NOTE};
use super::words;
use crate::drawing::{Colour, Drawing};
use crate::typeset::{Face, Line, Style};
use crate::wordmark::wordmark;

const GUTTER: f32 = 28.0;

pub fn opening(report: &Report) -> Drawing {
    let mut opening = masthead(report).padded(14.0);
    opening.stack(if report.figures.correct.of == 0 { no_answers(report) } else { headlines(&report.figures) });
    opening.padded(4.0)
}

fn masthead(report: &Report) -> Drawing {
    let quiet = BODY.coloured(Colour::MUTED);
    let name = words::abridged(&report.about);
    let mut masthead = wordmark(18.0);
    masthead.line_ending_at((COLUMN, 8.0), Line::new(words::kind(report.audience), quiet));
    let foot = masthead.paragraph((0.0, masthead.height + 12.0), COLUMN, &name, name_style(&name));
    masthead.paragraph((0.0, foot + 2.0), COLUMN, &words::when(report), quiet);
    masthead
}

fn name_style(name: &str) -> Style {
    let style = if Line::new(name, NAME).width() <= COLUMN { NAME } else { LONG_NAME };
    // A class may well be called "√2" or "Year 8 ★".
    if !style.face.covers(name) && Face::Sans.covers(name) { Style { face: Face::Sans, ..style } } else { style }
}

fn headlines(figures: &Figures) -> Drawing {
    let width = (COLUMN - 2.0 * GUTTER) / 3.0;
    let columns = [
        headline(width, "Correct", figures.correct, ["answer", "answers"]),
        headline(width, "Mistakes caught", figures.caught, ["planted mistake", "planted mistakes"]),
        headline(width, "False alarms", figures.false_alarms, ["clean passage", "clean passages"]),
    ];
    let mut row = Drawing::default();
    for (index, column) in columns.into_iter().enumerate() {
        let left = index as f32 * (width + GUTTER);
        if index > 0 {
            let divider = left - GUTTER / 2.0;
            row.stroke([(divider, 3.0), (divider, column.height)], HAIRLINE, Colour::RULE);
        }
        row.place((left, 0.0), column);
    }
    row
}

fn headline(width: f32, name: &str, tally: Tally, [one, many]: [&str; 2]) -> Drawing {
    let count = match tally.of {
        0 => format!("No {many} yet"),
        1 => format!("{} {one}", words::tally(tally)),
        _ => format!("{} {many}", words::tally(tally)),
    };
    let mut column = Drawing::default();
    for (text, style) in [(words::percent(tally.percent()).as_str(), FIGURE), (name, BODY), (&count, NOTE)] {
        column.paragraph((0.0, column.height), width, text, style);
    }
    column
}

fn no_answers(report: &Report) -> Drawing {
    let (heading, comfort) = words::no_answers(report);
    let mut note = Drawing::default();
    let foot = note.paragraph((16.0, 10.0), COLUMN - 16.0, heading, HEADING);
    let foot = note.paragraph((16.0, foot + 2.0), COLUMN - 16.0, comfort, BODY);
    note.stroke([(1.0, 12.0), (1.0, foot - 1.0)], 2.0, Colour::PEN);
    note.padded(10.0)
}
