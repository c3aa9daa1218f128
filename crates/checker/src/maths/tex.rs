//! Writes a statement back as LaTeX, to show the learner how it was read.

use super::expr::{Expr, Function, Op};
use super::statement::{Chain, Joint, Statement, Term};
use super::unit::Unit;

impl Statement {
    pub fn tex(&self) -> String {
        let joint = match self.joint {
            Joint::Or => r"\text{ or }",
            Joint::And => r"\text{ and }",
            Joint::Comma => r",\ ",
        };
        self.chains.iter().map(chain).collect::<Vec<_>>().join(joint)
    }
}

fn chain(chain: &Chain) -> String {
    let relations = chain.relations.iter().copied().map(relation);
    chain.terms.iter().zip(relations.chain([String::new()])).map(|(side, relation)| term(side) + &relation).collect()
}

pub(super) fn relation(sign: char) -> String {
    match sign {
        '≈' => r" \approx ".into(),
        '≤' => r" \le ".into(),
        '≥' => r" \ge ".into(),
        other => format!(" {other} "),
    }
}

fn term(term: &Term) -> String {
    let value = term.parts.iter().map(expr).collect::<Vec<_>>().join(" : ");
    term.unit.iter().fold(value, |value, unit| measured(&value, unit))
}

pub(super) fn measured(value: &str, unit: &Unit) -> String {
    match unit.symbol.as_str() {
        "°" => format!(r"{{{value}}}^\circ"),
        "%" => format!(r"{value}\%"),
        "$" => format!(r"\${value}"),
        sign @ ("£" | "€") => format!(r"\text{{{sign}}}{value}"),
        symbol => {
            let is_power = |c: &char| c.is_ascii_digit() || *c == '-';
            let kept: Vec<_> =
                symbol.chars().filter(|c| c.is_alphabetic() || is_power(c) || " /°£€".contains(*c)).collect();
            let run = |run: &[char]| {
                format!("{}{{{}}}", if is_power(&run[0]) { "^" } else { r"\text" }, String::from_iter(run))
            };
            let unit: String = kept.chunk_by(|a, b| is_power(a) == is_power(b)).map(run).collect();
            format!(r"{value}\,{unit}")
        }
    }
}

pub(super) fn expr(whole: &Expr) -> String {
    let inside = |inner: &Expr| expr(inner.unbracketed());
    let applied = |name: &str, argument: &Expr| format!(r"{name}\left({}\right)", inside(argument));
    match whole {
        Expr::Number(number) if !(-6..=12).contains(&number.decimals) => {
            format!("{:e}}}", number.value).replace('e', r" \times 10^{")
        }
        Expr::Number(number) => format!("{:.*}", usize::try_from(number.decimals).unwrap_or(0), number.value),
        Expr::Pi => r"\pi ".into(),
        Expr::Variable(name) => match name.split_at(name.chars().next().map_or(0, char::len_utf8)) {
            (letter, "") => letter.into(),
            (letter, subscript) => format!("{letter}_{{{subscript}}}"),
        },
        Expr::Negative(inner) => format!("-{}", expr(inner)),
        Expr::Brackets(inner) => format!(r"\left({}\right)", expr(inner)),
        Expr::Measure(inner, unit) => measured(&expr(inner), unit),
        Expr::Call(function, argument) => match function {
            Function::CubeRoot => format!(r"\sqrt[3]{{{}}}", inside(argument)),
            _ => applied(&format!(r"\{function:?}").to_lowercase(), argument),
        },
        Expr::Binary(op, left, right) => match op {
            Op::Add => format!("{} + {}", expr(left), expr(right)),
            Op::Subtract => format!("{} - {}", expr(left), expr(right)),
            Op::Times => format!(r"{} \times {}", expr(left), expr(right)),
            Op::Beside | Op::Mixed => expr(left) + &expr(right),
            Op::Divide => format!(r"\frac{{{}}}{{{}}}", inside(left), inside(right)),
            Op::Power => format!("{{{}}}^{{{}}}", expr(left), inside(right)),
            Op::Logarithm => applied(&format!(r"\log_{{{}}}", inside(left)), right),
            Op::Root => format!(r"\sqrt[{}]{{{}}}", inside(left), inside(right)).replacen("[2]", "", 1),
        },
    }
}
