use super::{MISREAD, prints, set};
use crate::working::{Work, listed};

/// A total over a `range`, which at harder levels has a step and a product.
pub fn counted(w: &mut Work) -> Option<()> {
    let (start, from) = (w.int(1..=9), w.int(1..=5));
    let (stride, factor) = (w.int(2..=3), w.int(2..=4));
    let (stride, factor, turns) = w.by_level((1, 1, 3), (stride, 1, 4), (stride, factor, 4));
    let to = from + stride * turns;
    let range = if stride == 1 { format!("range({from}, {to})") } else { format!("range({from}, {to}, {stride})") };
    let term = if factor == 1 { "i".into() } else { format!("i * {factor} - 1") };
    set(w, format_args!("total = {start}\nfor i in {range}:\n    total += {term}\nprint(total)"));

    let values = |first, last| (first..=last).map(|turn| from + stride * turn).collect::<Vec<_>>();
    let values = w
        .step(values(0, turns - 1))
        .slip(MISREAD, values(0, turns), format_args!("`range` stops before {to}."))
        .slip(MISREAD, values(1, turns - 1), format_args!("`range` starts at {from} itself."))
        .slip(MISREAD, values(1, turns), format_args!("`range` includes {from} and leaves out {to}."))
        .show(|values| format!("`i` takes the values {}.", listed(values)));
    let terms: Vec<_> = values.iter().map(|i| if factor == 1 { *i } else { i * factor - 1 }).collect();
    let sum: i64 = terms.iter().sum();
    let step = w.step(start + sum).slip(MISREAD, sum, format_args!("`total` starts at {start}, not 0.")).slip(
        MISREAD,
        start + terms.last()?,
        "`total` keeps what was added on every turn, not just the last.",
    );
    prints(step, format_args!("The loop adds {} to {start}.", listed(&terms)))
}

/// A number that grows until it reaches a limit, which it may land on exactly.
pub fn conditional(w: &mut Work) -> Option<()> {
    let (start, gain, is_inclusive) = (w.int(1..=6), w.int(2..=7), w.coin());
    let (factor, turns) = w.by_level((1, 3), (2, 2), (2, 3));
    let after = |turns| (0..turns).fold(start, |n, _| n * factor + gain);
    let (sign, ran) = if is_inclusive { ("<=", turns + 1) } else { ("<", turns) };
    let (limit, change) = (after(turns), if factor == 1 { "n +".into() } else { format!("n * {factor} +") });
    set(w, format_args!("n = {start}\nwhile n {sign} {limit}:\n    n = {change} {gain}\nprint(n)"));

    let boundary = format!("`{limit} {sign} {limit}` is {is_inclusive}");
    let step = w
        .step(after(ran))
        .slip(MISREAD, after(turns + i64::from(!is_inclusive)), format_args!("{boundary}."))
        .slip(MISREAD, after(ran - 1), "The last turn runs in full. The test is made only before a turn.")
        .slip(MISREAD, after(ran + 1), "Once its test is false, the loop does not run again.")
        .slip(MISREAD, after(1), "`while` repeats until its test is false. It is `if` that runs once.")
        .slip(MISREAD, (0..ran).fold(0, |n, _| n * factor + gain), format_args!("`n` starts at {start}, not 0."));
    let values: Vec<_> = (1..=ran).map(after).collect();
    prints(step, format_args!("`n` becomes {}, since {boundary}.", listed(&values)))
}
