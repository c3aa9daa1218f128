use crate::working::{Q, Work, n, q};

/// What is measured, of what, its unit, and a typical size.
type Setting = (&'static str, &'static str, &'static str, i64);

const SETTINGS: &[Setting] = &[
    ("mass", "dogs", "kg", 24),
    ("height", "trees", "m", 18),
    ("length", "bridges", "m", 35),
    ("time", "swimmers", "s", 48),
];

/// A mean is turned back into a total, to find a value that joins or leaves, a combined mean or one group's mean.
pub fn means_and_totals(w: &mut Work) -> Option<()> {
    let setting = w.pick(SETTINGS);
    let shapes: &[fn(&mut Work, Setting) -> Option<()>] =
        w.by_level(&[one_changes, combined], &[one_changes, combined, other_group], &[combined, other_group]);
    w.pick(shapes)(w, setting)
}

fn one_changes(w: &mut Work, (measure, things, unit, typical): Setting) -> Option<()> {
    let (count, before) = (w.int(4..=9), typical + w.int(-4..=6));
    let after = before + w.signed(1..=(typical / 20).max(1));
    let joins = w.by_level(true, false, false) || w.coin();
    let (event, change) = if joins { ("is added", 1) } else { ("is taken out", -1) };
    w.prompt(format_args!(
        "The mean {measure} of {count} {things} is {before} {unit}. One {event}, and the mean becomes {after} {unit}. \
         Find the {measure} of that one."
    ));

    let old = total(w, "Total before", count.into(), before, after, unit);
    let changed = |change| if change > 0 { n(count) + 1 } else { n(count) - 1 };
    let count = w
        .step(changed(change))
        .slip("wrong-operation", changed(-change), format_args!("One {event}, which makes {}.", count + change))
        .also("sign-error")
        .work(format_args!("Number of {things} after"), "");
    let new = total(w, "Total after", count, after, before, unit);
    let (more, less) = if joins { (new, old) } else { (old, new) };
    let why = format_args!("It is the difference between the totals, {more} and {less}.");
    let value = w
        .step(n(more) - less)
        .slip("wrong-value", n(after.max(before)) - after.min(before), why)
        .also("false-rule")
        .slip("wrong-operation", n(more) + less, why)
        .also("sign-error")
        .miscalculated()
        .work(format_args!("Its {measure}"), unit);
    w.require(value > 0)
}

fn combined(w: &mut Work, (measure, things, unit, typical): Setting) -> Option<()> {
    let [(count_a, mean_a), (count_b, mean_b)] = groups(w, typical);
    w.between(mean_a.min(mean_b), mean_a.max(mean_b));
    w.prompt(format_args!(
        "Group A has {count_a} {things} with a mean {measure} of {mean_a} {unit}. Group B has {count_b} with a mean of \
         {mean_b} {unit}. Find the mean for both groups together."
    ));

    let a = total(w, "Total for group A", count_a.into(), mean_a, mean_b, unit);
    let b = total(w, "Total for group B", count_b.into(), mean_b, mean_a, unit);
    let both = w
        .step(n(a) + b)
        .slip("left-out", n(a) + mean_b, format_args!("All of group B counts, and its total is {b} {unit}."))
        .also("wrong-value")
        .miscalculated()
        .work("Total for both groups", unit);
    let count = w
        .step(n(count_a) + count_b)
        .slip("wrong-value", n(count_a) + mean_b, format_args!("Group B has {count_b} {things}. {mean_b} is its mean."))
        .slip("wrong-operation", n(count_a) * count_b, "The groups are put together, so their sizes are added.")
        .work(format_args!("Number of {things}"), "");
    w.step(n(both) / count)
        .slip(
            "false-rule",
            (n(mean_a) + mean_b) / 2,
            "The groups differ in size, so their means cannot just be averaged.",
        )
        .also("wrong-formula")
        .also("wrong-value")
        .slip("wrong-value", n(both) / 2, format_args!("Divide by the {count} {things}, not by the 2 groups."))
        .also("wrong-formula")
        .work("Mean for both groups", unit);
    Some(())
}

fn other_group(w: &mut Work, (measure, things, unit, typical): Setting) -> Option<()> {
    let [(count_a, mean_a), (count_b, mean_b)] = groups(w, typical);
    let count = count_a + count_b;
    let mean = q(count_a * mean_a + count_b * mean_b, count).whole()?;
    w.prompt(format_args!(
        "The mean {measure} of {count} {things} is {mean} {unit}. Group A is {count_a} of them, with a mean of \
         {mean_a} {unit}. The rest are group B. Find the mean for group B."
    ));

    let both = total(w, "Total for both groups", count.into(), mean, mean_a, unit);
    let a = total(w, "Total for group A", count_a.into(), mean_a, mean, unit);
    let b = w
        .step(n(both) - a)
        .slip("left-out", n(both) - mean_a, format_args!("All of group A is taken away, and its total is {a} {unit}."))
        .also("wrong-value")
        .slip("wrong-operation", n(both) + a, "Group B is what is left, so group A is taken away.")
        .also("sign-error")
        .miscalculated()
        .work("Total for group B", unit);
    let count_b = w
        .step(n(count) - count_a)
        .slip(
            "wrong-operation",
            n(count) + count_a,
            format_args!("The {count} already include the {count_a} in group A."),
        )
        .also("sign-error")
        .miscalculated()
        .work("Number in group B", "");
    w.step(n(b) / count_b)
        .slip("wrong-value", n(b) / count, format_args!("Group B has {count_b} {things}, not {count}."))
        .slip("false-rule", n(2) * mean - mean_a, "The groups differ in size, so the overall mean is not halfway.")
        .also("wrong-formula")
        .work("Mean for group B", unit);
    w.require(b > 0)
}

/// The sizes and means of two unequal groups whose overall mean is whole.
fn groups(w: &mut Work, typical: i64) -> [(i64, i64); 2] {
    let (a, b) = w.pick(&[(1, 2), (2, 1), (2, 3), (3, 2), (1, 3), (3, 1), (1, 4), (4, 1)]);
    let (size, mean, spread) = (w.int(2..=w.by_level(4, 6, 9)), typical + w.int(-3..=6), w.signed(1..=2));
    [(a * size, mean + b * spread), (b * size, mean - a * spread)]
}

/// `other` is the mean that could be taken by mistake.
fn total(w: &mut Work, label: &str, count: Q, mean: i64, other: i64, unit: &str) -> Q {
    w.step(n(count) * mean)
        .slip(
            "wrong-value",
            n(count) * other,
            format_args!("The mean of these {count} is {mean} {unit}, not {other} {unit}."),
        )
        .slip("wrong-operation", n(mean) / count, "A total is the mean multiplied by how many there are.")
        .also("wrong-formula")
        .miscalculated()
        .work(label, unit)
}
