use serde::{Deserialize, Serialize};

use crate::markup::words;

/// A run of words within one line, counted from 0, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WordSpan {
    pub first: usize,
    pub last: usize,
}

impl WordSpan {
    /// A tap this close to a highlight stretches it. One further off starts a new highlight.
    const REACH: usize = 3;

    pub fn between(one: usize, other: usize) -> Self {
        Self { first: one.min(other), last: one.max(other) }
    }

    pub fn count(self) -> usize {
        self.last - self.first + 1
    }

    pub fn contains(self, word: usize) -> bool {
        (self.first..=self.last).contains(&word)
    }

    /// How many words lie in both spans.
    pub fn overlap(self, other: Self) -> usize {
        (self.last.min(other.last) + 1).saturating_sub(self.first.max(other.first))
    }

    /// The highlighted words, or `None` if the line is too short to hold them.
    pub fn text(self, line: &str) -> Option<String> {
        Some(words(line).get(self.first..=self.last)?.join(" "))
    }

    /// Each place where `quote` occurs in `line`, whatever its capitals and punctuation.
    pub fn find(line: &str, quote: &str) -> Vec<Self> {
        let bare = |text: &str| -> Vec<String> {
            let letters =
                |word: &str| word.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect();
            words(text).into_iter().map(letters).collect()
        };
        let (line, quote) = (bare(line), bare(quote));
        let starts = (0..line.len()).filter(|&first| !quote.is_empty() && line[first..].starts_with(&quote));
        starts.map(|first| Self { first, last: first + quote.len() - 1 }).collect()
    }

    /// The highlight after a tap on `word`: a tap outside stretches or moves it, and one inside shrinks it.
    pub fn tapped(current: Option<Self>, word: usize) -> Option<Self> {
        let alone = Self::between(word, word);
        let Some(span) = current else { return Some(alone) };
        Some(match span {
            _ if span == alone => return None,
            Self { first, last } if word == first => Self { first: first + 1, last },
            Self { first, last } if word == last => Self { first, last: last - 1 },
            _ if span.contains(word) => alone,
            Self { first, last } if word + Self::REACH >= first && word <= last + Self::REACH => {
                Self { first: first.min(word), last: last.max(word) }
            }
            _ => alone,
        })
    }

    /// The words of `planted` that differ from `correct`, and those that belong in their place.
    /// Where words were only put in or left out, both spans take in a neighbour so that neither is empty.
    pub fn changed(planted: &str, correct: &str) -> (Self, Self) {
        let (planted, correct) = (words(planted), words(correct));
        let shorter = planted.len().min(correct.len());
        let room = shorter.saturating_sub(1);
        let before = planted.iter().zip(&correct).take_while(|(a, b)| a == b).count().min(room);
        let after =
            planted.iter().rev().zip(correct.iter().rev()).take_while(|(a, b)| a == b).count().min(room - before);
        let span = |all: &[&str]| Self { first: before, last: all.len().saturating_sub(after + 1) };
        (span(&planted), span(&correct))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn span(first: usize, last: usize) -> WordSpan {
        WordSpan { first, last }
    }

    #[test]
    fn taps_start_stretch_move_shrink_and_clear() {
        assert_eq!(WordSpan::tapped(None, 4), Some(span(4, 4)));
        assert_eq!(WordSpan::tapped(Some(span(4, 4)), 6), Some(span(4, 6)));
        assert_eq!(WordSpan::tapped(Some(span(4, 6)), 12), Some(span(12, 12)));
        assert_eq!(WordSpan::tapped(Some(span(4, 6)), 4), Some(span(5, 6)));
        assert_eq!(WordSpan::tapped(Some(span(4, 6)), 5), Some(span(5, 5)));
        assert_eq!(WordSpan::tapped(Some(span(4, 4)), 4), None);
    }

    #[test]
    fn a_quote_is_found_as_it_would_be_typed() {
        assert_eq!(WordSpan::find("His Bible, printed in German, sold.", "in german"), [span(3, 4)]);
        assert_eq!(WordSpan::find("It’s here.", "it's"), [span(0, 0)]);
        assert_eq!(WordSpan::find("Two in two", "two"), [span(0, 0), span(2, 2)]);
        assert_eq!(WordSpan::find("His Bible", "Latin"), []);
        assert_eq!(WordSpan::find("His Bible", " "), []);
    }

    #[test]
    fn a_change_is_never_empty() {
        assert_eq!(WordSpan::changed("a b c d", "a x y d"), (span(1, 2), span(1, 2)));
        assert_eq!(WordSpan::changed("a c d", "a b c d"), (span(1, 1), span(1, 2)));
        assert_eq!(WordSpan::changed("a b c", "a b"), (span(1, 2), span(1, 1)));
    }
}
