//! Breaks text into lines.

use std::ops::Range;

use super::{Line, Style};

/// Breaks between words, and within a word only when it is wider than a whole line.
pub fn wrap(text: &str, style: Style, width: f32) -> Vec<Line> {
    let whole = Line::new(&text.split_whitespace().collect::<Vec<_>>().join(" "), style);
    let mut lines = Vec::new();
    let mut start = 0;
    while start < whole.text.len() {
        let gap = next_break(&whole, start, width);
        lines.push(whole.part(start..gap.start));
        start = gap.end;
    }
    lines
}

/// The bytes between the line that begins at `start` and the next: a space, or none.
fn next_break(whole: &Line, start: usize, width: f32) -> Range<usize> {
    let mut used = 0.0;
    let mut space = None;
    for glyph in &whole.glyphs[whole.glyph_at(start)..] {
        let bytes = &glyph.text_range;
        if &whole.text[bytes.clone()] == " " {
            space = Some(bytes.clone());
        }
        used += glyph.x_advance * whole.style.size;
        // A line always takes its first letter, or a narrow column would never end.
        if used > width && bytes.start > start {
            return space.unwrap_or(bytes.start..bytes.start);
        }
    }
    whole.text.len()..whole.text.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    const STYLE: Style = Style::sans(10.0, 14.0);

    fn wrapped(text: &str, width: f32) -> Vec<String> {
        wrap(text, STYLE, width).into_iter().map(|line| line.text).collect()
    }

    #[test]
    fn breaks_between_words() {
        assert_eq!(wrapped(" check the\n sign  first ", 50.0), ["check the", "sign first"]);
    }

    #[test]
    fn breaks_a_word_that_is_wider_than_the_line() {
        let word = "Щ".repeat(30);
        assert!(wrap(&word, STYLE, 50.0).iter().all(|line| line.width() <= 50.0));
        assert_eq!(wrapped(&word, 50.0).concat(), word);
    }

    #[test]
    fn keeps_an_accent_with_its_letter() {
        assert_eq!(wrapped("ọ\u{300}ọ\u{301}", 0.0), ["ọ\u{300}", "ọ\u{301}"]);
    }

    #[test]
    fn blank_text_has_no_lines() {
        assert!(wrapped(" \n", 50.0).is_empty());
    }
}
