//! Answers with human labels, one JSON object to a line.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use local_examiner::parts::Case;
use material::{Rubric, Task};
use serde::Deserialize;

pub const FOLDS: usize = 10;

#[derive(Deserialize)]
pub struct Answer {
    pub question_id: String,
    pub question: String,
    pub reference: String,
    #[serde(rename = "answer")]
    pub reply: String,
    label: String,
    /// The stem of the file that it came from.
    #[serde(skip)]
    pub corpus: String,
    /// All the answers to a question share one.
    #[serde(skip)]
    pub fold: usize,
}

impl Answer {
    pub fn is_right(&self) -> bool {
        self.label == "correct"
    }

    pub fn case(&self) -> Case<'_> {
        Case { question: &self.question, point: &self.reference, reply: self.reply.trim() }
    }

    pub fn rubric(&self) -> Rubric {
        Rubric { question: self.question.clone(), points: vec![self.reference.clone()], task: Task::Answer }
    }
}

/// In order of corpus and then of question.
pub fn load(folder: &Path) -> Result<Vec<Answer>> {
    let mut answers: Vec<Answer> = Vec::new();
    for entry in folder.read_dir().with_context(|| format!("reading {}", folder.display()))? {
        let path = entry?.path();
        let Some(corpus) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".jsonl")) else { continue };
        for line in std::fs::read_to_string(&path)?.lines() {
            answers.push(Answer { corpus: corpus.to_owned(), ..serde_json::from_str(line)? });
        }
    }
    ensure!(!answers.is_empty(), "there are no answers in {}", folder.display());
    answers.sort_by(|a, b| (&a.corpus, &a.question_id).cmp(&(&b.corpus, &b.question_id)));
    for (index, question) in answers.chunk_by_mut(|a, b| a.question_id == b.question_id).enumerate() {
        question.iter_mut().for_each(|answer| answer.fold = index % FOLDS);
    }
    Ok(answers)
}
