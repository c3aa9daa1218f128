//! Marks a reply to a deck item.

use material::{Form, Item, Recall};
use model::markup::unfenced;
use serde::Serialize;

use crate::maths::{Statement, Term, Unreadable, Vocabulary};
use crate::text::{digits_for, fold, is_slip_for, straighten, without_accents};

/// The longest reply that is read, in characters.
const REPLY_LIMIT: usize = 4000;

/// From the least to the most credit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Wrong,
    /// To be asked again at no cost.
    Unreadable,
    Unsure,
    Partial,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Graded {
    pub verdict: Verdict,
    pub score: f64,
}

pub fn grade(item: &Item, reply: &str) -> Graded {
    let readable = reply.chars().count() <= REPLY_LIMIT && !straighten(reply).is_empty();
    let verdict = match item {
        _ if !readable => Verdict::Unreadable,
        Item::Mcq { choices, answer_index } | Item::Spot { choices, answer_index } => match chosen(choices, reply) {
            Some(index) if index == *answer_index => Verdict::Right,
            Some(_) => Verdict::Wrong,
            None => Verdict::Unreadable,
        },
        Item::Recall(recall) => {
            let answers = [&recall.answer].into_iter().chain(&recall.accept);
            answers.map(|answer| recalled(recall, answer, reply)).max().unwrap_or(Verdict::Wrong)
        }
        Item::Explain { answer, .. } if bare(&fold(answer)) == bare(&fold(reply)) => Verdict::Right,
        // Code cannot mark an explanation.
        Item::Explain { .. } => Verdict::Unsure,
    };
    let score = match verdict {
        Verdict::Right => 1.0,
        Verdict::Partial | Verdict::Unsure => 0.5,
        Verdict::Wrong | Verdict::Unreadable => 0.0,
    };
    Graded { verdict, score }
}

/// A choice is named by its text, or else by its index.
fn chosen(choices: &[String], reply: &str) -> Option<usize> {
    let by = |same: fn(&str) -> String| choices.iter().position(|choice| same(choice) == same(reply));
    by(straighten).or_else(|| by(fold)).or_else(|| reply.trim().parse().ok().filter(|&index| index < choices.len()))
}

fn recalled(item: &Recall, answer: &str, reply: &str) -> Verdict {
    if straighten(&unfenced(answer)) == straighten(reply) {
        return Verdict::Right;
    }
    if item.form == Some(Form::Exact) {
        return Verdict::Wrong;
    }
    let vocabulary = Vocabulary::of_typed(answer);
    match as_maths(answer, &vocabulary) {
        Some(known) if known.terms().all(|term| term.label().is_none()) || !same_words(item, answer, reply) => {
            // "2,345" is 2345, unless the answer shows that the comma is a decimal point.
            let reply = if straighten(reply).replace(',', ".") == answer { answer } else { reply };
            valued(item, &known, reply, &vocabulary)
        }
        _ if same_words(item, answer, reply) => Verdict::Right,
        _ => Verdict::Wrong,
    }
}

/// An answer is maths if it reads as maths and is not a date, a range, a time or a code.
fn as_maths(answer: &str, vocabulary: &Vocabulary) -> Option<Statement> {
    let text = straighten(answer);
    let runs: Vec<_> = text.split(|c: char| !c.is_ascii_digit()).collect();
    let digits_and = |signs: &str| {
        text.starts_with(|c: char| c.is_ascii_digit()) && text.chars().all(|c| c.is_ascii_digit() || signs.contains(c))
    };
    let is_label = (digits_and("- ") && text.contains('-'))
        || (digits_and("/") && runs.len() > 2)
        || (digits_and(":") && matches!(runs[..], [_, minutes] if minutes.len() == 2))
        || (runs[0].len() > 1 && runs[0].starts_with('0'))
        || runs.iter().any(|run| run.len() > 15);
    let has_maths = text.contains(|c: char| c.is_ascii_digit() || "+=<>≤≥^π√\\".contains(c));
    Statement::read(answer, vocabulary).ok().filter(|_| has_maths && !is_label)
}

fn valued(item: &Recall, known: &Statement, reply: &str, vocabulary: &Vocabulary) -> Verdict {
    let spelled = digits_for(bare(&fold(reply))).map(|number| number.to_string());
    let statement = match Statement::read(spelled.as_deref().unwrap_or(reply), vocabulary) {
        Ok(statement) => statement,
        Err(Unreadable::Unknown(_)) => return Verdict::Wrong,
        Err(_) if is_list_of_numbers(reply) => return Verdict::Wrong,
        Err(_) => return Verdict::Unreadable,
    };
    let (result, wanted) = (statement.result(), known.result());
    let (Some(ours), Some(theirs)) = (result.terms().last(), wanted.terms().last()) else { return Verdict::Wrong };
    let lone = statement.entries().len() == 1
        && known.entries().len() == 1
        && statement.states_value()
        && known.states_value();
    let equal = statement.matches(known) || (lone && theirs.is_rounding_of(ours));
    // Working is no answer to a question that asks for a number.
    let form = item.form.or_else(|| (lone && theirs.is_number()).then_some(Form::Number));
    if !equal || form.is_some_and(|form| !ours.has_form(form, theirs)) || !labels_agree(item, ours, theirs) {
        return Verdict::Wrong;
    }
    let asked_in =
        |unit: &str| item.prompt.split(|c: char| c.is_whitespace() || "?.,()".contains(c)).any(|word| word == unit);
    let lacks_unit =
        ours.unit().is_none() && theirs.unit().is_some_and(|unit| !asked_in(unit) && !"£$€".contains(unit));
    if lacks_unit { Verdict::Partial } else { Verdict::Right }
}

fn is_list_of_numbers(reply: &str) -> bool {
    reply.split_whitespace().all(|word| word.parse::<f64>().is_ok())
}

/// "8 legs" answers "8" when the question is about legs, but "8 million" does not, and "44 AD" is not "44 BC".
fn labels_agree(item: &Recall, reply: &Term, answer: &Term) -> bool {
    const COUNTS: [&str; 10] =
        ["hundred", "thousand", "million", "billion", "trillion", "dozen", "bc", "bce", "not", "no"];
    let stem = |word: &str| fold(word).trim_matches(|c: char| !c.is_alphanumeric()).trim_end_matches('s').to_owned();
    let changes_value = |label: &str| label.split(' ').any(|word| COUNTS.contains(&stem(word).as_str()));
    match (reply.label(), answer.label()) {
        (None, None) => true,
        (Some(ours), Some(theirs)) => stem(ours) == stem(theirs),
        (None, Some(theirs)) => reply.unit().is_none() && !changes_value(theirs),
        (Some(ours), None) => {
            let asked = |word| item.prompt.split_whitespace().any(|other| stem(other) == stem(word));
            answer.unit().is_none() && !changes_value(ours) && ours.split(' ').all(asked)
        }
    }
}

/// Without a closing full stop, quotes around it or a leading "the".
fn bare(text: &str) -> &str {
    let trimmed = text.trim_end_matches(['.', '!', '?', ',', '。']).trim_matches('"').trim_end_matches('.').trim();
    let trimmed =
        ["the ", "an ", "a "].into_iter().find_map(|article| trimmed.strip_prefix(article)).unwrap_or(trimmed);
    if trimmed.is_empty() { text } else { trimmed }
}

fn same_words(item: &Recall, answer: &str, reply: &str) -> bool {
    let words = |text: &str| -> Vec<String> {
        let folded = fold(&unfenced(text)).replace(" :", ":").replace(": ", ":");
        let folded = if item.ignore_accents { without_accents(&folded) } else { folded };
        let text = bare(&folded);
        if let Some(number) = digits_for(text) {
            return vec![number.to_string()];
        }
        // A hyphen between letters is a space. One that starts a word, as in `--print`, is part of it.
        let is_compound = |word: &str| word.split('-').all(|part| part.starts_with(char::is_alphabetic));
        let parts = |word: &str| word.split(|c| c == '-' && is_compound(word)).map(String::from).collect::<Vec<_>>();
        text.split(' ').flat_map(parts).collect()
    };
    let (ours, theirs) = (words(reply), words(answer));
    ours.len() == theirs.len()
        && ours.iter().zip(&theirs).all(|(typed, word)| typed == word || is_slip_for(typed, word))
}
