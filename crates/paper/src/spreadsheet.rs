//! CSV that Excel opens with its accents whole, and without running anything that a user typed.

use std::iter::once;

use csv::{Terminator, WriterBuilder};
use unicode_normalization::UnicodeNormalization;

use crate::Error;

/// Without it, Excel reads the file in the machine's legacy code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Where the list separator is not a comma, Excel misses our quotes, and any of these may start a new cell.
const CELL_BREAKS: [char; 4] = [';', '\t', '\r', '\n'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cell {
    /// Gains an apostrophe wherever a spreadsheet might see the start of a formula.
    Text(String),
    Number(i64),
    Empty,
}

/// UTF-8 with a byte order mark and CRLF. Rows may differ in length.
pub fn spreadsheet(rows: impl IntoIterator<Item = Vec<Cell>>) -> Result<Vec<u8>, Error> {
    let mut writer =
        WriterBuilder::new().terminator(Terminator::CRLF).flexible(true).from_writer(BYTE_ORDER_MARK.into());
    for row in rows {
        writer.write_record(row.into_iter().map(field))?;
    }
    writer.into_inner().map_err(|error| Error::Csv(error.into_error().into()))
}

fn field(cell: Cell) -> String {
    match cell {
        Cell::Text(text) => text.split_inclusive(CELL_BREAKS).flat_map(|part| [guard(part), part]).collect(),
        Cell::Number(number) => number.to_string(),
        Cell::Empty => String::new(),
    }
}

fn guard(text: &str) -> &'static str {
    let first = text.chars().find(|&c| !may_be_skipped(c));
    // Excel in East Asia takes full-width signs for the plain ones.
    let plain = first.and_then(|c| once(c).nfkd().next());
    if matches!(plain, Some('=' | '+' | '-' | '@')) { "'" } else { "" }
}

/// What an importer may drop from the start of a cell before it looks for a formula.
fn may_be_skipped(c: char) -> bool {
    c.is_whitespace() || c.is_control() || matches!(c, '"' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}
