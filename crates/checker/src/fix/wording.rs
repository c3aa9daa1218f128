//! A sentence as a list of words, with the differences that do not matter taken out.

use model::markup::unfenced;

use crate::text::{digits_for, fold, is_slip_for, without_accents};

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
        let words = spaced.split_whitespace();
        if self == Self::Punctuation {
            return words.map(String::from).collect();
        }
        let kept = words.filter(|word| self > Self::Gist || !["a", "an", "the"].contains(word));
        numbers_as_digits(kept.flat_map(uncontracted)).iter().map(|word| spelling(word)).collect()
    }
}

/// Whether `typed` is `word` with a slip of the fingers, or another way to write the same unit.
pub fn is_written_for(typed: &str, word: &str) -> bool {
    #[rustfmt::skip]
    const FORMS: &[&[&str]] = &[
        &["ω", "ohm", "ohms"], &["v", "volt", "volts"], &["w", "watt", "watts"], &["j", "joule", "joules"],
        &["n", "newton", "newtons"], &["g", "gram", "grams"], &["kg", "kilogram", "kilograms", "kilos"],
        &["m", "metre", "metres"], &["km", "kilometre", "kilometres"], &["cm", "centimetre", "centimetres"],
        &["mm", "millimetre", "millimetres"], &["mins", "minutes"], &["h", "hour"],
        &["c", "celsius"], &["k", "kelvin"], &["/", "per"],
        // "second" has been read as an ordinal by now.
        &["s", "secs", "seconds", "2th"],
    ];
    is_slip_for(typed, word) || FORMS.iter().any(|forms| forms.contains(&typed) && forms.contains(&word))
}

/// Drops "degrees" from a reply to a line with "°", and likewise for the other signs that [`Care::words`] drops.
pub fn without_sign_names(reply: &str, line: &str) -> String {
    const NAMES: [(&str, &str); 4] = [("°", " degrees"), ("£", " pounds"), ("$", " dollars"), (" A", " amps")];
    let shown = NAMES.into_iter().filter(|(sign, name)| line.contains(sign) && !line.contains(name));
    shown.fold(reply.into(), |reply, (_, name)| reply.replace(name, ""))
}

/// "," for "comma" or "a comma". Text that names no mark is left as it is.
pub fn sign_for(text: &str) -> &str {
    #[rustfmt::skip]
    const MARKS: &[(&str, &str)] = &[
        ("semicolon", ";"), ("semi-colon", ";"), ("semi colon", ";"), ("colon", ":"), ("comma", ","),
        ("question mark", "?"), ("exclamation mark", "!"), ("full stop", "."), ("fullstop", "."), ("period", "."),
        ("apostrophe", "'"), ("closing bracket", ")"), ("bracket", ")"), ("speech marks", "\""), ("speech mark", "\""),
        ("quotation marks", "\""), ("quotation mark", "\""),
    ];
    let name = text.strip_prefix("a ").unwrap_or(text);
    MARKS.iter().find(|mark| mark.0 == name).map_or(text, |mark| mark.1)
}

/// "doesnt", which has lost its apostrophe by now, as "does" and "not".
fn uncontracted(word: &str) -> Vec<&str> {
    const VERBS: [&str; 13] =
        ["do", "does", "did", "is", "are", "was", "were", "has", "have", "had", "could", "would", "should"];
    match (word, word.strip_suffix("nt")) {
        ("cant" | "cannot", _) => vec!["can", "not"],
        ("wont", _) => vec!["will", "not"],
        (_, Some(verb)) if VERBS.contains(&verb) => vec![verb, "not"],
        _ => vec![word],
    }
}

/// One spelling for both sides of the Atlantic.
fn spelling(word: &str) -> String {
    #[rustfmt::skip]
    const ANYWHERE: &[(&str, &str)] = &[
        ("iz", "is"), ("yz", "ys"), ("our", "or"), ("sulph", "sulf"), ("airplane", "aeroplane"), ("mould", "mold"),
        ("plough", "plow"), ("skeptic", "sceptic"),
    ];
    // Only at the end, so that a slip in the middle of "bacteria" is still one slip.
    const ENDINGS: &[(&str, &str)] = &[("ter", "tre"), ("ters", "tres"), ("ense", "ence"), ("enses", "ences")];
    match word {
        "gray" => "grey".into(),
        // "four" is not "for".
        _ if word.chars().count() < 5 => word.into(),
        _ => {
            let ending = ENDINGS.iter().find_map(|(from, to)| Some(format!("{}{to}", word.strip_suffix(from)?)));
            ANYWHERE.iter().fold(ending.unwrap_or_else(|| word.into()), |word, (from, to)| word.replace(from, to))
        }
    }
}

/// Turns "two hundred and ten" and "twenty one" into one word each, in digits, and "second" and "2 nd" into "2th".
fn numbers_as_digits<'a>(words: impl Iterator<Item = &'a str>) -> Vec<String> {
    const SCALES: [(&str, f64); 4] = [("hundred", 1e2), ("thousand", 1e3), ("million", 1e6), ("billion", 1e9)];
    const ORDINALS: &str = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth \
                            thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth";
    let value = |word: &String| word.parse::<f64>().ok().filter(|_| word.starts_with(|c: char| c.is_ascii_digit()));
    let mut merged: Vec<String> = Vec::new();
    for word in words {
        let scale = SCALES.into_iter().find(|scale| scale.0 == word).map(|scale| scale.1);
        let small = digits_for(word).map(|number| number as f64);
        let joint = usize::from(small.is_some() && merged.last().is_some_and(|last| last == "and"));
        let last = merged.iter().rev().nth(joint).and_then(value);
        let ordinal = ORDINALS.split(' ').position(|ordinal| ordinal == word);
        let (replaced, word) = match (last, scale, small, ordinal) {
            (Some(last), Some(scale), ..) => (1, (last * scale).round().to_string()),
            (Some(last @ 100.0..1e3), _, Some(small), _) if last % 100.0 == 0.0 => {
                (1 + joint, (last + small).to_string())
            }
            (Some(last @ 20.0..1e3), _, Some(unit @ 1.0..10.0), _) if last % 10.0 == 0.0 && joint == 0 => {
                (1, (last + unit).to_string())
            }
            (Some(last), ..) if ["st", "nd", "rd", "th"].contains(&word) => (1, format!("{last}th")),
            (_, Some(number), ..) | (_, _, Some(number), _) => (0, number.to_string()),
            (.., Some(place)) => (0, format!("{}th", place + 1)),
            _ => (0, word.into()),
        };
        merged.truncate(merged.len() - replaced);
        merged.push(word);
    }
    merged
}
