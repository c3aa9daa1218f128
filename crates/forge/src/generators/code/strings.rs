use super::{MISREAD, prints, set};
use crate::working::Work;

/// None has a letter twice, so different places give different text.
#[rustfmt::skip]
const WORDS: &[&str] = &[
    "computer", "keyboard", "triangle", "dinosaur", "hospital", "flamingo", "republic", "champion", "platform",
    "daughter", "sandwich", "question",
];

/// A slice, which at harder levels is joined to a letter counted from the end, and then reversed.
pub fn slices(w: &mut Work) -> Option<()> {
    let (word, from, back) = (w.pick(WORDS), w.int(1..=3) as usize, w.int(2..=3) as usize);
    let to = from + w.int(2..=3) as usize;
    let (slice, letter) = (format!("word[{from}:{to}]"), format!("word[-{back}]"));
    let (is_joined, is_reversed) = w.by_level((false, false), (true, false), (true, true));
    let joined = if is_joined { format!("{slice} + {letter}") } else { slice.clone() };
    let shown = if is_reversed { "part[::-1]" } else { "part" };
    set(w, format_args!("word = \"{word}\"\npart = {joined}\nprint({shown})"));

    let step = w
        .step(&word[from..to])
        .slip(MISREAD, &word[from - 1..to - 1], "Places are counted from 0, not 1.")
        .slip(MISREAD, &word[from..=to], format_args!("A slice stops before place {to}."))
        .slip(MISREAD, &word[from - 1..to], "Places are counted from 0, and a slice leaves out its end.")
        .slip(MISREAD, &word[from + 1..=to], format_args!("A slice includes place {from} and leaves out place {to}."))
        .slip(MISREAD, &word[from + 1..to], format_args!("A slice starts at place {from} itself."));
    if !is_joined {
        return prints(step, format_args!("Counting from 0, the slice runs from place {from} to just before {to}."));
    }
    let start = step.show(|part| format!("Counting from 0, `{slice}` is `{part}`."));
    let end = w
        .step(&word[word.len() - back..][..1])
        .slip(MISREAD, &word[word.len() - back - 1..][..1], "From the end, the last letter is at place -1.")
        .show(|end| format!("Counting back from -1, `{letter}` is `{end}`."));
    let part = [start, end].concat();
    if !is_reversed {
        return prints(w.step(part), "`+` joins them.");
    }
    let step = w.step(part.chars().rev().collect()).slip(MISREAD, part, "`[::-1]` reverses the text.");
    prints(step, "`+` joins them, and `[::-1]` reverses the result.")
}

/// Digits that are text until `int` makes a number of them.
pub fn joins(w: &mut Work) -> Option<()> {
    let (a, b, factor) = (w.int(2..=9), w.int(2..=9), w.int(2..=9));
    let (repeats, factor) = w.by_level((1, 1), (2, 1), (2, factor));
    let times = |factor| if factor == 1 { String::new() } else { format!(" * {factor}") };
    let text = format!("text = a{} + b", times(repeats));
    set(w, format_args!("a = \"{a}\"\nb = \"{b}\"\n{text}\nprint(int(text) + len(text){})", times(factor)));

    let text = w
        .step(format!("{}{b}", a.to_string().repeat(repeats as usize)))
        .slip(MISREAD, (a * repeats + b).to_string(), "Digits in quotes are text, so they are joined, not added.")
        .slip(MISREAD, format!("{}{b}", a * repeats), "`*` repeats text. It does not multiply it.")
        .show(|text| format!("`a` and `b` are text, so `text` is `\"{text}\"`."));
    let (number, length): (i64, _) = (text.parse().ok()?, text.len() as i64);
    let step = w
        .step(number + length * factor)
        .slip(MISREAD, format!("{text}{}", length * factor).parse().ok()?, "`int` makes a number, so this `+` adds.")
        .slip(MISREAD, number + (length - 1) * factor, "`len` counts every character, starting from 1.")
        .slip(MISREAD, number + (length + 2) * factor, "The quotes are no part of the text, so `len` leaves them out.")
        .slip(MISREAD, (number + length) * factor, "`*` is worked out before `+`.");
    prints(step, format_args!("`int(text)` is the number {number}, and `len(text)` is {length}."))
}
