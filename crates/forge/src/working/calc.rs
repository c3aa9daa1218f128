//! Working that is written out and evaluated together, so that the two cannot disagree.

use std::ops::{Add, Div, Mul, Sub};

use super::words::append;
use super::{Q, q};

/// Enough bytes for most working, which grows in place from its first number.
const ROOM: usize = 64;

#[derive(Clone, Debug)]
pub struct Calc {
    tex: String,
    binding: Binding,
    /// Nothing when the value is irrational.
    exact: Q,
    real: f64,
}

/// How tightly some working holds together, which decides when it needs brackets.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
enum Binding {
    Sum,
    Negative,
    Product,
    Fraction,
    Atom,
}

/// A number to start some working with: `n(6) * 4 / 2`.
pub fn n(value: impl Into<Q>) -> Calc {
    let value = value.into();
    let mut tex = String::with_capacity(ROOM);
    append(&mut tex, value);
    Calc::written(tex, value)
}

/// A number that is written as a fraction even where its decimal ends.
pub fn fraction(value: Q) -> Calc {
    Calc::written(value.fraction(), value)
}

pub fn half() -> Calc {
    fraction(q(1, 2))
}

/// `a + b + …`
pub fn sum_of(terms: impl IntoIterator<Item = impl Into<Calc>>) -> Calc {
    terms.into_iter().map(Into::into).reduce(Add::add).unwrap_or_else(|| n(0))
}

/// `a × b × …`
pub fn product_of(factors: impl IntoIterator<Item = impl Into<Calc>>) -> Calc {
    factors.into_iter().map(Into::into).reduce(Mul::mul).unwrap_or_else(|| n(1))
}

impl Calc {
    /// A value in a notation of the caller's own, such as an unsimplified fraction.
    pub fn written(tex: String, value: Q) -> Self {
        let binding = match tex.as_bytes().first() {
            Some(b'-') => Binding::Negative,
            Some(b'\\') => Binding::Fraction,
            _ => Binding::Atom,
        };
        Self { tex, binding, exact: value, real: value.to_f64() }
    }

    /// A value with no exact form, such as `\pi` or `\sin 40^\circ`.
    pub fn irrational(tex: impl Into<String>, real: f64) -> Self {
        Self { tex: tex.into(), binding: Binding::Atom, exact: Q::NOTHING, real }
    }

    pub fn tex(&self) -> &str {
        &self.tex
    }

    pub fn exact(&self) -> Q {
        self.exact
    }

    pub fn real(&self) -> f64 {
        self.real
    }

    #[must_use]
    pub fn pow(self, power: i32) -> Self {
        let (exact, real) = (self.exact.pow(power.into()), self.real.powi(power));
        let mut tex = self.held(Binding::Atom);
        append(&mut tex, format_args!("^{{{power}}}"));
        Self { tex, binding: Binding::Fraction, exact, real }
    }

    #[must_use]
    pub fn sqrt(self) -> Self {
        let tex = wrapped(r"\sqrt{", self.tex, "}");
        Self { tex, binding: Binding::Fraction, exact: self.exact.sqrt(), real: self.real.sqrt() }
    }

    /// Division written with `÷`. The `/` operator writes a fraction.
    #[must_use]
    pub fn divided_by(self, other: impl Into<Self>) -> Self {
        let other = other.into();
        let (exact, real) = (self.exact / other.exact, self.real / other.real);
        let tex = self.held(Binding::Negative) + r" \div " + &other.held(Binding::Fraction);
        Self { tex, binding: Binding::Product, exact, real }
    }

    fn held(self, needed: Binding) -> String {
        if self.binding >= needed { self.tex } else { wrapped(r"\left(", self.tex, r"\right)") }
    }

    fn after_sign(self) -> String {
        let needed = if self.tex.starts_with('-') { Binding::Atom } else { Binding::Product };
        self.held(needed)
    }
}

fn wrapped(before: &str, mut tex: String, after: &str) -> String {
    tex.insert_str(0, before);
    tex + after
}

/// Two pieces of working are the same mistake, or no mistake, when they come to the same value.
impl PartialEq for Calc {
    fn eq(&self, other: &Self) -> bool {
        (self.real - other.real).abs() <= 1e-9 * self.real.abs()
    }
}

impl<T: Into<Q>> From<T> for Calc {
    fn from(value: T) -> Self {
        n(value)
    }
}

macro_rules! working {
    ($($operator:ident $method:ident $binding:ident |$a:ident, $b:ident| $tex:expr;)*) => {$(
        impl<T: Into<Calc>> $operator<T> for Calc {
            type Output = Self;

            fn $method(self, other: T) -> Self {
                let ($a, $b) = (self, other.into());
                let (exact, real) = ($a.exact.$method($b.exact), $a.real.$method($b.real));
                Self { tex: $tex, binding: Binding::$binding, exact, real }
            }
        }
    )*};
}

working! {
    Add add Sum |a, b| a.tex + " + " + &b.after_sign();
    Sub sub Sum |a, b| a.tex + " - " + &b.after_sign();
    Mul mul Product |a, b| a.held(Binding::Negative) + r" \times " + &b.after_sign();
    Div div Fraction |a, b| wrapped(r"\frac{", a.tex, "}{") + &b.tex + "}";
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_appear_where_the_value_needs_them() {
        let calc = (n(2) + 3) * -4 - n(-1).pow(2) / 2;
        assert_eq!(calc.tex(), r"\left(2 + 3\right) \times \left(-4\right) - \frac{\left(-1\right)^{2}}{2}");
        assert_eq!(calc.exact().to_string(), "-20.5");
    }
}
