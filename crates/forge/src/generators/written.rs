//! Pieces of working that several topics write.

use std::ops::Add;

use crate::working::{Calc, Q, n};

/// A number that is written as a fraction even where its decimal ends.
pub fn fraction(value: Q) -> Calc {
    Calc::written(value.fraction(), value)
}

/// `a + b + …`
pub fn sum_of(terms: impl IntoIterator<Item = impl Into<Calc>>) -> Calc {
    terms.into_iter().map(Into::into).reduce(Add::add).unwrap_or_else(|| n(0))
}
