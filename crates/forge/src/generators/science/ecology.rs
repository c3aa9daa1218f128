use crate::Generator;
use crate::working::{Calc, Q, Work, listed, n, q, sum_of};

pub const ALL: &[Generator] = &[Generator {
    id: "quadrat-estimate",
    topic: "ecology",
    types: &["arithmetic-slip", "wrong-operation", "wrong-formula", "wrong-value", "left-out", "unit-error"],
    build: quadrat_estimate,
}];

/// A population from quadrat counts, one of them zero. The quadrat may be small, and the site may have a pond.
fn quadrat_estimate(w: &mut Work) -> Option<()> {
    let (plants, site) = w.pick(&[
        ("daisies", "lawn"),
        ("dandelions", "field"),
        ("buttercups", "meadow"),
        ("cowslips", "paddock"),
        ("plantains", "park"),
    ]);
    let (counts, quadrats) = draw_counts(w);
    let (length, width) = (w.int(5..=12) * 5, w.int(1..=2) * 10);
    let pond = w.int(2..=9) * 10 * w.by_level(0, 0, 1);
    let (side, in_centimetres) = w.by_level((q(1, 1), false), (q(1, 2), false), (q(1, 2), true));

    let size = if in_centimetres { format!("{} cm", side * 100) } else { format!("{side} m") };
    let water = if pond > 0 { format!(", including a pond of {pond} m² where none grow") } else { String::new() };
    w.prompt(format_args!(
        "A rectangular {site} is {length} m by {width} m{water}. Square quadrats of side {size}, placed at random on \
         the grass, hold {} {plants}. Estimate the number of {plants} in the {site}.",
        listed(&counts)
    ));

    let (&last, others) = counts.split_last()?;
    let total = w
        .step(sum_of(counts.iter().copied()))
        .slip("left-out", sum_of(others.iter().copied()), format_args!("The last quadrat’s {last} {plants} count too."))
        .miscalculated()
        .work("Total counted", "");
    let mean = w
        .step(n(total) / quadrats)
        .slip("wrong-value", n(total) / (quadrats - 1), format_args!("The empty quadrat counts, making {quadrats}."))
        .also("left-out")
        .miscalculated()
        .work("Mean per quadrat", "");
    let density = if side == 1 { mean } else { per_square_metre(w, mean, side, in_centimetres) };
    let area = growing_area(w, length, width, pond);
    let why = format_args!("Each of the {area} square metres holds about {density}, so multiply these.");
    let estimate = w
        .step(n(density) * area)
        .slip("wrong-value", n(total) * area, why)
        .slip("wrong-operation", n(area) / density, why)
        .miscalculated()
        .work("Estimated population", "");
    w.require(estimate > 0 && estimate.whole().is_some())
}

/// Counts with one zero, which is not the last, and how many there are. The mean is tidy with or without the zero.
fn draw_counts(w: &mut Work) -> (Vec<i64>, i64) {
    let (quadrats, total) = w.pick(&[(5, 20), (5, 30), (5, 40), (5, 16), (5, 24), (5, 32), (6, 30), (6, 15), (6, 45)]);
    let mut counts = vec![1; quadrats as usize - 1];
    for _ in quadrats - 1..total {
        counts[w.int(0..=quadrats - 2) as usize] += 1;
    }
    counts.insert(w.int(0..=quadrats - 2) as usize, 0);
    (counts, quadrats)
}

fn per_square_metre(w: &mut Work, mean: Q, side: Q, in_centimetres: bool) -> Q {
    let misconverted = if in_centimetres { (n(side * 100) * (side * 100)).divided_by(100) } else { n(side) * side };
    let why = format_args!("The area of a square is its side times itself: {side} × {side}.");
    let area = w
        .step(n(side) * side)
        .slip("wrong-formula", n(4) * side, why)
        .slip("wrong-operation", n(side) + side, why)
        .also("wrong-formula")
        .slip("unit-error", misconverted, format_args!("1 m² is 10,000 cm², not 100. In metres, each side is {side}."))
        .work("Area of a quadrat", "m^2");
    let why = format_args!("The mean of {mean} is for only {area} m², so divide by {area}.");
    w.step(n(mean) / area)
        .slip("wrong-operation", n(mean) * area, why)
        .slip("wrong-value", n(mean) / side, why)
        .miscalculated()
        .work("Number per square metre", "")
}

fn growing_area(w: &mut Work, length: i64, width: i64, pond: i64) -> Q {
    let dry = |whole: Calc| if pond > 0 { whole - pond } else { whole };
    w.step(dry(n(length) * width))
        .slip(
            "wrong-formula",
            dry(n(2) * (n(length) + width)),
            format_args!("Area is {length} × {width}, not the perimeter."),
        )
        .slip("left-out", n(length) * width, format_args!("None grow in the pond, so take away its {pond} m²."))
        .miscalculated()
        .work("Area of grass", "m^2")
}
