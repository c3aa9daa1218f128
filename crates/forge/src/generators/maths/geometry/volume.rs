use model::figure::Pen;

use super::{ROUNDING, circle_area, triangle_area};
use crate::generators::maths::diagram::{Diagram, moved, point};
use crate::working::{Point, Q, Work, n, q};

/// How a tank of some length in metres is described, drawn and worked as far as the area of its end.
type Tank = fn(&mut Work, Q, &str) -> Q;

/// The litres that a prism or a cylinder holds, from mixed units, and sometimes how long it takes to fill.
pub fn tank_capacity(w: &mut Work) -> Option<()> {
    let tanks: &[Tank] = w.by_level(&[wedge, trough], &[wedge, trough, drum], &[trough, drum]);
    let tank = w.pick(tanks);
    let metres = q(w.int(8..=25), 10);
    let flow = (w.by_level(false, true, true) && w.coin()).then(|| w.pick(&[5, 10, 25]));
    let question = flow.map_or("How many litres does it hold?".into(), |flow| {
        format!("How long does it take to fill at {flow} litres a minute?")
    });
    let end = tank(w, metres, &format!("{question} A litre is 1000 cm³."));

    let length = w
        .step(n(metres) * 100)
        .slip("unit-error", n(metres) * 10, "There are 100 cm in a metre, not 10.")
        .also("wrong-value")
        .slip("unit-error", n(metres) * 1000, "There are 100 cm in a metre, not 1000.")
        .also("wrong-value")
        .work("Length in cm", "cm");
    let volume = w
        .step(n(end) * length)
        .slip("unit-error", n(end) * metres, format_args!("The area is in cm², so use the length as {length} cm."))
        .also("wrong-value")
        .slip(
            "wrong-formula",
            n(end) * length / 3,
            "Only a pyramid or a cone is divided by 3. This is area times length.",
        )
        .slip("wrong-operation", n(end) + length, "The area of the end is multiplied by the length.")
        .also("wrong-formula")
        .work("Volume", "cm^3");
    let litres = w
        .step(n(volume) / 1000)
        .slip("unit-error", n(volume) / 100, "A litre is 1000 cm³, not 100 cm³.")
        .also("wrong-value")
        .miscalculated()
        .work("Capacity", "litres");
    if let Some(flow) = flow {
        w.step(n(litres) / flow)
            .slip(
                "wrong-operation",
                n(litres) * flow,
                format_args!("Each minute adds {flow} litres, so divide by {flow}."),
            )
            .also("wrong-formula")
            .miscalculated()
            .work("Time to fill", "min");
    }
    Some(())
}

fn wedge(w: &mut Work, metres: Q, question: &str) -> Q {
    let (base, height) = (w.int(4..=9) * 10, w.int(4..=8) * 10);
    let facts = format!(
        "A tank is a prism {metres} m long. \
         Its end is a right-angled triangle with base {base} cm and height {height} cm."
    );
    w.prompt(format_args!("{facts} {question}"));
    let end @ [a, b, c] = [point(0, 0), point(base, 0), point(0, height)];
    w.figure(prism(&facts, &end, metres).right_angle([b, a, c]).finish());
    triangle_area(w, base, height.into(), "cm")
}

fn trough(w: &mut Work, metres: Q, question: &str) -> Q {
    let (bottom, depth) = (w.int(3..=6) * 10, w.int(4..=6) * 10);
    let top = bottom + w.int(1..=3) * 10;
    let facts = format!(
        "A trough is a prism {metres} m long. Its end is a trapezium {depth} cm deep, {top} cm wide at the top and \
         {bottom} cm wide at the bottom."
    );
    w.prompt(format_args!("{facts} {question}"));
    let end = [point(0, 0), point(bottom, 0), point(top, depth), point(0, depth)];
    w.figure(prism(&facts, &end, metres).length(end[3], end[2], format_args!("{top} cm")).finish());
    w.step((n(top) + bottom) / 2 * depth)
        .slip("left-out", (n(top) + bottom) * depth, "The sum of the parallel sides must be halved.")
        .also("wrong-formula")
        .slip(
            "wrong-value",
            (n(top) + depth) / 2 * bottom,
            format_args!("The parallel sides are {top} cm and {bottom} cm."),
        )
        .also("wrong-formula")
        .miscalculated()
        .work("Area of the trapezium", "cm^2")
}

fn drum(w: &mut Work, metres: Q, question: &str) -> Q {
    let diameter = w.int(15..=40) * 2;
    let facts = format!("A tank is a cylinder {metres} m long with a diameter of {diameter} cm.");
    w.prompt(format_args!("{facts} {question}{ROUNDING}"));
    let [a, b, c, d, left, right] = [(0, 0), (8, 0), (8, 12), (0, 12), (0, -2), (8, -2)].map(|(x, y)| point(x, y));
    let diagram = Diagram::to_scale(format_args!("{facts} It stands on one end."), &[left, point(8, 13)])
        .line(Pen::Solid, &[a, d])
        .line(Pen::Solid, &[b, c])
        .half_ellipse(Pen::Solid, a, b, 0.25)
        .half_ellipse(Pen::Solid, c, d, 0.25)
        .half_ellipse(Pen::Solid, d, c, 0.25)
        .line(Pen::Faint, &[a, left, right, b])
        .length(left, right, format_args!("{diameter} cm"))
        .length(b, c, format_args!("{metres} m"));
    w.figure(diagram.finish());
    circle_area(w, diameter, "cm")
}

/// A prism with its base, height and length marked. Its `end` runs anticlockwise from the origin to the `y`-axis.
fn prism(description: &str, end: &[Point], metres: Q) -> Diagram {
    let (origin, foot, top) = (end[0], end[1], end[end.len() - 1]);
    let size = end.iter().fold(0.0, |size: f64, &(x, y)| size.max(x).max(y));
    let behind = |at| moved(at, (0.9, 0.35), size);
    let back: Vec<_> = end[1..].iter().copied().map(behind).collect();
    let outline = Diagram::to_scale(description, &[end, &back].concat())
        .polygon(Pen::Solid, end)
        .line(Pen::Solid, &back)
        .length(origin, foot, format_args!("{} cm", foot.0))
        .length(top, origin, format_args!("{} cm", top.1))
        .length(foot, behind(foot), format_args!("{metres} m"));
    end[1..].iter().fold(outline, |diagram, &corner| diagram.line(Pen::Solid, &[corner, behind(corner)]))
}
