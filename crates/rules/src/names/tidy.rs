//! Reduces typed text to what can be seen of it.

use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;
use unicode_normalization::UnicodeNormalization;

/// Unicode counts it as a symbol, but it draws nothing.
const BRAILLE_BLANK: char = '\u{2800}';

/// In NFC, with single spaces between words and no invisible, control or bidirectional characters.
pub fn tidy(typed: &str) -> String {
    // Composing comes second, since an invisible character can stand between a letter and its accent.
    let visible: String = typed.chars().filter(|&c| c.is_whitespace() || !is_invisible(c)).nfc().collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn is_invisible(c: char) -> bool {
    c.is_control() || c == BRAILLE_BLANK || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_shows_is_kept() {
        assert_eq!(tidy("\u{feff} Sam\t\u{a0}\u{200b} \u{2066}S\u{ad}mith\u{2069}\0\u{2800}\r\n"), "Sam Smith");
        assert_eq!(tidy("Zoe\u{200d}\u{308}"), "Zoë");
    }
}
