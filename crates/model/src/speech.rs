//! Turns markup, formulas and code into words for a speech synthesiser.

use std::iter::Peekable;
use std::str::Chars;

use crate::PassageKind;
use crate::markup::{Piece, pieces};
use crate::python::{TokenKind, tokens};

pub fn line(kind: PassageKind, text: &str) -> String {
    match kind {
        PassageKind::Code => code(text),
        PassageKind::Steps | PassageKind::Prose => markup(text),
    }
}

pub fn markup(text: &str) -> String {
    let spoken = pieces(text).into_iter().map(|piece| match piece {
        Piece::Text(text) => text.to_owned(),
        Piece::Maths(tex) => maths(tex),
        Piece::Code(source) => code(source),
    });
    spoken.collect()
}

pub fn maths(tex: &str) -> String {
    tidy(&Formula(tex.chars().peekable()).group())
}

fn tidy(words: &str) -> String {
    words.split_whitespace().collect::<Vec<_>>().join(" ").replace(" ,", ",").trim_end_matches(',').to_owned()
}

type Table = &'static [(&'static str, &'static str)];

fn look_up(table: Table, written: &str) -> Option<&'static str> {
    table.iter().find(|entry| entry.0 == written).map(|entry| entry.1)
}

#[rustfmt::skip]
const SYMBOLS: Table = &[
    ("+", "plus"), ("-", "minus"), ("=", "equals"), ("<", "is less than"), (">", "is greater than"),
    ("(", "open bracket"), (")", "close bracket"), ("[", "open square bracket"), ("]", "close square bracket"),
    ("/", "over"), (":", "to"), ("'", "prime"), ("|", "bar"), ("!", "factorial"),
];

#[rustfmt::skip]
const COMMANDS: Table = &[
    ("times", "times"), ("cdot", "times"), ("div", "divided by"), ("pm", "plus or minus"), ("le", "is at most"),
    ("ge", "is at least"), ("ne", "is not equal to"), ("approx", "is about"), ("%", "percent"), ("circ", "degrees"),
    ("sin", "sine"), ("cos", "cosine"), ("tan", "tan"), ("ln", "natural log"), ("int", "the integral"),
    ("Omega", "ohms"), ("Delta", "change in"), ("left", ""), ("right", ""), ("quad", ","), (",", ""), (" ", ""),
    ("!", ""),
];

#[rustfmt::skip]
const UNITS: Table = &[
    ("mm", "millimetres"), ("cm", "centimetres"), ("dm", "decimetres"), ("m", "metres"), ("km", "kilometres"),
    ("g", "grams"), ("kg", "kilograms"), ("s", "seconds"), ("min", "minutes"), ("h", "hours"), ("N", "newtons"),
    ("J", "joules"), ("kJ", "kilojoules"), ("W", "watts"), ("kW", "kilowatts"), ("kWh", "kilowatt hours"),
    ("V", "volts"), ("A", "amps"), ("mA", "milliamps"), ("Pa", "pascals"), ("kPa", "kilopascals"), ("K", "kelvin"),
    ("mol", "moles"), ("Hz", "hertz"), ("ml", "millilitres"),
];

#[rustfmt::skip]
const OPERATORS: Table = &[
    ("==", "is equal to"), ("!=", "is not equal to"), ("<=", "is at most"), (">=", "is at least"),
    ("+=", "plus equals"), ("-=", "minus equals"), ("*=", "times equals"), ("//", "floor divided by"),
    ("**", "to the power of"), ("*", "times"), ("%", "modulo"), (":", "colon"), (".", "dot"), ("{", "open brace"),
    ("}", "close brace"),
];

struct Formula<'a>(Peekable<Chars<'a>>);

impl Formula<'_> {
    /// Speaks up to the closing brace, or the end.
    fn group(&mut self) -> String {
        let mut words = String::new();
        while self.0.peek().is_some() && self.0.next_if_eq(&'}').is_none() {
            words += &self.item();
        }
        words
    }

    fn argument(&mut self) -> String {
        tidy(&self.item())
    }

    fn item(&mut self) -> String {
        let words = match self.0.next() {
            None => String::new(),
            Some(digit @ ('0'..='9' | '.')) => return digit.to_string(),
            Some('{') => self.group(),
            Some('\\') => self.command(),
            Some('_') => format!("sub {}", self.argument()),
            Some('^') => match self.argument().as_str() {
                "2" => "squared".into(),
                "3" => "cubed".into(),
                "degrees" => "degrees".into(),
                power => format!("to the power of {power},"),
            },
            Some(other) => look_up(SYMBOLS, &other.to_string()).map_or_else(|| other.to_string(), String::from),
        };
        format!(" {words} ")
    }

    fn command(&mut self) -> String {
        let mut name: String = std::iter::from_fn(|| self.0.next_if(char::is_ascii_alphabetic)).collect();
        if name.is_empty() {
            name.extend(self.0.next());
        }
        match name.as_str() {
            "frac" => match (self.argument(), self.argument()) {
                (top, bottom) if top.contains(' ') || bottom.contains(' ') => {
                    format!("the fraction {top}, over {bottom},")
                }
                (top, bottom) => format!("{top} over {bottom}"),
            },
            "sqrt" if self.0.next_if_eq(&'[').is_some() => {
                let degree: String = self.0.by_ref().take_while(|&c| c != ']').collect();
                let root = if degree == "3" { "the cube root".into() } else { format!("root {degree}") };
                format!("{root} of {},", self.argument())
            }
            "sqrt" => format!("the square root of {},", self.argument()),
            "log" if self.0.next_if_eq(&'_').is_some() => format!("log base {} of", self.argument()),
            "text" => {
                let text: String = self.0.by_ref().skip(1).take_while(|&c| c != '}').collect();
                let mut units = text.split('/').map(|unit| look_up(UNITS, unit.trim()).unwrap_or(unit));
                let first = units.next().unwrap_or_default().to_owned();
                units.fold(first, |words, unit| format!("{words} per {}", unit.trim_end_matches('s')))
            }
            _ => look_up(COMMANDS, &name).unwrap_or(&name).to_owned(),
        }
    }
}

fn code(source: &str) -> String {
    let mut words = String::new();
    let mut rest = source;
    while let Some((kind, token)) = tokens(rest).next() {
        let operator = |length| {
            let symbol = rest.get(..length)?;
            Some((look_up(OPERATORS, symbol).or_else(|| look_up(SYMBOLS, symbol))?, length))
        };
        let spoken = if kind == TokenKind::Symbol { operator(2).or_else(|| operator(1)) } else { None };
        let (word, length) = spoken.unwrap_or((token, token.len()));
        words += &word.replace('_', " ");
        words.push(' ');
        rest = &rest[length..];
    }
    tidy(&words)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn maths_is_spoken_as_words() {
        for (tex, words) in [
            ("5 - 2(x - 3) = 12.5", "5 minus 2 open bracket x minus 3 close bracket equals 12.5"),
            (r"\frac{3}{4} \times x^2", "3 over 4 times x squared"),
            (r"\frac{x + 1}{2} \le 4", "the fraction x plus 1, over 2, is at most 4"),
            (r"\sqrt{25} + 2^{10}", "the square root of 25, plus 2 to the power of 10"),
            (r"9.8\,\text{m/s}^2", "9.8 metres per second squared"),
            (r"\sin 30^\circ = \log_2 8", "sine 30 degrees equals log base 2 of 8"),
        ] {
            assert_eq!(maths(tex), words);
        }
    }

    #[test]
    fn code_keeps_its_operators_apart() {
        assert_eq!(code("if a_b <= n // 2:"), "if a b is at most n floor divided by 2 colon");
        assert_eq!(code("x = y == -1"), "x equals y is equal to minus 1");
        assert_eq!(code("x < y"), "x is less than y");
    }

    #[test]
    fn a_dollar_is_left_to_the_voice() {
        assert_eq!(markup(r"It costs $5, so \(x < 3\)."), "It costs $5, so x is less than 3.");
    }
}
