//! The edge of a shape, as a path to fill.

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{GlyphId, MetadataProvider};
use tiny_skia::{LineCap, LineJoin, Path, PathBuilder, Stroke};

use crate::drawing::{Point, Shape};
use crate::typeset::Line;

/// `None` for a shape that leaves no ink.
pub fn outline(shape: &Shape) -> Option<Path> {
    match shape {
        Shape::Text { at, line } => of_text(*at, line),
        Shape::Stroke { points, width, .. } => of_stroke(points, *width),
    }
}

fn of_text((mut x, y): Point, line: &Line) -> Option<Path> {
    let size = line.style.size;
    let outlines = line.style.face.font().tables.outline_glyphs();
    let mut pen = Pen::default();
    for glyph in &line.glyphs {
        pen.origin = (x + glyph.x_offset * size, y - glyph.y_offset * size);
        let outline = outlines.get(GlyphId::new(glyph.glyph_id.to_u32()))?;
        outline.draw((Size::new(size), LocationRef::default()), &mut pen).ok()?;
        x += glyph.x_advance * size;
    }
    pen.path.finish()
}

fn of_stroke(points: &[Point], width: f32) -> Option<Path> {
    let (&(x, y), rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(x, y);
    for &(x, y) in rest {
        path.line_to(x, y);
    }
    let nib = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
    path.finish()?.stroke(&nib, 1.0)
}

/// Moves a glyph to its place and turns it over, since a font's `y` grows upwards.
#[derive(Default)]
struct Pen {
    path: PathBuilder,
    origin: Point,
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        let (left, base) = self.origin;
        self.path.move_to(left + x, base - y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (left, base) = self.origin;
        self.path.line_to(left + x, base - y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (left, base) = self.origin;
        self.path.quad_to(left + x1, base - y1, left + x, base - y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (left, base) = self.origin;
        self.path.cubic_to(left + x1, base - y1, left + x2, base - y2, left + x, base - y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
