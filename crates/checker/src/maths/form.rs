//! The shape of a value: whether it is worked out, in lowest terms, expanded or factorised.

use material::Form;

use super::expr::{Expr, Op};
use super::number::Number;
use super::statement::Term;

impl Expr {
    fn unsigned(&self) -> &Self {
        match self.unbracketed() {
            Self::Negative(inner) => inner.unbracketed(),
            other => other,
        }
    }

    fn number(&self) -> Option<Number> {
        match self.unsigned() {
            Self::Number(number) => Some(*number),
            _ => None,
        }
    }

    /// The top and bottom of a fraction or mixed number.
    fn fraction(&self) -> Option<(Number, Number)> {
        match self.unsigned() {
            Self::Binary(Op::Divide, top, bottom) => top.number().zip(bottom.number()),
            Self::Binary(Op::Mixed, _, fraction) => fraction.fraction(),
            _ => None,
        }
    }

    /// For a decimal or a number in standard form: the size of its last digit, and its significant figures.
    pub(super) fn precision(&self) -> Option<(f64, usize)> {
        let (number, scale) = match self.unsigned() {
            Self::Binary(Op::Times, number, power) => match power.unbracketed() {
                Self::Binary(Op::Power, ten, exponent) if ten.number()?.value == 10.0 => {
                    let sign = if matches!(exponent.unbracketed(), Self::Negative(_)) { -1.0 } else { 1.0 };
                    (number.number()?, 10_f64.powf(sign * exponent.number()?.value))
                }
                _ => return None,
            },
            other => (other.number()?, 1.0),
        };
        Some((10_f64.powi(-number.decimals) * scale, number.significant))
    }

    pub(super) fn is_number(&self) -> bool {
        self.precision().is_some() || self.fraction().is_some()
    }

    fn has_bracketed_sum(&self) -> bool {
        self.any(&|part| matches!(part, Self::Binary(Op::Times | Op::Beside | Op::Power, a, b) if a.summands().len() + b.summands().len() > 2))
            || self.any(&|part| matches!(part, Self::Negative(a) | Self::Binary(Op::Subtract, _, a) if a.summands().len() > 1))
    }

    /// How many factors it shows, a square counting twice and a 1 not at all.
    fn factor_count(&self) -> f64 {
        let count = |(factor, _): (&Self, bool)| match factor.unsigned() {
            Self::Binary(Op::Power, _, power) => power.number().map_or(1.0, |power| power.value),
            other => f64::from(other.number().is_none_or(|number| number.value != 1.0)),
        };
        self.unsigned().factors().into_iter().map(count).sum()
    }
}

impl Term {
    pub fn is_number(&self) -> bool {
        self.expr().is_some_and(Expr::is_number)
    }

    /// Whether it has `form`, as fully as `answer` has.
    pub fn has_form(&self, form: Form, answer: &Self) -> bool {
        let coprime = |numbers: &[Number]| {
            numbers.iter().all(|number| number.is_whole())
                && numbers.iter().map(|number| number.value).fold(0.0, gcd) == 1.0
        };
        let Some((expr, answer)) = self.expr().zip(answer.expr()) else {
            let ratio: Option<Vec<_>> = self.parts.iter().map(Expr::number).collect();
            return form == Form::LowestTerms && ratio.is_some_and(|parts| coprime(&parts));
        };
        match form {
            Form::Exact => false,
            Form::Number => expr.is_number(),
            Form::Decimal => expr.number().is_some() && !self.unit.as_ref().is_some_and(|unit| unit.is_percent()),
            Form::LowestTerms => match expr.fraction() {
                Some((top, bottom)) => coprime(&[top, bottom]) && bottom.value != 1.0,
                None => {
                    expr.number().is_some_and(Number::is_whole)
                        && self.unit.as_ref().is_none_or(|unit| !unit.is_percent())
                }
            },
            Form::Expanded => !expr.has_bracketed_sum() && expr.summands().len() <= answer.summands().len(),
            Form::Factorised => expr.summands().len() == 1 && expr.factor_count() >= answer.factor_count(),
        }
    }
}

fn gcd(a: f64, b: f64) -> f64 {
    if b == 0.0 { a } else { gcd(b, a % b) }
}
