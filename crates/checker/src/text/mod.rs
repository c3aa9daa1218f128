//! Comparing words.

pub mod frame;

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Below this length, one wrong letter too often makes another word.
const LONG_WORD: usize = 8;

/// Straightens a phone's quotes and dashes, drops invisible characters and tidies spaces. Case is kept.
pub fn straighten(text: &str) -> String {
    let straight = text.replace('´', "'").nfkc().collect::<String>().replace(['\u{200b}', '\u{feff}', '\u{ad}'], "");
    let straight = straight.replace(['‘', '’', 'ʼ'], "'").replace(['“', '”', '„'], "\"").replace(['−', '–', '‐'], "-");
    straight.replace('—', "--").split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase().split_whitespace().collect::<Vec<_>>().join(" ");
    }
    straighten(text).chars().default_case_fold().nfc().collect()
}

pub fn without_accents(text: &str) -> String {
    if text.is_ascii() {
        return text.to_owned();
    }
    text.nfd().filter(|&c| !is_combining_mark(c)).nfc().collect()
}

/// Whether `typed` is `word` with a slip of the fingers: two letters swapped, one left out or one too many.
/// One letter in place of another is not a slip, since that turns "absorption" into "adsorption", and nor is a
/// change at either end, which turns "ethanol" into "methanol".
pub fn is_slip_for(typed: &str, word: &str) -> bool {
    let letters = |text: &str| text.chars().collect::<Vec<_>>();
    let (ours, theirs) = (letters(typed), letters(word));
    let substituted = ours.len() == theirs.len() && ours.iter().zip(&theirs).filter(|(a, b)| a != b).count() == 1;
    theirs.len() >= LONG_WORD
        && ours.iter().chain(&theirs).all(|c| c.is_alphabetic())
        && (ours.first(), ours.last()) == (theirs.first(), theirs.last())
        && !substituted
        && strsim::osa_distance(typed, word) == 1
}

/// The digits for a small number written as a word.
pub fn digits_for(word: &str) -> Option<usize> {
    const UNITS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
                         sixteen seventeen eighteen nineteen";
    const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
    let place = |list: &str, word| list.split(' ').position(|entry| entry == word);
    let tens = |word| place(TENS, word).map(|place| 20 + 10 * place);
    match word.split_once(['-', ' ']) {
        Some((ten, unit)) => Some(tens(ten)? + place(UNITS, unit).filter(|unit| (1..10).contains(unit))?),
        None => place(UNITS, word).or_else(|| tens(word)),
    }
}
