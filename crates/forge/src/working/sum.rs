//! Algebra written the usual way.

use std::fmt;

use super::Q;

/// Terms as coefficients and what they multiply: `Sum::of([(1, "x^2"), (-3, "x"), (0, "")])` is `x^2 - 3x`.
#[derive(Clone, Debug, PartialEq)]
pub struct Sum(Vec<(Q, String)>);

impl Sum {
    pub fn of(terms: impl IntoIterator<Item = (impl Into<Q>, impl Into<String>)>) -> Self {
        let terms = terms.into_iter().map(|(coefficient, part)| (coefficient.into(), part.into()));
        Self(terms.filter(|(coefficient, _)| *coefficient != 0).collect())
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() {
            return f.write_str("0");
        }
        for (place, (coefficient, part)) in self.0.iter().enumerate() {
            f.write_str(match (place, *coefficient < 0) {
                (0, false) => "",
                (0, true) => "-",
                (_, false) => " + ",
                (_, true) => " - ",
            })?;
            if coefficient.abs() != 1 || part.is_empty() {
                f.write_str(&coefficient.abs().fraction())?;
            }
            f.write_str(part)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ones_and_zeros_are_left_out() {
        assert_eq!(Sum::of([(-1, "x^2"), (0, "y"), (3, "x"), (-1, "")]).to_string(), "-x^2 + 3x - 1");
        assert_eq!(Sum::of([(0, "x")]).to_string(), "0");
    }
}
