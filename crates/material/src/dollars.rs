//! Teachers and models fence maths with dollars, and the markup keeps dollars for money.

use model::markup::{Piece, pieces};

/// Rewrites `$…$`, `$$…$$` and `\[…\]` as `\(…\)`. Money, code and maths that is already fenced are left alone.
pub fn fence_maths(markup: &str) -> String {
    let piece = |piece| match piece {
        Piece::Text(text) => convert(text),
        Piece::Maths(tex) => format!(r"\({tex}\)"),
        Piece::Code(code) => format!("`{code}`"),
    };
    pieces(markup).into_iter().map(piece).collect()
}

fn convert(mut rest: &str) -> String {
    let mut done = String::new();
    while let Some(next) = rest.chars().next() {
        let follows_word = done.ends_with(char::is_alphanumeric);
        if let Some((tex, after)) = display(rest).or_else(|| inline(rest).filter(|_| !follows_word)) {
            done.extend([r"\(", tex.trim(), r"\)"]);
            rest = after;
        } else if let Some(after) = rest.strip_prefix(r"\$") {
            done.push('$');
            rest = after;
        } else {
            done.push(next);
            rest = &rest[next.len_utf8()..];
        }
    }
    done
}

/// The formula that `text` starts with, and what follows it.
fn display(text: &str) -> Option<(&str, &str)> {
    let between = |open, close| text.strip_prefix(open)?.split_once(close);
    between(r"\[", r"\]").or_else(|| between("$$", "$$").filter(|(tex, _)| is_whole(tex.trim()) && !is_wordy(tex)))
}

fn inline(text: &str) -> Option<(&str, &str)> {
    let rest = text.strip_prefix('$')?;
    let (close, _) = rest.match_indices('$').find(|&(at, _)| !rest[..at].ends_with('\\'))?;
    let (tex, after) = (&rest[..close], &rest[close + 1..]);
    let opens_price = after.trim_start_matches('.').starts_with(|c: char| c.is_ascii_digit());
    let is_maths = match (tex.starts_with(char::is_whitespace), tex.ends_with(char::is_whitespace)) {
        (false, false) => tex.starts_with(char::is_alphabetic) || !is_wordy(tex),
        (true, true) => !is_wordy(tex) && (tex.contains(['\\', '^', '=']) || !tex.contains(char::is_numeric)),
        _ => false,
    };
    (is_maths && !opens_price && is_whole(tex.trim())).then_some((tex, after))
}

/// What lies between two prices breaks off, as "5 + " and "5 (US" do.
fn is_whole(tex: &str) -> bool {
    let count = |marks: [char; 2]| tex.matches(marks).count();
    let breaks_off = tex.chars().count() > 1 && tex.ends_with(['+', '-', '–', '*', '×', '/', '=', '<', '>', ',']);
    let is_charge = ["^+", "^-"].iter().any(|charge| tex.ends_with(charge));
    !tex.is_empty() && !tex.contains('\n') && count(['(', '[']) == count([')', ']']) && (!breaks_off || is_charge)
}

/// Whether it has an ordinary word, and no command to make that maths.
fn is_wordy(tex: &str) -> bool {
    let is_word =
        |word: &str| (word.len() > 2 && word.chars().all(char::is_alphabetic)) || ["or", "to", "in"].contains(&word);
    !tex.contains('\\') && tex.split([' ', ',', '.']).any(is_word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn maths_is_fenced() {
        for (written, fenced) in [
            (r"So $x = 2$, and $\frac{1}{2}$.", r"So \(x = 2\), and \(\frac{1}{2}\)."),
            (r"$$ a^2 + b^2 $$ and \[c^2\]", r"\(a^2 + b^2\) and \(c^2\)"),
            ("The $n$th term is $3n + 1$, so $4$.", r"The \(n\)th term is \(3n + 1\), so \(4\)."),
            ("Let $ y = 3 $ for $Na^+$.", r"Let \(y = 3\) for \(Na^+\)."),
            ("It costs $5, so $2x = 10$.", r"It costs $5, so \(2x = 10\)."),
            (r"Pay \$5, or $\$2 \times 3$.", r"Pay $5, or \(\$2 \times 3\)."),
        ] {
            assert_eq!(fence_maths(written), fenced);
        }
    }

    #[test]
    fn money_and_fences_are_left_alone() {
        for text in [
            "From $5 to $10, or $5-$10, or $1/$.50.",
            "$20 x 4 = $80 and $3+$4=$7",
            "Either 5$ or 6$, 5$+6$, $ 5 or $ 6, US$5 or A$7.",
            "It is $5 (US$), in $ or in $ terms.",
            "$$ means cheap and $$$ dear.",
            r"`$a$` and \(x\) and a lone $",
        ] {
            assert_eq!(fence_maths(text), text);
        }
    }
}
