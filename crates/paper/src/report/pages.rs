//! Flows sections over numbered pages.

use super::section::{Section, heading};
use super::styles::NOTE;
use crate::drawing::Drawing;
use crate::typeset::{Line, wrap};

pub const A4: (f32, f32) = (595.28, 841.89);
pub const MARGIN: f32 = 52.0;
pub const COLUMN: f32 = A4.0 - 2.0 * MARGIN;

const TOP: f32 = 40.0;
const FOOTER: f32 = A4.1 - 42.0;
const DEPTH: f32 = FOOTER - TOP - 8.0;
const BETWEEN_SECTIONS: f32 = 13.0;

/// A section starts on a page only if this much of it fits there, so a short chart is never split.
const LEAST_START: f32 = 160.0;

pub struct Pages {
    full: Vec<Drawing>,
    current: Drawing,
}

impl Pages {
    pub fn starting_with(opening: Drawing) -> Self {
        Self { full: Vec::new(), current: opening }
    }

    pub fn add(&mut self, Section { title, legend, rows }: Section) {
        let first_heading = heading(title, legend);
        let height = first_heading.height + rows.iter().map(|row| row.height).sum::<f32>();
        self.current.height += BETWEEN_SECTIONS;
        if !self.has_room(height.min(LEAST_START)) {
            self.turn();
        }
        self.current.stack(first_heading);
        for row in rows {
            if !self.has_room(row.height) {
                self.turn();
                self.current.stack(heading(&format!("{title}, continued"), legend));
            }
            self.current.stack(row);
        }
    }

    /// Every page is footed with the title, since printed pages get parted.
    pub fn finish(mut self, title: &str) -> Vec<Drawing> {
        self.turn();
        let count = self.full.len();
        let framed = |(body, number)| {
            let mut page = Drawing::default();
            page.place((MARGIN, TOP), body);
            page.place((MARGIN, FOOTER), footer(title, number, count));
            page
        };
        self.full.into_iter().zip(1..).map(framed).collect()
    }

    fn has_room(&self, height: f32) -> bool {
        self.current.height + height <= DEPTH
    }

    fn turn(&mut self) {
        self.full.push(std::mem::take(&mut self.current));
    }
}

fn footer(title: &str, number: usize, count: usize) -> Drawing {
    let mut footer = Drawing::default();
    if let [first, rest @ ..] = wrap(title, NOTE, 0.8 * COLUMN).as_slice() {
        let ellipsis = if rest.is_empty() { "" } else { "…" };
        footer.line((0.0, 0.0), Line::new(&format!("{}{ellipsis}", first.text), NOTE));
    }
    footer.line_ending_at((COLUMN, 0.0), Line::new(&format!("Page {number} of {count}"), NOTE));
    footer
}
