//! A sentence as a list of words, with the differences that do not matter taken out.

use model::markup::unfenced;

use crate::text::{digits_for, fold, without_accents};

/// How much of the text counts. A fix is read as loosely as still tells the mistake from its correction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Care {
    Gist,
    Articles,
    Punctuation,
}

impl Care {
    pub const ALL: [Self; 3] = [Self::Gist, Self::Articles, Self::Punctuation];

    pub fn words(self, text: &str) -> Vec<String> {
        let text = without_accents(&fold(&unfenced(text))).replace("per cent", "%").replace("percent", "%");
        let text = text.replace('×', "*").replace(" x ", " * ").replace('÷', "/");
        let chars: Vec<_> = text.chars().collect();
        let mut spaced = String::new();
        for (at, &c) in chars.iter().enumerate() {
            let (before, after) =
                (at.checked_sub(1).map_or(' ', |at| chars[at]), chars.get(at + 1).copied().unwrap_or(' '));
            let in_number = before.is_ascii_digit() && after.is_ascii_digit();
            let in_word = before.is_alphabetic() && after.is_alphabetic();
            match c {
                _ if c.is_alphabetic() && before.is_ascii_digit() => spaced.extend([' ', c]),
                _ if c.is_alphanumeric() => spaced.push(c),
                '.' if in_number => spaced.push(c),
                ',' if in_number => {}
                '-' if after.is_ascii_digit() && !before.is_alphanumeric() => spaced.push(c),
                '\'' if self == Self::Punctuation && (in_word || before == 's') => spaced.push(c),
                '\'' | '.' if in_word => {}
                _ if self == Self::Punctuation || "%+*/<>=".contains(c) => spaced.extend([' ', c, ' ']),
                _ => spaced.push(' '),
            }
        }
        let kept = spaced.split_whitespace().filter(|word| self > Self::Gist || !["a", "an", "the"].contains(word));
        if self == Self::Punctuation { kept.map(String::from).collect() } else { numbers_as_digits(kept.map(spelling)) }
    }
}

/// One spelling for both sides of the Atlantic.
fn spelling(word: &str) -> String {
    const VARIANTS: [(&str, &str); 6] =
        [("iz", "is"), ("our", "or"), ("ter", "tre"), ("sulph", "sulf"), ("ense", "ence"), ("yz", "ys")];
    const ORDINALS: [&str; 4] = ["st", "nd", "rd", "th"];
    match word.chars().count() {
        _ if ORDINALS.contains(&word) => "th".into(),
        ..5 => word.into(),
        _ => VARIANTS
            .into_iter()
            .filter(|(from, _)| word.contains(from))
            .fold(word.into(), |word, (from, to)| word.replace(from, to)),
    }
}

/// Turns "two hundred" and "twenty one" into one word each, in digits.
fn numbers_as_digits(words: impl Iterator<Item = String>) -> Vec<String> {
    let mut merged: Vec<String> = Vec::new();
    for word in words {
        let scale = [("hundred", 1e2), ("thousand", 1e3), ("million", 1e6), ("billion", 1e9)]
            .into_iter()
            .find(|scale| scale.0 == word);
        let last = merged
            .last()
            .filter(|last| last.starts_with(|c: char| c.is_ascii_digit()))
            .and_then(|last| last.parse::<f64>().ok());
        let (replaces_last, number) = match (last, scale, digits_for(&word).map(|number| number as f64)) {
            (Some(last), Some((_, scale)), _) => (true, (last * scale).round()),
            (Some(tens @ 20.0..=90.0), _, Some(unit @ 1.0..10.0)) if tens % 10.0 == 0.0 => (true, tens + unit),
            (_, Some((_, number)), _) | (_, _, Some(number)) => (false, number),
            _ => {
                merged.push(word);
                continue;
            }
        };
        merged.truncate(merged.len() - usize::from(replaces_last));
        merged.push(number.to_string());
    }
    merged
}
