//! Decodes the daily's link card.

use std::io::Cursor;

use model::Subject;
use paper::daily_card;
use png::{Decoder, Transformations};

const PAPER: [u8; 3] = [0xfa, 0xf6, 0xee];
const INK: [u8; 3] = [0x1f, 0x1c, 0x17];
const PEN: [u8; 3] = [0xc0, 0x2f, 0x1c];

#[test]
fn a_card_is_ink_and_red_pen_on_paper_with_clear_margins() {
    let mut decoder = Decoder::new(Cursor::new(daily_card(i32::MAX, Subject::Science).unwrap()));
    decoder.set_transformations(Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    assert_eq!(reader.info().size(), (1200, 630));

    let mut bytes = vec![0; 1200 * 630 * 3];
    reader.next_frame(&mut bytes).unwrap();
    let (pixels, _) = bytes.as_chunks::<3>();
    assert!(pixels.contains(&INK) && pixels.contains(&PEN));
    assert!(pixels.chunks(1200).all(|row| row[..80] == [PAPER; 80] && row[1120..] == [PAPER; 80]));
}

#[test]
fn every_card_is_under_60_kb() {
    for subject in Subject::ALL {
        assert!(daily_card(8888, subject).unwrap().len() < 60_000);
    }
}

#[test]
fn a_card_shows_its_number_and_its_subject() {
    let card = |number, subject| daily_card(number, subject).unwrap();
    assert!(card(4, Subject::History) == card(4, Subject::History));
    assert!(card(4, Subject::History) != card(5, Subject::History));
    assert!(card(4, Subject::History) != card(4, Subject::Maths));
}
