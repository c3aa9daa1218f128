//! Reads the numbers in an option, as someone who only glances at it would.

/// The first number in some markup: a decimal, a fraction or a mixed number, with its sign.
pub(super) fn first(markup: &str) -> Option<f64> {
    let digit = markup.find(|c: char| c.is_ascii_digit())?;
    let (before, rest) = markup.split_at(markup[..digit].strip_suffix(r"\frac{").map_or(digit, str::len));
    let (whole, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(rest.len()));
    let size = whole.trim_end_matches('.').parse().unwrap_or(0.0) + fraction(rest).unwrap_or(0.0);
    Some(if before.trim_end().ends_with('-') { -size } else { size })
}

fn fraction(tex: &str) -> Option<f64> {
    let (top, rest) = tex.strip_prefix(r"\frac{")?.split_once("}{")?;
    Some(top.parse::<f64>().ok()? / rest.split_once('}')?.0.parse::<f64>().ok()?)
}

/// How many significant figures its numbers have between them.
pub(super) fn figures(markup: &str) -> usize {
    let numbers = markup.split(|c: char| !c.is_ascii_digit() && c != '.');
    numbers.map(|number| number.trim_matches(['0', '.']).bytes().filter(u8::is_ascii_digit).count()).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_read_in_any_notation() {
        let options =
            [r"\(\pounds 11.50\)", r"\(x = -\frac{3}{4}\)", r"\(2\frac{1}{2}\)", r"\(63\,\text{m}^2\)", "tea"];
        assert_eq!(options.map(first), [Some(11.5), Some(-0.75), Some(2.5), Some(63.0), None]);
    }

    #[test]
    fn zeros_at_either_end_are_not_figures() {
        assert_eq!(["4200", "0.050", "10.5", r"\frac{29}{50}"].map(figures), [2, 1, 3, 3]);
    }
}
