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
        Some((number, rest))
    }

    pub fn is_whole(self) -> bool {
        self.decimals == 0
    }
}

fn digits(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()))
}
