//! A whole line of maths: values, chains of them joined by `=` or `<`, and lists of chains.

use super::expr::{Expr, Point};
use super::lex::{Token, Vocabulary};
use super::unit::Unit;
use super::{Unreadable, parse};

#[derive(Clone, Debug, PartialEq)]
pub struct Statement {
    pub(super) chains: Vec<Chain>,
    pub(super) joint: Joint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Joint {
    Or,
    And,
    Comma,
}

/// There is one relation between each two terms: one of `= ≈ < > ≤ ≥`.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Chain {
    pub terms: Vec<Term>,
    pub relations: Vec<char>,
}

/// One side of a relation.
#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    /// More than one makes a ratio.
    pub(super) parts: Vec<Expr>,
    pub(super) unit: Option<Unit>,
}

impl Statement {
    pub fn from_latex(tex: &str) -> Result<Self, Unreadable> {
        Self::read(tex, &Vocabulary::latex())
    }

    pub fn read(text: &str, vocabulary: &Vocabulary) -> Result<Self, Unreadable> {
        if text.chars().count() > model::catch::FIX_LIMIT {
            return Err(Unreadable::TooLong);
        }
        let tokens = vocabulary.tokens(text)?;
        let tokens = without_name(&tokens);
        let has = |sign| tokens.contains(&Token::Sign(sign));
        let joint = match () {
            () if has('|') || has('±') => Joint::Or,
            () if has('&') => Joint::And,
            () => Joint::Comma,
        };
        let mut chains = Vec::new();
        for part in tokens.split(|token| is_sign(token, "|&,")).filter(|part| !part.is_empty()) {
            let signs: &[char] = if part.contains(&Token::Sign('±')) { &['+', '-'] } else { &['±'] };
            for &sign in signs {
                let choose = |token: &Token| if is_sign(token, "±") { Token::Sign(sign) } else { token.clone() };
                chains.push(Chain::read(&without_name(part).iter().map(choose).collect::<Vec<_>>())?);
            }
        }
        if chains.is_empty() { Err(Unreadable::Incomplete) } else { Ok(Self { chains, joint }) }
    }

    pub fn terms(&self) -> impl Iterator<Item = &Term> {
        self.chains.iter().flat_map(|chain| &chain.terms)
    }

    /// The only term, if there is no relation and no list.
    pub fn lone_term(&self) -> Option<&Term> {
        let mut terms = self.terms();
        terms.next().filter(|_| terms.next().is_none())
    }

    /// Each entry of a list such as `x = 2 or x = 3`.
    pub fn entries(&self) -> Vec<Self> {
        self.chains.iter().map(|chain| Self { chains: vec![chain.clone()], joint: self.joint }).collect()
    }

    pub(super) fn variables(&self) -> Vec<&str> {
        let mut names: Vec<_> = self.terms().flat_map(Term::variables).collect();
        names.sort_unstable();
        names.dedup();
        names
    }
}

fn is_sign(token: &Token, signs: &str) -> bool {
    matches!(token, Token::Sign(sign) if signs.contains(*sign))
}

/// Drops whatever only names the value that follows: `Area:`, `mean =`, `f'(x) =`, `dy/dx =`, or a bare `=`.
fn without_name(mut tokens: &[Token]) -> &[Token] {
    while let Some(end) = tokens.iter().position(|token| is_sign(token, ":=≈")) {
        let head = &tokens[..end];
        let letter = |token: &Token, letters: &str| matches!(token, Token::Variable(name) if name.len() == 1 && letters.contains(name));
        let has_word = head.iter().any(|token| matches!(token, Token::Word(_)) || is_sign(token, "'"));
        let is_call = matches!(head, [name, Token::Sign('('), .., Token::Sign(')')] if letter(name, "fFgP"));
        let is_derivative = head.iter().filter(|token| letter(token, "d")).count() == 2
            && head
                .iter()
                .find(|token| matches!(token, Token::Variable(_) | Token::Number(_)))
                .is_some_and(|first| letter(first, "d"));
        let is_label = has_word && is_sign(&tokens[end], ":");
        let is_working = head.iter().any(|token| is_sign(token, "+")) && !is_call;
        if !(head.is_empty() || is_label || ((has_word || is_call || is_derivative) && !is_working)) {
            break;
        }
        tokens = &tokens[end + 1..];
    }
    tokens
}

impl Chain {
    fn read(tokens: &[Token]) -> Result<Self, Unreadable> {
        const RELATIONS: &str = "=≈<>≤≥";
        let relations = tokens.iter().filter_map(|token| match token {
            Token::Sign(sign) if RELATIONS.contains(*sign) => Some(*sign),
            _ => None,
        });
        let terms = tokens.split(|token| is_sign(token, RELATIONS)).map(Term::read).collect::<Result<_, _>>()?;
        Ok(Self { terms, relations: relations.collect() })
    }

    pub fn is_equality(&self) -> bool {
        self.relations.iter().all(|relation| "=≈".contains(*relation))
    }

    /// A chain such as `x = 10/2 = 5` as the variable that it gives a value to, if any, and the ways it writes that value.
    pub fn named_values(&self) -> Option<(Option<&str>, &[Term])> {
        let names = |term: &'_ Term, others: &[Term]| {
            let unused =
                |name: &&str| !others.is_empty() && others.iter().all(|other| !other.variables().contains(name));
            term.lone_variable().filter(unused).is_some()
        };
        self.is_equality().then(|| match self.terms.as_slice() {
            [name, values @ ..] if names(name, values) => (name.lone_variable(), values),
            [values @ .., name] if names(name, values) => (name.lone_variable(), values),
            values => (None, values),
        })
    }
}

impl Term {
    fn read(tokens: &[Token]) -> Result<Self, Unreadable> {
        let (tokens, unit) = match tokens {
            [working @ .., Token::Unit(unit)] if !working.iter().any(|token| matches!(token, Token::Unit(_))) => {
                let is_number = || parse::expression(working).is_ok_and(|expr| expr.is_number());
                if unit.binds_tightly() && !is_number() { (tokens, None) } else { (working, Some(unit.clone())) }
            }
            _ => (tokens, None),
        };
        let parts: Vec<_> =
            tokens.split(|token| is_sign(token, ":")).map(parse::expression).collect::<Result<_, _>>()?;
        let defined = |part: &Expr| Point::samples().any(|at| part.value(at).is_finite());
        let term = Self { parts, unit };
        // An expression in a variable may have values only where no sample falls.
        if term.parts.iter().all(defined) || !term.variables().is_empty() {
            Ok(term)
        } else {
            Err(Unreadable::Undefined)
        }
    }

    pub(super) fn expr(&self) -> Option<&Expr> {
        self.parts.first().filter(|_| self.parts.len() == 1)
    }

    fn lone_variable(&self) -> Option<&str> {
        match self.expr()? {
            Expr::Variable(name) if self.unit.is_none() => Some(name),
            _ => None,
        }
    }

    pub(super) fn variables(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for part in &self.parts {
            part.walk(&mut |expr| match expr {
                Expr::Variable(name) if name != "e" => names.push(name.as_str()),
                _ => {}
            });
        }
        names
    }

    /// The things that it adds up, each with its sign.
    pub fn summands(&self) -> Vec<Self> {
        let summands = self.expr().map(Expr::summands).unwrap_or_default();
        summands.into_iter().map(|summand| Self { parts: vec![summand], unit: None }).collect()
    }

    /// Its unit as written, if it has a real one.
    pub fn unit(&self) -> Option<&str> {
        self.unit
            .as_ref()
            .filter(|unit| unit.dimensions.is_some() && !unit.binds_tightly())
            .map(|unit| unit.symbol.as_str())
    }

    /// The words after the number, if they are no unit.
    pub fn label(&self) -> Option<&str> {
        self.unit.as_ref().filter(|unit| unit.dimensions.is_none()).map(|unit| unit.symbol.as_str())
    }
}
