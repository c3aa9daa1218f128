use super::{Product, Quadratic};
use crate::generators::maths::linear::{Group, terms};
use crate::working::{Q, Work, q};

/// Expand, rearrange, factorise and solve. At the top level the coefficient of `x^2` is not 1.
pub fn by_factorising(w: &mut Work) -> Option<()> {
    let size = w.by_level(6, 8, 5);
    let first = terms(w.int(w.by_level(1..=1, 1..=1, 2..=3)), w.signed(1..=size));
    let target = Product(first, terms(1, w.signed(1..=size))).expanded();
    factors(target)?;
    let quadratic = target.behind_brackets(w, " by factorising")?;

    let right @ Product(one, other) = factors(quadratic)?;
    let with = |first, second| Product(terms(one.slope, first), terms(other.slope, second));
    let (p, r) = (one.constant, other.constant);
    let why = |wrong: Product| format!(r"Those brackets give \({}\), but \({right}\) works.", wrong.expanded());
    let (negated, swapped, regrouped) = (with(-p, -r), with(r, p), with(p.signum(), p.abs() * r));
    let Product(one, other) = w
        .step(right)
        .slip("sign-error", negated, why(negated))
        .slip("wrong-value", swapped, why(swapped))
        .also("arithmetic-slip")
        .also("bracket-error")
        .slip("arithmetic-slip", regrouped, why(regrouped))
        .also("wrong-value")
        .also("bracket-error")
        .show(|product| format!(r"\({product} = 0\)"));

    let root = |factor: Group| q(-factor.constant, factor.slope);
    let (x1, x2) = (root(one), root(other));
    w.require(x1 != x2)?;
    let why = |factor: Group| format!(r"\({} = 0\) gives \(x = {}\).", factor.written("x"), root(factor).fraction());
    w.step(vec![x1, x2])
        .slip("sign-error", vec![-x1, -x2], format_args!("Both signs are wrong: {}", why(one)))
        .also("wrong-operation")
        .slip("sign-error", vec![x1, -x2], why(other))
        .also("wrong-operation")
        .slip("left-out", vec![x1], format_args!("Either bracket can be zero: {}", why(other)))
        .slip("wrong-operation", vec![if one.slope > 1 { q(1, x1) } else { x1 }, x2], why(one))
        .also("upside-down")
        .show(|roots| either(roots));
    Some(())
}

/// The factors, if it has two different ones with whole numbers in them, no common factor and no missing term.
fn factors(quadratic: Quadratic) -> Option<Product> {
    let Quadratic { a, b, c } = quadratic;
    let root = Q::from(quadratic.discriminant()).sqrt().whole().filter(|&root| root > 0 && b != 0 && c != 0)?;
    let factor = |root: i64| q(b + root, 2 * a).parts().map(|(constant, slope)| terms(slope, constant));
    let (one, other) = (factor(root)?, factor(-root)?);
    let product = if one.slope < other.slope { Product(other, one) } else { Product(one, other) };
    (product.expanded() == quadratic).then_some(product)
}

fn either(roots: &[Q]) -> String {
    let cases: Vec<_> = roots.iter().map(|root| format!("x = {}", root.fraction())).collect();
    format!(r"\({}\)", cases.join(r" \text{ or } "))
}
