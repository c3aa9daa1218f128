use crate::generators::maths::calculus::Polynomial;
use crate::working::{Sum, Work, fraction, n};

/// The equation of the tangent or the normal to a quadratic or a cubic.
pub fn tangent_or_normal(w: &mut Work) -> Option<()> {
    let is_cubic = w.by_level(false, true, true) && w.coin();
    let x = w.int(2..=if is_cubic { 3 } else { 4 }) * w.pick(w.by_level(&[1][..], &[1, -1], &[1, -1]));
    let (constant, middle, leading) = (w.signed(1..=9), w.signed(2..=7), w.int(1..=if is_cubic { 2 } else { 4 }));
    let f = match (is_cubic, w.coin()) {
        (false, _) => Polynomial::new('x', &[constant, middle, leading]),
        (true, false) => Polynomial::new('x', &[constant, middle, 0, leading]),
        (true, true) => Polynomial::new('x', &[constant, 0, middle, leading]),
    };
    let is_normal = w.int(1..=4) <= w.by_level(0, 1, 3);
    let line = if is_normal { "normal" } else { "tangent" };
    w.prompt(format_args!(
        r"\(f(x) = {f}\). Find the equation of the {line} to the curve \(y = f(x)\) at \(x = {x}\)."
    ));

    let derivative = f.differentiate(w, 'f');

    let mut gradient = derivative.substitute(w, "Gradient of the tangent", x, None);
    w.require(gradient != 0)?;
    if is_normal {
        let why = r"Perpendicular gradients multiply to give \(-1\), so turn it over and change its sign.";
        gradient = w
            .step(n(-1).divided_by(gradient))
            .slip("sign-error", n(1).divided_by(gradient), why)
            .also("wrong-formula")
            .also("left-out")
            .slip("false-rule", n(-1) * gradient, why)
            .also("wrong-formula")
            .also("upside-down")
            .in_fractions()
            .work("Gradient of the normal", "");
    }

    let y = f.substitute(w, "The point’s y-coordinate", x, None);
    let why = format_args!(r"The line passes through the point, so \(c = y - mx\) with \(x = {x}\) and \(y = {y}\).");
    let intercept = w
        .step(n(y) - fraction(gradient) * x)
        .slip("sign-error", n(y) + fraction(gradient) * x, why)
        .also("wrong-operation")
        .also("wrong-formula")
        .slip("wrong-value", n(x) - fraction(gradient) * y, why)
        .also("wrong-formula")
        .slip("left-out", n(y) - fraction(gradient), why)
        .also("wrong-formula")
        .in_fractions()
        .work(format_args!("Intercept of the {line}"), "");
    let why =
        format_args!(r"The gradient is \({}\) and the intercept is \({}\).", gradient.fraction(), intercept.fraction());
    w.step((gradient, intercept))
        .slip("wrong-value", (gradient, y), why)
        .slip("wrong-value", (intercept, gradient), why)
        .also("wrong-formula")
        .slip("sign-error", (gradient, -intercept), why)
        .show(|&(m, c)| format!(r"Equation of the {line}: \(y = {}\)", Sum::of([(m, "x"), (c, "")])));

    let description = format_args!("The curve y = f(x) and the x-axis, with a dashed line to the curve at x = {x}.");
    w.figure(f.graph(description, &[x], 2.0)?.finish());
    Some(())
}
