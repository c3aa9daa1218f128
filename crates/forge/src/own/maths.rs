//! Sets the maths that was typed among words with no fences.

use checker::typeset;
use material::can_typeset;

use super::chunks::{Run, is_sign, runs};

/// Signs that prose has no use for. A dash or a slash may be a range, a date or a hyphen.
const SURE_SIGNS: [&str; 16] =
    ["=", "<", ">", "≤", "≥", "≈", "+", "*", "×", "÷", "^", "√", "sqrt", " x ", ")(", "x - "];

/// A question or an explanation. Whatever is in doubt stays text.
pub fn sentence(text: &str) -> String {
    let is_sure = |run: &Run| is_surely_maths(&text[run.bytes.clone()]);
    let set: Vec<_> = runs(text).into_iter().filter(is_sure).filter_map(|run| formula(text, run)).collect();
    with_formulas(text, &set)
}

/// A step as markup, and its last formula as it was typed.
pub fn step(line: &str) -> Result<(String, Option<String>), String> {
    let is_whole = |run: &Run| run.leads && !line[run.bytes.end..].contains(|c: char| c == ':' || c.is_alphabetic());
    let is_wanted = |run: &Run| {
        let typed = &line[run.bytes.clone()];
        is_whole(run) || is_surely_maths(typed) || typed.starts_with(['/', '-']) || typed.ends_with(['/', '-'])
    };
    let mut wanted = runs(line);
    // A label such as "÷2:" is not meant to be read.
    wanted.retain(|run| is_wanted(run) && !line[run.bytes.end..].starts_with(':'));
    if let Some(run) = wanted.iter().find(|run| is_whole(run)) {
        check_finished(&line[run.bytes.clone()])?;
    }
    let is_reaction = !line.contains('=') && (line.contains("->") || line.contains('→'));
    // All or nothing, since a pupil would be marked against any fragment that was set.
    let set: Option<Vec<_>> = wanted.into_iter().map(|run| formula(line, run)).collect();
    let set = set.filter(|_| !is_reaction).unwrap_or_default();
    Ok((with_formulas(line, &set), set.last().map(|(run, _)| line[run.bytes.clone()].to_owned())))
}

fn is_surely_maths(typed: &str) -> bool {
    let has_product = typed.match_indices('(').any(|(at, _)| typed[..at].ends_with(|c: char| c.is_ascii_digit()));
    has_product || SURE_SIGNS.iter().any(|sign| typed.contains(sign))
}

/// Catches the slips of typing. Other maths that the checker cannot read is shown as it was typed.
fn check_finished(typed: &str) -> Result<(), String> {
    let count = |brackets: [char; 2]| typed.matches(brackets).count();
    if count(['(', '[']) != count([')', ']']) {
        Err("has a bracket missing.".into())
    } else if typed.ends_with(is_sign) {
        Err("ends with a sign. Finish it on the same line.".into())
    } else {
        Ok(())
    }
}

fn formula(text: &str, run: Run) -> Option<(Run, String)> {
    let typed = &text[run.bytes.clone()];
    // In "sales - 20" and "= 5 x width", one of the terms is a word.
    let lacks_first = !run.leads && (typed.starts_with('+') || typed.starts_with("- "));
    let lacks_last = typed.strip_suffix(" x").is_some_and(|rest| rest.ends_with(char::is_alphanumeric))
        && text[run.bytes.end..].starts_with(' ');
    let is_code = text[..run.bytes.start].matches('`').count() % 2 == 1 || typed.contains('`');
    let tex = typeset(typed).ok().filter(|tex| !(lacks_first || lacks_last || is_code) && can_typeset(tex))?;
    Some((run, tex))
}

fn with_formulas(text: &str, formulas: &[(Run, String)]) -> String {
    let mut markup = text.to_owned();
    for (Run { bytes, .. }, tex) in formulas.iter().rev() {
        let gap = if bytes.start == 0 || text[..bytes.start].ends_with(' ') { "" } else { " " };
        markup.replace_range(bytes.clone(), &format!(r"{gap}\({tex}\)"));
    }
    markup
}
