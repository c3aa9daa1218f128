//! Splits text into rows of cells.

use csv::{ReaderBuilder, StringRecord};

use super::header;
use crate::draft::{Draft, Entry};

/// A question, its right answer and a wrong one.
const FEWEST_CELLS: usize = 3;

pub struct Row {
    /// As a spreadsheet numbers it: blank rows count, and line breaks within a cell do not.
    pub number: usize,
    /// Trimmed, with no empty cells at the end.
    pub cells: Vec<String>,
    delimiter: char,
    has_open_quote: bool,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// The question, unless it seems to have been cut at a comma, which would make its end an answer.
    pub fn question(&self, column: usize) -> Result<&str, String> {
        let question = self.cell(column);
        let is_unfinished = !question.is_empty() && !question.contains('?') && !question.ends_with(['.', ':']);
        let mut later = self.cells.iter().skip(column + 1);
        match later.find(|cell| cell.ends_with('?')).filter(|_| is_unfinished && self.delimiter != '\t') {
            Some(end) => Err(format!(
                "The question seems to run on to “{end}”. If it does, put quotation marks around it. If not, end it \
                 with a question mark or a full stop."
            )),
            None => Ok(question),
        }
    }

    pub fn entry(&self, draft: impl FnOnce() -> Result<Draft, String>) -> Entry {
        let draft = if self.has_open_quote {
            Err("A quotation mark is not closed in its cell, so cells or rows after it may have run together.".into())
        } else {
            draft()
        };
        Entry { place: format!("Row {}", self.number), draft }
    }
}

/// The rows that are not blank. Lines must end in `\n`.
pub fn split(text: &str) -> Result<Vec<Row>, String> {
    let mut readings = [parse(text, b'\t')?, parse(text, b',')?, parse(text, b';')?];
    if let Some(rows) = readings.iter_mut().find(|rows| header::find(rows).is_some()) {
        return Ok(std::mem::take(rows));
    }
    let [tabs, commas, semicolons] = readings;
    let rows_of = |cells: usize, rows: &[Row]| rows.iter().filter(|row| row.filled() >= cells).count();
    let (by_comma, by_semicolon) = (rows_of(FEWEST_CELLS, &commas), rows_of(FEWEST_CELLS, &semicolons));
    // Prose has commas and semicolons but no tabs, so one tab in a row is enough, and tabs win a tie.
    if rows_of(2, &tabs) >= by_comma.max(by_semicolon).max(1) {
        return Ok(tabs);
    }
    match commas.iter().find(|row| row.filled() >= FEWEST_CELLS) {
        Some(row) if by_comma == by_semicolon => Err(format!(
            "Row {}: Either commas or semicolons could divide the columns. Add a header row, or paste the cells \
             straight from the spreadsheet.",
            row.number
        )),
        _ if by_semicolon > by_comma => Ok(semicolons),
        _ => Ok(commas),
    }
}

fn parse(text: &str, delimiter: u8) -> Result<Vec<Row>, String> {
    let mut reader =
        ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let delimiter = char::from(delimiter);
    let (mut rows, mut record) = (Vec::new(), StringRecord::new());
    let (mut number, mut start) = (0, 0);
    while reader.read_record(&mut record).map_err(|_| format!("Row {} can’t be read as text.", number + 1))? {
        let end = usize::try_from(reader.position().byte()).unwrap_or(text.len());
        let source = text.get(start..end).unwrap_or_default();
        start = end;
        // The reader passes over empty lines without counting them.
        number += 1 + source.bytes().take_while(|&byte| byte == b'\n').count();
        let source = source.trim_matches('\n');

        let is_open = |text: &str| text.matches('"').count() % 2 == 1;
        // After a space a quotation mark protects nothing, so the cell has been cut at its first delimiter.
        let is_cut = |cell: &str| cell.starts_with(" \"") && is_open(cell);
        let has_open_quote = (source.contains('\n') && is_open(source)) || record.iter().any(is_cut);
        let cells = cells(&record, source, delimiter);
        if !cells.is_empty() {
            rows.push(Row { number, cells, delimiter, has_open_quote });
        }
    }
    Ok(rows)
}

/// The clipboard does not escape a cell such as `"Stop," he said.`, whose quotation marks the reader would drop.
fn cells(record: &StringRecord, source: &str, delimiter: char) -> Vec<String> {
    let typed: Vec<_> = source.split(delimiter).map(str::trim).collect();
    let is_escaped = |cell: &str| {
        let inner = cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"'));
        inner.is_some_and(|inner| !inner.replace("\"\"", "").contains('"'))
    };
    let cell = |(column, read): (usize, &str)| {
        if typed.len() == record.len() && !is_escaped(typed[column]) { typed[column] } else { read.trim() }.to_owned()
    };
    let mut cells: Vec<_> = record.iter().enumerate().map(cell).collect();
    while cells.pop_if(|cell| cell.is_empty()).is_some() {}
    cells
}
