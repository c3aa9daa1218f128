use super::{MISREAD, digits, prints, set};
use crate::working::Work;

/// A list that is changed, at harder levels through a second name, and then indexed.
pub fn lists(w: &mut Work) -> Option<()> {
    let (mut items, at, gone) = (digits(w, 5), w.int(1..=2) as usize, w.int(1..=2) as usize);
    let added = items.pop()?;
    let (name, alias) = w.by_level(("a", ""), ("a", ""), ("b", "b = a\n"));
    let pop = w.by_level(false, true, true).then(|| format!("{name}.pop({gone})\n"));
    let changes = format!("{alias}{name}.append({added})\n{}", pop.as_deref().unwrap_or_default());
    set(w, format_args!("a = {items:?}\n{changes}print(a[{at}] * a[-1])"));

    let step = w.step([&items[..], &[added]].concat()).slip(
        MISREAD,
        [&[added], &items[..]].concat(),
        "`append` adds to the end of a list.",
    );
    let why = if alias.is_empty() { "`append` changes the list itself." } else { "`a` and `b` name the same list." };
    let mut items = step.slip(MISREAD, items, why).show(|items| format!("After `append`, `a` is `{items:?}`."));
    if pop.is_some() {
        let without = |place| [&items[..place], &items[place + 1..]].concat();
        items = w
            .step(without(gone))
            .slip(MISREAD, without(gone - 1), format_args!("`pop({gone})` counts places from 0."))
            .slip(MISREAD, items.clone(), "`pop` takes the item out of the list.")
            .show(|items| format!("After `pop`, `a` is `{items:?}`."));
    }
    let [.., penultimate, last] = items[..] else { return None };
    let step = w.step(items[at] * last).slip(MISREAD, items[at - 1] * last, "Places are counted from 0, not 1.").slip(
        MISREAD,
        items[at] * penultimate,
        "Place -1 is the last item itself.",
    );
    prints(step, format_args!("`a[{at}]` is {} and `a[-1]` is {last}.", items[at]))
}

/// A value that is replaced, and at harder levels read with a default.
pub fn dictionaries(w: &mut Work) -> Option<()> {
    let [pens, cups, new, default, gain] = digits(w, 5)[..] else { return None };
    let (reads, adds) = w.by_level((false, false), (true, false), (true, true));
    let cup = if reads { format!("d.get(\"cup\", {default})") } else { "d[\"cup\"]".into() };
    let more = if adds { format!("d[\"hat\"] = d.get(\"hat\", {gain}) + 1\n") } else { String::new() };
    let total = if adds { "sum(d.values())" } else { "d[\"pen\"] + n" };
    let start = format!("d = {{\"pen\": {pens}, \"cup\": {cups}}}\nd[\"pen\"] = {new}");
    set(w, format_args!("{start}\nn = {cup}\n{more}print({total} * len(d))"));

    let pens = w
        .step(new)
        .slip(MISREAD, pens, "Assigning to a key that is there replaces its value.")
        .slip(MISREAD, pens + new, "`=` replaces the old value. It does not add to it.")
        .show(|pens| format!("The value for `\"pen\"` is replaced by {pens}."));
    if adds {
        let hats = w
            .step(gain + 1)
            .slip(MISREAD, 1, format_args!("For a missing key, `get` gives its default, {gain}."))
            .show(|hats| format!("`\"hat\"` is missing, so it is added with the value {hats}."));
        let sum = pens + cups + hats;
        let step = w.step(sum * 3).slip(MISREAD, sum * 2, NEW_KEY).slip(MISREAD, sum * 4, OLD_KEY);
        return prints(step, format_args!("The values add up to {sum}, and there are 3 keys."));
    }
    let n = w
        .step(cups)
        .slip(MISREAD, if reads { default } else { cups }, "`get` uses its default only for a missing key.")
        .show(|n| format!("`\"cup\"` is there, so `n` is {n}."));
    let step = w
        .step(pens + n * 2)
        .slip(MISREAD, pens + n * 3, OLD_KEY)
        .slip(MISREAD, pens + n, "`len` counts every key, starting from 1.")
        .slip(MISREAD, (pens + n) * 2, "`*` is worked out before `+`.");
    prints(step, "There are still 2 keys.")
}

const NEW_KEY: &str = "Assigning to a missing key adds it.";
const OLD_KEY: &str = "Assigning to a key that is there adds no new key.";
