//! The picture that a chat app shows for a daily's link.

use model::Subject;

use crate::drawing::{Colour, Drawing};
use crate::typeset::{Line, Style};
use crate::wordmark::wordmark;
use crate::{Error, render};

const SIZE: (u32, u32) = (1200, 630);
const MARGIN: f32 = 96.0;

const HEADLINE: Style = Style::serif(100.0, 116.0);
const CAPTION: Style = Style::sans(44.0, 56.0).coloured(Colour::MUTED);

/// A 1200×630 PNG. It is given nothing of the passage, so it can spoil nothing.
pub fn daily_card(number: i32, subject: Subject) -> Result<Vec<u8>, Error> {
    let mut card = Drawing::default();
    card.place((MARGIN, 60.0), wordmark(64.0));

    let wrong = Line::new("wrong. ", HEADLINE);
    let second_line = 212.0 + HEADLINE.leading;
    card.line((MARGIN, 212.0), Line::new("Something here is", HEADLINE));
    card.line((MARGIN + wrong.width(), second_line), Line::new("Probably.", HEADLINE.coloured(Colour::PEN)));
    card.line((MARGIN, second_line), wrong);

    card.line((MARGIN, 496.0), Line::new(&format!("Daily No. {number} · {}", subject.name()), CAPTION));
    render::png(&card, SIZE, Colour::PAPER)
}
