//! A question as the teacher wrote it, and the checks that it must pass whatever format it came in.

use std::ops::RangeInclusive;

use material::{Question, TEACHER_FAMILY, can_typeset, fence_maths};
use model::markup::{Piece, pieces, words};
use model::{AgeBand, Difficulty, Subject, Topic, TopicId};
use sha2::{Digest, Sha256};

pub const OPTIONS: RangeInclusive<usize> = 2..=6;
const PROMPT_LIMIT: usize = 500;
const OPTION_LIMIT: usize = 200;
const TOPIC_LIMIT: usize = 200;
const EXPLANATION_LIMIT: usize = 2000;
const DEFAULT_TOPIC: &str = "Your teacher’s questions";

/// One row or item.
pub struct Entry {
    /// Where to find it, such as "Row 3".
    pub place: String,
    pub draft: Result<Draft, String>,
}

/// Whatever was not given is empty.
#[derive(Default)]
pub struct Draft {
    pub prompt: String,
    pub options: Vec<String>,
    pub answer: usize,
    pub topic: String,
    pub difficulty: String,
    pub explanation: String,
}

impl Draft {
    pub fn into_question(self, subject: Subject, ages: AgeBand) -> Result<Question, String> {
        let prompt = markup("The question", &self.prompt, PROMPT_LIMIT)?;
        if prompt.is_empty() {
            return Err("The question is empty.".into());
        }
        let options = options(&self.options)?;
        if self.answer >= options.len() {
            return Err(format!("The right answer is not one of its {} options.", options.len()));
        }
        let working = markup("The explanation", &self.explanation, EXPLANATION_LIMIT)?;
        Ok(Question {
            family: family(&prompt, &options),
            topic: topic(&self.topic, subject, ages)?,
            difficulty: difficulty(&self.difficulty)?,
            prompt,
            figure: None,
            program: Vec::new(),
            slips: vec![String::new(); options.len()],
            options,
            answer: self.answer,
            working: working.lines().map(str::trim).filter(|line| !line.is_empty()).map(String::from).collect(),
        })
    }
}

fn options(typed: &[String]) -> Result<Vec<String>, String> {
    if !OPTIONS.contains(&typed.len()) {
        let (fewest, most) = OPTIONS.into_inner();
        return Err(format!("A question needs {fewest} to {most} options, and this has {}.", typed.len()));
    }
    let mut options: Vec<String> = Vec::new();
    for text in typed {
        let option = markup("An option", text, OPTION_LIMIT)?;
        if option.is_empty() {
            return Err("An option is empty.".into());
        }
        // Capitals count, since "Co" and "CO" are different answers.
        if options.iter().any(|earlier| words(earlier) == words(&option)) {
            return Err(format!("The option “{}” is there twice.", text.trim()));
        }
        options.push(option);
    }
    Ok(options)
}

fn within<'a>(what: &str, typed: &'a str, limit: usize) -> Result<&'a str, String> {
    let text = typed.trim();
    match text.chars().count() {
        length if length > limit => Err(format!("{what} has {length} characters, and the limit is {limit}.")),
        _ => Ok(text),
    }
}

fn markup(what: &str, typed: &str, limit: usize) -> Result<String, String> {
    let markup = fence_maths(within(what, typed, limit)?);
    // A backslash alone may be code, but beside a dollar it is a formula too broken to have been fenced.
    let is_broken = |text: &str| text.contains(r"\(") || (text.contains('$') && text.contains('\\'));
    let fault = pieces(&markup).into_iter().find_map(|piece| match piece {
        Piece::Maths(tex) if tex.trim().is_empty() || !can_typeset(tex) => Some(tex),
        Piece::Text(text) if is_broken(text) => Some(text.trim()),
        _ => None,
    });
    match fault {
        Some(tex) => Err(format!("{what} has LaTeX that can’t be read: “{tex}”. Check its brackets and commands.")),
        None => Ok(markup),
    }
}

/// The id is the same for any capitals and spacing, and is never that of a topic in the library.
fn topic(typed: &str, subject: Subject, ages: AgeBand) -> Result<Topic, String> {
    let name = match within("The topic", typed, TOPIC_LIMIT)? {
        "" => DEFAULT_TOPIC.into(),
        name => words(name).join(" "),
    };
    Ok(Topic { id: TopicId::new(format!("{TEACHER_FAMILY}{}", name.to_lowercase())), name, subject, ages })
}

fn difficulty(typed: &str) -> Result<Difficulty, String> {
    match typed.trim().to_lowercase().as_str() {
        "1" | "easy" | "beginner" => Ok(Difficulty::Beginner),
        "2" | "medium" | "intermediate" | "" => Ok(Difficulty::Intermediate),
        "3" | "hard" | "advanced" => Ok(Difficulty::Advanced),
        _ => Err(format!("The difficulty is “{typed}”. Use easy, medium or hard, or 1 to 3.")),
    }
}

/// The options count, since many questions share a prompt such as "Which is true?". Their order does not.
fn family(prompt: &str, options: &[String]) -> String {
    let mut texts: Vec<_> = options.iter().map(|option| words(option).join(" ")).collect();
    texts.sort();
    texts.push(words(prompt).join(" "));
    let digest: String = Sha256::digest(texts.join("\0")).iter().take(8).map(|byte| format!("{byte:02x}")).collect();
    format!("{TEACHER_FAMILY}{digest}")
}
