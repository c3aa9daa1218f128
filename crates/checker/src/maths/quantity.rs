//! A term's unit, and the unit that a question asks for.

use super::expr::Expr;
use super::lex::Token;
use super::number::Number;
use super::plain::plain;
use super::statement::Term;
use super::unit::Unit;

impl Term {
    /// `1 h 30 min` as 90 minutes.
    pub(super) fn in_two_units(tokens: &[Token]) -> Option<Self> {
        let [Token::Number(many), Token::Unit(large), Token::Number(few), Token::Unit(small)] = tokens else {
            return None;
        };
        let size = small.of_si(large.to_si(1.0)).round();
        let is_remainder = large.dimensions == small.dimensions && few.value < size && size > 1.0;
        let number = Number { value: many.value * size + few.value, ..*few };
        (is_remainder && many.is_whole() && number.value.is_finite())
            .then(|| Self { parts: vec![Expr::Number(number)], unit: Some(small.clone()) })
    }

    /// Its unit, unless that is only a word for what is counted.
    pub(super) fn real_unit(&self) -> Option<&Unit> {
        self.unit.as_ref().filter(|unit| unit.dimensions.is_some())
    }

    /// Its unit as written, if it has a real one other than `%` or `°`.
    pub fn unit(&self) -> Option<&str> {
        self.real_unit().filter(|unit| !unit.binds_tightly()).map(|unit| unit.symbol.as_str())
    }

    /// The words after the number, if they are no unit.
    pub fn label(&self) -> Option<&str> {
        self.unit.as_ref().filter(|unit| unit.dimensions.is_none()).map(|unit| unit.symbol.as_str())
    }

    pub fn is_in_degrees(&self) -> bool {
        self.real_unit().is_some_and(Unit::is_degrees)
    }

    /// Whether a bare number would leave out something that `question` has not already said.
    pub fn needs_unit(&self, question: &str) -> bool {
        let goes_unsaid = |unit: &Unit| unit.binds_tightly() || unit.is_money();
        self.real_unit()
            .is_some_and(|unit| !goes_unsaid(unit) && !units_asked(question).iter().any(|asked| asked.is(unit)))
    }

    /// Where `question` says what unit `answer` is in, whether this is in that unit or in none.
    pub fn keeps_unit_asked(&self, question: &str, answer: &Self) -> bool {
        let mut asked = units_asked(question);
        asked.retain(|asked| answer.real_unit().is_none_or(|unit| unit.is(asked)));
        asked.is_empty() || self.real_unit().is_none_or(|unit| asked.iter().any(|asked| unit.beside(asked).is(asked)))
    }
}

/// The units in "How many grams…", "Give it in cm." and "Time in s:".
fn units_asked(question: &str) -> Vec<Unit> {
    let text = plain(question);
    let after = |cue: &'static str| text.match_indices(cue).filter_map(|(at, cue)| Unit::read(&text[at + cue.len()..]));
    let ends_clause = |rest: &str| !rest.trim_start().starts_with(char::is_alphanumeric);
    let stated = after(" in ").chain(after("In ")).filter(|(_, rest)| ends_clause(rest));
    stated
        .chain(after("How many "))
        .chain(after("how many "))
        .map(|(unit, _)| unit)
        .filter(|unit| !unit.binds_tightly())
        .collect()
}
