//! Polynomials, and the lines of working on them that derivatives and integrals share.

use std::array;
use std::fmt::{self, Display};

use model::figure::Pen;

use super::diagram::{DOWN, Diagram, RIGHT};
use crate::working::{Calc, Point, Q, Sum, Work, fraction, n};

const TERMS: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub struct Polynomial {
    letter: char,
    /// From the constant upwards.
    coefficients: [Q; TERMS],
}

impl Polynomial {
    /// `coefficients` run from the constant upwards.
    pub fn new(letter: char, coefficients: &[i64]) -> Self {
        Self { letter, coefficients: array::from_fn(|power| coefficients.get(power).map_or(0, |&c| c).into()) }
    }

    pub fn coefficient(self, power: i64) -> Q {
        usize::try_from(power).ok().and_then(|power| self.coefficients.get(power).copied()).unwrap_or(0.into())
    }

    /// The polynomial in the same letter that has `coefficient(power)` for each power.
    pub fn rebuilt(self, coefficient: impl Fn(i64) -> Q) -> Self {
        Self { coefficients: array::from_fn(|power| coefficient(power as i64)), ..self }
    }

    pub fn with(self, power: i64, coefficient: Q) -> Self {
        self.rebuilt(|other| if other == power { coefficient } else { self.coefficient(other) })
    }

    /// The working for its value at `x`.
    pub fn at(self, x: i64) -> Calc {
        self.written(|size, power| scaled(size, raised(n(x), power)))
    }

    pub fn height(self, x: f64) -> f64 {
        self.coefficients.iter().rev().fold(0.0, |sum, coefficient| sum * x + coefficient.to_f64())
    }

    /// Writes the derivative as `name'(x) = …`.
    pub fn differentiate(self, w: &mut Work, name: char) -> Self {
        let right = self.rebuilt(|power| self.coefficient(power + 1) * (power + 1));
        let top = self.degree();
        let leading = format_args!(r"\({}\) differentiates to \({}\)", self.only(top), right.only(top - 1));
        w.step(right)
            .slip(
                "left-out",
                right.with(top - 1, self.coefficient(top)),
                format_args!("Multiply by the old power: {leading}."),
            )
            .also("false-rule")
            .also("wrong-formula")
            .slip(
                "false-rule",
                right.with(top - 1, 0.into()).with(top, right.coefficient(top - 1)),
                format_args!("The power goes down by one: {leading}."),
            )
            .also("wrong-formula")
            .also("left-out")
            .slip(
                "false-rule",
                right.with(0, right.coefficient(0) + self.coefficient(0)),
                format_args!(r"The constant \({}\) differentiates to 0.", self.only(0)),
            )
            .also("wrong-formula")
            .slip(
                "left-out",
                right.with(0, 0.into()),
                format_args!(r"\({}\) differentiates to \({}\), not 0.", self.only(1), right.only(0)),
            )
            .also("false-rule")
            .show(|derivative| format!(r"\({name}'({}) = {derivative}\)", self.letter))
    }

    /// Writes the integral as `name(x) = …`, followed by `constant`.
    pub fn integrate(self, w: &mut Work, name: char, constant: &str) -> Self {
        let right = self.rebuilt(|power| if power == 0 { 0.into() } else { self.coefficient(power - 1) / power });
        let top = self.degree();
        let leading = format_args!(r"\({}\) integrates to \({}\)", self.only(top), right.only(top + 1));
        w.step(right)
            .slip(
                "left-out",
                right.with(top + 1, self.coefficient(top)),
                format_args!("Divide by the new power: {leading}."),
            )
            .also("false-rule")
            .also("wrong-formula")
            .slip(
                "false-rule",
                right.with(top + 1, self.coefficient(top) / top),
                format_args!("Divide by the new power: {leading}."),
            )
            .also("wrong-value")
            .also("wrong-formula")
            .also("left-out")
            .slip(
                "false-rule",
                right.with(top + 1, self.coefficient(top) * (top + 1)),
                format_args!("Divide by the new power, rather than multiplying: {leading}."),
            )
            .also("wrong-operation")
            .also("wrong-formula")
            .slip(
                "left-out",
                right.with(1, 0.into()),
                format_args!(r"\({}\) integrates to \({}\).", self.only(0), right.only(1)),
            )
            .also("false-rule")
            .show(|integral| format!(r"\({name}({}) = {integral}{constant}\)", self.letter))
    }

    /// Writes its value at `x`. An integral gives its `integrand`, which could be used in its place by mistake.
    pub fn substitute(self, w: &mut Work, label: impl Display, x: i64, integrand: Option<Self>) -> Q {
        let unsigned = self.written(|size, power| scaled(size, raised(n(x.abs()), power)));
        let multiplied_first = self.written(|size, power| raised(scaled(size, n(x)), power));
        let last = self.terms().last().map_or(0, |(power, _)| power);
        let step = w.step(self.at(x));
        let step = match integrand {
            Some(integrand) => step
                .slip("wrong-value", integrand.at(x), format_args!(r"Put \({x}\) into the integral, \({self}\)."))
                .also("wrong-formula"),
            None => step.slip(
                "left-out",
                self.with(last, 0.into()).at(x),
                format_args!(r"The term \({}\) is missing.", self.only(last)),
            ),
        };
        step.slip("sign-error", unsigned, format_args!(r"The value put in is \({x}\), with its minus sign."))
            .also("wrong-value")
            .slip(
                "order-of-operations",
                multiplied_first,
                "A power is worked out before the number in front multiplies it.",
            )
            .also("false-rule")
            .also("bracket-error")
            .miscalculated()
            .in_fractions()
            .work(label, "")
    }

    /// Points along its graph.
    pub fn curve(self, from: f64, to: f64) -> Vec<Point> {
        const STEPS: i32 = 20;
        (0..=STEPS)
            .map(|step| from + (to - from) * f64::from(step) / f64::from(STEPS))
            .map(|x| (x, self.height(x)))
            .collect()
    }

    /// Its graph over the `x`-axis, a little past the `marks`, with each of those read off below.
    pub fn graph(self, description: impl Display, marks: &[i64], margin: f64) -> Option<Diagram> {
        let (from, to) = (*marks.first()? as f64 - margin, *marks.last()? as f64 + margin);
        let curve = self.curve(from, to);
        let (low, high) = curve.iter().fold((0.0, 0.0), |(low, high): Point, &(_, y)| (low.min(y), high.max(y)));
        let axes = Diagram::stretched(description, &[(from, low), (to, high)])
            .line(Pen::Faint, &[(from, 0.0), (to, 0.0)])
            .line(Pen::Solid, &curve)
            .note(*curve.last()?, RIGHT, "y = f(x)");
        let mark = |diagram: Diagram, &mark: &i64| {
            let x = mark as f64;
            let line = [(x, self.height(x).max(0.0)), (x, low)];
            diagram.line(Pen::Dashed, &line).note(line[1], DOWN, format!("x = {mark}").replace('-', "−"))
        };
        Some(marks.iter().fold(axes, mark))
    }

    /// Its powers and coefficients, from the highest down, without the zeros.
    fn terms(self) -> impl Iterator<Item = (i64, Q)> {
        (0..TERMS as i64).rev().map(move |power| (power, self.coefficient(power))).filter(|(_, c)| *c != 0)
    }

    fn degree(self) -> i64 {
        self.terms().next().map_or(0, |(power, _)| power)
    }

    fn only(self, power: i64) -> Self {
        self.rebuilt(|_| 0.into()).with(power, self.coefficient(power))
    }

    /// Its terms joined by their signs, each but the constant written by `term` from its size and its power.
    fn written(self, term: impl Fn(Q, i64) -> Calc) -> Calc {
        let part = |size, power| if power == 0 { fraction(size) } else { term(size, power) };
        let join = |sum: Option<Calc>, (power, coefficient): (i64, Q)| {
            Some(match sum {
                None => part(coefficient, power),
                Some(sum) if coefficient < 0 => sum - part(-coefficient, power),
                Some(sum) => sum + part(coefficient, power),
            })
        };
        self.terms().fold(None, join).unwrap_or_else(|| n(0))
    }
}

fn scaled(size: Q, calc: Calc) -> Calc {
    if size == 1 { calc } else { fraction(size) * calc }
}

fn raised(calc: Calc, power: i64) -> Calc {
    if power == 1 { calc } else { calc.pow(power as i32) }
}

impl Display for Polynomial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let part = |power| match power {
            0 => String::new(),
            1 => self.letter.into(),
            _ => format!("{}^{power}", self.letter),
        };
        Sum::of(self.terms().map(|(power, coefficient)| (coefficient, part(power)))).fmt(f)
    }
}
