//! Marks a reply to an answer that is words, symbols or code.

use model::markup::unfenced;

use super::question::Question;
use crate::maths::are_different_units;
use crate::text::{digits_for, fold, is_slip_for, straighten, without_accents};

pub fn same_words(question: &Question, answer: &str, reply: &str, ignore_accents: bool) -> bool {
    let split = |text: &str| {
        let text = straighten(&unfenced(text));
        pieces(bare(&if ignore_accents { without_accents(&text) } else { text }))
    };
    let (ours, theirs) = (split(reply), split(answer));
    let same = |(typed, word): (&String, &String)| match () {
        () if typed == word => true,
        () if word.starts_with('-') || is_genotype(word) || are_different_units(typed, word) => false,
        () if question.tests_case() && word.contains(char::is_uppercase) && word.chars().count() <= 6 => false,
        () => is_spelling_of(question, &fold(typed), &fold(word)),
    };
    ours.len() == theirs.len() && ours.iter().zip(&theirs).all(same)
}

fn is_spelling_of(question: &Question, typed: &str, word: &str) -> bool {
    let figures = |word: &str| digits_for(word).map_or_else(|| word.to_owned(), |number| number.to_string());
    // A word from the question was chosen, not mistyped.
    let may_slip = || !question.tests_spelling() && !question.mentions(typed);
    typed == word
        || (may_slip() && is_slip_for(typed, word))
        || (!question.tests_spelling() && figures(typed) == figures(word))
}

/// Letters in pairs, such as `Bb` or `RrYy`, where case is the whole meaning.
fn is_genotype(word: &str) -> bool {
    word.as_bytes().chunks(2).all(|pair| matches!(pair, [one, other] if one.eq_ignore_ascii_case(other)))
}

/// Without quotes around it, a closing stop or a leading "the".
pub fn bare(text: &str) -> &str {
    let quotes = [('"', '"'), ('\'', '\''), ('«', '»')];
    let text = without_stop(text.trim()).trim_start_matches(['¿', '¡']);
    let unquoted = quotes.into_iter().find_map(|(open, close)| text.strip_prefix(open)?.strip_suffix(close));
    let text = without_stop(unquoted.unwrap_or(text).trim());
    match text.split_once(' ') {
        Some((first, rest)) if ["the", "an", "a"].contains(&first.to_ascii_lowercase().as_str()) => rest,
        _ => text,
    }
}

/// The dots of `cd ..` and the sign in `5!` are no stops.
fn without_stop(text: &str) -> &str {
    let trimmed = text.trim_end_matches(['.', '!', '?', ',', '。']);
    let is_factorial = text[trimmed.len()..].starts_with('!') && trimmed.ends_with(|c: char| c.is_ascii_digit());
    if trimmed.is_empty() || trimmed.ends_with([' ', '/']) || is_factorial { text } else { trimmed }
}

/// Flags, runs of letters, runs of digits and single symbols, so that spacing does not count.
fn pieces(text: &str) -> Vec<String> {
    let words: Vec<_> = text.split(' ').collect();
    let is_figure = |at: Option<usize>| at.and_then(|at| words.get(at)).is_some_and(|word| word.parse::<f64>().is_ok());
    let mut pieces = Vec::new();
    for (at, &word) in words.iter().enumerate() {
        let is_flag = word.starts_with('-') && word.trim_start_matches('-').starts_with(char::is_alphabetic);
        let joins_range = word == "to" && is_figure(at.checked_sub(1)) && is_figure(Some(at + 1));
        if is_flag || joins_range {
            pieces.push(if is_flag { word } else { "-" }.to_owned());
        } else {
            let chars: Vec<_> = unpunctuated(word).chars().collect();
            let alike =
                |a: &char, b: &char| (a.is_alphabetic() && b.is_alphabetic()) || (a.is_numeric() && b.is_numeric());
            pieces.extend(chars.chunk_by(alike).map(String::from_iter).filter(|piece| piece != " "));
        }
    }
    pieces
}

/// "St." as "St", "U.S.A." as "USA" and "X-ray" as "X ray".
fn unpunctuated(word: &str) -> String {
    let is_letters = |part: &str| !part.is_empty() && part.chars().all(char::is_alphabetic);
    let trimmed = word.strip_suffix(['.', ',']).unwrap_or(word);
    if trimmed.split('-').all(is_letters) {
        trimmed.replace('-', " ")
    } else if trimmed.split('.').all(|part| is_letters(part) && part.chars().count() == 1) {
        trimmed.replace('.', "")
    } else {
        word.to_owned()
    }
}
