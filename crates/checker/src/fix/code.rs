//! A fix for a line of Python. The sandbox judges it; this works out which programs the learner may have meant.

use material::Challenge;
use model::Passage;
use model::python::{TokenKind, tokens};

const BLOCK_OPENERS: [&str; 6] = ["def", "if", "elif", "else", "for", "while"];

/// Only the accused line counts as a copy, since the right line often reads the same as another one.
pub(super) fn read(accused: &str, reply: &str) -> Result<String, String> {
    if reply.trim().contains(['\n', '\r', '`']) {
        return Err("Type one line of Python.".into());
    }
    let line = tidy(accused, reply);
    let moved = indent(reply).is_some_and(|ours| Some(ours) != indent(accused));
    if meaning(&line).is_empty() || (meaning(&line) == meaning(accused) && !moved) {
        return Err("That is the line as it stands. Change what is wrong with it.".into());
    }
    Ok(format!("`{line}`"))
}

/// The program with `reply` in place of the line, if it starts as that line does and so must parse as a whole one.
pub fn whole_line_repair(passage: &Passage, line: usize, reply: &str) -> Option<String> {
    let lines: Vec<_> = passage.lines.iter().map(|line| line.text.clone()).collect();
    let (accused, fix) = (&lines[line], tidy(&lines[line], reply));
    let is_whole = meaning(&fix).len() > 2 && meaning(&fix).first() == meaning(accused).first();
    is_whole.then(|| program(&lines, line, &format!("{}{fix}", indent(accused).unwrap_or_default())))
}

/// Each program that `reply` could make: as the whole line, or as a replacement for the planted text within it.
pub fn repairs(challenge: &Challenge, line: usize, reply: &str) -> Vec<String> {
    let accused = &challenge.lines[line];
    let fix = tidy(accused, reply);
    let indents = [indent(accused).or(Some("")), indent(reply)];
    let mut candidates: Vec<_> = indents.into_iter().flatten().map(|indent| format!("{indent}{fix}")).collect();
    if let Some(planted) = challenge.key.as_ref().filter(|key| key.line == line).and_then(|key| key.planted.clone()) {
        let (before, after) = (&accused[..planted.start], &accused[planted.end..]);
        // The learner may have typed some of what stands on either side, too.
        let cuts = || (0..=fix.len()).rev().filter(|&cut| fix.is_char_boundary(cut));
        let lead = cuts().find(|&cut| before.ends_with(&fix[..cut])).unwrap_or(0);
        let tail = cuts().rfind(|&cut| cut >= lead && after.starts_with(&fix[cut..])).unwrap_or(fix.len());
        candidates.extend(
            [&fix[..], &fix[lead..], &fix[..tail], &fix[lead..tail]].map(|fix| format!("{before}{fix}{after}")),
        );
    }
    let mut programs = Vec::new();
    for program in candidates.iter().map(|candidate| program(&challenge.lines, line, candidate)) {
        if !programs.contains(&program) {
            programs.push(program);
        }
    }
    programs
}

fn program(lines: &[String], line: usize, replacement: &str) -> String {
    lines.iter().enumerate().flat_map(|(at, text)| [if at == line { replacement } else { text }, "\n"]).collect()
}

fn indent(line: &str) -> Option<&str> {
    Some(&line[..line.len() - line.trim_start_matches(' ').len()]).filter(|indent| indent.len() > 1)
}

fn meaning(line: &str) -> Vec<&str> {
    tokens(line)
        .filter(|(kind, _)| !matches!(kind, TokenKind::Space | TokenKind::Comment))
        .map(|(_, token)| token)
        .collect()
}

/// Undoes what a phone does to code, and adds a colon that was left off.
fn tidy(accused: &str, reply: &str) -> String {
    const TYPOGRAPHY: [(&str, &str); 7] =
        [("‘’", "'"), ("“”", "\""), ("−–", "-"), ("\u{a0}", " "), ("≤", "<="), ("≥", ">="), ("≠", "!=")];
    let mut line =
        TYPOGRAPHY.into_iter().fold(reply.trim().to_owned(), |line, (from, to)| line.replace(|c| from.contains(c), to));
    let first = |text: &str| meaning(text).first().copied().unwrap_or_default().to_owned();
    let (typed, shown) = (first(&line), first(accused));
    let known = tokens(accused).any(|(_, token)| token == typed) || ["True", "False", "None"].contains(&typed.as_str());
    if !known
        && (typed.eq_ignore_ascii_case(&shown)
            || BLOCK_OPENERS.contains(&typed.to_lowercase().as_str())
            || typed == "Return")
    {
        line.replace_range(..typed.len(), &typed.to_lowercase());
    }
    let opens_block = BLOCK_OPENERS.contains(&first(&line).as_str())
        && accused.ends_with(':')
        && (line.contains(' ') || line == "else");
    if opens_block && meaning(&line).last() != Some(&":") && !line.contains('#') {
        line.push(':');
    }
    line
}
