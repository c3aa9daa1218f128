use crate::generators::maths::calculus::Polynomial;
use crate::working::{Q, Work, n};

/// A function's value at the point, and its derivative's.
type Values = (Q, Q);

/// A derivative at a point, by the chain rule, the product rule or the quotient rule.
pub fn at_a_point(w: &mut Work) -> Option<()> {
    let x = w.int(2..=w.by_level(2, 3, 3)) * w.pick(w.by_level(&[1][..], &[1, 1, -1], &[1, -1]));
    let shapes: &[fn(&mut Work, i64) -> Option<()>] =
        w.by_level(&[chain, product], &[chain, product, quotient], &[chain, quotient]);
    w.pick(shapes)(w, x)
}

fn chain(w: &mut Work, x: i64) -> Option<()> {
    let (u, power) = (quadratic(w, x), w.int(3..=w.by_level(3, 4, 4)) as i32);
    w.prompt(format_args!(r"\(f(x) = ({u})^{power}\). Find \(f'({x})\), taking \(u(x) = {u}\)."));

    let (value, slope) = values(w, 'u', u, x);
    let rule = format_args!(r"The derivative of \(u^{power}\) is \({power}u^{}\) times \(u'\).", power - 1);
    let times = || n(i64::from(power));
    w.step(times() * n(value).pow(power - 1) * slope)
        .slip("left-out", times() * n(value).pow(power - 1), rule)
        .also("false-rule")
        .also("wrong-formula")
        .slip("wrong-value", times() * n(slope).pow(power - 1), rule)
        .also("false-rule")
        .also("wrong-formula")
        .slip("false-rule", times() * n(value).pow(power) * slope, rule)
        .also("wrong-formula")
        .work("Chain rule", "");
    w.require(slope != 0 && value.abs() <= 20)
}

fn product(w: &mut Work, x: i64) -> Option<()> {
    let ((u, du), (v, dv)) = two_functions(w, x, |u, v| format!("({u})({v})"))?;
    let rule = r"The product rule is \(u'v + uv'\).";
    w.step(n(du) * v + n(u) * dv)
        .slip("false-rule", n(du) * dv, rule)
        .also("wrong-formula")
        .slip("sign-error", n(du) * v - n(u) * dv, rule)
        .also("wrong-formula")
        .slip("wrong-value", n(du) * u + n(v) * dv, rule)
        .also("wrong-formula")
        .work("Product rule", "");
    Some(())
}

fn quotient(w: &mut Work, x: i64) -> Option<()> {
    let ((u, du), (v, dv)) = two_functions(w, x, |u, v| format!(r"\frac{{{u}}}{{{v}}}"))?;
    let rule = r"The quotient rule is \(\frac{u'v - uv'}{v^2}\).";
    w.step((n(du) * v - n(u) * dv) / n(v).pow(2))
        .slip("false-rule", n(du) / dv, rule)
        .also("wrong-formula")
        .slip("sign-error", (n(u) * dv - n(du) * v) / n(v).pow(2), rule)
        .also("wrong-formula")
        .slip("left-out", (n(du) * v - n(u) * dv) / v, rule)
        .also("wrong-formula")
        .in_fractions()
        .work("Quotient rule", "");
    Some(())
}

/// Sets a question on two functions that are `combined`, and works out both at `x`.
fn two_functions(w: &mut Work, x: i64, combined: fn(Polynomial, Polynomial) -> String) -> Option<(Values, Values)> {
    let (u, v) = (quadratic(w, x), quadratic(w, x));
    w.require(u != v)?;
    w.prompt(format_args!(
        r"\(f(x) = {}\). Find \(f'({x})\), taking \(u(x) = {u}\) and \(v(x) = {v}\).",
        combined(u, v)
    ));
    Some((values(w, 'u', u, x), values(w, 'v', v, x)))
}

/// A quadratic whose value at `x` is small.
fn quadratic(w: &mut Work, x: i64) -> Polynomial {
    let (leading, middle) = (w.int(1..=3), -x.signum() * w.int(1..=6));
    Polynomial::new('x', &[w.signed(2..=5) - leading * x * x - middle * x, middle, leading])
}

/// Three lines: the derivative, then the value of the function and of the derivative.
fn values(w: &mut Work, name: char, function: Polynomial, x: i64) -> Values {
    let derivative = function.differentiate(w, name);

    let value = function.substitute(w, format_args!(r"Value of \({name}({x})\)"), x, None);

    (value, derivative.substitute(w, format_args!(r"Value of \({name}'({x})\)"), x, None))
}
