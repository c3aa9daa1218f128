use model::figure::Pen;

use crate::generators::maths::diagram::{DOWN, Diagram, UP, point};
use crate::working::{Q, Sketch, Work, listed, n, sum_of};

struct Bar {
    /// Its value, or the start of its class.
    value: i64,
    name: String,
    frequency: i64,
}

/// The mean of the data in a bar chart, or an estimate of it where the data is grouped.
pub fn mean_from_a_chart(w: &mut Work) -> Option<()> {
    let is_grouped = w.int(1..=2) <= w.by_level(0, 1, 2);
    let (quantity, unit, things, width) = w.pick::<(_, _, _, i64)>(if is_grouped {
        &[("height", "cm", "plants", 10), ("time", "minutes", "journeys", 20), ("mass", "kg", "parcels", 4)]
    } else {
        &[("number", "goals", "matches", 1), ("number", "eggs", "nests", 1), ("number", "people", "homes", 1)]
    });
    let first = w.int(if is_grouped { 1..=2 } else { 2..=3 });
    let count = w.int(w.by_level(3..=3, 3..=4, 3..=4));
    let bar = |place: i64| {
        let value = place * width;
        let name = if is_grouped { format!("{value}–{}", value + width) } else { value.to_string() };
        Bar { value, name, frequency: w.int(2..=w.by_level(9, 12, 15)) }
    };
    let bars: Vec<_> = (first..first + count).map(bar).collect();
    // The right working for one bar must not already be on show for another.
    let mirror = |one: &Bar, other: &Bar| one.value == other.frequency && other.value == one.frequency;
    w.require(!bars.iter().any(|one| bars.iter().any(|other| one.value < other.value && mirror(one, other))))?;
    let (measured, having) = if is_grouped { ("in", "of") } else { ("of", "with") };
    let measure = format!("{quantity} {measured} {unit}");
    let reading = |bar: &Bar| format!("{} {things} {having} {} {unit}", bar.frequency, bar.name);
    let readings: Vec<_> = bars.iter().map(reading).collect();
    let facts = format!("The chart shows {}.", listed(&readings));
    let task = if is_grouped { "Use midpoints to estimate" } else { "Find" };
    w.between(bars.first()?.value, bars.last()?.value + if is_grouped { width } else { 0 });
    w.prompt(format_args!("{facts} {task} the mean {measure}, to 2 decimal places."));

    let subtotal = |bar: &Bar| if is_grouped { class_total(w, bar, width) } else { value_total(w, bar, things) };
    let subtotals: Vec<_> = bars.iter().map(subtotal).collect();
    let frequencies = || bars.iter().map(|bar| bar.frequency);
    let total = w
        .step(sum_of(subtotals.iter().copied()))
        .slip(
            "left-out",
            sum_of(subtotals[1..].iter().copied()),
            format_args!("The first bar’s {} is missing.", subtotals[0]),
        )
        .slip(
            "wrong-value",
            sum_of(frequencies()),
            format_args!("That counts the {things}. Add the totals found above."),
        )
        .miscalculated()
        .work("Overall total", "");
    let size = w
        .step(sum_of(frequencies()))
        .slip(
            "wrong-value",
            sum_of(bars.iter().map(|bar| bar.value)),
            format_args!("The heights of the bars count the {things}."),
        )
        .slip(
            "left-out",
            sum_of(frequencies().skip(1)),
            format_args!("The first bar’s {} {things} count too.", bars[0].frequency),
        )
        .miscalculated()
        .work(format_args!("Number of {things}"), "");
    w.step(n(total) / size)
        .slip("wrong-value", n(total) / count, format_args!("Divide by the {size} {things}, not by the {count} bars."))
        .also("wrong-formula")
        .slip("upside-down", n(size) / total, format_args!("The mean is the total divided by the number of {things}."))
        .also("wrong-operation")
        .also("wrong-formula")
        .work("Mean", "");
    w.figure(chart(&facts, &measure, &bars, is_grouped));
    Some(())
}

fn value_total(w: &mut Work, &Bar { value, frequency, .. }: &Bar, things: &str) -> Q {
    let why = format_args!("There are {frequency} {things} with {value} each, so multiply {value} by {frequency}.");
    w.step(n(value) * frequency)
        .slip("wrong-operation", n(value) + frequency, why)
        .slip("wrong-value", n(value) * value, why)
        .miscalculated()
        .work(format_args!("Total for the bar at {value}"), "")
}

fn class_total(w: &mut Work, Bar { value, name, frequency }: &Bar, width: i64) -> Q {
    let (low, high, frequency) = (*value, value + width, *frequency);
    let midpoint = format_args!("The midpoint of {name} is {}, halfway between its ends.", low + width / 2);
    w.step((n(low) + high) / 2 * frequency)
        .slip("wrong-operation", (n(high) - low) / 2 * frequency, midpoint)
        .also("sign-error")
        .also("wrong-formula")
        .slip("wrong-value", n(high) * frequency, midpoint)
        .also("wrong-formula")
        .slip("left-out", (n(low) + high) * frequency, midpoint)
        .also("wrong-formula")
        .miscalculated()
        .work(format_args!("Total for the bar at {name}"), "")
}

/// Bars ten units apart, each with its frequency on top. Those of grouped data touch.
fn chart(description: &str, measure: &str, bars: &[Bar], is_grouped: bool) -> Sketch {
    let right = bars.len() as i64 * 10;
    let tallest = bars.iter().map(|bar| bar.frequency).max().unwrap_or(1);
    let caption = (right as f64 / 2.0, tallest as f64 / -6.0);
    let axes = Diagram::stretched(description, &[point(0, tallest), point(right, 0), caption])
        .line(Pen::Solid, &[point(0, tallest), point(0, 0), point(right, 0)])
        .note(caption, DOWN, measure);
    let half = if is_grouped { 5 } else { 3 };
    let draw = |diagram: Diagram, (middle, bar): (i64, &Bar)| {
        let (left, right) = (middle - half, middle + half);
        let corners = [point(left, 0), point(right, 0), point(right, bar.frequency), point(left, bar.frequency)];
        diagram.polygon(Pen::Shaded, &corners).note(point(middle, 0), DOWN, &bar.name).note(
            point(middle, bar.frequency),
            UP,
            bar.frequency,
        )
    };
    (5..).step_by(10).zip(bars).fold(axes, draw).finish()
}
