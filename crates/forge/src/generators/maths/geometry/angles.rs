use std::iter::repeat_n;

use model::figure::Pen;

use crate::generators::maths::diagram::{DOWN, Diagram, UP, polar};
use crate::working::{Q, Sketch, Work, listed, n, sum_of};

/// An angle found from two joined triangles, or from the angle sum of a polygon.
pub fn missing_angle(w: &mut Work) -> Option<()> {
    if w.coin() { in_triangles(w) } else { in_polygon(w) }
}

/// Isosceles triangle ABC with BC extended to D. Either angle ADC is given, or ACD is isosceles too.
fn in_triangles(w: &mut Work) -> Option<()> {
    let base = w.int(29..=36) * 2;
    let apex = 180 - 2 * base;
    let gives_angle = w.int(1..=4) <= w.by_level(4, 2, 1);
    let far = if gives_angle { w.int(28..=base - 26) } else { base / 2 };
    let (given, wanted) =
        if gives_angle { (format!("angle ADC is {far}°"), "CAD") } else { ("AC = CD".into(), "ADC") };
    let facts = format!("BCD is a straight line, AB = AC, angle BAC is {apex}° and {given}.");
    w.prompt(format_args!("{facts} Find x, the angle {wanted}."));

    let base_angle = isosceles(w, apex.into(), "ABC", "ACB");
    let outside = w
        .step(n(180) - base_angle)
        .slip("wrong-value", n(180) - apex, format_args!("The angle next to it on the line is ACB, {base_angle}°."))
        .slip("false-rule", n(2) * base_angle, "It makes 180° with angle ACB. It need not be twice as big.")
        .also("wrong-formula")
        .also("wrong-operation")
        .miscalculated()
        .work("Angle ACD", "°");
    let x = if gives_angle {
        w.step(n(180) - outside - far)
            .slip("left-out", n(180) - outside, format_args!("The {far}° at D must be taken away too."))
            .slip(
                "wrong-value",
                n(180) - base_angle - far,
                format_args!("In triangle ACD the angle at C is {outside}°."),
            )
            .miscalculated()
            .work("Angle CAD", "°")
    } else {
        isosceles(w, outside, "CAD", "ADC")
    };
    w.require(x > 0 && outside > 0 && outside < 180)?;

    let foot = |degrees: i64| (1.0 / (degrees as f64).to_radians().tan(), 0.0);
    let [a, b, c, d] = [(0.0, 1.0), foot(-base), foot(base), foot(far)];
    let description = format_args!("Triangles ABC and ACD share the side AC. {facts} Angle {wanted} is marked x.");
    let diagram = Diagram::to_scale(description, &[a, b, d])
        .polygon(Pen::Solid, &[a, b, d])
        .line(Pen::Solid, &[a, c])
        .note(a, UP, "A")
        .note(b, DOWN, "B")
        .note(c, DOWN, "C")
        .note(d, DOWN, "D")
        .angle([b, a, c], format_args!("{apex}°"));
    let diagram = if gives_angle {
        diagram.angle([a, d, c], format_args!("{far}°")).angle([c, a, d], "x")
    } else {
        diagram.angle([a, d, c], "x")
    };
    w.figure(diagram.finish());
    Some(())
}

/// Two lines, from the apex of an isosceles triangle to one of its equal angles.
fn isosceles(w: &mut Work, apex: Q, twin: &str, wanted: &str) -> Q {
    let pair = w
        .step(n(180) - apex)
        .slip("wrong-formula", n(360) - apex, "The angles of a triangle add up to 180°, not 360°.")
        .also("false-rule")
        .also("wrong-value")
        .slip(
            "wrong-value",
            n(2) * apex,
            format_args!("{apex}° lies between the equal sides, so it is not one of the pair."),
        )
        .also("false-rule")
        .also("wrong-operation")
        .miscalculated()
        .work(format_args!("Angles {twin} and {wanted} together"), "°");
    w.step(n(pair) / 2)
        .slip("wrong-value", n(apex) / 2, format_args!("The two equal angles share {pair}°, not {apex}°."))
        .slip("false-rule", n(pair) / 3, format_args!("Only two equal angles share the {pair}°, so divide by 2."))
        .also("wrong-value")
        .miscalculated()
        .work(format_args!("Angle {wanted}"), "°")
}

/// A polygon with some angles given and the rest equal. The hardest ask for an exterior angle.
fn in_polygon(w: &mut Work) -> Option<()> {
    let (sides, name) = w.pick(&[(4, "quadrilateral"), (5, "pentagon"), (6, "hexagon")][w.by_level(0..2, 0..3, 1..3)]);
    let equal = if sides == 4 { 2 } else { w.int(2..=3) };
    let typical = 180 - 360 / sides;
    let x = typical + w.signed(2..=12);
    let mut given: Vec<_> = (1..sides - equal).map(|_| typical + w.signed(2..=18)).collect();
    let last = typical * sides - equal * x - given.iter().sum::<i64>();
    w.require((last - typical).abs() <= 25)?;
    given.push(last);
    let labels: Vec<_> = given.iter().map(|angle| format!("{angle}°")).collect();
    let asks_exterior = w.by_level(false, false, true);
    let facts = format!("A {name} has angles of {}. Its other {equal} angles are each x.", listed(&labels));
    w.prompt(format_args!("{facts} Find {}.", if asks_exterior { "the exterior angle next to x" } else { "x" }));

    let triangles = format_args!("A {name} splits into {} triangles of 180° each.", sides - 2);
    let all = w
        .step((n(sides) - 2) * 180)
        .slip("wrong-formula", (n(sides) - 1) * 180, triangles)
        .also("wrong-value")
        .slip("left-out", n(sides) * 180, triangles)
        .also("wrong-formula")
        .work("Sum of all the angles", "°");
    // With only two angles given, missing one would leave nothing to add.
    let missed = usize::from(given.len() > 2);
    let known = w
        .step(sum_of(given.iter().copied()))
        .slip(
            "left-out",
            sum_of(given.iter().copied().skip(missed)),
            format_args!("The angle of {}° has been missed.", given[0]),
        )
        .miscalculated()
        .work("Sum of the given angles", "°");
    let rest = w
        .step(n(all) - known)
        .slip("wrong-value", n(360) - known, format_args!("The angles of this {name} add up to {all}°, not 360°."))
        .also("wrong-formula")
        .also("false-rule")
        .slip("left-out", n(all) - last, format_args!("All the given angles are taken away, which is {known}°."))
        .also("wrong-value")
        .miscalculated()
        .work("Sum of the equal angles", "°");
    let found = w
        .step(n(rest) / equal)
        .slip("wrong-value", n(rest) / sides, format_args!("Only {equal} angles share the {rest}°."))
        .slip("false-rule", n(all) / sides, format_args!("The {name} is not regular: {equal} angles share {rest}°."))
        .also("wrong-formula")
        .also("wrong-value")
        .miscalculated()
        .work("Angle x", "°");
    w.require(found > 0 && found < 180)?;
    if asks_exterior {
        w.step(n(180) - found)
            .slip("wrong-formula", n(360) - found, "An interior angle and its exterior angle add up to 180°.")
            .also("false-rule")
            .also("wrong-value")
            .slip("false-rule", n(360) / sides, format_args!("That needs a regular {name}. Take {found}° from 180°."))
            .also("wrong-formula")
            .work("Exterior angle", "°");
    }
    let corners = given.into_iter().zip(labels);
    w.figure(polygon(&facts, &corners.chain(repeat_n((x, "x".into()), equal as usize)).collect::<Vec<_>>()));
    Some(())
}

/// A polygon with these angles and labels. Drawing every side as a tangent to one circle makes it close.
fn polygon(description: &str, angles: &[(i64, String)]) -> Sketch {
    let mut facing = -90.0;
    let corner = |&(angle, _): &(i64, String)| {
        let turn = (180 - angle) as f64;
        facing += turn;
        polar(1.0 / (turn / 2.0).to_radians().cos(), facing - turn / 2.0)
    };
    let corners: Vec<_> = angles.iter().map(corner).collect();
    let around = |place: usize| [place + 1, place, place + corners.len() - 1].map(|at| corners[at % corners.len()]);
    let outline = Diagram::to_scale(description, &corners).polygon(Pen::Solid, &corners);
    angles.iter().enumerate().fold(outline, |diagram, (place, (_, text))| diagram.angle(around(place), text)).finish()
}
