//! A fix for a worked step.

use material::{Challenge, Key};
use model::Passage;
use model::markup::formulas;

use super::COPIED;
use crate::maths::{Statement, Term, Unreadable, Vocabulary, same_value};
use crate::text::frame::unframe;

/// An integral's constant, which need not be typed again unless it is the mistake.
const CONSTANT: &str = r" + C\)";

pub(super) fn read(passage: &Passage, line: usize, reply: &str) -> Result<String, String> {
    let lines = || passage.lines.iter().map(|line| line.text.as_str());
    let fix = parse(reply, &vocabulary(&passage.prompt, lines())).map_err(|why| why.to_string())?;
    // A number in the question may also be the right result, so it alone is no copy.
    let given = formulas(&passage.prompt).filter_map(|tex| Statement::from_latex(tex).ok());
    let mut shown =
        given.chain(lines().filter_map(claim)).filter(|shown| !shown.lone_term().is_some_and(Term::is_number));
    let copied = shown.any(|shown| fix.is_copy_of(&shown))
        || claim(&passage.lines[line].text).is_some_and(|accused| fix.is_part_of(&accused));
    if copied { Err(COPIED.into()) } else { Ok(format!(r"\({}\)", fix.tex())) }
}

/// Whether `reply` puts the planted step right, or goes on to a later step that the mistake spoiled.
pub fn step(challenge: &Challenge, key: &Key, reply: &str) -> bool {
    let vocabulary = vocabulary(&challenge.prompt, challenge.lines.iter().map(String::as_str));
    let mut fixes: Vec<_> =
        [vocabulary.second_thoughts(), vocabulary].iter().filter_map(|meaning| parse(reply, meaning).ok()).collect();
    fixes.dedup();
    let corrects_lines = |fix: &Statement, correct: &str, shown: &str| {
        claim(correct).zip(claim(shown)).is_some_and(|(correct, shown)| corrects(fix, &correct, &shown))
    };
    let corrects_line = |fix: &Statement, line: usize| {
        let (correct, shown) = (&challenge.correct_lines[line], &challenge.lines[line]);
        correct != shown
            && (corrects_lines(fix, correct, shown)
                || (correct.contains(CONSTANT) && corrects_lines(fix, &no_constant(correct), &no_constant(shown))))
    };
    // The planted result may happen to equal a later true one.
    let planted = claim(&challenge.lines[key.line]);
    let repeats_mistake = |fix: &Statement| {
        planted.as_ref().is_some_and(|planted| {
            fix.matches(planted) || (fix.states_value() && fix.result().matches(&planted.result()))
        })
    };
    let goes_on = |fix: &Statement| {
        !repeats_mistake(fix) && (key.line + 1..challenge.lines.len()).any(|line| corrects_line(fix, line))
    };
    fixes.iter().any(|fix| corrects_line(fix, key.line) || goes_on(fix))
}

fn no_constant(line: &str) -> String {
    line.replace(CONSTANT, r"\)")
}

fn corrects(fix: &Statement, correct: &Statement, shown: &Statement) -> bool {
    if !correct.states_value() {
        return (fix.matches(correct) && !fix.matches(shown)) || replaces_part(fix, correct, shown);
    }
    let (result, wanted, claimed) = (fix.result(), correct.result(), shown.result());
    let is_worked_out = |result: &Statement| result.terms().last().is_some_and(Term::is_number);
    // Where the working was right and only its result wrong, more working is no fix.
    let only_result_wrong = shown.terms().count() > claimed.terms().count() && !shown.states_value();
    let needs_result = only_result_wrong && is_worked_out(&wanted) && !is_worked_out(&result);
    (fix.matches(correct) && !result.matches(&claimed) && !needs_result) || replaces_part(fix, &wanted, &claimed)
}

/// Whether the fix is just the one piece that changes: an entry in a list, a side of an equation, or a term in a sum.
fn replaces_part(fix: &Statement, correct: &Statement, shown: &Statement) -> bool {
    let (ours, theirs) = (correct.entries(), shown.entries());
    if ours.len() > 1 {
        return ours.len() == theirs.len()
            && only_new(&ours, &theirs, Statement::matches).is_some_and(|entry| fix.matches(entry));
    }
    let sides = |statement: &Statement| statement.terms().cloned().collect::<Vec<_>>();
    let (ours, theirs) = (sides(correct), sides(shown));
    let mut changed = ours.iter().zip(&theirs).filter(|(ours, theirs)| !same_value(ours, theirs));
    let (Some(fix), Some((side, was)), None) = (fix.lone_term(), changed.next(), changed.next()) else { return false };
    let summands = side.summands();
    (!correct.states_value() && same_value(fix, side))
        || (summands.len() > 1
            && only_new(&summands, &was.summands(), same_value).is_some_and(|summand| same_value(fix, summand)))
}

fn only_new<'a, T>(now: &'a [T], before: &[T], same: fn(&T, &T) -> bool) -> Option<&'a T> {
    let mut new = now.iter().filter(|part| !before.iter().any(|old| same(part, old)));
    new.next().filter(|_| new.next().is_none())
}

/// What a line claims: its last formula.
fn claim(line: &str) -> Option<Statement> {
    Statement::from_latex(formulas(line).last()?).ok()
}

fn vocabulary<'a>(prompt: &'a str, lines: impl Iterator<Item = &'a str>) -> Vocabulary {
    Vocabulary::of_formulas(lines.chain([prompt]).flat_map(formulas))
}

fn parse(reply: &str, vocabulary: &Vocabulary) -> Result<Statement, Unreadable> {
    let reply = without_label(reply);
    let reply = unframe(reply).map_or(reply, |unframed| unframed.fix);
    // A whole line may be pasted back with the words that lead into its formula.
    formulas(reply).last().map_or_else(|| Statement::read(reply, vocabulary), Statement::from_latex)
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
