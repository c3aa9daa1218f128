//! A teacher's own challenge: a correct text, and the same lines with a mistake edited in.
//!
//! Every error is a sentence for the teacher, which says what to change.

mod chunks;
mod maths;
mod paste;
mod plant;
mod sentences;
mod written;

use std::ops::RangeInclusive;

use material::{Challenge, QuizNotes, Source, Taxonomy};
use model::catch::EXPLANATION_LIMIT;
use model::{Difficulty, ErrorTypeId, PassageKind, Subject, Topic};
use rand::Rng;
use rand::seq::SliceRandom;

use written::Written;

const LINES: RangeInclusive<usize> = 2..=15;

/// In bytes. It leaves room for wide characters and for the padding that comes with a paste.
const TEXT_LIMIT: usize = *LINES.end() * Source::LINE_LIMIT * 4;

/// One line: as the teacher would edit it, and as markup.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnLine {
    pub typed: String,
    pub markup: String,
}

#[derive(Clone, Debug)]
pub struct Own<'a> {
    pub family: String,
    pub topic: Topic,
    pub difficulty: Difficulty,
    pub kind: PassageKind,
    pub question: &'a str,
    pub text: &'a str,
    /// Every line's `typed`, after the teacher's edits.
    pub edited: &'a [String],
    pub error_type: Option<ErrorTypeId>,
    pub why: &'a str,
}

/// Splits a correct text into lines. Errors are sentences for the teacher, naming the line and the cause.
pub fn lines(kind: PassageKind, text: &str) -> Result<Vec<OwnLine>, String> {
    Ok(split(kind, text)?.into_iter().map(|Written { typed, markup, .. }| OwnLine { typed, markup }).collect())
}

/// A question or an explanation as markup.
pub fn sentence(text: &str) -> Result<String, String> {
    written::aside(text, EXPLANATION_LIMIT).map_err(|fault| format!("That {fault}"))
}

/// The challenge that the edits make, provided that the checker would mark it fairly.
pub fn challenge(own: Own, taxonomy: &Taxonomy, rng: &mut impl Rng) -> Result<Challenge, String> {
    let Own { family, topic, difficulty, kind, question, text, edited, error_type, why } = own;
    let correct = split(kind, text)?;
    if edited.len() != correct.len() {
        return Err(
            "The text has changed since it was split into lines. Split it again, then plant the mistake.".into()
        );
    }
    let edited = Written::all(kind, edited)?;
    let aside = |name, text| written::aside(text, EXPLANATION_LIMIT).map_err(|fault| format!("The {name} {fault}"));
    let (question, why) = (aside("question", question)?, aside("explanation", why)?);
    let source = Source {
        family,
        path: String::new(),
        file_line: 0,
        options: options(taxonomy, topic.subject, error_type.as_ref(), rng)?,
        topic,
        kind,
        prompt: if question.is_empty() { default_question(kind).into() } else { question },
        lines: correct.iter().map(|line| line.markup.clone()).collect(),
        tests: None,
        mistakes: Vec::new(),
        quiz: QuizNotes::default(),
    };
    let first_change = correct.iter().zip(&edited).position(|(correct, edited)| correct.markup != edited.markup);
    match (first_change, error_type) {
        (None, None) => Ok(source.clean(difficulty)),
        (None, Some(_)) => Err("No line has changed. Edit one to plant the mistake, or choose no mistake.".into()),
        (Some(line), None) => Err(format!("{} has changed. Choose the type of mistake.", name(kind, line))),
        (Some(_), Some(_)) if why.is_empty() => Err("Say why it is wrong. Pupils see that after they answer.".into()),
        (Some(line), Some(error_type)) => {
            plant::Edit { source, correct, edited, line, error_type, difficulty, why }.plant()
        }
    }
}

fn split(kind: PassageKind, text: &str) -> Result<Vec<Written>, String> {
    let (fewest, most, noun) = (LINES.start(), LINES.end(), kind.line_name().to_lowercase());
    let (typed, hint) = match kind {
        PassageKind::Code => return Err("You can write a text or worked steps, but not a program.".into()),
        _ if text.len() > TEXT_LIMIT => return Err(format!("That is too long. Use at most {most} {noun}s.")),
        PassageKind::Prose => (sentences::split(text), "A blank line always starts a new one."),
        PassageKind::Steps => (paste::steps(text), "Put each on a line of its own."),
    };
    match typed.len() {
        count if count < *fewest => Err(format!("Write at least {fewest} {noun}s. {hint}")),
        count if count > *most => Err(format!("There are {count} {noun}s. Use at most {most}.")),
        _ => Written::all(kind, &typed),
    }
}

/// "Step 3", for the line at index 2.
fn name(kind: PassageKind, line: usize) -> String {
    format!("{} {}", kind.line_name(), line + 1)
}

fn default_question(kind: PassageKind) -> &'static str {
    if kind == PassageKind::Steps { "Check this working." } else { "Check this passage." }
}

/// The others are drawn evenly. The nearest ones, which a family of many mistakes is given, would centre on the answer.
fn options(
    taxonomy: &Taxonomy,
    subject: Subject,
    planted: Option<&ErrorTypeId>,
    rng: &mut impl Rng,
) -> Result<Vec<ErrorTypeId>, String> {
    let all = || taxonomy.in_subject(subject).map(|known| &known.id);
    let mut drawn: Vec<_> = all().collect();
    if planted.is_some_and(|planted| !drawn.contains(&planted)) {
        return Err("That type of mistake is not one of this subject’s. Choose another.".into());
    }
    drawn.shuffle(rng);
    drawn.sort_by_key(|&id| Some(id) != planted);
    drawn.truncate(Taxonomy::OPTION_LIMIT);
    Ok(all().filter(|id| drawn.contains(id)).cloned().collect())
}
