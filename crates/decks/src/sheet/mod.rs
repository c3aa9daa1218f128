//! Rows pasted from a spreadsheet or a CSV file.

mod bare;
mod header;
mod key;
mod label;
mod rows;

use self::header::{Answers, Header};
use self::key::Keys;
use self::rows::Row;
use crate::draft::{Draft, Entry};
use crate::order::{Reference, references};

pub fn entries(text: &str) -> Result<Vec<Entry>, String> {
    let rows = rows::split(text)?;
    let Some(at) = header::find(&rows) else { return bare::entries(&rows) };
    let header = Header::read(&rows[at])?;
    // A lone cell above the header is a title, and sheets that were joined together repeat their header.
    let above = rows[..at].iter().filter(|row| row.filled() > 1);
    let body: Vec<_> = rows[at + 1..].iter().filter(|row| row.cells != rows[at].cells).collect();

    let below: Vec<_> = match &header.answers {
        Answers::RightAndWrong(wrong) => {
            let answers = |row: &Row| right_and_wrong(row.cell(header.key), wrong.iter().map(|&at| row.cell(at)));
            body.iter().map(|row| row.entry(|| header.draft(row, answers(row)?))).collect()
        }
        Answers::Options(options) => {
            let keys = Keys::survey(&body, header.key, options)?;
            body.iter().map(|row| row.entry(|| header.draft(row, keys.answers(row)?))).collect()
        }
    };
    Ok(above.map(|row| row.entry(|| Err("It is above the header row.".into()))).chain(below).collect())
}

/// The options and the key, from a layout that gives the options no order.
fn right_and_wrong<'a>(right: &'a str, wrong: impl Iterator<Item = &'a str>) -> Result<Draft, String> {
    if right.is_empty() {
        return Err("The right answer is empty.".into());
    }
    let options: Vec<_> = [right].into_iter().chain(wrong.filter(|text| !text.is_empty())).map(String::from).collect();
    let references = references(&options);
    if let Some(at) = references.iter().position(|&reference| reference == Some(Reference::Labelled)) {
        return Err(format!(
            "“{}” seems to name other options, but these have no order. Use columns headed A to D and “correct”.",
            options[at]
        ));
    }
    let mut placed: Vec<_> = references.iter().map(Option::is_some).zip(options).collect();
    // These will not be shuffled, so "all of the above" must go last, and the right answer must not always be first.
    if references.iter().any(Option::is_some) {
        placed.sort();
    }
    let options: Vec<_> = placed.into_iter().map(|(_, option)| option).collect();
    let answer = options.iter().take_while(|option| *option != right).count();
    Ok(Draft { options, answer, ..Draft::default() })
}
