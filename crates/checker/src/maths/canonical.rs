//! Spots a copy, even one with its terms shuffled, its sides swapped or a `+ 0` added.

use super::expr::{Expr, Op};
use super::statement::{Chain, Statement, Term};

impl Statement {
    pub fn is_copy_of(&self, shown: &Self) -> bool {
        let shapes = |statement: &Self| sorted(statement.chains.iter().map(Chain::shape));
        shapes(self) == shapes(shown)
    }

    /// Whether it only repeats some of the terms that `shown` says are equal.
    pub fn is_part_of(&self, shown: &Self) -> bool {
        let ([ours], [theirs]) = (self.chains.as_slice(), shown.chains.as_slice()) else { return false };
        let shapes: Vec<_> = theirs.terms.iter().map(Term::shape).collect();
        ours.is_equality() && theirs.is_equality() && ours.terms.iter().all(|term| shapes.contains(&term.shape()))
    }
}

fn sorted(shapes: impl Iterator<Item = String>) -> Vec<String> {
    let mut shapes: Vec<_> = shapes.collect();
    shapes.sort_unstable();
    shapes
}

impl Chain {
    fn shape(&self) -> String {
        if self.is_equality() {
            return sorted(self.terms.iter().map(Term::shape)).join("=");
        }
        let links = self.terms.windows(2).zip(&self.relations).map(|(pair, relation)| {
            match (pair[0].shape(), relation, pair[1].shape()) {
                (left, '>', right) => format!("{right}<{left}"),
                (left, '≥', right) => format!("{right}≤{left}"),
                (left, relation, right) => format!("{left}{relation}{right}"),
            }
        });
        sorted(links).join(",")
    }
}

impl Term {
    fn shape(&self) -> String {
        let unit =
            self.unit.as_ref().filter(|unit| unit.dimensions.is_some()).map(|unit| (unit.dimensions, unit.to_si(1.0)));
        format!("{:?}{unit:?}", self.parts.iter().map(shape).collect::<Vec<_>>())
    }
}

fn shape(expr: &Expr) -> String {
    let gather = |shapes: Vec<String>, idle: &[&str], sign| {
        let kept = sorted(shapes.into_iter().filter(|shape| !idle.contains(&shape.as_str())));
        match kept.as_slice() {
            [] => idle[0].to_owned(),
            [only] => only.clone(),
            _ => format!("({})", kept.join(sign)),
        }
    };
    match expr {
        Expr::Number(number) => number.value.to_string(),
        Expr::Pi => "π".into(),
        Expr::Variable(name) => name.clone(),
        Expr::Negative(inner) => format!("-{}", shape(inner)),
        Expr::Brackets(inner) | Expr::Measure(inner, _) => shape(inner),
        Expr::Call(function, inner) => format!("{function:?}({})", shape(inner)),
        Expr::Binary(Op::Add | Op::Subtract, ..) => {
            gather(expr.summands().iter().map(shape).collect(), &["0", "-0"], "+")
        }
        Expr::Binary(Op::Times | Op::Beside | Op::Divide, ..) => {
            let factor = |(factor, divides)| format!("{}{}", if divides { "/" } else { "" }, shape(factor));
            gather(expr.factors().into_iter().map(factor).collect(), &["1", "/1"], "*")
        }
        Expr::Binary(op, left, right) => format!("{op:?}({},{})", shape(left), shape(right)),
    }
}
