//! Numbers as people write them: `1.50`, `.823`, `2,35`, `25 400`, `25,400`, `3e8`.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    pub value: f64,
    /// The place of the last digit written: 2 for hundredths.
    pub decimals: i32,
    pub significant: usize,
}

impl Number {
    pub fn whole(value: f64) -> Self {
        Self { value, decimals: 0, significant: 1 }
    }

    /// Reads the number that `text` starts with, and returns what follows it.
    pub fn read(text: &str) -> Option<(Self, &str)> {
        let (lead, mut rest) = digits(text);
        let mut whole = lead.to_owned();
        if (1..=3).contains(&lead.len()) && !lead.starts_with('0') {
            while let Some((group, after)) = rest.strip_prefix([',', ' ']).map(digits)
                && group.len() == 3
                && !(rest.starts_with(' ') && after.starts_with('/'))
            {
                whole.push_str(group);
                rest = after;
            }
        }
        let mut fraction = "";
        let points: &[char] = if whole.is_empty() { &['.'] } else { &['.', ','] };
        if let Some((found, after)) = rest.strip_prefix(points).map(digits)
            && !found.is_empty()
        {
            (fraction, rest) = (found, after);
        }
        if whole.is_empty() && fraction.is_empty() {
            return None;
        }
        let mut exponent = 0;
        if let Some(signed) = rest.strip_prefix(['e', 'E']) {
            let (_, after) = digits(signed.strip_prefix(['-', '+']).unwrap_or(signed));
            if let Ok(found) = signed[..signed.len() - after.len()].parse::<i16>() {
                (exponent, rest) = (i32::from(found), after);
            }
        }
        let number = Self {
            value: format!("0{whole}.{fraction}e{exponent}").parse().ok()?,
            decimals: i32::try_from(fraction.len()).ok()? - exponent,
            significant: whole.chars().chain(fraction.chars()).skip_while(|&digit| digit == '0').count(),
        };
        let is_in_range = number.value.is_normal() || number.significant == 0;
        is_in_range.then_some((number, rest))
    }

    /// This many thousands, millions or the like, if `word` is one of those.
    pub fn scaled_by(self, word: &str) -> Option<Self> {
        let scales = [("hundred", 2), ("thousand", 3), ("million", 6), ("billion", 9), ("trillion", 12)];
        let (_, zeros) = scales.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(word.trim_end_matches('s')))?;
        // Multiplying would not give the same float as typing the zeros.
        let value = format!("{}e{zeros}", self.value).parse().ok().filter(|value: &f64| value.is_finite())?;
        Some(Self { value, decimals: self.decimals - zeros, ..self })
    }

    pub fn is_whole(self) -> bool {
        self.decimals <= 0
    }
}

fn digits(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()))
}

/// Settles what the commas mean where only the whole run can tell: `2,3,4` is a list, but `1,00,000` and `1.234,5`
/// are numbers.
pub fn with_commas_settled(text: &str) -> String {
    let (head, run) = text.split_at(text.trim_end_matches(|c: char| c.is_ascii_digit() || ",.-".contains(c)).len());
    let lengths = |run: &str, sign| run.trim_start_matches('-').split(sign).map(str::len).collect::<Vec<_>>();
    let whole = lengths(run.split('.').next().unwrap_or(run), ',');
    let run = match run.split(',').collect::<Vec<_>>()[..] {
        [whole, part]
            if is_grouped(&lengths(whole, '.'), 3) && !whole.starts_with('0') && part.parse::<u32>().is_ok() =>
        {
            format!("{}.{part}", whole.replace('.', ""))
        }
        [_] | [_, _] => run.to_owned(),
        _ if is_grouped(&whole, 3) => run.to_owned(),
        _ if is_grouped(&whole, 2) => run.replace(',', ""),
        _ => run.replace(',', ", "),
    };
    format!("{head}{run}")
}

/// Whether runs of digits with these lengths are one number, with groups of `size` before its last three digits.
fn is_grouped(lengths: &[usize], size: usize) -> bool {
    matches!(lengths, [1..=3, middle @ .., 3] if middle.iter().all(|&length| length == size))
}
