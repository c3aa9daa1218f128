//! A drawing as a PNG, in pixels.
//!
//! The palette holds a few tints of each shape's colour, which makes the file small and quick to compress. So an edge
//! blends with the background and not with another shape, and there is room for fifteen shapes.

use png::{BitDepth, ColorType, Compression, Encoder, Filter};
use tiny_skia::{FillRule, Mask, Path, Transform};

use super::outline::outline;
use crate::Error;
use crate::drawing::{Colour, Drawing, Shape};

const TINTS: u8 = 16;

pub fn png(drawing: &Drawing, (width, height): (u32, u32), background: Colour) -> Result<Vec<u8>, Error> {
    let mut palette = background.0.to_vec();
    let mut pixels = vec![0; width as usize * height as usize];
    debug_assert!(drawing.shapes.len() <= usize::from(u8::MAX / TINTS), "the palette is full");
    for (shape, first_tint) in drawing.shapes.iter().zip((1..=u8::MAX - TINTS).step_by(TINTS.into())) {
        let colour = match shape {
            Shape::Text { line, .. } => line.style.colour,
            Shape::Stroke { colour, .. } => *colour,
        };
        palette.extend((1..=TINTS).flat_map(|strength| tint(background, colour, strength)));
        if let Some(path) = outline(shape) {
            fill(&mut pixels, width, &path, first_tint);
        }
    }

    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, width, height);
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_palette(palette);
    encoder.set_compression(Compression::Fast);
    encoder.set_filter(Filter::Up);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish()?;
    Ok(file)
}

fn tint(Colour(background): Colour, Colour(colour): Colour, strength: u8) -> [u8; 3] {
    let share = f32::from(strength) / f32::from(TINTS);
    std::array::from_fn(|i| (f32::from(background[i]) * (1.0 - share) + f32::from(colour[i]) * share).round() as u8)
}

fn fill(pixels: &mut [u8], width: u32, path: &Path, first_tint: u8) {
    // Only the rows that the path touches are worth a visit.
    let (top, bottom) = (path.bounds().top().max(0.0).floor(), path.bounds().bottom().ceil());
    let Some(mut mask) = Mask::new(width, (bottom - top) as u32) else { return };
    mask.fill_path(path, FillRule::Winding, true, Transform::from_translate(0.0, -top));
    for (pixel, &coverage) in pixels.iter_mut().skip(top as usize * width as usize).zip(mask.data()) {
        if coverage > 0 {
            *pixel = first_tint + coverage / (u8::MAX / TINTS + 1);
        }
    }
}
