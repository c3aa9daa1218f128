use crate::generators::maths::calculus::Polynomial;
use crate::working::{Work, fraction, n};

/// A function is found from its rate of change and one value, then used. The hardest start from an acceleration.
pub fn from_a_rate(w: &mut Work) -> Option<()> {
    let shapes: &[fn(&mut Work)] = w.by_level(
        &[from_derivative, from_velocity],
        &[from_derivative, from_derivative, from_velocity, from_acceleration],
        &[from_derivative, from_acceleration],
    );
    w.pick(shapes)(w);
    Some(())
}

fn from_derivative(w: &mut Work) {
    let rate = rate(w, 'x');
    let known = w.pick(w.by_level(&[1, 2][..], &[-1, 1, 2], &[-2, -1]));
    let (value, wanted) = (w.signed(2..=15), w.int((known + 1).max(2)..=4));
    w.prompt(format_args!(r"\(f'(x) = {rate}\) and \(f({known}) = {value}\). Find \(f({wanted})\)."));
    let f = recover(w, rate, ('f', 'C'), (known, value));
    evaluate(w, 'f', f, rate, wanted);
}

fn from_velocity(w: &mut Work) {
    let velocity = rate(w, 't');
    let (known, value) = (w.int(1..=2), w.int(3..=20));
    let wanted = known + w.int(1..=2);
    w.prompt(format_args!(
        "A particle moves along a line with velocity \\(v(t) = {velocity}\\), in metres and seconds. \
         Its displacement is \\(s(t)\\), and \\(s({known}) = {value}\\). Find \\(s({wanted})\\)."
    ));
    let displacement = recover(w, velocity, ('s', 'C'), (known, value));
    evaluate(w, 's', displacement, velocity, wanted);
}

fn from_acceleration(w: &mut Work) {
    let acceleration = Polynomial::new('t', &[2 * w.signed(1..=4), 6 * w.int(1..=2)]);
    let (known, speed, place) = (w.int(1..=2), w.int(2..=15), w.int(3..=20));
    let wanted = known + w.int(1..=2);
    w.prompt(format_args!(
        "A particle moves along a line with acceleration \\(a(t) = {acceleration}\\), in metres and seconds. \
         Its velocity has \\(v({known}) = {speed}\\) and its displacement has \\(s({known}) = {place}\\). \
         Find \\(s({wanted})\\)."
    ));
    let velocity = recover(w, acceleration, ('v', 'C'), (known, speed));
    let displacement = recover(w, velocity, ('s', 'D'), (known, place));
    evaluate(w, 's', displacement, velocity, wanted);
}

/// A linear or quadratic rate whose integral has whole coefficients.
fn rate(w: &mut Work, letter: char) -> Polynomial {
    let (constant, middle) = (w.signed(1..=7), 2 * w.int(1..=5));
    if w.by_level(true, false, false) && w.coin() {
        Polynomial::new(letter, &[constant, middle])
    } else {
        Polynomial::new(letter, &[constant, middle * w.pick(&[1, -1]), 3 * w.int(1..=2)])
    }
}

/// Three lines, which integrate `rate` and find the constant that makes the result `value` at `x`.
fn recover(w: &mut Work, rate: Polynomial, (name, constant): (char, char), (x, value): (i64, i64)) -> Polynomial {
    let integral = rate.integrate(w, name, &format!(" + {constant}"));

    let part = integral.substitute(w, format_args!(r"Value of \({name}({x}) - {constant}\)"), x, Some(rate));
    let why = format_args!(
        r"\({} + {constant} = {value}\), so take \({}\) from \({value}\).",
        part.fraction(),
        part.fraction()
    );
    let found = w
        .step(n(value) - fraction(part))
        .slip("sign-error", n(value) + fraction(part), why)
        .also("wrong-operation")
        .slip("sign-error", fraction(part) - value, why)
        .also("wrong-operation")
        .slip("wrong-value", n(0) - fraction(part), why)
        .also("left-out")
        .in_fractions()
        .work(format_args!(r"Value of \({constant}\)"), "");
    integral.with(0, found)
}

fn evaluate(w: &mut Work, name: char, function: Polynomial, rate: Polynomial, x: i64) {
    function.substitute(w, format_args!(r"Value of \({name}({x})\)"), x, Some(rate));
}
