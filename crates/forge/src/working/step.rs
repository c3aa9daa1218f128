//! One line of working, and the slips that could be made in it.

use std::fmt::{self, Display};

use super::words::append;
use super::work::{Offer, Outcome};
use super::{Calc, Q, Work, q};

/// Enough bytes for most lines, which then never have to grow.
const LINE_ROOM: usize = 112;

#[must_use = "a step is written by `show` or `work`"]
pub struct Step<'w, T> {
    work: &'w mut Work,
    right: T,
    planted: Option<T>,
    slips: usize,
    /// Whether the slip named last is the one being planted.
    is_current: bool,
    /// Set by `miscalculated`: by how many of its last digit the result is out, and whether that is planted.
    miscalculation: Option<(i64, bool)>,
    notation: Notation,
}

#[derive(Clone, Copy)]
enum Notation {
    /// Rounded, if need be, to so many places.
    Decimal(u32),
    Fraction,
}

impl<'w, T: PartialEq> Step<'w, T> {
    pub(super) fn new(work: &'w mut Work, right: T) -> Self {
        Self {
            work,
            right,
            planted: None,
            slips: 0,
            is_current: false,
            miscalculation: None,
            notation: Notation::Decimal(2),
        }
    }

    /// A mistake that gives `wrong` here. It is not offered when that happens to be right.
    pub fn slip(mut self, error_type: &'static str, wrong: T, why: impl Display) -> Self {
        if self.offer(error_type, wrong != self.right) {
            self.planted = Some(wrong);
            self.work.page.explanation = why.to_string();
        }
        self
    }

    /// Another type that is as fair a name for the slip just given.
    pub fn also(self, error_type: &'static str) -> Self {
        if self.is_current {
            self.work.page.also.push(error_type);
        }
        self
    }

    /// Writes the line as markup, and returns what it shows for later steps to carry on from.
    pub fn show(self, line: impl FnOnce(&T) -> String) -> T {
        let shown = self.planted.unwrap_or(self.right);
        self.work.page.lines.push(line(&shown));
        shown
    }

    fn offer(&mut self, error_type: &'static str, differs: bool) -> bool {
        let offer = Offer { line: self.work.page.lines.len(), index: self.slips, error_type };
        self.slips += 1;
        if differs && self.work.plant.is_none() {
            self.work.page.offers.push(offer);
        }
        self.is_current = self.work.plant == Some(offer);
        self.is_current
    }
}

impl Step<'_, Calc> {
    /// An arithmetic slip: the right working with the wrong result.
    pub fn miscalculated(mut self) -> Self {
        let errors: &[i64] = self.work.by_level(&[3, 4, 10, 20], &[1, 2, 10], &[1, 2]);
        let error = self.work.pick(errors) * self.work.pick(&[1, -1]);
        self.miscalculation = Some((error, self.offer("arithmetic-slip", true)));
        self
    }

    /// Rounds the result to this many places, and not two, where it does not end by then.
    pub fn places(self, places: u32) -> Self {
        Self { notation: Notation::Decimal(places), ..self }
    }

    pub fn in_fractions(self) -> Self {
        Self { notation: Notation::Fraction, ..self }
    }

    /// Writes `label: working = result unit`, and returns the result as shown.
    /// A unit is written as it is said: `m/s^2`, `%`, `°`, `Ω`, `£`, or nothing.
    pub fn work(self, label: impl Display, unit: impl AsRef<str>) -> Q {
        let calc = self.planted.as_ref().unwrap_or(&self.right);
        let (mut result, is_rounded) = match self.notation {
            Notation::Decimal(limit) if calc.exact().places().is_none_or(|places| places > limit) => {
                (Q::rounded(calc.real(), limit), true)
            }
            _ => (calc.exact(), false),
        };
        let sign = if is_rounded { r"\approx" } else { "=" };
        let written = |result| measured(result, unit.as_ref(), self.notation, is_rounded);
        if let Some((error, true)) = self.miscalculation {
            self.work.page.explanation =
                format!(r"The working is right, but \({} {sign} {}\).", calc.tex(), written(result));
            let wrong = result + gap(result, error, self.notation, is_rounded);
            result = if wrong * result > 0 { wrong } else { Q::NOTHING };
        }
        let mut line = String::with_capacity(LINE_ROOM);
        append(&mut line, format_args!(r"{label}: \({} {sign} {}\)", calc.tex(), written(result)));
        let page = &mut self.work.page;
        page.outcomes.push(Outcome { line: page.lines.len(), value: result, is_rounded });
        page.lines.push(line);
        result
    }
}

/// How far out a miscalculated `result` is. Too little could pass for rounding, and too much shows at a glance.
fn gap(result: Q, error: i64, notation: Notation, is_rounded: bool) -> Q {
    let digit = last_digit(result, notation);
    let is_small_change = matches!(notation, Notation::Decimal(_)) && digit < q(1, 10) && result.abs() > 1;
    let mut gap = digit * error * if is_rounded || is_small_change { 10 } else { 1 };
    while gap.abs() * 2 > result.abs() && (gap / digit / 10).whole().is_some() {
        gap = gap / 10;
    }
    while (result + gap).is_near(result) {
        gap = gap * 10;
    }
    if gap.abs() == q(1, 100) { gap * 2 } else { gap }
}

/// The size of the last digit that matters, so that a slip turns 4800 into 4600 and not 4798.
fn last_digit(value: Q, notation: Notation) -> Q {
    match (value.parts(), notation) {
        (Some((top, 1)), _) => (1..9)
            .map(|zeros| 10_i64.pow(zeros))
            .take_while(|ten| top % ten == 0 && top / ten >= 10)
            .last()
            .unwrap_or(1)
            .into(),
        (Some((_, bottom)), Notation::Fraction) => q(1, bottom),
        _ => value.places().map_or(Q::NOTHING, |places| q(1, 10_i64.pow(places))),
    }
}

/// The unit of area that goes with a unit of length.
pub fn squared(unit: &str) -> String {
    [unit, "^2"].concat()
}

/// A result with its unit. One that is rounded keeps its trailing zeros, as pence do.
fn measured(value: Q, unit: &str, notation: Notation, is_rounded: bool) -> impl Display {
    let number = fmt::from_fn(move |f| match notation {
        Notation::Fraction => f.write_str(&value.fraction()),
        Notation::Decimal(places) if is_rounded => write!(f, "{value:.*}", places as usize),
        Notation::Decimal(_) if unit == "£" && value.whole().is_none() => write!(f, "{value:.2}"),
        Notation::Decimal(_) => value.fmt(f),
    });
    fmt::from_fn(move |f| match (unit, unit.split_once('^')) {
        ("", _) => number.fmt(f),
        ("£", _) => write!(f, r"\pounds {number}"),
        ("%", _) => write!(f, r"{number}\%"),
        ("°", _) => write!(f, r"{number}^\circ"),
        ("°C", _) => write!(f, r"{number}\,^\circ\text{{C}}"),
        ("Ω", _) => write!(f, r"{number}\,\Omega"),
        (_, Some((base, power))) => write!(f, r"{number}\,\text{{{base}}}^{power}"),
        (_, None) => write!(f, r"{number}\,\text{{{unit}}}"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_miscalculation_is_never_a_single_hundredth() {
        for result in [q(1234, 100), q(7, 100), q(1125, 1000), q(125, 1000)] {
            for (error, is_rounded) in [(1, false), (-1, true), (10, false)] {
                assert_ne!(gap(result, error, Notation::Decimal(3), is_rounded).abs(), q(1, 100));
            }
        }
        assert_eq!(gap(q(234, 100), 1, Notation::Decimal(2), false), q(1, 10));
    }

    #[test]
    fn a_miscalculation_is_in_proportion_to_the_result() {
        let gap = |result, error| gap(result, error, Notation::Decimal(2), false);
        assert_eq!(gap(q(362_880, 1), -1), -10_000);
        assert_eq!(gap(q(15, 1), -10), -1);
        assert_eq!(gap(q(2, 10), 20), q(2, 10));
    }
}
