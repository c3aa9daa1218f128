//! Numbers written in words.

use super::digits_for;

#[rustfmt::skip]
const PARTS: &[(&str, usize)] = &[
    ("half", 2), ("third", 3), ("quarter", 4), ("fifth", 5), ("sixth", 6), ("eighth", 8), ("tenth", 10),
];

/// `text` with the number that it starts with in figures: "minus five metres" is "-5 metres".
pub fn in_figures(text: &str) -> Option<String> {
    let words: Vec<_> = text.trim_end_matches('.').split([' ', '-']).collect();
    let lower: Vec<_> = words.iter().map(|word| word.to_lowercase()).collect();
    let lower: Vec<_> = lower.iter().map(String::as_str).collect();
    let (sign, unsigned) = match lower.as_slice() {
        ["minus" | "negative", rest @ ..] => ("-", rest),
        all => ("", all),
    };
    let (number, rest) = fraction(unsigned).or_else(|| {
        let (whole, rest) = whole(unsigned)?;
        let part = rest.strip_prefix(&["and"]).and_then(fraction);
        Some(part.map_or((whole.to_string(), rest), |(part, rest)| (format!("{whole} {part}"), rest)))
    })?;
    Some(format!("{sign}{number} {}", words[words.len() - rest.len()..].join(" ")))
}

type Words<'a> = &'a [&'a str];

fn fraction(words: Words<'_>) -> Option<(String, Words<'_>)> {
    let (top, rest) = if words.first() == Some(&"half") { (1, words) } else { below_hundred(words)? };
    let (name, rest) = rest.split_first()?;
    Some((format!("{top}/{}", part(name)?), rest))
}

fn whole(words: Words<'_>) -> Option<(usize, Words<'_>)> {
    scaled(words, &[("thousand", 1000), ("hundred", 100)])
}

/// A number that uses only `scales`, which go from the largest down.
fn scaled<'a>(words: Words<'a>, scales: &[(&str, usize)]) -> Option<(usize, Words<'a>)> {
    let Some(((name, size), smaller)) = scales.split_first() else { return below_hundred(words) };
    let (count, rest) = scaled(words, smaller)?;
    let Some((_, rest)) = rest.split_first().filter(|(word, _)| *word == name) else { return Some((count, rest)) };
    let tail = rest.strip_prefix(&["and"]).unwrap_or(rest);
    let (more, rest) = scaled(tail, smaller).filter(|_| fraction(tail).is_none()).unwrap_or((0, rest));
    Some((count * size + more, rest))
}

fn below_hundred(words: Words<'_>) -> Option<(usize, Words<'_>)> {
    let pair = words.split_first_chunk::<2>().and_then(|(pair, rest)| Some((digits_for(&pair.join(" "))?, rest)));
    pair.or_else(|| match words {
        // "A" is a number only in "a half" or "a hundred". Anywhere else it is a letter or an article.
        ["a", next, ..] if ["hundred", "thousand", "million"].contains(next) || part(next).is_some() => {
            Some((1, &words[1..]))
        }
        [word, rest @ ..] => Some((digits_for(word)?, rest)),
        [] => None,
    })
}

fn part(name: &str) -> Option<usize> {
    PARTS.iter().find(|(part, _)| *part == name.trim_end_matches('s')).map(|&(_, bottom)| bottom)
}
