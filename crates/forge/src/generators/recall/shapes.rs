//! Geometry and trigonometry.

use super::{recall, states};
use crate::Generator;
use crate::working::{Work, half, n, q};

pub const ALL: &[Generator] = &[
    recall("recall-angle-sum", "geometry", angle_sum),
    recall("recall-triangle-area", "geometry", triangle_area),
    recall("recall-circle", "geometry", circle),
    recall("recall-trigonometric-ratio", "trigonometry", ratio),
    recall("recall-exact-value", "trigonometry", exact_value),
];

fn angle_sum(w: &mut Work) -> Option<()> {
    let (polygon, sides) =
        w.pick(&[("a quadrilateral", 4), ("a pentagon", 5), ("a hexagon", 6), ("an octagon", 8), ("a decagon", 10)]);
    w.prompt(format_args!("What do the interior angles of {polygon} add up to?"));
    w.step((n(sides) - 2) * 180)
        .slip("left-out", n(sides) * 180, "There are two fewer triangles than sides.")
        .slip("wrong-formula", (n(sides) - 1) * 180, "There are two fewer triangles than sides, not one fewer.")
        .slip("wrong-value", (n(sides) - 3) * 180, "That counts the diagonals from a corner, not the triangles.")
        .slip("wrong-formula", n(360), "That is the sum of the exterior angles.")
        .slip("false-rule", n(sides) * 90, "Its angles need not be right angles.")
        .work("It splits into two fewer triangles than it has sides", "°");
    Some(())
}

fn triangle_area(w: &mut Work) -> Option<()> {
    let (base, height) = (2 * w.int(2..=6), w.int(3..=9));
    w.prompt(format_args!("A triangle has a base of {base} cm and a height of {height} cm. What is its area?"));
    w.step(half() * base * height)
        .slip("left-out", n(base) * height, "That is the rectangle round it, which must be halved.")
        .slip("wrong-operation", n(base) + height, "Lengths are multiplied to give an area.")
        .slip("false-rule", (n(base) / 2) * (n(height) / 2), "Only one of the two lengths is halved.")
        .slip("wrong-formula", n(2) * (n(base) + height), "That is the perimeter of a rectangle.")
        .work("Half the base times the height", "cm^2");
    Some(())
}

fn circle(w: &mut Work) -> Option<()> {
    let radius = w.int(3..=12);
    let formulas = [
        ("area", r"\pi r^2", radius * radius),
        ("circumference", r"2\pi r", 2 * radius),
        ("", r"\pi r", radius),
        ("", r"2\pi r^2", 2 * radius * radius),
        ("", r"\pi d^2", 4 * radius * radius),
    ];
    let (quantity, formula, right) = w.pick(&formulas[..2]);
    w.prompt(format_args!("What is the {quantity} of a circle of radius {radius}?"));
    let step = formulas.iter().fold(w.step(format!(r"{right}\pi")), |step, (_, used, wrong)| {
        let why = format!(r"That is \({used}\), but the {quantity} is \({formula}\).");
        step.slip("wrong-formula", format!(r"{wrong}\pi"), why)
    });
    states(step, format_args!(r"The {quantity} is \({formula}\)"))
}

fn ratio(w: &mut Work) -> Option<()> {
    let (a, b, long) = w.pick(&[(3, 4, 5), (5, 12, 13), (8, 15, 17), (7, 24, 25), (20, 21, 29)]);
    let (facing, beside) = if w.coin() { (a, b) } else { (b, a) };
    let (opposite, adjacent, hypotenuse) = (("opposite", facing), ("adjacent", beside), ("hypotenuse", long));
    let ratios = [("sin", opposite, hypotenuse), ("cos", adjacent, hypotenuse), ("tan", opposite, adjacent)];
    let (name, top, bottom) = w.pick(&ratios);
    let over = |top: (_, i64), bottom: (_, i64)| q(top.1, bottom.1).fraction();
    w.prompt(format_args!(
        "In a right-angled triangle, the side opposite \\(A\\) is {facing}, the adjacent is {beside} and the \
         hypotenuse is {long}. What is \\(\\{name} A\\)?"
    ));
    let inverted = format!("That is {} over {}.", bottom.0, top.0);
    let step = w.step(over(top, bottom)).slip("upside-down", over(bottom, top), inverted);
    let step = ratios.into_iter().fold(step, |step, (other, top, bottom)| {
        step.slip(
            "wrong-formula",
            over(top, bottom),
            format_args!(r"That is \(\{other} A\), {} over {}.", top.0, bottom.0),
        )
    });
    states(step, format_args!(r"\(\{name}\) is {} over {}", top.0, bottom.0))
}

fn exact_value(w: &mut Work) -> Option<()> {
    const VALUES: [(&str, &[&str]); 6] = [
        (r"\frac{1}{2}", &[r"\sin 30", r"\cos 60"]),
        (r"\frac{\sqrt{2}}{2}", &[r"\sin 45", r"\cos 45"]),
        (r"\frac{\sqrt{3}}{2}", &[r"\sin 60", r"\cos 30"]),
        (r"\frac{\sqrt{3}}{3}", &[r"\tan 30"]),
        ("1", &[r"\tan 45", r"\sin 90", r"\cos 0"]),
        (r"\sqrt{3}", &[r"\tan 60"]),
    ];
    let (right, ratios) = w.pick(&VALUES);
    let asked = w.pick(ratios);
    w.prompt(format_args!(r"What is the exact value of \({asked}^\circ\)?"));
    let step = VALUES.iter().fold(w.step(right.to_owned()), |step, (value, ratios)| {
        step.slip("wrong-value", (*value).to_owned(), format_args!(r"That is \({}^\circ\).", ratios[0]))
    });
    states(step, format_args!(r"\({asked}^\circ\) is one of the values to know"))
}
