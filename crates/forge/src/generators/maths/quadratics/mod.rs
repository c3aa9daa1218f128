mod completing;
mod factorising;
mod formula;

use std::fmt;

use super::linear::{Group, terms};
use crate::Generator;
use crate::working::{Sum, Work};

pub const ALL: &[Generator] = &[
    Generator {
        id: "quadratic-by-factorising",
        topic: "quadratics",
        types: &["sign-error", "arithmetic-slip", "bracket-error", "wrong-operation", "wrong-value", "left-out"],
        build: factorising::by_factorising,
    },
    Generator {
        id: "quadratic-formula",
        topic: "quadratics",
        types: &[
            "sign-error",
            "arithmetic-slip",
            "bracket-error",
            "wrong-operation",
            "wrong-formula",
            "order-of-operations",
        ],
        build: formula::by_formula,
    },
    Generator {
        id: "completing-the-square",
        topic: "quadratics",
        types: &["sign-error", "arithmetic-slip", "bracket-error", "wrong-value", "left-out", "one-side-only"],
        build: completing::completing,
    },
];

/// `ax^2 + bx + c`.
#[derive(Clone, Copy, PartialEq)]
struct Quadratic {
    a: i64,
    b: i64,
    c: i64,
}

impl fmt::Display for Quadratic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Sum::of([(self.a, "x^2"), (self.b, "x"), (self.c, "")]).fmt(f)
    }
}

/// Two brackets multiplied together.
#[derive(Clone, Copy)]
struct Product(Group, Group);

/// Brackets that expand alike are no mistake.
impl PartialEq for Product {
    fn eq(&self, other: &Self) -> bool {
        self.expanded() == other.expanded()
    }
}

impl fmt::Display for Product {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, second) = (self.0.written("x"), self.1.written("x"));
        match self.0.constant {
            0 => write!(f, "{first}({second})"),
            _ if first == second => write!(f, "({first})^2"),
            _ => write!(f, "({first})({second})"),
        }
    }
}

impl Product {
    fn expanded(self) -> Quadratic {
        let Self(p, q) = self;
        Quadratic { a: p.slope * q.slope, b: p.slope * q.constant + p.constant * q.slope, c: p.constant * q.constant }
    }
}

impl Quadratic {
    fn discriminant(self) -> i64 {
        self.b * self.b - 4 * self.a * self.c
    }

    /// What stands on the right of `left = …` in an equation that rearranges to `self = 0`.
    fn balancing(self, left: Self) -> Group {
        terms(left.b - self.b, left.c - self.c)
    }

    /// Sets `self = 0` disguised by brackets, and writes the lines that expand and rearrange it.
    fn behind_brackets(self, w: &mut Work, instruction: &str) -> Option<Self> {
        let first = terms(self.a, if w.by_level(true, false, false) { 0 } else { w.signed(1..=5) });
        let product = Product(first, terms(1, w.signed(1..=6)));
        let left = product.expanded();
        let right = self.balancing(left);
        w.require(right.constant != 0 && right.slope.abs() < 10)?;
        w.prompt(format_args!(r"Solve \({product} = {}\){instruction}.", right.written("x")));

        let why = format_args!(r"Each term multiplies each term in the other factor: \({product} = {left}\).");
        let signs = format_args!(r"A sign is wrong: \({product} = {left}\).");
        let partial = if first.constant == 0 { product.1.constant } else { 0 };
        let left = w
            .step(left)
            .slip("bracket-error", Self { b: 0, c: left.c + partial, ..left }, why)
            .also("left-out")
            .also("false-rule")
            .slip("sign-error", Self { c: -left.c, ..left }, signs)
            .also("bracket-error")
            .slip("sign-error", Self { b: -left.b, ..left }, signs)
            .also("bracket-error")
            .also("arithmetic-slip")
            .show(|left| format!(r"\({left} = {}\)", right.written("x")));
        Some(left.rearrange(w, right))
    }

    /// Writes the line that takes `right` from both sides of `self = right`.
    fn rearrange(self, w: &mut Work, right: Group) -> Self {
        let moved = Self { b: self.b - right.slope, c: self.c - right.constant, ..self };
        let why = |term: Group| format!(r"\({}\) changes sign when it moves across.", term.written("x"));
        w.step(moved)
            .slip("wrong-operation", Self { b: self.b + right.slope, ..moved }, why(terms(right.slope, 0)))
            .also("sign-error")
            .slip("wrong-operation", Self { c: self.c + right.constant, ..moved }, why(terms(0, right.constant)))
            .also("sign-error")
            .show(|moved| format!(r"\({moved} = 0\)"))
    }
}

/// Whether `number` has a square root that is real and irrational.
fn is_surd(number: i64) -> bool {
    number.checked_isqrt().is_some_and(|root| root * root != number)
}
