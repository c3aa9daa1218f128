use crate::Generator;
use crate::working::{Q, Work, n, q};

pub const ALL: &[Generator] = &[
    Generator {
        id: "sharing-in-a-ratio",
        topic: "ratio",
        types: &["arithmetic-slip", "wrong-operation", "wrong-value", "left-out", "one-side-only", "false-rule"],
        build: sharing,
    },
    Generator {
        id: "proportion",
        topic: "ratio",
        types: &["arithmetic-slip", "wrong-operation", "wrong-value", "left-out", "unit-error"],
        build: proportion,
    },
];

/// Three things in a ratio, and the unit that they are measured in.
#[derive(Clone, Copy)]
struct Mixture {
    name: &'static str,
    items: [&'static str; 3],
    unit: &'static str,
}

const MIXTURES: &[Mixture] = &[
    Mixture { name: "A potting mix", items: ["sand", "loam", "compost"], unit: "kg" },
    Mixture { name: "A fruit drink", items: ["lime juice", "mango juice", "water"], unit: "ml" },
    Mixture { name: "A bag of muesli", items: ["nuts", "raisins", "oats"], unit: "g" },
    Mixture { name: "An alloy", items: ["tin", "zinc", "copper"], unit: "g" },
];

/// A three-part ratio, given the total, a difference, or two linked ratios and one amount.
fn sharing(w: &mut Work) -> Option<()> {
    let mixture = w.pick(MIXTURES);
    let shape = w.pick(w.by_level(
        &[from_total as fn(&mut Work, Mixture) -> Option<()>][..],
        &[from_total, from_difference],
        &[from_difference, from_linked_ratios, from_linked_ratios],
    ));
    shape(w, mixture)
}

impl Mixture {
    /// Three rising parts with no common factor, the size of one part, and the sentence that gives the ratio.
    fn draw(self, w: &mut Work) -> ([i64; 3], i64, String) {
        let [a, b, c] =
            w.pick(&[[2, 3, 4], [2, 3, 5], [2, 4, 5], [3, 4, 5], [2, 3, 7], [3, 5, 7], [2, 5, 8], [4, 5, 6]]);
        let [first, second, third] = self.items;
        let sentence = format!(r"{} has {first}, {second} and {third} in the ratio \({a} : {b} : {c}\).", self.name);
        ([a, b, c], w.pick(&[12, 15, 18, 20, 24, 30, 36, 40, 42, 45, 60]), sentence)
    }

    fn one_part(self, w: &mut Work, amount: i64, parts: Q, mistaken: i64) -> Q {
        let why = format_args!("{amount} {} is {parts} parts, so divide by {parts}.", self.unit);
        w.step(n(amount).divided_by(parts))
            .slip("wrong-value", n(amount).divided_by(mistaken), why)
            .slip("wrong-operation", n(amount) * parts, why)
            .miscalculated()
            .work("One part", self.unit)
    }

    fn amount(self, w: &mut Work, item: &str, parts: Q, size: Q, mistaken: i64) -> Q {
        let why = format_args!("That is {parts} parts of {size} {} each.", self.unit);
        w.step(n(parts) * size)
            .slip("wrong-value", n(mistaken) * size, why)
            .also("left-out")
            .slip("wrong-operation", n(parts) + size, why)
            .miscalculated()
            .work(format_args!("Amount of {item}"), self.unit)
    }
}

fn total_parts(w: &mut Work, [a, b, c]: [i64; 3]) -> Q {
    let why = format_args!(r"All three parts are added: \({a} + {b} + {c} = {}\).", a + b + c);
    w.step(n(a) + b + c)
        .slip("left-out", n(a) + c, why)
        .slip("wrong-operation", n(a) * b * c, why)
        .miscalculated()
        .work("Total parts", "")
}

fn from_total(w: &mut Work, mixture: Mixture) -> Option<()> {
    let Mixture { items, unit, .. } = mixture;
    let (parts, size, ratio) = mixture.draw(w);
    let (less, more, spare) = w.pick(&[(0, 1, 2), (0, 2, 1), (1, 2, 0)]);
    let total = parts.iter().sum::<i64>() * size;
    w.between(0, total);
    w.prompt(format_args!(
        "{ratio} There is {total} {unit} in all. Find the difference between the amounts of {} and {}.",
        items[more], items[less]
    ));
    let count = total_parts(w, parts);
    let size = mixture.one_part(w, total, count, parts[more]);
    let [larger, smaller] = [more, less].map(|at| mixture.amount(w, items[at], parts[at].into(), size, parts[spare]));
    w.require(larger > smaller)?;
    let why = format_args!("The difference is {larger} {unit} take away {smaller} {unit}.");
    w.step(n(larger) - smaller)
        .slip("wrong-operation", n(larger) + smaller, why)
        .slip("wrong-value", n(total) - smaller, why)
        .miscalculated()
        .work("Difference", unit);
    Some(())
}

fn from_difference(w: &mut Work, mixture: Mixture) -> Option<()> {
    let Mixture { items: [first, _, third], unit, .. } = mixture;
    let ([a, b, c], size, ratio) = mixture.draw(w);
    let gap = (c - a) * size;
    w.prompt(format_args!("{ratio} It has {gap} {unit} more {third} than {first}. Find the total amount."));
    let why = format_args!("The {gap} {unit} is the gap between {c} parts and {a} parts.");
    let extra = w
        .step(n(c) - a)
        .slip("wrong-operation", n(c) + a, why)
        .slip("wrong-value", n(c) - b, why)
        .work(format_args!("Difference in parts between {third} and {first}"), "");
    let size = mixture.one_part(w, gap, extra, c);
    let count = total_parts(w, [a, b, c]);
    mixture.amount(w, "mixture", count, size, a + c);
    Some(())
}

fn from_linked_ratios(w: &mut Work, mixture: Mixture) -> Option<()> {
    let Mixture { name, items: [first, second, third], unit } = mixture;
    let ((a, b), (c, d)) =
        (w.pick(&[(1, 2), (2, 3), (3, 4), (2, 5)]), w.pick(&[(2, 3), (3, 4), (3, 5), (5, 6), (2, 7)]));
    w.require(q(b, c).parts() == Some((b, c)))?;
    let amount = a * c * w.pick(&[4, 5, 6, 8, 10, 12, 15, 20]);
    w.prompt(format_args!(
        "{name} has {first} and {second} in the ratio \\({a} : {b}\\), and {second} and {third} in the ratio \
         \\({c} : {d}\\). It has {amount} {unit} of {first} and nothing but these three. Find the total amount."
    ));
    let why = format_args!("Both parts of the first ratio are multiplied by {c}, and both of the second by {b}.");
    let parts = w
        .step([a * c, b * c, b * d])
        .slip("one-side-only", [a, b * c, b * d], why)
        .also("left-out")
        .slip("one-side-only", [a * c, b * c, d], why)
        .also("left-out")
        .slip("false-rule", [a * c, b * c, d + b * c - c], why)
        .also("wrong-operation")
        .show(|[a, b, c]| format!(r"Ratio of {first} to {second} to {third}: \({a} : {b} : {c}\)"));
    w.require(parts[0] > 1)?;
    let size = mixture.one_part(w, amount, parts[0].into(), if a > 1 { a } else { parts[1] });
    let count = total_parts(w, parts);
    mixture.amount(w, "mixture", count, size, a + b + d);
    Some(())
}

/// Direct proportion in a recipe or on a map, and inverse proportion in a shared job.
fn proportion(w: &mut Work) -> Option<()> {
    w.one_of(&[recipe, recipe, map], &[recipe, map, shared_job], &[map, shared_job, shared_job])
}

fn recipe(w: &mut Work) -> Option<()> {
    let (item, large, small) = w.pick(&[("flour", "kg", "g"), ("rice", "kg", "g"), ("milk", "litres", "ml")]);
    let (serves, each) = (w.pick(&[4, 6, 8]), w.int(6..=18) * 5);
    let (guests, amount) = (serves + w.pick(&[1, 3, 5, 6, 7]), serves * each);
    let stock = q((guests * each / 100 + w.int(1..=6)).max(11), 10);
    w.between(0, stock * 1000);
    w.prompt(format_args!(
        "A recipe for {serves} people uses {amount} {small} of {item}. A cook has {stock} {large} of {item} and \
         makes the recipe for {guests} people. How much is left, in {small}?"
    ));
    let why = format_args!("The {amount} {small} is shared between {serves} people.");
    let each = w
        .step(n(amount).divided_by(serves))
        .slip("wrong-value", n(amount).divided_by(guests), why)
        .slip("wrong-operation", n(amount) - serves, why)
        .miscalculated()
        .work("For one person", small);
    let why = format_args!("Each of the {guests} people needs {each} {small}.");
    let used = w
        .step(n(each) * guests)
        .slip("wrong-value", n(each) * (guests - serves), why)
        .also("left-out")
        .slip("wrong-operation", n(amount) + (guests - serves), why)
        .also("false-rule")
        .miscalculated()
        .work(format_args!("For {guests} people"), small);
    let why = format_args!("To change {large} to {small}, multiply by 1000.");
    let stock = w
        .step(n(stock) * 1000)
        .slip("unit-error", n(stock) * 100, why)
        .slip("unit-error", n(stock) * 10_000, why)
        .work(format_args!("The cook's {item} in {small}"), small);
    let why = format_args!("The cook uses {used} {small}, which is taken away.");
    let left = w
        .step(n(stock) - used)
        .slip("wrong-value", n(stock) - amount, why)
        .slip("wrong-operation", n(stock) + used, why)
        .miscalculated()
        .work("Left", small);
    w.require(left > 0)
}

fn map(w: &mut Work) -> Option<()> {
    let scale = w.pick(&[10_000, 20_000, 25_000, 40_000, 50_000]);
    let (out, on) = (w.int(5..=14), w.int(2..=9));
    w.prompt(format_args!(
        "A map has a scale of \\(1 : {scale}\\). On the map, a path runs {out} cm to a bridge and then {on} cm more \
         to a farm. Find the real length of the path in km."
    ));
    let drawn = w
        .step(n(out) + on)
        .slip("wrong-operation", n(out) - on, "The path is both stretches, so they are added.")
        .miscalculated()
        .work("Length on the map", "cm");
    w.require(drawn > 0)?;
    let why = format_args!("Each of the {drawn} cm on the map stands for {scale} cm.");
    let real = w
        .step(n(drawn) * scale)
        .slip("left-out", n(out) * scale, why)
        .also("wrong-value")
        .slip("wrong-value", n(drawn) * (scale / 10), why)
        .also("unit-error")
        .miscalculated()
        .work("Real length in centimetres", "cm");
    let mut convert = |length: Q, per: i64, mistaken: i64, name: &str, unit: &str, smaller: &str| {
        w.step(n(length).divided_by(per))
            .slip("unit-error", n(length).divided_by(mistaken), format_args!("There are {per} {smaller} in 1 {unit}."))
            .also("wrong-value")
            .places(4)
            .work(format_args!("Real length in {name}"), unit)
    };
    let metres = convert(real, 100, 1000, "metres", "m", "cm");
    convert(metres, 1000, 100, "kilometres", "km", "m");
    Some(())
}

fn shared_job(w: &mut Work) -> Option<()> {
    let (worker, job) =
        w.pick(&[("painter", "paint a school"), ("picker", "clear an orchard"), ("roofer", "tile a hall")]);
    let (team, joining, before) = (w.int(2..=6), w.int(2..=4), w.int(2..=6));
    let larger = team + joining;
    let days = before + q(team, larger).parts()?.1 * w.int(1..=3);
    w.between(before, days);
    w.prompt(format_args!(
        "{team} {worker}s would take {days} days to {job}. After {before} days, {joining} more join them. \
         They all work at the same rate. How many days does the job take in all?"
    ));
    let why = format_args!("{before} of the {days} days have gone.");
    let remaining = w
        .step(n(days) - before)
        .slip("wrong-operation", n(days) + before, why)
        .slip("wrong-value", n(days) - joining, why)
        .work(format_args!("Days that {team} {worker}s would still need"), "");
    let why = format_args!("The work left would take {team} {worker}s {remaining} days, and these are multiplied.");
    let work = w
        .step(n(team) * remaining)
        .slip("wrong-value", n(team) * days, why)
        .slip("wrong-value", n(larger) * remaining, why)
        .miscalculated()
        .work(format_args!("Work left, in {worker}-days"), "");
    let why = format_args!("The work left is shared between all {larger} {worker}s.");
    let after = w
        .step(n(work) / (n(team) + joining))
        .slip("left-out", n(work) / joining, why)
        .also("wrong-value")
        .slip("wrong-operation", n(work) / (n(team) * joining), why)
        .miscalculated()
        .work("Days that the larger team needs", "");
    w.step(n(before) + after)
        .slip("wrong-value", n(remaining) + after, format_args!("{before} days were worked before the others joined."))
        .miscalculated()
        .work("Days in all", "");
    w.require(remaining > 1)
}
