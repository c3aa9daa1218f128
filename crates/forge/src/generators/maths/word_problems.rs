use super::linear::Relation::Equal;
use super::linear::{Group, Linear, terms};
use crate::Generator;
use crate::working::{Calc, Q, Work, n, q};

pub const ALL: &[Generator] = &[
    Generator {
        id: "shopping-bill",
        topic: "word-problems",
        types: &["arithmetic-slip", "wrong-operation", "wrong-value", "unit-error", "left-out"],
        build: shopping,
    },
    Generator {
        id: "forming-an-equation",
        topic: "word-problems",
        types: &["arithmetic-slip", "wrong-operation", "wrong-value", "sign-error", "bracket-error"],
        build: forming,
    },
];

/// An amount in pounds, with both digits of any pence.
fn pounds(amount: Q) -> Calc {
    if amount.whole().is_some() { n(amount) } else { Calc::written(format!("{amount:.2}"), amount) }
}

/// A bill in pounds and pence. Find the change, or work back from the change to a price.
fn shopping(w: &mut Work) -> Option<()> {
    let (cheap, dear) = w.pick(&[("pencil", "notebook"), ("roll", "pie"), ("lemon", "melon"), ("postcard", "magnet")]);
    let (many, few) = (w.int(3..=w.by_level(6, 8, 9)), w.int(2..=4));
    let step = w.by_level(10, 5, 5);
    let (pence, price) = (w.int(25 / step..=90 / step) * step, q(w.int(110 / step..=340 / step) * step, 100));
    let bill = q(many * pence, 100) + price * few;
    let note = if bill < 10 && w.coin() { 10 } else { 20 };
    w.require(many != few && bill < note)?;
    let basket = format_args!("A shopper buys {many} {cheap}s at {pence}p each and {few} {dear}s");
    let change = -bill + note;
    w.between(0, note);
    let is_reversed = w.int(1..=4) <= w.by_level(0, 2, 3);
    if is_reversed {
        w.prompt(format_args!("{basket}. The change from £{note} is £{change:.2}. Find the price of one {dear}."));
    } else {
        w.prompt(format_args!("{basket} at £{price:.2} each. Find the change from £{note}."));
    }

    let small = cost(w, format_args!("Cost of the {cheap}s in pence"), (many, few), pence.into(), "p");
    let why = "There are 100 pence in a pound, so divide by 100.";
    let small = w
        .step(n(small).divided_by(100))
        .slip("unit-error", n(small).divided_by(10), why)
        .slip("unit-error", n(small).divided_by(1000), why)
        .work(format_args!("Cost of the {cheap}s in pounds"), "£");
    let answer = if is_reversed {
        let bill = less(w, "Total bill", note.into(), change, small);
        let large = less(w, format_args!("Cost of the {dear}s"), bill, small, q(pence, 100));
        let why = format_args!("The £{large:.2} is shared between {few} {dear}s.");
        w.step(pounds(large).divided_by(few))
            .slip("wrong-value", pounds(large).divided_by(many), why)
            .slip("wrong-value", pounds(bill).divided_by(few), why)
            .slip("wrong-operation", pounds(large) * few, why)
            .miscalculated()
            .work(format_args!("Price of one {dear}"), "£")
    } else {
        let large = cost(w, format_args!("Cost of the {dear}s"), (few, many), price, "£");
        let bill = w
            .step(pounds(small) + pounds(large))
            .slip(
                "left-out",
                pounds(small) + pounds(price),
                format_args!("The {few} {dear}s cost £{large:.2} together."),
            )
            .also("wrong-value")
            .miscalculated()
            .work("Total bill", "£");
        less(w, "Change", note.into(), bill, large)
    };
    w.require(answer > 0)
}

/// The cost of `count` things, which could be mistaken for the `other` count.
fn cost(w: &mut Work, label: impl std::fmt::Display, (count, other): (i64, i64), each: Q, unit: &str) -> Q {
    let why = format_args!("There are {count} of them, so multiply the price by {count}.");
    w.step(n(count) * pounds(each))
        .slip("wrong-value", n(other) * pounds(each), why)
        .slip("wrong-operation", n(count) + pounds(each), why)
        .miscalculated()
        .work(label, unit)
}

/// Takes away `taken`, which could be mistaken for `other`.
fn less(w: &mut Work, label: impl std::fmt::Display, from: Q, taken: Q, other: Q) -> Q {
    let why = format_args!("£{taken:.2} is taken from £{from:.2}.");
    w.step(pounds(from) - pounds(taken))
        .slip("wrong-operation", pounds(from) + pounds(taken), why)
        .slip("wrong-value", pounds(from) - pounds(other), why)
        .also("left-out")
        .miscalculated()
        .work(label, "£")
}

/// A story becomes an equation, whose solution leads to the answer.
fn forming(w: &mut Work) -> Option<()> {
    w.one_of(&[rectangle, rectangle, prices], &[rectangle, prices, tickets], &[prices, tickets, tickets])
}

fn equation(left: [Group; 2], total: i64) -> Linear {
    Linear::new("x", left, Equal, terms(0, total))
}

/// Solves for something that can only be a whole number above 1.
fn count(w: &mut Work, equation: Linear) -> Option<i64> {
    equation.solve(w)?.whole().filter(|&x| x > 1)
}

fn labelled(equation: &Linear) -> String {
    format!("Equation: {equation}")
}

fn rectangle(w: &mut Work) -> Option<()> {
    let (place, width, extra) = (w.pick(&["lawn", "hall", "pool", "yard"]), w.int(4..=15), w.int(2..=12));
    let perimeter = 4 * width + 2 * extra;
    w.prompt(format_args!(
        "A rectangular {place} is \\(x\\) m wide, and is {extra} m longer than it is wide. \
         Its perimeter is {perimeter} m. Find its area."
    ));
    let sides = |widths, extra| equation([terms(widths, 0), terms(1, extra).times(2)], perimeter);
    let formed = w
        .step(sides(2, extra))
        .slip("sign-error", sides(2, -extra), format_args!(r"The length is {extra} m more: \(x + {extra}\)."))
        .also("wrong-operation")
        .slip("wrong-value", sides(1, extra), "The perimeter has two widths as well as two lengths.")
        .also("left-out")
        .also("wrong-formula")
        .show(labelled);
    let x = count(w, formed)?;
    let why = format_args!("Area is the width, {x} m, times the length, {} m.", x + extra);
    w.step(n(x) * (n(x) + extra))
        .slip("wrong-value", n(x) * extra, why)
        .also("left-out")
        .slip("bracket-error", n(x) * x + extra, why)
        .also("order-of-operations")
        .miscalculated()
        .work("Area", "m^2");
    Some(())
}

fn prices(w: &mut Work) -> Option<()> {
    let (one, other) = w.pick(&[("cap", "shirt"), ("bat", "helmet"), ("lamp", "rug"), ("stool", "chair")]);
    let (a, b, x, gap) = (w.int(2..=4), w.int(2..=4), w.int(8..=20), w.int(2..=7));
    let (sign, word) = w.pick(&[(1, "more"), (-1, "less")]);
    w.require(a != b && x - gap > 3)?;
    let total = a * x + b * (x + sign * gap);
    w.between(0, q(total, b));
    w.prompt(format_args!(
        "A {one} costs \\(x\\) pounds, and a {other} costs £{gap} {word}. \
         Together, {a} {one}s and {b} {other}s cost £{total}. Find the price of a {other}."
    ));
    let bill = |a, b, sign: i64| equation([terms(a, 0), terms(1, sign * gap).times(b)], total);
    let why = format_args!("A {other} costs £{gap} {word} than a {one}.");
    let formed = w
        .step(bill(a, b, sign))
        .slip("sign-error", bill(a, b, -sign), why)
        .also("wrong-operation")
        .slip("wrong-value", bill(b, a, sign), format_args!("There are {a} {one}s and {b} {other}s."))
        .show(labelled);
    let x = count(w, formed)?;
    let price = |sign: i64| if sign > 0 { n(x) + gap } else { n(x) - gap };
    let answer = w
        .step(price(sign))
        .slip("wrong-operation", price(-sign), why)
        .also("sign-error")
        .miscalculated()
        .work(format_args!("Price of a {other}"), "£");
    w.require(answer > 0)
}

fn tickets(w: &mut Work) -> Option<()> {
    let venue = w.pick(&["museum", "cinema", "zoo", "ferry"]);
    let (child, adults, children) = (w.int(3..=7), w.int(8..=30), w.int(8..=30));
    let (adult, sold) = (child + w.int(2..=4), adults + children);
    let total = adult * adults + child * children;
    w.between(0, total);
    w.prompt(format_args!(
        "A {venue} sells {sold} tickets for £{total} in all. Of these, \\(x\\) are adult tickets at £{adult} and the \
         rest are child tickets at £{child}. How much do the child tickets bring in?"
    ));
    let takings = |adult, rest: Group, child| equation([terms(adult, 0), rest.times(child)], total);
    let rest = terms(-1, sold);
    let why = format_args!(r"There are \(x\) adult tickets at £{adult}, and \({sold} - x\) child tickets at £{child}.");
    let formed = w
        .step(takings(adult, rest, child))
        .slip("wrong-value", takings(child, rest, adult), why)
        .slip("sign-error", takings(adult, terms(1, -sold), child), why)
        .also("wrong-operation")
        .show(labelled);
    let x = count(w, formed).filter(|&x| x < sold)?;
    w.step(n(child) * (n(sold) - x))
        .slip("wrong-value", n(child) * x, why)
        .slip("wrong-value", n(adult) * (n(sold) - x), why)
        .slip("bracket-error", n(child) * sold - x, why)
        .also("order-of-operations")
        .miscalculated()
        .work("Income from child tickets", "£");
    Some(())
}
