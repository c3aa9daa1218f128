use super::linear::Relation::Equal;
use super::linear::{Linear, terms};
use crate::Generator;
use crate::working::{Calc, Sum, Work, n};

pub const ALL: &[Generator] = &[
    Generator {
        id: "equation-with-brackets",
        topic: "equations",
        types: &["sign-error", "arithmetic-slip", "bracket-error", "unlike-terms", "wrong-operation"],
        build: with_brackets,
    },
    Generator {
        id: "equation-with-fractions",
        topic: "equations",
        types: &["sign-error", "arithmetic-slip", "bracket-error", "unlike-terms", "wrong-operation", "one-side-only"],
        build: with_fractions,
    },
    Generator {
        id: "simultaneous-equations",
        topic: "equations",
        types: &["sign-error", "arithmetic-slip", "bracket-error", "wrong-operation", "one-side-only"],
        build: simultaneous,
    },
];

/// `a + b(x + c) = dx + e`, with the bracket first or second.
fn with_brackets(w: &mut Work) -> Option<()> {
    let size = w.by_level(5, 7, 9);
    let (x, a, c) = (w.signed(2..=size), w.signed(2..=size + 3), w.signed(2..=size));
    let b = w.int(2..=size) * w.by_level(1, -1, -1);
    let d = w.int(1..=size);
    let e = a + b * (x + c) - d * x;
    w.require((b - d).abs() > 1 && e != 0 && a + b * c != 0)?;
    let mut left = [terms(0, a), terms(1, c).times(b)];
    left.rotate_left(usize::from(w.coin()));
    let equation = Linear::new(w.pick(&["x", "y", "n"]), left, Equal, terms(d, e));
    w.prompt(format_args!("Solve {equation}"));
    equation.solve(w).map(drop)
}

/// Two fractions that are equal, or that have a given sum or difference.
fn with_fractions(w: &mut Work) -> Option<()> {
    let letter = w.pick(&["x", "y", "n"]);
    Linear::cleared_of_fractions(w, letter, Equal)?.solve(w).map(drop)
}

/// Two equations in two unknowns, solved by substitution or by elimination.
fn simultaneous(w: &mut Work) -> Option<()> {
    let mut unknown = || if w.by_level(true, false, false) { w.int(2..=7) } else { w.signed(2..=7) };
    let solution = (unknown(), unknown());
    w.asks(r"What is \(y\)?");
    if w.int(1..=3) == 1 { by_substitution(w, solution) } else { by_elimination(w, solution) }
}

/// `ax + by = total`.
#[derive(Clone, Copy, PartialEq)]
struct Pair {
    a: i64,
    b: i64,
    total: i64,
}

impl Pair {
    fn through((x, y): (i64, i64), a: i64, b: i64) -> Self {
        Self { a, b, total: a * x + b * y }
    }

    fn written(&self) -> String {
        format!(r"\({} = {}\)", Sum::of([(self.a, "x"), (self.b, "y")]), self.total)
    }

    fn scale(self, w: &mut Work, which: &str, by: i64) -> Self {
        let scaled = Self { a: self.a * by, b: self.b * by, total: self.total * by };
        let every = format_args!("Every term is multiplied by {by}");
        w.step(scaled)
            .slip(
                "one-side-only",
                Self { total: self.total, ..scaled },
                format_args!(r"{every}, so the right side is \({}\).", scaled.total),
            )
            .also("left-out")
            .slip(
                "one-side-only",
                Self { a: self.a, ..scaled },
                format_args!(r"{every}, so the first term is \({}x\).", scaled.a),
            )
            .also("left-out")
            .also("bracket-error")
            .show(|pair| format!("{which} equation times {by}: {}", pair.written()))
    }
}

fn by_substitution(w: &mut Work, (x, y): (i64, i64)) -> Option<()> {
    let (m, a, b) = (w.int(1..=3), w.int(1..=5), w.int(2..=3) * w.by_level(1, 1, -1));
    let (c, other) = (y - m * x, Pair::through((x, y), a, b));
    w.require(c != 0)?;
    let subject = terms(m, c).written("x");
    w.prompt(format_args!(r"Solve \(y = {subject}\) and {} by substitution.", other.written()));

    let with = |y| Linear::new("x", [terms(a, 0), y], Equal, terms(0, other.total));
    let x = w
        .step(with(terms(m, c).times(b)))
        .slip("sign-error", with(terms(m, -c).times(b)), format_args!(r"\(y\) is replaced by \({subject}\)."))
        .also("wrong-value")
        .slip("sign-error", with(terms(m, c).times(-b)), format_args!(r"The second equation has \({b}y\)."))
        .also("wrong-operation")
        .show(|equation| format!(r"Substitute for \(y\): {equation}"))
        .solve(w)?
        .whole()?;
    let plus = |c: i64| if c < 0 { multiple(m, x) - -c } else { multiple(m, x) + c };
    w.step(plus(c))
        .slip("sign-error", plus(-c), format_args!(r"The first equation says \(y = {subject}\)."))
        .also("wrong-operation")
        .miscalculated()
        .work(r"Value of \(y\)", "");
    Some(())
}

fn by_elimination(w: &mut Work, solution: (i64, i64)) -> Option<()> {
    let (b, d) = w.pick(w.by_level(&[(2, 1), (3, 1)], &[(3, 1), (4, 1)], &[(3, 2), (2, 3)]));
    let sign = if w.by_level(true, false, false) { -1 } else { w.pick(&[1, -1]) };
    let (a, c) = (w.int(1..=5), w.int(1..=4));
    let (first, second) = (Pair::through(solution, a, -sign * b), Pair::through(solution, c, d));
    w.require(first.total != 0 && second.total != 0)?;
    w.prompt(format_args!("Solve {} and {} by elimination.", first.written(), second.written()));

    let upper = if d == 1 { first } else { first.scale(w, "First", d) };
    let lower = second.scale(w, "Second", b);
    let (label, done) = if sign > 0 { ("Sum", "added") } else { ("Difference", "subtracted") };
    // The equation with more of `x` goes on top, as it would on paper.
    let (upper, lower) = if sign < 0 && upper.a < lower.a { (lower, upper) } else { (upper, lower) };
    let (slope, total) = (upper.a + sign * lower.a, upper.total + sign * lower.total);
    let eliminated = |slope, total| Linear::multiple("x", slope, total);
    let x = w
        .step(eliminated(slope, total))
        .slip(
            "wrong-operation",
            eliminated(slope, upper.total - sign * lower.total),
            format_args!(r"The right sides are {done} too, which gives \({total}\)."),
        )
        .also("sign-error")
        .also("arithmetic-slip")
        .slip(
            "wrong-operation",
            eliminated(upper.a - sign * lower.a, total),
            format_args!(r"The \(x\) terms are {done} too, which gives \({slope}x\)."),
        )
        .also("sign-error")
        .also("arithmetic-slip")
        .show(|equation| format!("{label} of the equations: {equation}"))
        .divide(w)?
        .whole()?;

    let shared = |rest: Calc| if d == 1 { rest } else { rest / d };
    w.step(shared(n(second.total) - multiple(c, x)))
        .slip(
            "sign-error",
            shared(n(second.total) + multiple(c, x)),
            format_args!(r"\({}\) is taken from both sides of the second equation.", Sum::of([(c, "x")])),
        )
        .also("wrong-operation")
        .miscalculated()
        .in_fractions()
        .work(r"Value of \(y\), from the second equation", "");
    Some(())
}

/// `coefficient × x`, with no `1 ×`.
fn multiple(coefficient: i64, x: i64) -> Calc {
    if coefficient == 1 { n(x) } else { n(coefficient) * x }
}
