use std::fmt;

use crate::working::{Q, Sum, Work, q};

/// A number times a power of a letter.
#[derive(Clone, Copy, PartialEq)]
struct Term {
    number: Q,
    letter: char,
    index: Q,
}

/// A term in brackets, raised to a power.
#[derive(Clone, Copy)]
struct Bracket {
    inside: Term,
    power: Q,
}

/// A product of two terms over a third, two of them in brackets with a power.
pub fn index_laws(w: &mut Work) -> Option<()> {
    let letter = w.pick(&['x', 'y', 'a', 'p']);
    let term = |number: i64, index: i64| Term { number: number.into(), letter, index: index.into() };
    let index = |w: &mut Work| w.int(2..=5) * w.pick(w.by_level(&[1][..], &[1, 1, -1], &[1, -1]));
    let (number, power) = w.pick(&[(2, 3), (2, 4), (3, 2), (3, 3), (4, 2), (6, 2)]);
    let first = Bracket { inside: term(number, index(w)), power: power.into() };
    let second = if w.by_level(false, false, true) && w.coin() {
        Bracket { inside: term(w.pick(&[4, 16, 36]), 2 * index(w)), power: q(1, 2) }
    } else {
        Bracket { inside: term(w.int(2..=3), index(w)), power: 2.into() }
    };
    // Whether the second bracket is the divisor, or is on top with the first.
    let is_below = w.coin();
    let (a, b) = (first.expanded().number, second.expanded().number);
    let divides = |&plain: &i64| if is_below { a * plain / b } else { a * b / plain }.whole().is_some();
    let numbers: Vec<_> = (2..=12).filter(divides).collect();
    w.require(!numbers.is_empty())?;
    let plain = term(w.pick(&numbers), index(w));
    let whole = |first: &dyn fmt::Display, second: &dyn fmt::Display| {
        let (factor, divisor): (&dyn fmt::Display, &dyn fmt::Display) =
            if is_below { (&plain, second) } else { (second, &plain) };
        format!(r"\(\frac{{{first} \times {factor}}}{{{divisor}}}\)")
    };
    w.prompt(format_args!(r"Simplify {}, where \({letter} > 0\).", whole(&first, &second)));

    let first = first.expand(w, |first| format!("Expand the first bracket: {}", whole(first, &second)));
    let second = second.expand(w, |second| format!("Expand the second bracket: {}", whole(&first, second)));
    let (factor, divisor) = if is_below { (plain, second) } else { (second, plain) };

    let product = first.with(first.number * factor.number, first.index + factor.index);
    let top = w
        .step(product)
        .slip(
            "false-rule",
            first.with(product.number, first.index * factor.index),
            format_args!(r"Multiplying powers adds their indices, which gives \({}\).", product.index),
        )
        .also("wrong-operation")
        .slip(
            "wrong-operation",
            first.with(first.number + factor.number, product.index),
            format_args!("Only the indices are added. The numbers multiply to give {}.", product.number),
        )
        .also("false-rule")
        .show(|top| format!(r"Multiply on top: \(\frac{{{top}}}{{{divisor}}}\)"));

    let quotient = top.with(top.number / divisor.number, top.index - divisor.index);
    let subtract = format_args!(r"Take the bottom index from the top one, which gives \({}\).", quotient.index);
    let answer = w
        .step(quotient)
        .slip("false-rule", top.with(quotient.number, top.index / divisor.index), subtract)
        .also("wrong-operation")
        .slip("sign-error", top.with(quotient.number, top.index + divisor.index), subtract)
        .also("wrong-operation")
        .also("false-rule")
        .slip("upside-down", top.with(quotient.number, -quotient.index), subtract)
        .also("sign-error")
        .slip(
            "wrong-operation",
            top.with(top.number - divisor.number, quotient.index),
            format_args!(
                r"Only the indices are subtracted. The numbers divide to give \({}\).",
                quotient.number.fraction()
            ),
        )
        .also("false-rule")
        .show(|answer| format!(r"Divide: \({answer}\)"));
    w.require(
        top.index != 0
            && top.index.abs() <= 40
            && answer.number > 0
            && answer.index != 0
            && answer.index.whole().is_some(),
    )
}

impl Term {
    fn with(self, number: Q, index: Q) -> Self {
        Self { number, index, ..self }
    }
}

impl Bracket {
    fn expanded(self) -> Term {
        let Term { number, index, .. } = self.inside;
        self.inside
            .with(self.power.whole().map_or_else(|| number.sqrt(), |power| number.pow(power)), index * self.power)
    }

    fn expand(self, w: &mut Work, line: impl FnOnce(&Term) -> String) -> Term {
        let (Self { inside, power }, right) = (self, self.expanded());
        let number = format_args!(
            r"The number is raised to the power too: \({}^{{{}}} = {}\).",
            inside.number,
            power.fraction(),
            right.number
        );
        let added = if power > 1 { inside.index + power } else { right.index };
        w.step(right)
            .slip("bracket-error", right.with(inside.number, right.index), number)
            .also("left-out")
            .also("false-rule")
            .slip("wrong-operation", right.with(inside.number * power, right.index), number)
            .also("false-rule")
            .also("arithmetic-slip")
            .slip(
                "false-rule",
                right.with(right.number, added),
                format_args!(r"A power of a power multiplies the indices, which gives \({}\).", right.index),
            )
            .also("wrong-operation")
            .show(line)
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let power = match self.index.whole() {
            Some(0) => String::new(),
            Some(1) => self.letter.into(),
            _ => format!("{}^{{{}}}", self.letter, self.index),
        };
        Sum::of([(self.number, power)]).fmt(f)
    }
}

impl fmt::Display for Bracket {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({})^{{{}}}", self.inside, self.power.fraction())
    }
}
