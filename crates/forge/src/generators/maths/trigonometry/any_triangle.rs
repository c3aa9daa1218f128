use super::{COS, ROUNDING, SIN, is_awkward, triangle};
use crate::generators::maths::diagram::{Diagram, polar};
use crate::working::{Point, Q, Work, n, squared};

const COSINE_TERM: &str = r"Value of \(2bc\cos A\)";

/// A triangle with no right angle, solved from two sides and an angle, three sides, or two angles and a side.
pub fn sine_or_cosine_rule(w: &mut Work) -> Option<()> {
    let unit = w.pick(&["cm", "m", "km"]);
    let shapes: &[fn(&mut Work, &str) -> Option<()>] = w.by_level(
        &[third_side],
        &[third_side, from_three_sides, from_two_angles],
        &[from_three_sides, from_two_angles],
    );
    w.pick(shapes)(w, unit)
}

fn third_side(w: &mut Work, unit: &str) -> Option<()> {
    let ab = w.int(6..=14);
    let (ac, angle) = (ab + w.int(1..=6), w.int(35..=w.by_level(85, 125, 125)));
    w.require(is_awkward(angle))?;
    let facts = format!("AB is {ab} {unit}, AC is {ac} {unit} and angle A is {angle}°.");
    let (diagram, [a, b, c]) = pose(w, &facts, "BC", polar(ab as f64, angle as f64), ac as f64);
    let diagram = diagram.length(b, a, format_args!("{ab} {unit}")).length(a, c, format_args!("{ac} {unit}"));
    w.figure(diagram.angle([c, a, b], format_args!("{angle}°")).finish());

    let squares = sum_of_squares(w, ab, ac);
    let term = w
        .step(n(2) * ab * ac * COS.of(angle))
        .slip("wrong-formula", n(2) * ab * ac * SIN.of(angle), "The cosine rule uses the cosine of the angle.")
        .slip("left-out", n(ab) * ac * COS.of(angle), r"The term is \(2bc\cos A\), and the 2 is missing.")
        .also("wrong-formula")
        .work(COSINE_TERM, "");
    let square = w
        .step(n(squares) - term)
        .slip("sign-error", n(squares) + term, r"The cosine term is subtracted: \(a^2 = b^2 + c^2 - 2bc\cos A\).")
        .also("wrong-formula")
        .also("wrong-operation")
        .slip("left-out", n(ac).pow(2) - term, format_args!("Both squares are needed, and they add up to {squares}."))
        .also("wrong-value")
        .work("Square of BC", "");
    w.step(n(square).sqrt())
        .slip("false-rule", n(square) / 2, "Squaring is undone by a square root, not by halving.")
        .also("wrong-operation")
        .slip("wrong-value", n(squares).sqrt(), format_args!("The square of BC is {square}, not {squares}."))
        .work("Length BC", unit);
    Some(())
}

fn from_three_sides(w: &mut Work, unit: &str) -> Option<()> {
    let ab = w.int(6..=14);
    let ac = ab + w.int(1..=5);
    let bc = w.int(ac * 3 / 4..=(ab + ac) * w.by_level(6, 7, 8) / 10);
    // Twice the product of AC and how far along it B lies.
    let excess = ab * ab + ac * ac - bc * bc;
    w.require(excess != 0 && excess.abs() != ab * ac)?;
    let along = excess as f64 / (2 * ac) as f64;
    let top = (along, ((ab * ab) as f64 - along * along).sqrt());
    let asks_area = w.by_level(false, false, true) && w.coin();
    let facts = format!("AB is {ab} {unit}, AC is {ac} {unit} and BC is {bc} {unit}.");
    let (diagram, [a, b, c]) = pose(w, &facts, if asks_area { "its area" } else { "angle A" }, top, ac as f64);
    let measure = |diagram: Diagram, (from, to, size)| diagram.length(from, to, format_args!("{size} {unit}"));
    w.figure([(b, a, ab), (a, c, ac), (c, b, bc)].into_iter().fold(diagram, measure).finish());

    let squares = sum_of_squares(w, ab, ac);
    let top = w
        .step(n(squares) - n(bc).pow(2))
        .slip("sign-error", n(bc).pow(2) - squares, r"The rule is \(2bc\cos A = b^2 + c^2 - a^2\), in that order.")
        .also("wrong-formula")
        .slip("left-out", n(squares) - bc, format_args!("BC is squared too, which gives {}.", bc * bc))
        .also("wrong-formula")
        .work(COSINE_TERM, "");
    let cosine = w
        .step(n(top) / (n(2) * ab * ac))
        .slip("left-out", n(top) / (n(ab) * ac), r"The term is \(2bc\cos A\), so divide by the 2 as well.")
        .also("wrong-formula")
        .slip("wrong-value", n(top) / (n(2) * bc * ac), format_args!("The sides that meet at A are {ab} and {ac}."))
        .also("wrong-formula")
        .places(3)
        .work("Cosine of angle A", "");
    // These cosines give exact angles, which would be shown as rounded.
    w.require((cosine * 2).whole().is_none())?;
    let angle = w
        .step(COS.inverse(cosine))
        .slip("wrong-formula", SIN.inverse(cosine), r"The ratio is a cosine, so it is undone by \(\cos^{-1}\).")
        .also("wrong-operation")
        .slip("sign-error", COS.inverse(-cosine), format_args!(r"The cosine is \({cosine}\), and its sign matters."))
        .also("wrong-value")
        .work("Angle A", "°");
    if asks_area {
        area(w, ab.into(), ac, angle, unit)?;
    }
    w.require(angle > 0)
}

fn from_two_angles(w: &mut Work, unit: &str) -> Option<()> {
    let (ac, at_a, at_c) = (w.int(7..=24), w.int(36..=72), w.int(36..=64));
    let at_b = 180 - at_a - at_c;
    w.require([at_a, at_b, at_c].into_iter().all(is_awkward) && at_a != at_c && at_b != at_c && at_a != at_b)?;
    let top = polar(ac as f64 * SIN.of(at_c).real() / SIN.of(at_b).real(), at_a as f64);
    let facts = format!("AC is {ac} {unit}, angle A is {at_a}° and angle C is {at_c}°.");
    let (diagram, [a, b, c]) = pose(w, &facts, "its area", top, ac as f64);
    let diagram = diagram.angle([c, a, b], format_args!("{at_a}°")).angle([b, c, a], format_args!("{at_c}°"));
    w.figure(diagram.length(a, c, format_args!("{ac} {unit}")).finish());

    let at_b = w
        .step(n(180) - at_a - at_c)
        .slip("left-out", n(180) - at_a, format_args!("Angle C, {at_c}°, must be taken away too."))
        .slip("sign-error", n(180) - at_a + at_c, "Both of the known angles are taken from 180°.")
        .also("wrong-operation")
        .work("Angle B", "°");
    w.require(at_b < 180 && is_awkward(at_b.whole()?))?;
    let ratio = w
        .step(n(ac) / SIN.of(at_b))
        .slip("upside-down", SIN.of(at_b) / ac, "The side goes on top, and the sine underneath.")
        .slip("wrong-value", n(ac) / SIN.of(at_a), format_args!("The angle opposite AC is B, which is {at_b}°."))
        .places(3)
        .work("Ratio of a side to the sine of its opposite angle", "");
    let ab = w
        .step(n(ratio) * SIN.of(at_c))
        .slip("wrong-value", n(ratio) * SIN.of(at_a), format_args!("The angle opposite AB is C, which is {at_c}°."))
        .slip("upside-down", n(ratio) / SIN.of(at_c), "The ratio is side over sine, so multiply it by the sine.")
        .also("wrong-operation")
        .slip("wrong-formula", n(ratio) * COS.of(at_c), "The sine rule uses the sine of every angle.")
        .work("Length AB", unit);
    area(w, ab, ac, at_a.into(), unit)
}

/// Sets the question, and draws the triangle with B at `top` and AC along the `x`-axis.
fn pose(w: &mut Work, facts: &str, wanted: &str, top: Point, base: f64) -> (Diagram, [Point; 3]) {
    let facts = format!("In triangle ABC, {facts}");
    w.prompt(format_args!("{facts} Find {wanted}. {ROUNDING}"));
    let corners = [(0.0, 0.0), top, (base, 0.0)];
    (triangle(facts, corners, 0.0), corners)
}

fn sum_of_squares(w: &mut Work, ab: i64, ac: i64) -> Q {
    w.step(n(ab).pow(2) + n(ac).pow(2))
        .slip("false-rule", (n(ab) + ac).pow(2), "Each side is squared before adding. Squaring their sum gives more.")
        .also("order-of-operations")
        .also("wrong-formula")
        .slip("left-out", n(ab) + n(ac).pow(2), format_args!("AB is squared too, which gives {}.", ab * ab))
        .also("wrong-formula")
        .work("Sum of the squares of AB and AC", "")
}

fn area(w: &mut Work, ab: Q, ac: i64, angle: Q, unit: &str) -> Option<()> {
    let formula = r"The area of a triangle is \(\frac{1}{2}bc\sin A\).";
    let area = w
        .step(n(ab) * ac / 2 * SIN.of(angle))
        .slip("left-out", n(ab) * ac * SIN.of(angle), format_args!("The half is missing. {formula}"))
        .also("wrong-formula")
        .slip("wrong-formula", n(ab) * ac / 2 * COS.of(angle), formula)
        .work("Area of ABC", squared(unit));
    w.require(area > 0)
}
