//! Two fractions taken from an amount of money.

use super::numerator;
use crate::working::{Q, Work, fraction, n, q};

const SETTINGS: &[(&str, &str, &str)] = &[
    ("A club", "kit", "travel"),
    ("A band", "studio time", "posters"),
    ("A library", "books", "magazines"),
    ("A drama group", "costumes", "lighting"),
];

/// A fraction of a budget is spent, then another. Find what is left, or work back from it to the budget.
pub fn of_amounts(w: &mut Work) -> Option<()> {
    let (who, first, second) = w.pick(SETTINGS);
    let (b, d) = (w.int(3..=w.by_level(5, 8, 8)), w.int(3..=w.by_level(5, 6, 9)));
    let (a, c) = (numerator(w, b), numerator(w, d));
    let of_rest = w.by_level(false, true, true) || w.coin();
    w.require(b != d && (of_rest || q(a, b) + q(c, d) < 1))?;
    let budget = b * d * w.pick(&[4, 6, 10, 12, 20, 30]);
    let spending = format_args!(
        r"It spends \({}\) of the money on {first}, then \({}\) of {} on {second}.",
        q(a, b).fraction(),
        q(c, d).fraction(),
        if of_rest { "what is left" } else { "the original money" }
    );
    if w.int(1..=4) <= w.by_level(0, 1, 3) {
        let left = q(b - a, b) * q(d - c, d) * budget;
        w.prompt(format_args!("{who} has a budget. {spending} That leaves £{left}. Find the budget."));
        return backwards(w, (q(a, b), first), (q(c, d), second), left);
    }
    w.between(0, budget);
    w.prompt(format_args!("{who} has £{budget}. {spending} How much is left?"));

    let budget = Q::from(budget);
    let spent = portion(w, first, (a, b), budget, budget);
    let rest = take(w, format_args!("Left after {first}"), budget, spent, budget);
    let (base, other) = if of_rest { (rest, budget) } else { (budget, rest) };
    let spent = portion(w, second, (c, d), base, other);
    let left = take(w, "Left at the end", rest, spent, budget);
    w.require(rest > 0 && left > 0)
}

/// A fraction of `base`, which could be mistaken for `other`.
fn portion(w: &mut Work, item: &str, (top, bottom): (i64, i64), base: Q, other: Q) -> Q {
    let share = q(top, bottom);
    let why = format_args!(r"The amount spent is \({}\) of £{base}.", share.fraction());
    w.step(fraction(share) * base)
        .slip("left-out", fraction(q(1, bottom)) * base, why)
        .also("wrong-value")
        .slip("wrong-value", fraction(share) * other, why)
        .miscalculated()
        .work(format_args!("Spent on {item}"), "£")
}

/// Takes what is spent from `base`, which could be mistaken for `other`.
fn take(w: &mut Work, label: impl std::fmt::Display, base: Q, spent: Q, other: Q) -> Q {
    let why = format_args!("The £{spent} is taken from £{base}.");
    w.step(n(base) - spent)
        .slip("wrong-operation", n(base) + spent, why)
        .also("sign-error")
        .slip("wrong-value", n(other) - spent, why)
        .also("left-out")
        .miscalculated()
        .work(label, "£")
}

fn backwards(w: &mut Work, (one, first): (Q, &str), (other, second): (Q, &str), money: Q) -> Option<()> {
    let rest = w
        .step(n(1) - fraction(one))
        .slip("wrong-value", n(1) - fraction(other), format_args!(r"\({}\) goes on {first}.", one.fraction()))
        .miscalculated()
        .in_fractions()
        .work(format_args!("Fraction left after {first}"), "");
    let why = format_args!(r"It is \({}\) of the \({}\) that is left.", other.fraction(), rest.fraction());
    let spent = w
        .step(fraction(other) * fraction(rest))
        .slip("wrong-value", fraction(other) * fraction(one), why)
        .slip("wrong-operation", fraction(rest) - fraction(other), why)
        .in_fractions()
        .work(format_args!("Fraction of the budget spent on {second}"), "");
    let why = format_args!(r"\({}\) is taken from the \({}\) that was left.", spent.fraction(), rest.fraction());
    let left = w
        .step(fraction(rest) - fraction(spent))
        .slip("left-out", n(1) - fraction(spent), why)
        .also("wrong-value")
        .slip("wrong-value", fraction(rest) - fraction(other), why)
        .miscalculated()
        .in_fractions()
        .work("Fraction left at the end", "");
    w.require(spent > 0 && left > 0 && rest < 1)?;
    let why = format_args!(r"£{money} is \({}\) of the budget, so divide by that fraction.", left.fraction());
    w.step(n(money).divided_by(fraction(left)))
        .slip("wrong-operation", n(money) * fraction(left), why)
        .also("upside-down")
        .slip("wrong-value", n(money).divided_by(fraction(-left + 1)), why)
        .miscalculated()
        .work("Budget", "£");
    Some(())
}
