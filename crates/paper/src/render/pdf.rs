//! Drawings as the pages of a PDF, in points. Text stays text, and krilla subsets the fonts.

use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{PathBuilder, Point};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke};
use krilla::surface::Surface;

use crate::Error;
use crate::drawing::{Colour, Drawing, Shape};

pub fn pdf(title: String, pages: &[Drawing], (width, height): (f32, f32)) -> Result<Vec<u8>, Error> {
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(title).language("en-GB".into()).creator("Errata".into()));
    for drawing in pages {
        let mut page = document.start_page_with(PageSettings::from_wh(width, height).unwrap_or_default());
        let mut surface = page.surface();
        for shape in &drawing.shapes {
            draw(&mut surface, shape);
        }
    }
    Ok(document.finish()?)
}

fn draw(surface: &mut Surface, shape: &Shape) {
    match shape {
        Shape::Text { at: (x, y), line } => {
            let font = line.style.face.font().pdf.clone();
            surface.set_stroke(None);
            surface.set_fill(Some(Fill { paint: paint(line.style.colour), ..Fill::default() }));
            surface.draw_glyphs(Point::from_xy(*x, *y), &line.glyphs, font, &line.text, line.style.size, false);
        }
        Shape::Stroke { points, width, colour } => {
            let mut path = PathBuilder::new();
            for (index, &(x, y)) in points.iter().enumerate() {
                if index == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
            }
            let Some(path) = path.finish() else { return };
            surface.set_fill(None);
            surface.set_stroke(Some(Stroke {
                paint: paint(*colour),
                width: *width,
                line_cap: LineCap::Round,
                line_join: LineJoin::Round,
                ..Stroke::default()
            }));
            surface.draw_path(&path);
        }
    }
}

fn paint(Colour([red, green, blue]): Colour) -> Paint {
    rgb::Color::new(red, green, blue).into()
}
