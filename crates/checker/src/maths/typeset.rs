//! Sets typed maths as LaTeX, sign for sign. [`Statement::tex`] shows what was understood, and so drops names and
//! writes out both halves of a `±`; this shows what was typed.

use super::expr::{Expr, Function};
use super::layout::{Symbol, lay_out};
use super::lex::{Token, Vocabulary};
use super::number::Number;
use super::plain::plain;
use super::unit::Unit;
use super::{Statement, Unreadable, tex};

/// `typed` as LaTeX, if the checker can read that back.
pub fn typeset(typed: &str) -> Result<String, Unreadable> {
    if typed.chars().count() > model::catch::FIX_LIMIT {
        return Err(Unreadable::TooLong);
    }
    let tex = lay_out(&symbols(&plain(typed))?)?;
    match Statement::from_latex(&tex) {
        // Dividing by zero is a mistake worth showing.
        Ok(_) | Err(Unreadable::Undefined) => Ok(tex),
        Err(why) => Err(why),
    }
}

/// Whether a run of letters is a word, as "cost" is, and not a product, as `mgh` and `sinx` are.
pub fn is_word(letters: &str) -> bool {
    let tokens = Vocabulary::of_formulas(["r x y θ"]).tokens(letters).unwrap_or_default();
    !matches!(tokens[..], [Token::Sign('π'), ..]) && matches!(tokens[..], [] | [Token::Word(_) | Token::Sign(_), ..])
}

/// Whether a word changes what the number before it means, as "km" and "million" do.
pub fn is_measure(word: &str) -> bool {
    ["per", "square", "squared", "cubic", "cubed"].contains(&word)
        || Unit::read(word).is_some()
        || Number::whole(1.0).scaled_by(word).is_some()
}

fn symbols(line: &str) -> Result<Vec<Symbol>, Unreadable> {
    let (mut tokens, mut symbols, mut rest) = (Vec::new(), Vec::new(), line);
    while !rest.is_empty() {
        let (before, count) = (&line[..line.len() - rest.len()], tokens.len());
        let after = if is_times(before, rest, &tokens) {
            tokens.push(Token::Sign('×'));
            &rest[1..]
        } else {
            Vocabulary::open(!starts_unit(before, rest, &tokens)).read_next(rest, &mut tokens)?
        };
        let typed = &rest[..rest.len() - after.len()];
        let symbol = |token: &Token, tex| Symbol { token: token.clone(), tex };
        match &tokens[count..] {
            [] if typed.trim().is_empty() => {}
            // A word that the reader folds into the number or unit before it.
            [] => symbols.push(Symbol { token: Token::Unit(Unit::label(typed)), tex: format!(r"\text{{ {typed}}}") }),
            [amount @ Token::Number(_), Token::Unit(currency)] => {
                let figures = figures(typed.trim_start_matches(|c: char| !c.is_ascii_digit() && c != '.'));
                symbols.push(symbol(amount, tex::measured(&figures, currency)));
            }
            // Letters that were typed together stay together, under the bar of `dy/dx` or `m/Mr`.
            letters @ [first, ..] if letters.iter().all(|token| matches!(token, Token::Variable(_))) => {
                symbols.push(symbol(first, letters.iter().map(|letter| spelled(letter, typed)).collect()));
            }
            new => symbols.extend(new.iter().map(|token| symbol(token, spelled(token, typed)))),
        }
        rest = after;
    }
    Ok(symbols)
}

/// An `x` that stands apart between two factors, as in `l x w`.
fn is_times(before: &str, rest: &str, tokens: &[Token]) -> bool {
    let follows_factor =
        matches!(tokens.last(), Some(Token::Number(_) | Token::Variable(_) | Token::Unit(_) | Token::Sign(')' | 'π')));
    let starts_factor = |next: &str| {
        let is_joint = ["or ", "and "].iter().any(|joint| next.starts_with(joint));
        let is_negative = next.starts_with('-') && !next.starts_with("- ");
        !is_joint && (is_negative || next.starts_with(|c: char| c.is_alphanumeric() || "(√£$€".contains(c)))
    };
    follows_factor && before.ends_with(' ') && rest.strip_prefix("x ").is_some_and(starts_factor)
}

/// Whether a single letter is a unit, as in `5 m` and `F = 50N`, and not a variable, as in `5m + 2` and `1/2 m v^2`.
fn starts_unit(before: &str, rest: &str, tokens: &[Token]) -> bool {
    let Some((unit, after)) = Unit::read(rest) else { return false };
    let mut side =
        tokens.iter().rev().take_while(|token| !matches!(token, Token::Sign('=' | '≈' | '<' | '>' | '≤' | '≥')));
    let is_algebra = side.any(|token| matches!(token, Token::Variable(_)))
        || unit.symbol.split(|c: char| !c.is_alphabetic()).any(Unit::is_recased);
    let is_result = after.is_empty()
        && (unit.symbol.contains(|c: char| c == '/' || c.is_uppercase()) || before.matches('=').count() > 1);
    !is_algebra && (before.ends_with(' ') || is_result)
}

fn spelled(token: &Token, typed: &str) -> String {
    let is_spelled_out = typed.chars().all(|c| c.is_ascii_alphabetic()) && typed.len() > 1;
    match token {
        Token::Number(power) if is_spelled_out => power.value.to_string(),
        Token::Number(_) => figures(typed),
        Token::Variable(name) => tex::expr(&Expr::Variable(name.clone())),
        Token::Unit(unit) => tex::measured("", unit).replace("{}^", "^"),
        Token::Word(word) => format!(r"\text{{{word}}}"),
        Token::Function(Function::CubeRoot) => r"\sqrt[3]".into(),
        Token::Function(function) => format!(r"\{function:?} ").to_lowercase(),
        Token::Logarithm => r"\log ".into(),
        Token::Root => r"\sqrt".into(),
        Token::Fraction => r"\text{frac}".into(),
        Token::Sign('π') => r"\pi ".into(),
        Token::Sign('^') => "^".into(),
        Token::Sign(_) if is_spelled_out => format!(r"\text{{ {typed} }}"),
        Token::Sign(sign) => match sign {
            '×' => r" \times ".into(),
            '÷' => r" \div ".into(),
            '±' => r" \pm ".into(),
            ',' => r",\ ".into(),
            '\'' | '_' => sign.to_string(),
            _ => tex::relation(*sign),
        },
    }
}

fn figures(typed: &str) -> String {
    typed.replace(',', "{,}").replace(' ', r"\,")
}
