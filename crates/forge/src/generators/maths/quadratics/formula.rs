use super::{Quadratic, is_surd};
use crate::working::{Calc, Work, n};

/// One root of a quadratic that does not factorise, which first has to be rearranged and perhaps expanded.
pub fn by_formula(w: &mut Work) -> Option<()> {
    let a = w.int(w.by_level(1..=2, 1..=3, 2..=4));
    let target = Quadratic { a, b: w.signed(3..=9), c: w.int(-8..=2) };
    w.require(target.c != 0 && is_surd(target.discriminant()))?;
    let (sign, which) = w.pick(&[(1, "Larger"), (-1, "Smaller")]);
    let instruction = format!(" by the formula, and give the {} solution to 2 decimal places", which.to_lowercase());
    let quadratic = if w.int(1..=3) <= w.by_level(0, 1, 2) {
        target.behind_brackets(w, &instruction)?
    } else {
        let (b, c) = (target.b, w.signed(1..=6));
        let left = w.pick(&[Quadratic { a, b, c: 0 }, Quadratic { a, b: 0, c: target.c }, Quadratic { a, b, c }]);
        let right = target.balancing(left).written("x");
        w.prompt(format_args!(r"Solve \({left} = {right}\){instruction}."));
        left.rearrange(w, target.balancing(left))
    };
    let Quadratic { a, b, c } = quadratic;
    w.require(b != 0 && c != 0)?;

    let rule = r"The discriminant is \(b^2 - 4ac\).";
    let discriminant = w
        .step(n(b).pow(2) - n(4) * a * c)
        .slip("sign-error", n(b).pow(2) - n(4) * a * -c, format_args!(r"Here \(c = {c}\), sign and all."))
        .also("wrong-value")
        .also("wrong-formula")
        .slip("wrong-formula", n(b).pow(2) + n(4) * a * c, rule)
        .also("sign-error")
        .slip("wrong-formula", n(b).pow(2) - n(2) * a * c, rule)
        .also("wrong-value")
        .miscalculated()
        .work("Discriminant", "")
        .whole()
        .filter(|&discriminant| is_surd(discriminant))?;

    let (top, bottom) = w
        .step((-b, 2 * a))
        .slip("sign-error", (b, 2 * a), format_args!(r"The formula starts with \(-b\), which is \({}\).", -b))
        .also("wrong-formula")
        .slip("wrong-formula", (-b, if a > 2 { a } else { 2 }), format_args!(r"The bottom is \(2a = {}\).", 2 * a))
        .also("left-out")
        .also("wrong-value")
        .show(|(top, bottom)| format!(r"\(x = \frac{{{top} \pm \sqrt{{{discriminant}}}}}{{{bottom}}}\)"));

    let root = || n(discriminant).sqrt();
    let joined = |sign: i64, root: Calc| if sign > 0 { n(top) + root } else { n(top) - root };
    let verb = if sign > 0 { "adds" } else { "subtracts" };
    w.step(joined(sign, root()) / bottom)
        .slip("sign-error", joined(-sign, root()) / bottom, format_args!("The solution wanted {verb} the root."))
        .also("wrong-operation")
        .also("wrong-value")
        .slip(
            "order-of-operations",
            joined(sign, root() / bottom),
            format_args!("All of the top is divided by {bottom}."),
        )
        .also("one-side-only")
        .also("bracket-error")
        .miscalculated()
        .work(format_args!("{which} solution"), "");
    Some(())
}
