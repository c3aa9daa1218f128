use super::{Quadratic, is_surd};
use crate::generators::maths::linear::terms;
use crate::working::{Sum, Work};

/// Completing the square, to solve an equation exactly or to rewrite an expression.
pub fn completing(w: &mut Work) -> Option<()> {
    let half = w.signed(2..=w.by_level(6, 7, 6));
    if w.int(1..=4) <= w.by_level(0, 1, 2) { rewrite(w, half) } else { solve(w, half) }
}

fn square(half: i64) -> String {
    format!("({})^2", terms(1, half).written("x"))
}

/// Writes `x^2 + 2hx` as `(x + h)^2 - h^2` within a line, and returns the two numbers shown.
fn complete(w: &mut Work, half: i64, line: impl Fn(i64, i64) -> String) -> (i64, i64) {
    let (b, excess) = (2 * half, half * half);
    let why = format_args!(r"\({}\) is {excess} too big, so {excess} is taken away.", square(half));
    w.step((half, -excess))
        .slip("sign-error", (half, excess), why)
        .also("wrong-operation")
        .slip("wrong-value", (half, -half.abs()), why)
        .also("left-out")
        .also("wrong-formula")
        .slip("wrong-value", (b, -b * b), format_args!(r"The bracket takes half of \({b}\), which is \({half}\)."))
        .also("wrong-formula")
        .also("false-rule")
        .show(|&(half, spare)| line(half, spare))
}

fn solve(w: &mut Work, half: i64) -> Option<()> {
    let (a, c) = (w.int(w.by_level(1..=1, 1..=2, 2..=4)), w.signed(1..=14));
    let given = Quadratic { a, b: 2 * a * half, c: a * c };
    w.prompt(format_args!(r"Solve \({given} = 0\) by completing the square. Leave a square root in the answer."));
    let mut monic = Quadratic { a: 1, b: 2 * half, c };
    if a > 1 {
        let why = format_args!(r"Every term is divided by {a}, which gives \({monic}\).");
        monic = w
            .step(monic)
            .slip("one-side-only", Quadratic { c: given.c, ..monic }, why)
            .also("left-out")
            .slip("one-side-only", Quadratic { b: given.b, ..monic }, why)
            .also("left-out")
            .show(|monic| format!(r"\({monic} = 0\)"));
    }
    let c = monic.c;
    let (half, spare) = complete(w, monic.b / 2, |half, spare| {
        format!(r"\({} = 0\)", Sum::of([(1, square(half).as_str()), (spare, ""), (c, "")]))
    });

    let total = -spare - c;
    let why =
        format_args!(r"Both numbers change sign as they move: \({} = {total}\).", Sum::of([(-spare, ""), (-c, "")]));
    let error = w.signed(1..=2);
    let total = w
        .step(total)
        .slip("sign-error", c - spare, why)
        .also("wrong-operation")
        .also("arithmetic-slip")
        .slip("arithmetic-slip", total + error, why)
        .show(|total| format!(r"\({} = {total}\)", square(half)));
    w.require(is_surd(total))?;

    let root = format!(r"\sqrt{{{total}}}");
    let (is_both, root) = w
        .step((true, root.clone()))
        .slip("left-out", (false, root), format_args!("{total} has a negative square root as well as a positive one."))
        .slip("one-side-only", (true, total.to_string()), "The square root is taken of both sides.")
        .also("left-out")
        .show(|(is_both, root)| {
            format!(r"\({} = {}{root}\)", terms(1, half).written("x"), if *is_both { r"\pm " } else { "" })
        });
    w.step(-half)
        .slip("sign-error", half, format_args!(r"\({half}\) changes sign when it moves across."))
        .also("wrong-operation")
        .show(|centre| format!(r"\(x = {centre} {} {root}\)", if is_both { r"\pm" } else { "+" }));
    Some(())
}

fn rewrite(w: &mut Work, half: i64) -> Option<()> {
    let (a, c) = (w.int(2..=4) * w.pick(w.by_level(&[1, 1], &[1, 1], &[1, -1])), w.signed(1..=15));
    let given = Quadratic { a, b: 2 * a * half, c };
    w.prompt(format_args!(r"Write \(y = {given}\) in the form \(y = a(x + p)^2 + q\)."));
    let line =
        |bracket: &str, spare: i64, c: i64| format!(r"\(y = {}\)", Sum::of([(a, bracket), (spare, ""), (c, "")]));

    let why = format_args!(r"\({a}\) is taken out of both terms, and \(\frac{{{}}}{{{a}}} = {}\).", given.b, 2 * half);
    let b = w
        .step(2 * half)
        .slip("bracket-error", given.b, why)
        .also("one-side-only")
        .slip("sign-error", -2 * half, why)
        .also("bracket-error")
        .show(|&b| line(&format!("({})", Quadratic { a: 1, b, c: 0 }), 0, c));
    let (half, spare) = complete(w, b / 2, |half, spare| {
        line(&format!("({})", Sum::of([(1, square(half).as_str()), (spare, "")])), 0, c)
    });

    let why = format_args!(r"\({a}\) multiplies the \({spare}\) too, which gives \({}\).", a * spare);
    let spare = w
        .step(a * spare)
        .slip("bracket-error", spare, why)
        .also("left-out")
        .slip("sign-error", -a * spare, why)
        .also("bracket-error")
        .show(|&spare| line(&square(half), spare, c));
    let why = format_args!(r"The numbers come to \({} = {}\).", Sum::of([(spare, ""), (c, "")]), spare + c);
    let error = w.pick(&[-10, -2, 2, 10]);
    w.step(spare + c)
        .slip("sign-error", spare - c, why)
        .also("arithmetic-slip")
        .slip("arithmetic-slip", spare + c + error, why)
        .show(|&total| line(&square(half), total, 0));
    Some(())
}
