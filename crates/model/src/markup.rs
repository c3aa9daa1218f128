//! The one markup: `\(…\)` is maths, backticks hold code, and everything else, a `$` included, is text.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    Text(&'a str),
    Maths(&'a str),
    Code(&'a str),
}

/// Splits markup into pieces. An opening mark with no closing one is text.
pub fn pieces(markup: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut text_start = 0;
    for (range, piece) in fenced(markup) {
        if text_start < range.start {
            pieces.push(Piece::Text(&markup[text_start..range.start]));
        }
        pieces.push(piece);
        text_start = range.end;
    }
    if text_start < markup.len() {
        pieces.push(Piece::Text(&markup[text_start..]));
    }
    pieces
}

/// The formulas in `markup`, in order.
pub fn formulas(markup: &str) -> impl Iterator<Item = &str> {
    fenced(markup).filter_map(|(_, piece)| match piece {
        Piece::Maths(tex) => Some(tex),
        _ => None,
    })
}

/// The text with its fences taken off.
pub fn unfenced(markup: &str) -> String {
    pieces(markup).into_iter().map(|(Piece::Text(inner) | Piece::Maths(inner) | Piece::Code(inner))| inner).collect()
}

/// Splits markup at spaces, keeping each formula and each piece of code whole.
/// Highlights and keys both count words in this list.
pub fn words(markup: &str) -> Vec<&str> {
    let fences: Vec<_> = fenced(markup).map(|(range, _)| range).collect();
    let gaps = markup
        .match_indices(char::is_whitespace)
        .filter(|(at, _)| !fences.iter().any(|fence| fence.contains(at)))
        .chain([(markup.len(), "")]);
    let mut start = 0;
    gaps.map(|(at, gap)| &markup[std::mem::replace(&mut start, at + gap.len())..at])
        .filter(|word| !word.is_empty())
        .collect()
}

/// Each formula or piece of code, with the bytes that it and its fences take up.
fn fenced(markup: &str) -> impl Iterator<Item = (std::ops::Range<usize>, Piece<'_>)> {
    let mut from = 0;
    std::iter::from_fn(move || {
        loop {
            let start = from + markup[from..].find(['\\', '`'])?;
            let rest = &markup[start..];
            let maths = || rest.strip_prefix(r"\(")?.split_once(r"\)").map(|(tex, after)| (Piece::Maths(tex), after));
            let code = || rest.strip_prefix('`')?.split_once('`').map(|(code, after)| (Piece::Code(code), after));
            if let Some((piece, after)) = maths().or_else(code) {
                from = markup.len() - after.len();
                return Some((start..from, piece));
            }
            from = start + 1;
        }
    })
}

#[cfg(test)]
mod tests {
    use super::Piece::{Code, Maths, Text};
    use super::*;

    #[test]
    fn maths_and_code_are_fenced_off() {
        assert_eq!(
            pieces(r"So \(x = 2\), by `f(x)`."),
            [Text("So "), Maths("x = 2"), Text(", by "), Code("f(x)"), Text(".")]
        );
    }

    #[test]
    fn a_dollar_is_a_dollar() {
        assert_eq!(pieces("From $5 to $10."), [Text("From $5 to $10.")]);
    }

    #[test]
    fn an_unclosed_fence_is_text() {
        assert_eq!(pieces(r"a \( b ` c \"), [Text(r"a \( b ` c \")]);
    }

    #[test]
    fn a_formula_is_one_word() {
        assert_eq!(words(r" So  \(x = 2\), naïve `a b`"), ["So", r"\(x = 2\),", "naïve", "`a b`"]);
    }
}
