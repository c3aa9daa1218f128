//! A fix for a line of Python. The sandbox judges it; this works out which programs the learner may have meant.

use material::Challenge;
use model::Passage;
use model::python::{TokenKind, tokens};

use super::phone::as_meant;

const BLOCK_OPENERS: [&str; 11] =
    ["def", "class", "if", "elif", "else", "for", "while", "with", "try", "except", "finally"];

/// Only the accused line counts as a copy, since the right line often reads the same as another one.
pub(super) fn read(passage: &Passage, line: usize, reply: &str) -> Result<String, String> {
    let lines = texts(passage);
    let (accused, fix) = (&lines[line], with_colon(&lines[line], &as_meant(&lines, reply)));
    if fix.contains(['\n', '\r', '`']) || meaning(&fix).is_empty() {
        return Err("Type one line of Python.".into());
    }
    let moved = indent(reply).is_some_and(|ours| Some(ours) != indent(accused));
    if meaning(&fix) == meaning(accused) && !moved {
        return Err("That is the line as it stands. Change what is wrong with it.".into());
    }
    Ok(format!("`{fix}`"))
}

/// The program with `reply` in place of the line, if it starts as that line does and so must parse as a whole one.
pub fn whole_line_repair(passage: &Passage, line: usize, reply: &str) -> Option<String> {
    let lines = texts(passage);
    let (accused, fix) = (&lines[line], as_meant(&lines, reply));
    let is_whole = meaning(&fix).len() > 2 && meaning(&fix).first() == meaning(accused).first();
    let replacement = format!("{}{}", indent(accused).unwrap_or_default(), with_colon(accused, &fix));
    is_whole.then(|| program(&lines, line, &replacement))
}

/// Each program that `reply` could make: as the whole line, or as a replacement for the planted text within it.
pub fn repairs(challenge: &Challenge, line: usize, reply: &str) -> Vec<String> {
    let accused = &challenge.lines[line];
    let fix = as_meant(&challenge.lines, reply);
    let whole = with_colon(accused, &fix);
    let indents = [indent(accused).or(Some("")), indent(reply)];
    let mut candidates: Vec<_> = indents.into_iter().flatten().map(|indent| format!("{indent}{whole}")).collect();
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

fn texts(passage: &Passage) -> Vec<String> {
    passage.lines.iter().map(|line| line.text.clone()).collect()
}

fn program(lines: &[String], line: usize, replacement: &str) -> String {
    lines.iter().enumerate().flat_map(|(at, text)| [if at == line { replacement } else { text }, "\n"]).collect()
}

/// A single space is a slip, not an indent.
fn indent(line: &str) -> Option<&str> {
    Some(&line[..line.len() - line.trim_start_matches(' ').len()]).filter(|indent| indent.len() > 1)
}

fn meaning(line: &str) -> Vec<&str> {
    tokens(line)
        .filter(|(kind, _)| !matches!(kind, TokenKind::Space | TokenKind::Comment))
        .map(|(_, token)| token)
        .collect()
}

/// Adds the colon that was left off a line which opens a block.
fn with_colon(accused: &str, fix: &str) -> String {
    let words = meaning(fix);
    let opens_block = match words[..] {
        // Alone, any other keyword is a replacement for one word.
        [only] => ["else", "try", "except", "finally"].contains(&only),
        [first, ..] => BLOCK_OPENERS.contains(&first),
        [] => false,
    };
    let mut depth = 0;
    let has_colon = words.iter().any(|&word| {
        depth += i32::from(["(", "[", "{"].contains(&word)) - i32::from([")", "]", "}"].contains(&word));
        word == ":" && depth == 0
    });
    if !opens_block || has_colon || meaning(accused).last() != Some(&":") {
        return fix.to_owned();
    }
    let code: String = tokens(fix).filter(|(kind, _)| *kind != TokenKind::Comment).map(|(_, token)| token).collect();
    format!("{}:", code.trim_end())
}
