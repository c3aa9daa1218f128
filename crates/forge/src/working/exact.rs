//! Exact numbers.

use std::fmt;
use std::ops::{Add, Div, Mul, Neg, Sub};

use num_rational::Rational64;
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub, Signed, ToPrimitive};

/// A fraction, or nothing after an overflow or a division by zero, which a planted mistake can easily cause.
/// Nothing is written as [`Q::UNDEFINED`], and a passage that holds that mark is drawn again.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Q(Option<Rational64>);

/// `top / bottom`.
pub fn q(top: impl Into<Q>, bottom: impl Into<Q>) -> Q {
    top.into() / bottom.into()
}

impl Q {
    pub const UNDEFINED: char = '\u{fffd}';
    pub const NOTHING: Self = Self(None);

    /// `value` to so many decimal places.
    pub fn rounded(value: f64, places: u32) -> Self {
        let scale = 10_i64.pow(places);
        // The nudge rounds an exact half away from zero even where the float falls just short of it.
        let scaled = (value * scale as f64 * (1.0 + 1e-12)).round().to_i64();
        Self(scaled.map(|scaled| Rational64::new(scaled, scale)))
    }

    pub fn to_f64(self) -> f64 {
        self.parts().map_or(f64::NAN, |(top, bottom)| top as f64 / bottom as f64)
    }

    /// The top and bottom, in lowest terms.
    pub fn parts(self) -> Option<(i64, i64)> {
        self.0.map(Rational64::into_raw)
    }

    pub fn whole(self) -> Option<i64> {
        self.0.filter(Rational64::is_integer).map(|value| value.to_integer())
    }

    /// How many decimal places it takes, if it ends within six.
    pub fn places(self) -> Option<u32> {
        let (_, bottom) = self.parts()?;
        (0..=6).find(|&places| 10_i64.pow(places) % bottom == 0)
    }

    /// Whether it is within 1% of `other`, so that the difference could be put down to rounding.
    pub fn is_near(self, other: Self) -> bool {
        (self - other).abs() * 100 <= other.abs()
    }

    #[must_use]
    pub fn abs(self) -> Self {
        Self(self.0.map(|value| value.abs()))
    }

    #[must_use]
    pub fn pow(self, power: i64) -> Self {
        let raised = (0..power.abs()).fold(Self::from(1), |product, _| product * self);
        if power < 0 { q(1, raised) } else { raised }
    }

    /// The square root, if it is exact.
    #[must_use]
    pub fn sqrt(self) -> Self {
        let root = |square: i64| square.checked_isqrt().filter(|root| root * root == square);
        Self(self.parts().and_then(|(top, bottom)| Some(Rational64::new(root(top)?, root(bottom)?))))
    }

    /// LaTeX for a whole number or a fraction, never a decimal.
    pub fn fraction(self) -> String {
        match self.parts() {
            None => Self::UNDEFINED.into(),
            Some((top, 1)) => top.to_string(),
            Some((top, bottom)) => format!(r"{}\frac{{{}}}{{{bottom}}}", if top < 0 { "-" } else { "" }, top.abs()),
        }
    }
}

/// LaTeX for a decimal where it ends, and otherwise a fraction. `{:.2}` pads a decimal with zeros.
impl fmt::Display for Q {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let (Some(whole), None | Some(0)) = (self.whole(), f.precision()) {
            return whole.fmt(f);
        }
        let Some(((top, bottom), places)) = self.parts().zip(self.places()) else {
            return f.write_str(&self.fraction());
        };
        // In integers, which are exact at any size and are written several times faster than floats.
        let places = f.precision().unwrap_or(0).max(places as usize);
        let (sign, top, bottom) = (if top < 0 { "-" } else { "" }, top.unsigned_abs(), bottom.unsigned_abs());
        write!(f, "{sign}{}.{:0places$}", top / bottom, top % bottom * (10_u64.pow(places as u32) / bottom))
    }
}

impl From<i64> for Q {
    fn from(whole: i64) -> Self {
        Self(Some(whole.into()))
    }
}

impl PartialEq<i64> for Q {
    fn eq(&self, other: &i64) -> bool {
        self.whole() == Some(*other)
    }
}

impl PartialOrd<i64> for Q {
    fn partial_cmp(&self, other: &i64) -> Option<std::cmp::Ordering> {
        self.0?.partial_cmp(&Rational64::from(*other))
    }
}

impl Neg for Q {
    type Output = Self;

    fn neg(self) -> Self {
        self * -1
    }
}

macro_rules! arithmetic {
    ($($operator:ident $method:ident $checked:ident),*) => {$(
        impl<T: Into<Q>> $operator<T> for Q {
            type Output = Self;

            fn $method(self, other: T) -> Self {
                Self(self.0.zip(other.into().0).and_then(|(a, b)| a.$checked(&b)))
            }
        }
    )*};
}

arithmetic!(Add add checked_add, Sub sub checked_sub, Mul mul checked_mul, Div div checked_div);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_written_as_a_textbook_would() {
        let written = [q(6, 2), q(-5, 4), q(-2, 6), q(1, 0)].map(|value| value.to_string());
        assert_eq!(written, ["3", "-1.25", r"-\frac{1}{3}", "\u{fffd}"]);
        assert_eq!(format!("{:.2}", q(9, 2)), "4.50");
        assert_eq!(format!("{} {:.2} {:.0}", q(-1, 200), q(3, 1), q(3, 1)), "-0.005 3.00 3");
    }

    #[test]
    fn an_overflow_is_nothing_and_no_panic() {
        assert_eq!(Q::from(10).pow(30) + 1, Q::NOTHING);
    }
}
