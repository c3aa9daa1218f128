//! From pasted text to questions, with an account of what was left out.

use std::collections::HashMap;

use material::Question;
use model::{AgeBand, Subject};

use crate::draft::Entry;
use crate::{deck, sheet};

/// How many causes to give when nothing could be read. The rest tend to repeat them.
const CAUSES_SHOWN: usize = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Read {
    /// In the order given. Their options are not shuffled, so the right one is often first.
    pub questions: Vec<Question>,
    /// Each says where and why.
    pub skipped: Vec<String>,
}

/// Reads an `items.json` deck, or the rows of a spreadsheet or a CSV file.
///
/// # Errors
///
/// Errors are sentences for the teacher, naming the row or item and the cause.
pub fn questions(pasted: &str, subject: Subject, ages: AgeBand) -> Result<Read, String> {
    let text = pasted.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let entries = if deck::is_json(&text) { deck::entries(&text)? } else { sheet::entries(&text)? };
    let check = |Entry { place, draft }| (place, draft.and_then(|draft| draft.into_question(subject, ages)));
    let read = sift(entries.into_iter().map(check).collect());
    if read.questions.is_empty() { Err(nothing_read(&read.skipped)) } else { Ok(read) }
}

/// Keeps the first copy of each sound question, or no copy if they disagree about the answer.
fn sift(checked: Vec<(String, Result<Question, String>)>) -> Read {
    let mut copies: HashMap<&str, Vec<(&String, &String)>> = HashMap::new();
    for (place, question) in &checked {
        if let Ok(question) = question {
            copies.entry(&question.family).or_default().push((place, &question.options[question.answer]));
        }
    }
    let mut read = Read::default();
    for (place, question) in &checked {
        let sole = question.as_ref().map_err(String::clone).and_then(|question| {
            let copies = &copies[question.family.as_str()];
            let (first, _) = copies[0];
            match copies.iter().find(|(_, right)| **right != question.options[question.answer]) {
                Some((other, _)) => Err(format!("{other} is the same question with a different right answer.")),
                None if first != place => Err(format!("{first} is the same question.")),
                None => Ok(question.clone()),
            }
        });
        match sole {
            Ok(question) => read.questions.push(question),
            Err(cause) => read.skipped.push(format!("{place}: {cause}")),
        }
    }
    read
}

fn nothing_read(skipped: &[String]) -> String {
    if skipped.is_empty() {
        return "There are no questions here. Give each a row: the question, the right answer, then the wrong ones."
            .into();
    }
    let shown = &skipped[..skipped.len().min(CAUSES_SHOWN)];
    format!("No question could be read. {}", shown.join(" "))
}
