//! One line of text, shaped.

use std::ops::Range;

use harfrust::{Direction, ShapeOptions, UnicodeBuffer};
use krilla::text::{GlyphId, KrillaGlyph};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::Style;

/// More accents than this on one letter would pile up into the next line.
const MOST_ACCENTS: usize = 2;

#[derive(Debug)]
pub struct Line {
    pub style: Style,
    pub text: String,
    /// Measured in ems. A character that the face lacks is drawn as its box.
    pub glyphs: Vec<KrillaGlyph>,
}

impl Line {
    pub fn new(text: &str, style: Style) -> Self {
        let text = printable(text);
        let font = style.face.font();
        let shaper = font.shaping.shaper(&font.tables).build();

        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&text);
        // Neither face has a right-to-left script, and this keeps the glyphs in the order of the text.
        buffer.set_direction(Direction::LeftToRight);
        buffer.guess_segment_properties();
        let shaped = shaper.shape(buffer, ShapeOptions::new());

        let ems = |units: i32| units as f32 / font.pdf.units_per_em();
        let infos = shaped.glyph_infos();
        let glyphs = infos.iter().zip(shaped.glyph_positions()).map(|(info, position)| {
            let next = infos.get(infos.partition_point(|other| other.cluster <= info.cluster));
            KrillaGlyph {
                glyph_id: GlyphId::new(info.glyph_id),
                text_range: info.cluster as usize..next.map_or(text.len(), |next| next.cluster as usize),
                x_advance: ems(position.x_advance),
                x_offset: ems(position.x_offset),
                y_offset: ems(position.y_offset),
                y_advance: 0.0,
                location: None,
            }
        });
        Self { style, glyphs: glyphs.collect(), text }
    }

    pub fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.x_advance).sum::<f32>() * self.style.size
    }

    /// The index of the first glyph at or after a byte of `text`.
    pub fn glyph_at(&self, byte: usize) -> usize {
        self.glyphs.partition_point(|glyph| glyph.text_range.start < byte)
    }

    /// The part that spells these bytes of `text`. The range must not split a cluster of glyphs.
    pub fn part(&self, bytes: Range<usize>) -> Self {
        let mut glyphs = self.glyphs[self.glyph_at(bytes.start)..self.glyph_at(bytes.end)].to_vec();
        for KrillaGlyph { text_range, .. } in &mut glyphs {
            *text_range = text_range.start - bytes.start..text_range.end - bytes.start;
        }
        Self { style: self.style, text: self.text[bytes].to_owned(), glyphs }
    }
}

/// Composed, so that a name is found however it was typed, and with spaces for control characters.
fn printable(text: &str) -> String {
    let mut accents = 0;
    text.nfc()
        .map(|c| if c.is_control() { ' ' } else { c })
        .filter(|&c| {
            accents = if is_combining_mark(c) { accents + 1 } else { 0 };
            accents <= MOST_ACCENTS
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const STYLES: [Style; 2] = [Style::serif(10.0, 14.0), Style::sans(10.0, 14.0)];

    fn has_a_box(text: &str, style: Style) -> bool {
        Line::new(text, style).glyphs.iter().any(|glyph| glyph.glyph_id.to_u32() == 0)
    }

    #[test]
    fn both_faces_can_print_names() {
        for style in STYLES {
            assert!(!has_a_box("Zoë Łukasz Nguyễn Thị Ọ̀ṣun Kɔfi Ἀθηνᾶ Ελένη Їжак Әлия", style));
            assert!(has_a_box("李", style));
        }
    }

    #[test]
    fn the_sans_can_print_maths() {
        assert!(!has_a_box("− × ÷ ² ³ ⁻ ₂ √ π ≤ ≥ ≠ ≈ ± ∞ ° ½ → ∑ ∫", Style::sans(10.0, 14.0)));
    }

    #[test]
    fn an_accent_with_no_precomposed_form_takes_no_room() {
        for style in STYLES {
            assert_eq!(Line::new("ọ\u{300}", style).width(), Line::new("ọ", style).width());
        }
    }

    #[test]
    fn a_tower_of_accents_is_cut_down() {
        assert_eq!(printable(&format!("x{}y", "\u{301}".repeat(50))), "x\u{301}\u{301}y");
    }
}
