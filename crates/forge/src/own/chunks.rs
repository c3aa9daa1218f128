//! Tells the maths in a line from the words around it.

use std::ops::Range;

/// Words too short for the checker to tell from a product such as `ab`.
const SHORT_WORDS: &str =
    "a am an as at be by do go he i if in is it me my no of on or so to up us we try why dry root";

/// Marks that stand between formulas.
const ASIDES: [&str; 8] = ["->", "-->", "=>", "→", "⇒", "∴", "✓", "✔"];
const RELATIONS: [char; 6] = ['=', '<', '>', '≈', '≤', '≥'];
const OPERATORS: [char; 10] = ['+', '-', '−', '–', '*', '×', '/', '÷', '^', '±'];
const PAUSES: [char; 5] = ['.', ',', ';', ':', '?'];

/// A stretch of a line that has no words in it.
pub struct Run {
    pub bytes: Range<usize>,
    /// Whether only a label comes before it.
    pub leads: bool,
}

pub fn runs(line: &str) -> Vec<Run> {
    let chunks = chunks(line);
    let text = |at: Option<usize>| at.and_then(|at| chunks.get(at)).map_or("", |chunk| &line[chunk.clone()]);
    let (mut runs, mut is_open) = (Vec::<Run>::new(), false);
    for (at, bytes) in chunks.iter().enumerate() {
        let place = Place { before: text(at.checked_sub(1)), chunk: text(Some(at)), after: text(Some(at + 1)) };
        let open = runs.last_mut().filter(|_| is_open);
        // Until then, a run may be a number that the words mention, as in "Divide by 2, x = 4".
        let is_working = open.as_ref().is_some_and(|run| run.leads || line[run.bytes.clone()].contains(RELATIONS));
        is_open = place.is_maths(open.is_some(), is_working);
        match open {
            _ if !is_open => {}
            Some(run) if place.goes_on(is_working) => run.bytes.end = bytes.end,
            _ => runs.push(Run { bytes: bytes.clone(), leads: at == 0 || place.before.ends_with(':') }),
        }
    }
    for run in &mut runs {
        run.bytes.end = run.bytes.start + line[run.bytes.clone()].trim_end_matches(PAUSES).len();
    }
    runs
}

pub fn is_sign(c: char) -> bool {
    RELATIONS.contains(&c) || OPERATORS.contains(&c)
}

/// Splits at spaces, and after the word in `Area=12` and `Expand:2x`.
fn chunks(line: &str) -> Vec<Range<usize>> {
    let follows_word = |text: &str| text.rsplit(|c: char| !c.is_alphabetic()).next().is_some_and(is_long_word);
    let cut = |(at, mark): (usize, &str)| match mark {
        " " => Some((at, at + 1)),
        _ if !follows_word(&line[..at]) => None,
        "=" => Some((at, at)),
        _ => Some((at + 1, at + 1)),
    };
    let mut start = 0;
    let cuts = line.match_indices([' ', '=', ':']).filter_map(cut).chain([(line.len(), line.len())]);
    cuts.map(|(end, next)| std::mem::replace(&mut start, next)..end).filter(|chunk| !chunk.is_empty()).collect()
}

fn is_long_word(letters: &str) -> bool {
    letters.chars().count() > 2 && checker::is_word(letters)
}

fn is_number(text: &str) -> bool {
    text.trim_end_matches(PAUSES).parse::<f64>().is_ok()
}

/// A chunk and its neighbours.
#[derive(Clone, Copy)]
struct Place<'a> {
    before: &'a str,
    chunk: &'a str,
    after: &'a str,
}

impl Place<'_> {
    fn is_maths(self, in_run: bool, is_working: bool) -> bool {
        let Self { before, chunk, after } = self;
        let maths_follows = || !after.is_empty() && !Self { before: chunk, chunk: after, after: "" }.has_word(false);
        match chunk {
            "or" | "and" => is_working && maths_follows(),
            "of" => in_run && before.contains(['%', '/']) && maths_follows(),
            ":" => in_run && (is_number(before) == is_number(after)) && maths_follows(),
            // The start of a remark such as "(2 d.p.)".
            _ if chunk.strip_prefix('(').is_some_and(is_number) && !maths_follows() && !after.is_empty() => false,
            _ if is_working && self.is_note() => false,
            _ => !ASIDES.contains(&chunk) && !self.has_word(in_run),
        }
    }

    fn has_word(self, in_run: bool) -> bool {
        let Self { before, chunk, after } = self;
        let letters = || chunk.split(|c: char| !c.is_alphabetic()).filter(|letters| !letters.is_empty());
        let follows_value = chunk.starts_with(|c: char| c.is_ascii_digit()) || (in_run && !before.ends_with(is_sign));
        let is_operand = before.ends_with(is_sign) || after.starts_with(is_sign) || chunk.contains(is_sign);
        let bare = chunk.trim_matches(|c: char| !c.is_alphanumeric());
        let is_short_word = SHORT_WORDS.split(' ').any(|word| word.eq_ignore_ascii_case(bare));
        // The `a` of `m x a` and `F = m a`, or the A for amps.
        let is_symbol =
            bare.len() == 1 && ([before, after].contains(&"x") || (follows_value && (after.is_empty() || bare == "A")));
        // Such as CO2, which would be read as a product.
        let is_compound = bare.starts_with(char::is_uppercase)
            && bare.contains(|c: char| c.is_ascii_digit())
            && bare.chars().all(char::is_alphanumeric);
        let is_accuracy = ["dp", "sf"].contains(&letters().collect::<String>().as_str());
        is_compound
            || is_accuracy
            || (is_short_word && !is_operand && !is_symbol)
            || letters().any(|letters| is_long_word(letters) && !(follows_value && checker::is_measure(letters)))
    }

    /// The "(1)" that numbers an equation, or the "(÷3)" that says what was done to it.
    fn is_note(self) -> bool {
        let inner = self.chunk.strip_prefix(['(', '[']).and_then(|rest| rest.strip_suffix([')', ']']));
        let is_brief = |inner: &str| {
            inner.strip_prefix(OPERATORS).map_or(is_number(inner), |term| term.chars().all(char::is_alphanumeric))
        };
        let is_function = self.before.chars().rev().take_while(char::is_ascii_lowercase).count() > 1;
        self.after.is_empty() && inner.is_some_and(is_brief) && !self.before.ends_with(is_sign) && !is_function
    }

    /// Whether the punctuation before this chunk, if any, is inside a formula.
    fn goes_on(self, is_working: bool) -> bool {
        match self.before.chars().last() {
            Some(',') => is_working,
            Some(':') => self.before == ":" || (is_working && is_number(self.before) && is_number(self.chunk)),
            last => !last.is_some_and(|last| PAUSES.contains(&last)),
        }
    }
}
