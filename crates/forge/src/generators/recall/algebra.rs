//! Brackets and quadratics.

use super::{recall, states};
use crate::Generator;
use crate::working::{Sum, Work};

pub const ALL: &[Generator] = &[
    recall("recall-expanding", "equations", expanding),
    recall("recall-roots", "quadratics", roots),
    recall("recall-two-squares", "quadratics", two_squares),
];

fn linear(slope: i64, constant: i64) -> String {
    Sum::of([(slope, "x"), (constant, "")]).to_string()
}

fn expanding(w: &mut Work) -> Option<()> {
    let (outer, inner) = (w.signed(2..=9), w.signed(2..=9));
    w.prompt(format_args!(r"Expand \({outer}({})\).", linear(1, inner)));
    let step = w
        .step(linear(outer, outer * inner))
        .slip("bracket-error", linear(outer, inner), "The number outside multiplies the second term too.")
        .slip("bracket-error", linear(1, outer * inner), "The number outside multiplies the first term too.")
        .slip("sign-error", linear(outer, -outer * inner), "Like signs multiply to a plus, and unlike to a minus.")
        .slip("wrong-operation", linear(outer, outer + inner), "The two numbers are multiplied, not added.");
    states(step, "Multiply each term by the number outside")
}

fn roots(w: &mut Work) -> Option<()> {
    let (a, b) = (w.signed(1..=9), w.signed(1..=9));
    w.require(a.abs() < b.abs())?;
    let either = |a, b| format!(r"x = {a} \text{{ or }} x = {b}");
    let zero = |root: i64| format!(r"\({}\) is zero when \(x = {root}\).", linear(1, -root));
    w.prompt(format_args!(r"Solve \(({})({}) = 0\).", linear(1, -a), linear(1, -b)));
    let step = w
        .step(either(a, b))
        .slip("false-rule", either(-a, -b), "The roots are not the numbers in the brackets, but their negatives.")
        .slip("sign-error", either(-a, b), zero(a))
        .slip("sign-error", either(a, -b), zero(b));
    states(step, "One bracket or the other is zero")
}

fn two_squares(w: &mut Work) -> Option<()> {
    let root = w.int(3..=12);
    let square = root * root;
    let pair = |a, b| format!("({})({})", linear(1, a), linear(1, b));
    w.prompt(format_args!(r"Factorise \(x^2 - {square}\)."));
    let step = w
        .step(pair(root, -root))
        .slip("false-rule", pair(-root, -root), format_args!(r"That expands to \(x^2 - {}x + {square}\).", 2 * root))
        .slip("sign-error", pair(root, root), format_args!(r"That expands to \(x^2 + {}x + {square}\).", 2 * root))
        .slip("left-out", pair(square, -square), format_args!("The brackets need the square root of {square}."))
        .slip("false-rule", pair(1, -square), format_args!(r"That leaves a middle term, \(-{}x\).", square - 1));
    states(step, "A difference of two squares")
}
