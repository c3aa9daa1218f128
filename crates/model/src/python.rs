//! Splits a line of Python into tokens, for highlighting it and for comparing it.

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum TokenKind {
    Keyword,
    Call,
    Name,
    Number,
    Text,
    Comment,
    Space,
    Symbol,
}

impl TokenKind {
    pub fn id(self) -> &'static str {
        self.into()
    }
}

const KEYWORDS: &str = "and as assert break class continue def del elif else except False finally for from global if \
                        import in is lambda None nonlocal not or pass raise return True try while with yield";

/// Every byte of `line` is in exactly one token.
pub fn tokens(line: &str) -> impl Iterator<Item = (TokenKind, &str)> {
    let mut rest = line;
    std::iter::from_fn(move || {
        let (kind, length) = first_token(rest)?;
        let (token, after) = rest.split_at(length);
        rest = after;
        Some((kind, token))
    })
}

fn first_token(code: &str) -> Option<(TokenKind, usize)> {
    let run = |belongs: fn(char) -> bool| code.find(|c| !belongs(c)).unwrap_or(code.len());
    Some(match code.chars().next()? {
        '#' => (TokenKind::Comment, code.len()),
        quote @ ('"' | '\'') => (TokenKind::Text, string_length(code, quote)),
        c if c.is_whitespace() => (TokenKind::Space, run(char::is_whitespace)),
        c if c.is_ascii_digit() => (TokenKind::Number, run(|c| c.is_ascii_digit() || c == '.')),
        c if c.is_alphabetic() || c == '_' => {
            let (word, after) = code.split_at(run(|c| c.is_alphanumeric() || c == '_'));
            let kind = match word {
                _ if KEYWORDS.split(' ').any(|keyword| keyword == word) => TokenKind::Keyword,
                _ if after.starts_with('(') => TokenKind::Call,
                _ => TokenKind::Name,
            };
            (kind, word.len())
        }
        c => (TokenKind::Symbol, c.len_utf8()),
    })
}

fn string_length(code: &str, quote: char) -> usize {
    let mut chars = code.char_indices().skip(1);
    while let Some((at, c)) = chars.next() {
        if c == quote {
            return at + 1;
        }
        if c == '\\' {
            chars.next();
        }
    }
    code.len()
}

#[cfg(test)]
mod tests {
    use super::TokenKind::*;
    use super::*;

    #[test]
    fn a_line_splits_without_loss() {
        let line = r##"  if len(s) > 2.5: x = "a\"#é" # why"##;
        let kinds: Vec<_> = tokens(line).map(|(kind, _)| kind).filter(|kind| !matches!(kind, Space | Symbol)).collect();
        assert_eq!(kinds, [Keyword, Call, Name, Number, Name, Text, Comment]);
        assert_eq!(tokens(line).map(|(_, text)| text).collect::<String>(), line);
    }
}
