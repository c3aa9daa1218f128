use model::figure::Pen;

use crate::generators::maths::calculus::Polynomial;
use crate::generators::maths::diagram::point;
use crate::working::{Work, fraction, n};

/// The lower limit, then the upper.
type Limits = [i64; 2];

/// A definite integral: of a polynomial, of brackets to be expanded first, or as the area under a curve.
pub fn definite_integral(w: &mut Work) -> Option<()> {
    let lower = w.pick(w.by_level(&[1, 2][..], &[-2, -1, 1, 2], &[-3, -2, -1]));
    let limits @ [_, upper] = [lower, w.int((lower + 1).max(2)..=w.by_level(4, 4, 3))];
    let shapes: &[fn(&mut Work, Limits) -> Option<Polynomial>] =
        w.by_level(&[plain, area], &[plain, area, brackets], &[area, brackets]);
    let f = w.pick(shapes)(w, limits)?;

    let integral = f.integrate(w, 'F', "");
    let [top, bottom] =
        [upper, lower].map(|x| integral.substitute(w, format_args!(r"Value of \(F({x})\)"), x, Some(f)));
    w.require(top != 0 && bottom != 0)?;
    let why = "The value at the lower limit is taken from the value at the upper limit.";
    w.step(fraction(top) - fraction(bottom))
        .slip("sign-error", fraction(top) + fraction(bottom), why)
        .also("wrong-operation")
        .also("wrong-formula")
        .slip("sign-error", fraction(bottom) - fraction(top), why)
        .also("wrong-formula")
        .also("upside-down")
        .miscalculated()
        .in_fractions()
        .work("Value of the integral", "");
    Some(())
}

const NAMES: &str = r"\(F(x)\) is the integral of \(f(x)\) with no constant term.";

fn plain(w: &mut Work, [lower, upper]: Limits) -> Option<Polynomial> {
    let (constant, middle) = (w.signed(1..=7), 2 * w.signed(1..=4));
    let f = if w.coin() {
        Polynomial::new('x', &[constant, middle, 3 * w.int(1..=3)])
    } else {
        Polynomial::new('x', &[constant, middle, 0, 4 * w.int(1..=2)])
    };
    w.prompt(format_args!(r"Find \(\int_{{{lower}}}^{{{upper}}} f(x)\,dx\), where \(f(x) = {f}\). {NAMES}"));
    Some(f)
}

fn area(w: &mut Work, limits @ [lower, upper]: Limits) -> Option<Polynomial> {
    let (leading, middle) = (w.int(1..=2), w.signed(1..=3));
    // A constant this large leaves the quadratic with no roots, so that all of the area is above the axis.
    let f = Polynomial::new('x', &[middle * middle / (3 * leading) + w.int(3..=12), 2 * middle, 3 * leading]);
    w.prompt(format_args!(
        "Find the area between the curve \\(y = f(x)\\) and the \\(x\\)-axis \
         from \\(x = {lower}\\) to \\(x = {upper}\\), where \\(f(x) = {f}\\). {NAMES}"
    ));
    let mut region = f.curve(lower as f64, upper as f64);
    region.extend([point(upper, 0), point(lower, 0)]);
    let description = format_args!(
        "The curve y = f(x) lies above the x-axis. The region between them is shaded from x = {lower} to x = {upper}."
    );
    w.figure(f.graph(description, &limits, 0.5)?.polygon(Pen::Shaded, &region).finish());
    Some(f)
}

/// `(3x + a)(x + b)`, with one line to expand it.
fn brackets(w: &mut Work, [lower, upper]: Limits) -> Option<Polynomial> {
    let b = w.signed(1..=4);
    // The same parity as b, so that the term in x integrates to a whole number.
    let a = b + 2 * w.int(-2..=2);
    w.require(a != 0 && a != -3 * b)?;
    let (first, second) = (Polynomial::new('x', &[a, 3]), Polynomial::new('x', &[b, 1]));
    w.prompt(format_args!(
        r"Find \(\int_{{{lower}}}^{{{upper}}} f(x)\,dx\), where \(f(x) = ({first})({second})\). {NAMES}"
    ));

    let right = Polynomial::new('x', &[a * b, a + 3 * b, 3]);
    let middle = format_args!(r"The terms in \(x\) come to \({}\).", Polynomial::new('x', &[0, a + 3 * b]));
    let product = n(a) * b;
    let last = format_args!(r"The last term is \({} = {}\).", product.tex(), a * b);
    let expanded = w
        .step(right)
        .slip("left-out", right.with(1, 0.into()), middle)
        .also("bracket-error")
        .also("false-rule")
        .slip("false-rule", right.with(1, (a + b).into()), middle)
        .also("bracket-error")
        .also("left-out")
        .also("arithmetic-slip")
        .slip("sign-error", right.with(0, (-a * b).into()), last)
        .also("bracket-error")
        .slip("false-rule", right.with(0, (a + b).into()), last)
        .also("wrong-operation")
        .also("bracket-error")
        .also("arithmetic-slip")
        .show(|f| format!(r"\(f(x) = {f}\)"));
    Some(expanded)
}
