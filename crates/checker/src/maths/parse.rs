//! Builds an expression from tokens.

use super::Unreadable;
use super::expr::{Expr, Op};
use super::lex::Token;
use super::number::Number;

const DEPTH_LIMIT: usize = 30;

type Parsed = Result<Expr, Unreadable>;

pub fn expression(tokens: &[Token]) -> Parsed {
    let mut parser = Parser { tokens, depth: 0 };
    let expr = parser.sum()?;
    match parser.tokens {
        [] => Ok(expr),
        [Token::Sign(')'), ..] => Err(Unreadable::Brackets),
        [Token::Word(word), ..] => Err(Unreadable::Unknown(word.clone())),
        _ => Err(Unreadable::Incomplete),
    }
}

struct Parser<'a> {
    tokens: &'a [Token],
    depth: usize,
}

impl Parser<'_> {
    fn eat(&mut self, sign: char) -> bool {
        let found = self.tokens.first() == Some(&Token::Sign(sign));
        self.tokens = &self.tokens[usize::from(found)..];
        found
    }

    fn nested(&mut self, rule: fn(&mut Self) -> Parsed) -> Parsed {
        self.depth += 1;
        let parsed = if self.depth > DEPTH_LIMIT { Err(Unreadable::TooLong) } else { rule(self) };
        self.depth -= 1;
        parsed
    }

    fn signed(&mut self, rule: fn(&mut Self) -> Parsed) -> Parsed {
        self.eat('+');
        if self.eat('-') { Ok(Expr::Negative(Box::new(self.nested(rule)?))) } else { rule(self) }
    }

    fn sum(&mut self) -> Parsed {
        let mut sum = self.signed(Self::product)?;
        while let Some((_, op)) = [('+', Op::Add), ('-', Op::Subtract)].into_iter().find(|&(sign, _)| self.eat(sign)) {
            sum = Expr::binary(op, sum, self.signed(Self::product)?);
        }
        Ok(sum)
    }

    /// `÷` binds more loosely than `/`, so that `3/4 ÷ 2/5` divides one fraction by another.
    fn product(&mut self) -> Parsed {
        let mut product = self.run()?;
        while let Some((_, op)) = [('×', Op::Times), ('÷', Op::Divide)].into_iter().find(|&(sign, _)| self.eat(sign))
        {
            product = Expr::binary(op, product, self.signed(Self::run)?);
        }
        Ok(product)
    }

    /// Factors side by side or around slashes, from left to right: `1/2x` is half of `x`.
    fn run(&mut self) -> Parsed {
        let mut run = self.mixed_number().map_or_else(|| self.power(), Ok)?;
        loop {
            run = match self.tokens {
                [Token::Sign('/'), rest @ ..] => {
                    self.tokens = rest;
                    Expr::binary(Op::Divide, run, self.signed(Self::power)?)
                }
                [Token::Unit(unit), rest @ ..] => {
                    self.tokens = rest;
                    Expr::Measure(Box::new(run), unit.clone())
                }
                [Token::Number(_), ..] if !matches!(run, Expr::Brackets(_)) => return Ok(run),
                [Token::Sign(sign), ..] if !"([π".contains(*sign) => return Ok(run),
                [] | [Token::Word(_), ..] => return Ok(run),
                _ => Expr::binary(Op::Beside, run, self.power()?),
            };
        }
    }

    fn mixed_number(&mut self) -> Option<Expr> {
        use Token::{Fraction, Number as N, Sign};
        let ([N(whole), N(top), Sign('/'), N(bottom), rest @ ..]
        | [N(whole), Fraction, Sign('('), N(top), Sign(')'), Sign('('), N(bottom), Sign(')'), rest @ ..]) = self.tokens
        else {
            return None;
        };
        if ![whole, top, bottom].iter().all(|number| number.is_whole()) {
            return None;
        }
        self.tokens = rest;
        Some(Expr::binary(
            Op::Mixed,
            Expr::Number(*whole),
            Expr::binary(Op::Divide, Expr::Number(*top), Expr::Number(*bottom)),
        ))
    }

    fn power(&mut self) -> Parsed {
        let mut base = self.nested(Self::atom)?;
        if self.eat('^') {
            base = Expr::binary(Op::Power, base, self.nested(|parser| parser.signed(Self::power))?);
        }
        Ok(match self.tokens {
            // A unit that more working follows, or a tight one, belongs to this number alone.
            [Token::Unit(unit), rest @ ..] => {
                self.tokens = rest;
                Expr::Measure(Box::new(base), unit.clone())
            }
            _ => base,
        })
    }

    fn atom(&mut self) -> Parsed {
        let (first, rest) = self.tokens.split_first().ok_or(Unreadable::Incomplete)?;
        self.tokens = rest;
        Ok(match first {
            Token::Number(number) => Expr::Number(*number),
            Token::Variable(name) => Expr::Variable(name.clone()),
            Token::Sign('π') => Expr::Pi,
            Token::Sign('(' | '[') => {
                let inner = self.sum()?;
                self.eat(')').then(|| Expr::Brackets(Box::new(inner))).ok_or(Unreadable::Brackets)?
            }
            Token::Fraction => Expr::binary(Op::Divide, self.nested(Self::atom)?, self.nested(Self::atom)?),
            Token::Root => {
                let has_degree = matches!(rest, [Token::Sign('['), Token::Number(_), Token::Sign(')'), _, ..]);
                let degree = if has_degree { self.atom()? } else { Expr::Number(Number::whole(2.0)) };
                Expr::binary(Op::Root, degree, self.nested(Self::atom)?)
            }
            Token::Logarithm => {
                let base_follows = matches!(rest, [Token::Number(_), Token::Sign('(') | Token::Number(_), ..]);
                let base = if self.eat('_') || base_follows {
                    self.nested(Self::atom)?
                } else {
                    Expr::Number(Number::whole(10.0))
                };
                Expr::binary(Op::Logarithm, base, self.argument()?)
            }
            Token::Function(function) => {
                let power = self.eat('^').then(|| self.signed(|parser| parser.nested(Self::atom))).transpose()?;
                let argument = Box::new(self.argument()?);
                match (power, function.inverse()) {
                    (Some(power), Some(inverse)) if matches!(power.unbracketed(), Expr::Negative(_)) => {
                        Expr::Call(inverse, argument)
                    }
                    (Some(power), _) => Expr::binary(Op::Power, Expr::Call(*function, argument), power),
                    (None, _) => Expr::Call(*function, argument),
                }
            }
            Token::Word(word) => return Err(Unreadable::Unknown(word.clone())),
            Token::Sign(_) | Token::Unit(_) => return Err(Unreadable::Incomplete),
        })
    }

    /// What a function applies to: a bracket, or as much as `2x` in `sin 2x`.
    fn argument(&mut self) -> Parsed {
        if self.tokens.first() == Some(&Token::Sign('(')) {
            return self.nested(Self::atom);
        }
        let mut argument = self.power()?;
        while let [Token::Variable(_) | Token::Sign('π'), ..] = self.tokens {
            argument = Expr::binary(Op::Beside, argument, self.power()?);
        }
        Ok(argument)
    }
}
