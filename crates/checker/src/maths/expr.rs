//! Expressions and their values.

use super::number::Number;
use super::unit::Unit;

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Number(Number),
    Pi,
    Variable(String),
    Negative(Box<Expr>),
    Brackets(Box<Expr>),
    Call(Function, Box<Expr>),
    Binary(Op, Box<Expr>, Box<Expr>),
    /// A unit inside some working, as in `2 km + 300 m`.
    Measure(Box<Expr>, Unit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    Add,
    Subtract,
    Times,
    /// Multiplication with no sign, as in `2x`.
    Beside,
    Divide,
    Power,
    /// A whole number, then a fraction.
    Mixed,
    /// The base, then the argument.
    Logarithm,
    /// The degree, then the argument.
    Root,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    Sin,
    Cos,
    Tan,
    ArcSin,
    ArcCos,
    ArcTan,
    Ln,
    CubeRoot,
}

impl Function {
    #[rustfmt::skip]
    pub const NAMES: &[(&str, Self)] = &[
        ("arcsin", Self::ArcSin), ("arccos", Self::ArcCos), ("arctan", Self::ArcTan), ("sin", Self::Sin),
        ("cos", Self::Cos), ("tan", Self::Tan), ("ln", Self::Ln), ("cbrt", Self::CubeRoot),
    ];

    pub fn inverse(self) -> Option<Self> {
        match self {
            Self::Sin => Some(Self::ArcSin),
            Self::Cos => Some(Self::ArcCos),
            Self::Tan => Some(Self::ArcTan),
            _ => None,
        }
    }
}

/// Values for the variables. Each is fixed and unremarkable, so expressions that agree there agree everywhere.
#[derive(Clone, Copy, Debug)]
pub struct Point<'a> {
    sample: u32,
    pinned: Option<(&'a str, f64)>,
    /// Whether units inside the working are converted to SI, or passed over.
    in_si: bool,
}

impl<'a> Point<'a> {
    pub fn samples() -> impl Iterator<Item = Self> {
        (1..=4).map(|sample| Self { sample, pinned: None, in_si: false })
    }

    #[must_use]
    pub fn pin(self, variable: &'a str, value: f64) -> Self {
        Self { pinned: Some((variable, value)), ..self }
    }

    #[must_use]
    pub fn in_si(self) -> Self {
        Self { in_si: true, ..self }
    }

    fn value(self, variable: &str) -> f64 {
        match self.pinned {
            Some((pinned, value)) if pinned == variable => value,
            _ if variable == "e" => std::f64::consts::E,
            _ => {
                let name = variable.bytes().fold(7.0, |mixed, byte| (mixed * 31.0 + f64::from(byte)) % 1009.0);
                let scatter = (name * f64::from(self.sample) * 12.9898).sin().abs();
                (0.6 + scatter) * f64::from(self.sample.pow(2))
            }
        }
    }
}

impl Expr {
    pub fn binary(op: Op, left: Self, right: Self) -> Self {
        Self::Binary(op, Box::new(left), Box::new(right))
    }

    pub fn value(&self, at: Point) -> f64 {
        match self {
            Self::Number(number) => number.value,
            Self::Pi => std::f64::consts::PI,
            Self::Variable(name) => at.value(name),
            Self::Negative(inner) => -inner.value(at),
            Self::Measure(inner, unit) if at.in_si => unit.to_si(inner.value(at)),
            Self::Brackets(inner) | Self::Measure(inner, _) => inner.value(at),
            Self::Call(function, argument) => {
                let x = argument.value(at);
                let angle = || if argument.any(&|part| *part == Self::Pi) { x } else { x.to_radians() };
                match function {
                    Function::Sin => angle().sin(),
                    Function::Cos => angle().cos(),
                    Function::Tan => angle().tan(),
                    Function::ArcSin => x.asin().to_degrees(),
                    Function::ArcCos => x.acos().to_degrees(),
                    Function::ArcTan => x.atan().to_degrees(),
                    Function::Ln => x.ln(),
                    Function::CubeRoot => x.cbrt(),
                }
            }
            Self::Binary(op, left, right) => {
                let (a, b) = (left.value(at), right.value(at));
                match op {
                    Op::Add | Op::Mixed => a + b,
                    Op::Subtract => a - b,
                    Op::Times | Op::Beside => a * b,
                    // Neither an infinity nor an underflow may turn back into an ordinary number.
                    Op::Divide if b == 0.0 => f64::NAN,
                    Op::Divide => a / b,
                    Op::Power => Some(a.powf(b)).filter(|power| power.is_normal() || a == 0.0).unwrap_or(f64::NAN),
                    Op::Logarithm => b.log(a),
                    Op::Root if b < 0.0 && a % 2.0 == 1.0 => -(-b).powf(a.recip()),
                    Op::Root => b.powf(a.recip()),
                }
            }
        }
    }

    /// Visits this expression and everything inside it.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        match self {
            Self::Number(_) | Self::Pi | Self::Variable(_) => {}
            Self::Negative(inner) | Self::Brackets(inner) | Self::Call(_, inner) | Self::Measure(inner, _) => {
                inner.walk(visit)
            }
            Self::Binary(_, left, right) => {
                left.walk(visit);
                right.walk(visit);
            }
        }
    }

    /// Whether the two are alike, leaving aside what is inside them.
    pub fn is_same_node(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Number(ours), Self::Number(theirs)) => ours.value == theirs.value,
            (Self::Variable(ours), Self::Variable(theirs)) => ours == theirs,
            (Self::Call(ours, _), Self::Call(theirs, _)) => ours == theirs,
            (Self::Binary(ours, ..), Self::Binary(theirs, ..)) => ours == theirs,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }

    pub fn any(&self, test: &impl Fn(&Self) -> bool) -> bool {
        let mut found = false;
        self.walk(&mut |part| found |= test(part));
        found
    }

    pub fn unbracketed(&self) -> &Self {
        match self {
            Self::Brackets(inner) => inner.unbracketed(),
            other => other,
        }
    }

    /// The things added up at the top level, each with its sign.
    pub fn summands(&self) -> Vec<Self> {
        match self.unbracketed() {
            Self::Binary(Op::Add, left, right) => joined(left.summands(), right.summands()),
            Self::Binary(Op::Subtract, left, right) => joined(left.summands(), vec![Self::Negative(right.clone())]),
            other => vec![other.clone()],
        }
    }

    /// The things multiplied at the top level, each with whether it divides.
    pub fn factors(&self) -> Vec<(&Self, bool)> {
        match self.unbracketed() {
            Self::Binary(Op::Times | Op::Beside, left, right) => joined(left.factors(), right.factors()),
            Self::Binary(Op::Divide, left, right) => joined(left.factors(), vec![(right, true)]),
            other => vec![(other, false)],
        }
    }
}

fn joined<T>(mut first: Vec<T>, second: Vec<T>) -> Vec<T> {
    first.extend(second);
    first
}
