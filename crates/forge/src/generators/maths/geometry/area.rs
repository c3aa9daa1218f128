use model::figure::Pen;

use super::{ROUNDING, circle_area, triangle_area};
use crate::generators::maths::diagram::{Diagram, point};
use crate::working::{Q, Work, n, squared};

/// One outline, which draws itself and works out its area.
type Outline = fn(&mut Work, &Setting) -> Option<Q>;

struct Setting {
    thing: &'static str,
    unit: &'static str,
    question: String,
}

/// The area of a rectangle joined to a rectangle, a triangle or a semicircle, and sometimes what it costs to cover.
pub fn compound_area(w: &mut Work) -> Option<()> {
    let outlines: &[Outline] = w.by_level(&[l_shape, gable], &[l_shape, gable, arch], &[gable, arch]);
    let outline = w.pick(outlines);
    if w.by_level(true, false, false) || w.coin() {
        let (thing, unit) = w.pick(&[("tile", "cm"), ("badge", "cm"), ("wall", "m"), ("mural", "m")]);
        return outline(w, &Setting { thing, unit, question: "Find its area.".into() }).map(drop);
    }
    let (thing, cover) = w.pick(&[("wall", "plaster"), ("backdrop", "canvas"), ("billboard", "vinyl")]);
    let price = w.int(4..=15);
    let question = format!("Find the cost of covering it with {cover} at £{price} a square metre.");
    let area = outline(w, &Setting { thing, unit: "m", question })?;
    w.step(n(area) * price)
        .slip("wrong-operation", n(area) / price, format_args!("Each square metre costs £{price}, so multiply."))
        .miscalculated()
        .work("Total cost", "£");
    Some(())
}

fn l_shape(w: &mut Work, Setting { thing, unit, question }: &Setting) -> Option<Q> {
    let (top, spare, low, rise) = (w.int(3..=7), w.int(3..=8), w.int(3..=5), w.int(2..=6));
    let (width, height) = (top + spare, low + rise);
    // Rectangles of one area could each show the right working for the other.
    w.require(top * rise != width * low)?;
    let facts = format!(
        "An L-shaped {thing} is {width} {unit} along the bottom and {top} {unit} along the top. \
         Its left side is {height} {unit} and its right side is {low} {unit}."
    );
    w.prompt(format_args!("{facts} {question}"));

    let upper_height = remaining(w, "Height of the upper rectangle", height, low, top, unit)?;
    let upper = rectangle(w, "Area of the upper rectangle", top, upper_height, height, unit);
    let lower = rectangle(w, "Area of the lower rectangle", width, low.into(), height, unit);
    let area = joined(w, lower, upper, unit)?;

    let corners = [(0, 0), (width, 0), (width, low), (top, low), (top, height), (0, height)].map(|(x, y)| point(x, y));
    let outline =
        Diagram::to_scale(format_args!("{facts} A dashed line splits it into upper and lower rectangles."), &corners)
            .polygon(Pen::Solid, &corners)
            .line(Pen::Dashed, &[point(0, low), corners[3]]);
    let measure = |diagram: Diagram, (side, size): (usize, i64)| {
        diagram.length(corners[side], corners[(side + 1) % corners.len()], format_args!("{size} {unit}"))
    };
    w.figure([(0, width), (1, low), (4, top), (5, height)].into_iter().fold(outline, measure).finish());
    Some(area)
}

fn gable(w: &mut Work, Setting { thing, unit, question }: &Setting) -> Option<Q> {
    let (width, wall, rise) = (w.int(3..=7) * 2, w.int(3..=8), w.int(3..=6));
    let height = wall + rise;
    let facts = format!(
        "A {thing} is a rectangle {width} {unit} wide and {wall} {unit} high with a triangle on its top side. \
         The whole shape is {height} {unit} high."
    );
    w.prompt(format_args!("{facts} {question}"));

    let rise = remaining(w, "Height of the triangle", height, wall, width, unit)?;
    let triangle = triangle_area(w, width, rise, unit);
    let rectangle = rectangle(w, "Area of the rectangle", width, wall.into(), height, unit);
    let area = joined(w, rectangle, triangle, unit)?;

    let [a, b, c, peak, d, foot, head] =
        [(0, 0), (width, 0), (width, wall), (width / 2, height), (0, wall), (width + 1, 0), (width + 1, height)]
            .map(|(x, y)| point(x, y));
    let diagram = Diagram::to_scale(facts, &[a, head])
        .polygon(Pen::Solid, &[a, b, c, peak, d])
        .line(Pen::Dashed, &[c, d])
        .line(Pen::Faint, &[b, foot, head, peak])
        .length(a, b, format_args!("{width} {unit}"))
        .length(d, a, format_args!("{wall} {unit}"))
        .length(foot, head, format_args!("{height} {unit}"));
    w.figure(diagram.finish());
    Some(area)
}

/// A semicircle is added to the top of a rectangle, or cut out of it.
fn arch(w: &mut Work, Setting { thing, unit, question }: &Setting) -> Option<Q> {
    let radius = w.int(3..=8);
    let (width, height) = (2 * radius, radius + w.int(2..=6));
    let is_cut = w.by_level(false, false, true) && w.coin();
    let facts = format!(
        "A {thing} is a rectangle {width} {unit} wide and {height} {unit} high with a semicircle {} the whole of its \
         top side.",
        if is_cut { "cut out of" } else { "added along" }
    );
    w.prompt(format_args!("{facts} {question}{ROUNDING}"));

    let circle = circle_area(w, width, unit);
    let semicircle = w
        .step(n(circle) / 2)
        .slip("wrong-formula", n(circle) / 4, "A semicircle is half of a circle, not a quarter.")
        .also("wrong-value")
        .slip("wrong-operation", n(circle) * 2, "A semicircle is half of a circle, so divide by 2.")
        .work("Area of the semicircle", squared(unit));
    let rectangle = rectangle(w, "Area of the rectangle", width, height.into(), radius, unit);
    let combined = |is_cut, part| if is_cut { n(rectangle) - part } else { n(rectangle) + part };
    let why = if is_cut { "The semicircle is cut out, so subtract it." } else { "The semicircle is extra, so add it." };
    let area = w
        .step(combined(is_cut, semicircle))
        .slip("wrong-operation", combined(!is_cut, semicircle), why)
        .also("sign-error")
        .slip(
            "wrong-value",
            combined(is_cut, circle),
            format_args!("Use the semicircle, {semicircle}, not the whole circle."),
        )
        .work("Total area", squared(unit));
    w.require(area > 0)?;

    let top = if is_cut { height } else { height + radius };
    let [a, b, c, d] = [(0, 0), (width, 0), (width, height), (0, height)].map(|(x, y)| point(x, y));
    let (from, to) = if is_cut { (d, c) } else { (c, d) };
    let diagram = Diagram::to_scale(facts, &[a, point(width, top)])
        .line(Pen::Solid, &[d, a, b, c])
        .line(Pen::Dashed, &[c, d])
        .half_ellipse(Pen::Solid, from, to, 1.0)
        .length(a, b, format_args!("{width} {unit}"))
        .length(b, c, format_args!("{height} {unit}"));
    w.figure(diagram.finish());
    Some(area)
}

/// What is left of a height above its lower `part`. `width` is a length that could be taken by mistake.
fn remaining(w: &mut Work, label: &str, height: i64, part: i64, width: i64, unit: &str) -> Option<Q> {
    let why = format_args!("It is what is left when {part} {unit} is taken from {height} {unit}.");
    let rest = w
        .step(n(height) - part)
        .slip("wrong-operation", n(height) + part, why)
        .also("sign-error")
        .slip("wrong-value", n(height) - width, why)
        .work(label, unit);
    (rest > 0).then_some(rest)
}

/// `other` is a length that could be taken for the height.
fn rectangle(w: &mut Work, label: &str, width: i64, height: Q, other: i64, unit: &str) -> Q {
    w.step(n(width) * height)
        .slip("wrong-formula", n(2) * (n(width) + height), "That is the perimeter. The area is width times height.")
        .slip(
            "wrong-value",
            n(width) * other,
            format_args!("This rectangle is {height} {unit} high, not {other} {unit}."),
        )
        .miscalculated()
        .work(label, squared(unit))
}

fn joined(w: &mut Work, lower: Q, upper: Q, unit: &str) -> Option<Q> {
    let area = w
        .step(n(lower) + upper)
        .slip("wrong-operation", n(lower) - upper, "The shape is made of both parts, so their areas are added.")
        .also("sign-error")
        .miscalculated()
        .work("Total area", squared(unit));
    (area > 0).then_some(area)
}
