//! Checks the bytes of the CSV, and what a spreadsheet would make of them.

#![cfg(test)]

use paper::{Cell, spreadsheet};

fn text(text: &str) -> Cell {
    Cell::Text(text.into())
}

/// The cells that an importer sees, when it splits on `delimiter`.
fn import(row: Vec<Cell>, delimiter: u8) -> Vec<String> {
    let file = spreadsheet([row]).unwrap();
    let mut reader =
        csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(&*file);
    reader.deserialize::<Vec<String>>().flat_map(Result::unwrap).collect()
}

#[test]
fn starts_with_a_byte_order_mark_and_ends_rows_with_crlf() {
    let rows = [vec![text("Zoë"), Cell::Number(-3), Cell::Empty, text("a, \"b\"")], vec![text("Ελένη")]];
    assert_eq!(spreadsheet(rows).unwrap(), "\u{feff}Zoë,-3,,\"a, \"\"b\"\"\"\r\nΕλένη\r\n".as_bytes());
}

#[test]
fn no_rows_is_only_the_byte_order_mark() {
    assert_eq!(spreadsheet([]).unwrap(), b"\xef\xbb\xbf");
}

#[test]
fn ordinary_text_is_untouched() {
    for typed in ["Anne-Marie", "x = 1 + 1", "one; two", "O'Neill", "two\nlines", "a, -b", "\"quoted\""] {
        assert_eq!(import(vec![text(typed)], b','), [typed]);
    }
}

#[test]
fn a_formula_gains_an_apostrophe() {
    assert_eq!(import(vec![text("=1+1"), text("  -1"), text("a;@x")], b','), ["'=1+1", "'  -1", "a;'@x"]);
}

#[test]
fn no_cell_is_a_formula_however_the_file_is_split() {
    let signs = ['=', '+', '-', '@', '＝', '＋', '－', '＠', '﹦'];
    let leads =
        ["", "  ", "\t", " \t ", "\r", "\u{a0}", "\u{3000}", "\u{200b}", "\"", "a;", "a; ", "a;\"", "a\n", "a\t"];
    for typed in leads.iter().flat_map(|lead| signs.map(|sign| format!("{lead}{sign}1+1"))) {
        for delimiter in *b",;\t" {
            for cell in import(vec![text(&typed), text(&typed)], delimiter) {
                let bare = cell.trim_start_matches(|c: char| c.is_whitespace() || c == '"' || c == '\u{200b}');
                assert!(!bare.starts_with(signs), "{typed:?} gave {cell:?}");
            }
        }
    }
}
