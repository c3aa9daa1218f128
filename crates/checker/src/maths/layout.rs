//! Stacks fractions, raises powers and covers roots, grouping as the parser does. Nothing else is moved or dropped.

use super::Unreadable;
use super::expr::Function;
use super::lex::Token;

/// A token, and the LaTeX for the way it was typed.
pub struct Symbol {
    pub token: Token,
    pub tex: String,
}

/// Recursion is bounded by the length of a line, which the caller limits.
pub fn lay_out(symbols: &[Symbol]) -> Result<String, Unreadable> {
    let mut layout = Layout { symbols, at: 0 };
    let row = layout.row()?;
    if layout.peek().is_some() {
        return Err(Unreadable::Brackets);
    }
    Ok(row.split_whitespace().collect::<Vec<_>>().join(" "))
}

#[derive(Default)]
struct Group {
    tex: String,
    /// What its brackets hold, if it is one pair of them.
    inside: Option<String>,
}

impl Group {
    fn of(tex: String) -> Self {
        Self { tex, inside: None }
    }

    /// Without the brackets that a fraction bar, a root or a raised position stands for.
    fn bare(self) -> String {
        self.inside.unwrap_or(self.tex).trim().to_owned()
    }

    fn then(self, next: Self) -> Self {
        if self.tex.is_empty() { next } else { Self::of(self.tex + &next.tex) }
    }
}

type Laid = Result<Group, Unreadable>;

struct Layout<'a> {
    symbols: &'a [Symbol],
    at: usize,
}

impl<'a> Layout<'a> {
    fn peek(&self) -> Option<&'a Token> {
        self.symbols.get(self.at).map(|symbol| &symbol.token)
    }

    fn last(&self) -> Option<&'a Token> {
        self.symbols[..self.at].last().map(|symbol| &symbol.token)
    }

    fn take_if(&mut self, wanted: impl Fn(&Token) -> bool) -> Option<&'a Symbol> {
        let symbol = self.symbols.get(self.at).filter(|symbol| wanted(&symbol.token))?;
        self.at += 1;
        Some(symbol)
    }

    fn sign(&mut self, signs: &str) -> Option<&'a str> {
        self.take_if(|token| matches!(token, Token::Sign(sign) if signs.contains(*sign))).map(|sign| sign.tex.as_str())
    }

    /// Everything up to a closing bracket. A slash puts the run of factors before it over the one after it.
    fn row(&mut self) -> Result<String, Unreadable> {
        let (mut row, mut run) = (String::new(), Group::default());
        while let Some(token) = self.peek().filter(|&token| *token != Token::Sign(')')) {
            run = match token {
                Token::Sign('/') => self.fraction(run)?,
                Token::Sign(sign) if !"([π".contains(*sign) => {
                    let tex = self.symbols[self.at].tex.as_str();
                    let is_unary = *sign == '-' && run.tex.is_empty();
                    row.extend([run.tex.as_str(), if is_unary { tex.trim_end() } else { tex }]);
                    self.at += 1;
                    Group::default()
                }
                // The whole part of a mixed number stays in front of its fraction.
                Token::Number(_) if matches!(self.last(), Some(Token::Number(_) | Token::Unit(_))) => {
                    row.extend([&run.tex, r"\,"]);
                    self.power()?
                }
                _ => run.then(self.power()?),
            };
        }
        Ok(row + &run.tex)
    }

    fn fraction(&mut self, top: Group) -> Laid {
        let has_unit = matches!(self.last(), Some(Token::Unit(_)));
        self.at += 1;
        let mut bottom = self.signed()?;
        // In `3/4 m` the unit is the whole fraction's, and in `100 m / 20 s` it is the bottom's.
        if has_unit && matches!(self.peek(), Some(Token::Unit(_))) {
            bottom = bottom.then(self.power()?);
        }
        Ok(Group::of(format!(r"\frac{{{}}}{{{}}}", top.bare(), bottom.bare())))
    }

    fn signed(&mut self) -> Laid {
        let sign = self.sign("+-").unwrap_or_default().trim();
        Ok(Group::of(sign.into()).then(self.power()?))
    }

    fn power(&mut self) -> Laid {
        let mut base = self.atom()?;
        if let Some(script) = self.sign("^_") {
            base = Group::of(format!("{}{script}{{{}}}", base.tex.trim_end(), self.signed()?.bare()));
        }
        let unit = self.take_if(|token| matches!(token, Token::Unit(unit) if unit.binds_tightly()));
        Ok(unit.into_iter().fold(base, |base, unit| base.then(Group::of(unit.tex.clone()))))
    }

    fn atom(&mut self) -> Laid {
        let Symbol { token, tex } = self.take_if(|_| true).ok_or(Unreadable::Incomplete)?;
        match token {
            Token::Sign('(') => self.bracketed('(', ')'),
            Token::Sign('[') => self.bracketed('[', ']'),
            Token::Sign(sign) if *sign != 'π' => Err(Unreadable::Incomplete),
            Token::Root | Token::Function(Function::CubeRoot) => {
                Ok(Group::of(format!("{tex}{{{}}}", self.atom()?.bare())))
            }
            Token::Function(_) | Token::Logarithm => self.call(tex),
            _ => Ok(Group::of(tex.clone())),
        }
    }

    fn bracketed(&mut self, open: char, close: char) -> Laid {
        let inside = self.row()?;
        self.sign(")").ok_or(Unreadable::Brackets)?;
        let (left, right) = if inside.contains(r"\frac") { (r"\left", r"\right") } else { ("", "") };
        Ok(Group { tex: format!("{left}{open}{}{right}{close}", inside.trim()), inside: Some(inside) })
    }

    fn call(&mut self, name: &str) -> Laid {
        let mut call = name.to_owned();
        if let Some(script) = self.sign("^_") {
            let sign = self.sign("-").unwrap_or_default().trim();
            call = format!("{}{script}{{{sign}{}}} ", name.trim_end(), self.atom()?.bare());
        }
        if self.peek() == Some(&Token::Sign('(')) {
            return Ok(Group::of(call + &self.atom()?.tex));
        }
        call += &self.power()?.tex;
        while let Some(Token::Variable(_) | Token::Sign('π')) = self.peek() {
            call += &self.power()?.tex;
        }
        Ok(Group::of(call))
    }
}
