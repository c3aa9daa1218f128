use super::{MISREAD, prints, set};
use crate::working::Work;

/// A chain of branches, tested on a boundary. Harder levels test the result again.
pub fn branches(w: &mut Work) -> Option<()> {
    let (n, first, second, last) = (w.int(4..=15), w.int(2..=9), w.int(2..=9), w.int(2..=9));
    let (is_inclusive, low) = (w.coin(), n - w.int(1..=3));
    let (sign, taken, missed) = if is_inclusive { (">=", first, second) } else { (">", second, first) };
    let (limit, bonus) = (n + w.int(2..=8), w.int(2..=5));
    let (retest, factor) = w.by_level((false, 1), (true, 1), (true, 2));
    let change = if factor == 1 { format!("n -= {bonus}") } else { format!("n = n * {factor} - {bonus}") };
    let more = if retest { format!("if n > {limit}:\n    {change}\n") } else { String::new() };
    let chain = format!("if n {sign} {n}:\n    n += {first}\nelif n > {low}:\n    n += {second}");
    set(w, format_args!("n = {n}\n{chain}\nelse:\n    n += {last}\n{more}print(n)"));

    let truth = if is_inclusive { "true, so the first branch" } else { "false, so the `elif` branch" };
    let step = w
        .step(n + taken)
        .slip(MISREAD, n + missed, format_args!("`{n} {sign} {n}` is {truth} runs."))
        .slip(MISREAD, n + first + second, "Only the first branch whose test is true runs.")
        .slip(MISREAD, n + taken + last, "`else` runs only when every test above it is false.")
        .slip(MISREAD, taken, "`+=` adds to `n`. It does not replace it.");
    if !retest {
        return prints(step, format_args!("`{n} {sign} {n}` is {truth} adds {taken}."));
    }
    let now = step.show(|now| format!("`{n} {sign} {n}` is {truth} makes `n` {now}."));
    let is_over = now > limit;
    let step = w.step(if is_over { now * factor - bonus } else { now });
    let step = step.slip(MISREAD, now, "A new `if` is always tested, and it uses the new value of `n`.");
    prints(step, format_args!("`{now} > {limit}` is {is_over}."))
}

/// Separate tests joined by `and`, `or` and `not`, each of which may add to a score.
pub fn logic(w: &mut Work) -> Option<()> {
    let (a, b) = (w.int(2..=9), w.int(2..=9));
    let mut tests = vec![
        (format!("a > {} or b < {}", a - 1, b - 1), true, "`or` needs only one side to be true."),
        (format!("a == {a} and b > {}", b + 1), false, "`and` needs both sides to be true."),
        (format!("a >= {a} and b <= {b}"), true, "`>=` and `<=` are true of equal numbers."),
        (format!("a < {a} or b > {b}"), false, "`<` and `>` are false of equal numbers."),
        (format!("not a > {}", a + 2), true, "`not` turns a false test into a true one."),
        (format!("not (a > {} or b == {b})", a + 1), false, "The bracket is true, and `not` reverses all of it."),
        (format!("a != {a} or b % 2 == {}", b % 2), true, "`%` gives the remainder, so the right side is true."),
    ];
    tests.truncate(w.by_level(4, 5, 7));
    let count = w.by_level(2, 3, 4);
    let mut draw = |_| (tests.swap_remove(w.int(0..=tests.len() as i64 - 1) as usize), w.int(2..=9));
    let tests: Vec<_> = (0..count).map(&mut draw).collect();
    let body: Vec<_> = tests.iter().map(|((test, ..), gain)| format!("if {test}:\n    score += {gain}")).collect();
    let start = w.int(1..=9);
    set(w, format_args!("a, b = {a}, {b}\nscore = {start}\n{}\nprint(score)", body.join("\n")));

    let mut score = start;
    for ((test, holds, why), gain) in tests {
        let after = |holds| score + gain * i64::from(holds);
        let step = w.step(after(holds)).slip(MISREAD, after(!holds), why);
        score = step.show(|score| format!("`{test}` is {holds}, so `score` is {score}."));
    }
    let step = w.step(score).slip(MISREAD, score - start, format_args!("`score` starts at {start}, not 0."));
    prints(step, "That is the last test.")
}
