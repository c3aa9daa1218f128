//! A fix for a worked step.

use material::{Challenge, Key};
use model::Passage;
use model::markup::{Piece, formulas, pieces};

use super::spoiled::{Spoiled, claim};
use super::{COPIED, prose};
use crate::maths::{Statement, Term, Unreadable, Vocabulary};
use crate::text::frame::{unframe, without_preamble};
use crate::text::numerals::in_figures;

pub(super) fn read(passage: &Passage, line: usize, reply: &str) -> Result<String, String> {
    match read_maths(passage, line, reply) {
        Err(_) if is_worded(&passage.lines[line].text) => prose::read(passage, line, None, reply),
        read => read,
    }
}

/// Whether a step can only be put right in words: it has no maths that can be read, or only mentions some, as
/// "Add \(3x\) to both sides" does.
pub fn is_worded(line: &str) -> bool {
    let Some(claim) = claim(line) else { return true };
    let working = line.rsplit_once(r": \(").map_or(line, |(label, _)| &line[label.len()..]);
    let has_words = |piece| matches!(piece, Piece::Text(text) if text.contains(char::is_alphabetic));
    let goes_on = formulas(line).last().is_some_and(|tex| tex.starts_with('=') || tex.starts_with(r"\approx"));
    claim.lone_term().is_some() && !goes_on && pieces(working).into_iter().any(has_words)
}

/// Whether the maths of `edited` is still that of the `correct` step.
pub fn says_the_same(correct: &str, edited: &str) -> bool {
    claim(edited).zip(claim(correct)).is_some_and(|(edited, correct)| edited == correct || edited.matches(&correct))
}

fn read_maths(passage: &Passage, line: usize, reply: &str) -> Result<String, String> {
    let lines = || passage.lines.iter().map(|line| line.text.as_str());
    let vocabulary = vocabulary(&passage.prompt, lines());
    let fix = parse(reply, &vocabulary).map_err(|why| why.to_string())?;
    if is_copy(&fix, passage, line) {
        Err(COPIED.into())
    } else if fix.is_empty_claim() {
        Err("Both sides of that are the same. Type the step or its result.".into())
    } else if let Some(letter) = fix.stray_letter(&vocabulary) {
        Err(format!("The working has no “{letter}”. Type the step or its result."))
    } else {
        Ok(format!(r"\({}\)", fix.tex()))
    }
}

fn is_copy(fix: &Statement, passage: &Passage, line: usize) -> bool {
    let repeats = |shown: Statement| match () {
        // A number in the question may also be the right result.
        () if shown.lone_term().is_some_and(Term::is_number) => false,
        // Two quantities may be worked out from the same numbers, as `4 × 5 = 20` and `5 × 4 = 20` are.
        () if shown.is_calculation() => fix.is_written_as(&shown),
        () => fix.is_copy_of(&shown),
    };
    let given = formulas(&passage.prompt).filter_map(|tex| Statement::from_latex(tex).ok());
    given.chain(passage.lines.iter().filter_map(|line| claim(&line.text))).any(repeats)
        || claim(&passage.lines[line].text).is_some_and(|accused| fix.is_part_of(&accused))
}

/// Whether `reply` puts the planted step right, or goes on to a later step that the mistake spoiled.
pub fn step(challenge: &Challenge, key: &Key, reply: &str) -> bool {
    // An open step is one whose maths cannot be marked, which leaves its wording.
    if key.open {
        return prose::sentence(challenge, key, reply);
    }
    let fixes = meanings(challenge, reply);
    let spoiled = |line: usize| Spoiled::versions(&challenge.correct_lines[line], &challenge.lines[line]);
    let planted = spoiled(key.line);
    let later: Vec<_> = (key.line + 1..challenge.lines.len()).flat_map(spoiled).collect();
    // The planted result may happen to equal a later true one.
    let goes_on = |fix: &Statement| {
        later.iter().any(|step| step.is_redone_by(fix)) && !planted.iter().any(|step| step.is_repeated_by(fix))
    };
    fixes.iter().any(|fix| planted.iter().any(|step| step.is_redone_by(fix) || step.is_patched_by(fix)) || goes_on(fix))
}

/// Each fair way to read a reply: `5m` may be metres or not, and `2,3` a decimal or a list.
fn meanings(challenge: &Challenge, reply: &str) -> Vec<Statement> {
    let vocabulary = vocabulary(&challenge.prompt, challenge.lines.iter().map(String::as_str));
    let listed = reply.replace(',', ", ");
    let readings = [(reply, &vocabulary.second_thoughts()), (reply, &vocabulary), (&listed, &vocabulary)];
    let mut meanings: Vec<_> = readings.iter().filter_map(|(text, letters)| parse(text, letters).ok()).collect();
    meanings.dedup();
    meanings
}

fn vocabulary<'a>(prompt: &'a str, lines: impl Iterator<Item = &'a str>) -> Vocabulary {
    Vocabulary::of_formulas(lines.chain([prompt]).flat_map(formulas))
}

fn parse(reply: &str, vocabulary: &Vocabulary) -> Result<Statement, Unreadable> {
    let reply = with_at_least(without_label(reply));
    let reply = without_preamble(unframe(&reply).map_or(reply.trim(), |unframed| unframed.fix)).trim_end_matches('?');
    // A whole line may be pasted back with the words that lead into its formula.
    match formulas(reply).last() {
        Some(tex) => Statement::from_latex(tex),
        None => Statement::read(in_figures(reply).as_deref().unwrap_or(reply), vocabulary),
    }
}

/// In `x => 5` the sign means "at least". Between two statements or two numbers it is an arrow.
fn with_at_least(reply: &str) -> String {
    let is_relation = reply.split_once("=>").is_some_and(|(left, right)| {
        left.contains(char::is_alphabetic) && ![left, right].iter().any(|side| side.contains(['=', '<', '>', '≤', '≥']))
    });
    if is_relation { reply.replace("=>", "≥") } else { reply.to_owned() }
}

/// Drops the "Total cost:" from a retyped line, but not the "it should be 3" from "it should be 3:4".
fn without_label(reply: &str) -> &str {
    let is_word = |word: &str| word.len() > 2 && word.chars().all(char::is_alphabetic);
    let is_ratio = |label: &str| {
        label.contains('=') || (unframe(label).is_some() && label.trim_end().ends_with(|c: char| c.is_ascii_digit()))
    };
    reply
        .split_once(':')
        .filter(|(label, _)| label.split(' ').any(is_word) && !is_ratio(label))
        .map_or(reply, |(_, working)| working)
}
