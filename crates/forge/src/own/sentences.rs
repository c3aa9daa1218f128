//! Splits pasted prose into sentences.
//!
//! Unicode's sentence rules break after "Dr." and each initial, and not before "300 men died", so this goes by words.

use material::fence_maths;
use model::markup::words;

use super::paste;

/// Typed in place of the space after a stop, it keeps the sentence going, as it does in LaTeX.
const TIE: char = '~';

const STOPS: [char; 4] = ['.', '?', '!', '…'];
const OPENERS: [char; 6] = ['"', '\'', '“', '‘', '(', '['];
const CLOSERS: [char; 6] = ['"', '\'', '”', '’', ')', ']'];

/// Abbreviations that never end a sentence.
const LEADING: &str = "Mr Mrs Ms Mx Dr Prof Rev Fr Gen Col Capt Lt Sgt Maj Gov Sen Pres Mt e.g E.g i.e I.e cf vs viz";

/// Abbreviations that a number may follow.
const COUNTING: &str =
    "c ca b d r fl p pp no nos fig vol ch eq approx est art jan feb mar apr aug sep sept oct nov dec";

/// Abbreviations that may end a sentence, as an initial may.
const DOUBTFUL: &str = "St Jr Sr Co Ltd Inc etc al v";

/// Words that are capitalised only to open a sentence.
const OPENING: &str = "A After Although An As At Because Before But By During Each For From He Her His However I If \
    In It Its Later Many Most Next On Our She Since So Some That The Their Then There Therefore These They This Those \
    Today We What When While With Without You";

pub fn split(text: &str) -> Vec<String> {
    paragraphs(text).iter().flat_map(|paragraph| sentences(paragraph)).collect()
}

/// Undoes hard wrapping. A blank line, a list item or a line that ends a sentence ends a paragraph.
fn paragraphs(text: &str) -> Vec<String> {
    let (mut paragraphs, mut open, mut in_list) = (Vec::new(), String::new(), false);
    for line in paste::lines(text) {
        let last = open.rsplit(' ').next().unwrap_or_default();
        let is_closed = open.is_empty() || (stopped(last).is_some() && !is_abbreviated(last, &line));
        // In the middle of a sentence, a dash or a "12." is only where the line happened to wrap.
        let may_be_item = is_closed || in_list || open.ends_with(':');
        let marked = || paste::after_dash(&line).or_else(|| paste::after_number(&line)).filter(|_| may_be_item);
        let item = paste::after_bullet(&line).or_else(marked);
        if is_closed || item.is_some() || line.is_empty() {
            in_list = item.is_some();
            paragraphs.push(std::mem::take(&mut open));
        } else if !last.strip_suffix('-').is_some_and(|stem| stem.ends_with(char::is_alphabetic)) {
            open.push(' ');
        }
        open.push_str(item.unwrap_or(&line));
    }
    paragraphs.push(open);
    paragraphs
}

fn sentences(paragraph: &str) -> Vec<String> {
    let markup = fence_maths(paragraph);
    words(&markup).chunk_by(|word, next| !ends_sentence(word, next)).map(|words| as_typed(&words.join(" "))).collect()
}

fn ends_sentence(word: &str, next: &str) -> bool {
    // A capital anywhere will do, for the sake of "pH" and "mRNA".
    let start = next.trim_start_matches(OPENERS);
    let opens =
        start.contains(char::is_uppercase) || !start.starts_with(|c: char| c.is_lowercase() || ".-–—".contains(c));
    stopped(word).is_some() && opens && !is_abbreviated(word, next)
}

/// The word without its stop, if it has one. Quotes, and a web page's "[12]", may follow the stop.
fn stopped(word: &str) -> Option<&str> {
    let uncited = word.trim_end_matches(|c: char| c.is_ascii_digit() || "[]".contains(c));
    let word = if word.ends_with(']') { uncited } else { word };
    word.trim_end_matches(CLOSERS).strip_suffix(STOPS)
}

/// Whether the full stop on `word` only shortens it, going by the text that follows.
fn is_abbreviated(word: &str, following: &str) -> bool {
    let Some(stem) = word.trim_start_matches(OPENERS).strip_suffix('.') else { return false };
    let has = |list: &str, word: &str| list.split_whitespace().any(|entry| entry == word);
    let next = following.trim_start_matches(OPENERS).split([' ', ',', '\'', '’']).next().unwrap_or_default();
    let is_letter = |part: &str| part.chars().count() == 1 && part.chars().all(char::is_alphabetic);
    let is_initials = stem.split('.').all(is_letter) && stem.contains(|c: char| c == '.' || c.is_uppercase());
    has(LEADING, stem)
        || (has(COUNTING, &stem.to_lowercase()) && next.starts_with(|c: char| c.is_ascii_digit()))
        || ((is_initials || has(DOUBTFUL, stem)) && !has(OPENING, next))
}

/// With its ties undone, and with dollars round its maths wherever they would be read back the same.
fn as_typed(markup: &str) -> String {
    let untie = |text: String, stop: char| text.replace(&format!("{stop}{TIE}"), &format!("{stop} "));
    let markup = STOPS.into_iter().chain(['"', '”', '’']).fold(markup.to_owned(), untie);
    let dollars = markup.replace(r"\(", "$").replace(r"\)", "$");
    if fence_maths(&dollars) == markup { dollars } else { markup }
}
