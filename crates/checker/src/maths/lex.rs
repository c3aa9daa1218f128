//! Splits plain maths into tokens. The hard part is letters: variables, functions, units or words.

use super::Unreadable;
use super::expr::Function;
use super::number::{Number, with_commas_settled};
use super::plain::{TEXT_MARK, plain};
use super::unit::Unit;

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Number(Number),
    Variable(String),
    Function(Function),
    Unit(Unit),
    Word(String),
    /// An operator, bracket or relation. `|` stands for "or" and `&` for "and".
    Sign(char),
    Fraction,
    Logarithm,
    Root,
}

/// What letters mean in one passage.
#[derive(Clone, Debug, Default)]
pub struct Vocabulary {
    /// Each with any subscript run on: `R1` for `R_1`.
    variables: Vec<String>,
    /// Whether `5m` is five metres even though `m` is also a variable.
    units_first: bool,
    /// Whether the text is LaTeX, where every unit is set as text and any other letter is a variable.
    latex: bool,
    /// Whether the variables are still being learned.
    open: bool,
    /// Whether a single letter is never a unit, as in `6n + 2`.
    algebra: bool,
}

impl Vocabulary {
    pub(super) fn latex() -> Self {
        Self { latex: true, ..Self::default() }
    }

    /// For text whose variables are not known yet.
    pub(super) fn open(algebra: bool) -> Self {
        Self { open: true, algebra, ..Self::default() }
    }

    pub fn of_formulas<'a>(formulas: impl IntoIterator<Item = &'a str>) -> Self {
        Self::learn(formulas, &Self::latex())
    }

    pub fn of_typed(text: &str) -> Self {
        Self::learn([text], &Self::open(!is_quantity(&plain(text))))
    }

    fn learn<'a>(texts: impl IntoIterator<Item = &'a str>, reader: &Self) -> Self {
        let mut vocabulary = Self::default();
        for token in texts.into_iter().filter_map(|text| reader.tokens(text).ok()).flatten() {
            match token {
                Token::Variable(name) if !vocabulary.variables.contains(&name) => vocabulary.variables.push(name),
                Token::Unit(unit) if !unit.binds_tightly() => vocabulary.units_first = true,
                _ => {}
            }
        }
        vocabulary.variables.sort_by_key(|name| std::cmp::Reverse(name.len()));
        vocabulary
    }

    /// The same letters, with the other meaning of `5m` tried first.
    #[must_use]
    pub fn second_thoughts(&self) -> Self {
        Self { units_first: !self.units_first, ..self.clone() }
    }

    pub(super) fn tokens(&self, text: &str) -> Result<Vec<Token>, Unreadable> {
        let text = with_commas_settled(plain(text).trim().trim_end_matches(['.', '!']));
        let mut tokens = Vec::new();
        let mut rest = text.as_str();
        while !rest.is_empty() {
            rest = self.read_next(rest, &mut tokens)?;
        }
        Ok(tokens)
    }

    /// Adds the tokens for the number, sign or run of letters that `text` starts with, and returns what follows it.
    pub(super) fn read_next<'a>(&self, text: &'a str, tokens: &mut Vec<Token>) -> Result<&'a str, Unreadable> {
        let first = text.chars().next().ok_or(Unreadable::Incomplete)?;
        let after = &text[first.len_utf8()..];
        Ok(match first {
            _ if first.is_whitespace() => after,
            '£' | '$' | '€' => money(text, tokens)?,
            '0'..='9' | '.' => {
                let (number, after) = Number::read(text).ok_or(Unreadable::Incomplete)?;
                tokens.push(Token::Number(number));
                after
            }
            TEXT_MARK | '°' | '%' => unit_or_word(text.trim_start_matches(TEXT_MARK), tokens),
            _ if first.is_alphabetic() => self.letters(text, tokens),
            _ => {
                tokens.push(symbol(first).ok_or_else(|| Unreadable::Unknown(first.to_string()))?);
                after
            }
        })
    }

    fn letters<'a>(&self, text: &'a str, tokens: &mut Vec<Token>) -> &'a str {
        let (word, after) = split_word(text);
        let after_value = ends_a_value(tokens);
        let after_factor = after_value || matches!(tokens.last(), Some(Token::Variable(_)));
        let times = word.eq_ignore_ascii_case("x") && after_factor && self.x_multiplies(after.trim_start());
        if let Some(found) = if times { Some(vec![Token::Sign('×')]) } else { keyword(word) } {
            tokens.extend(found);
            return after;
        }
        let product = self.product(text);
        let all_known = product.as_ref().is_some_and(|product| product.all_known);
        let is_variable = self.latex || (self.algebra && word.chars().count() == 1) || (all_known && !self.units_first);
        let is_unit = after_value && !is_variable && Unit::read(text).is_some();
        match product.filter(|_| !is_unit) {
            Some(product) => {
                tokens.extend(product.tokens);
                product.rest
            }
            None => unit_or_word(text, tokens),
        }
    }

    /// Whether an `x` between a value and `next` is a times sign. Before a number it always is.
    fn x_multiplies(&self, next: &str) -> bool {
        let could_be_variable = self.latex || self.open || self.known("x").is_some();
        next.starts_with(|c: char| c.is_ascii_digit() || ".£$€".contains(c))
            || (!could_be_variable && next.starts_with(|c: char| c.is_alphabetic() || "(-√".contains(c)))
    }

    /// Whether `name` cannot be one of the passage's variables.
    pub(super) fn lacks(&self, name: &str) -> bool {
        !self.latex && !self.variables.iter().any(|known| known == name)
    }

    /// The passage's variable that `text` starts with. A phone may have changed its case.
    fn known(&self, text: &str) -> Option<&String> {
        let recased = |name: &&String| text.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name));
        self.variables.iter().find(|name| text.starts_with(*name)).or_else(|| self.variables.iter().find(recased))
    }

    /// Reads a run of letters such as `pir` or `xsinx` as a product, unless it looks like a word.
    fn product<'a>(&self, text: &'a str) -> Option<Product<'a>> {
        let mut product = Product { tokens: Vec::new(), rest: text, all_known: true };
        let mut letters = String::new();
        while let Some(letter) = product.rest.chars().next().filter(|c| c.is_alphabetic()) {
            let rest = product.rest;
            let (token, after) = if let Some(found) = name(rest) {
                found
            } else {
                letters.push(letter);
                let after = &rest[letter.len_utf8()..];
                let (variable, after) = match (subscript(after), self.known(rest)) {
                    (Some((subscript, after)), _) => (format!("{letter}{subscript}"), after),
                    (None, Some(known)) => (known.clone(), &rest[known.len()..]),
                    (None, None) => (letter.to_string(), after),
                };
                product.all_known &= self.variables.contains(&variable);
                (Token::Variable(variable), after)
            };
            product.tokens.push(token);
            product.rest = after;
        }
        let count = letters.chars().count();
        let vowels = letters.contains(['a', 'e', 'i', 'o', 'u']);
        // "cost" and "pie" are words, unless the passage has a `t` or an `e`.
        let hides_name = product.tokens.len() > count && !product.all_known && !self.open;
        let is_short = count <= 2 || (count == 3 && (product.all_known || !vowels));
        (self.latex || (is_short && !hides_name)).then_some(product)
    }
}

struct Product<'a> {
    tokens: Vec<Token>,
    rest: &'a str,
    all_known: bool,
}

/// Whether an answer's letters are a unit. They are after a space, and in `5m`, but not in `5n` or `5m + 2`.
fn is_quantity(text: &str) -> bool {
    let is_spaced = |(at, _)| {
        text[..at].ends_with(|c: char| c.is_ascii_digit() || c == '}') && Unit::read(&text[at + 1..]).is_some()
    };
    let is_lone_unit = |rest: &str| {
        let is_algebra = Unit::is_recased(rest) || (rest.contains('^') && !rest.starts_with('m'));
        !is_algebra && Unit::read(rest).is_some_and(|(_, after)| after.is_empty())
    };
    text.match_indices(' ').any(is_spaced)
        || Number::read(text.trim().trim_start_matches('-')).is_some_and(|(_, rest)| is_lone_unit(rest))
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len()))
}

fn ends_a_value(tokens: &[Token]) -> bool {
    matches!(tokens.last(), Some(Token::Number(_) | Token::Unit(_) | Token::Sign(')' | 'π')))
}

fn subscript(text: &str) -> Option<(String, &str)> {
    let text = text.strip_prefix('_')?;
    let (subscript, rest) = match text.strip_prefix('{') {
        Some(braced) => braced.split_once('}')?,
        None => text.split_at(text.chars().next()?.len_utf8()),
    };
    Some((subscript.chars().filter(|c| c.is_alphanumeric()).collect(), rest))
}

/// A currency sign goes before its number, and becomes a unit after it.
fn money<'a>(text: &'a str, tokens: &mut Vec<Token>) -> Result<&'a str, Unreadable> {
    let (sign, after) = text.split_at(text.chars().next().map_or(0, char::len_utf8));
    let (unit, _) = Unit::read(sign).ok_or(Unreadable::Incomplete)?;
    let amount = Number::read(after.trim_start());
    tokens.extend(amount.map(|(number, _)| Token::Number(number)));
    if ends_a_value(tokens) {
        tokens.push(Token::Unit(unit));
    }
    Ok(amount.map_or(after, |(_, after)| after))
}

fn unit_or_word<'a>(text: &'a str, tokens: &mut Vec<Token>) -> &'a str {
    /// These may follow a unit without changing what it says.
    const IDLE: [&str; 10] = ["long", "wide", "high", "tall", "deep", "each", "left", "away", "total", "altogether"];
    let (word, after) = split_word(text);
    let follows_value = ends_a_value(tokens) || matches!(tokens.last(), Some(Token::Variable(_)));
    if let Some(found) = keyword(word) {
        tokens.extend(found);
        return after;
    }
    if let Some((unit, after)) = Unit::read(text).filter(|_| follows_value) {
        tokens.push(Token::Unit(unit));
        return after;
    }
    if word.is_empty() {
        return text.strip_prefix(['°', '%']).unwrap_or(text);
    }
    if let [.., Token::Number(number)] | [.., Token::Number(number), Token::Unit(_)] = tokens.as_mut_slice()
        && let Some(scaled) = number.scaled_by(word)
    {
        *number = scaled;
        return after;
    }
    let is_label = ends_a_value(tokens) && !["not", "dozen"].contains(&word.to_lowercase().as_str());
    match tokens.last_mut() {
        Some(Token::Unit(unit)) if is_label && unit.dimensions.is_none() => unit.symbol.extend([" ", word]),
        Some(Token::Unit(_)) if IDLE.contains(&word) => {}
        _ if is_label => tokens.push(Token::Unit(Unit::label(word))),
        _ => tokens.push(Token::Word(word.to_owned())),
    }
    after
}

fn symbol(c: char) -> Option<Token> {
    Some(match c {
        '√' => Token::Root,
        '∛' => Token::Function(Function::CubeRoot),
        '*' => Token::Sign('×'),
        '{' => Token::Sign('('),
        '}' | ']' => Token::Sign(')'),
        ';' => Token::Sign(','),
        _ => Token::Sign(Some(c).filter(|&c| "+-×÷/^()[=≈<>≤≥:,±'_&".contains(c))?),
    })
}

fn keyword(word: &str) -> Option<Vec<Token>> {
    let raised = |power| Some(vec![Token::Sign('^'), Token::Number(Number::whole(power))]);
    Some(vec![Token::Sign(match word.to_lowercase().as_str() {
        "or" => '|',
        "and" => '&',
        "is" | "equals" => '=',
        "of" | "times" => '×',
        "over" => '/',
        "plus" => '+',
        "minus" | "negative" => '-',
        "to" => ':',
        "squared" => return raised(2.0),
        "cubed" => return raised(3.0),
        _ => return None,
    })])
}

/// The function or constant that `text` starts with.
fn name(text: &str) -> Option<(Token, &str)> {
    let functions = Function::NAMES.iter().map(|&(name, function)| (name, Token::Function(function)));
    let others = [
        ("frac", Token::Fraction),
        ("log", Token::Logarithm),
        ("sqrt", Token::Root),
        ("root", Token::Root),
        ("pi", Token::Sign('π')),
        ("π", Token::Sign('π')),
        ("theta", Token::Variable("θ".into())),
    ];
    functions.chain(others).find_map(|(name, token)| {
        text.split_at_checked(name.len())
            .filter(|(start, _)| start.eq_ignore_ascii_case(name))
            .map(|(_, rest)| (token, rest))
    })
}
