//! A correct passage or program, with the mistakes that can be planted in it.

mod read;

use std::ops::Range;

use model::markup::words;
use model::{Difficulty, ErrorTypeId, PassageKind, Topic, WordSpan};

use crate::{Challenge, Key};

#[derive(Clone, Debug)]
pub struct Source {
    /// The subject and the file's stem, such as `history/gutenberg`.
    pub family: String,
    pub path: String,
    /// Where its text starts in the file.
    pub file_line: usize,
    pub topic: Topic,
    pub kind: PassageKind,
    pub prompt: String,
    pub lines: Vec<String>,
    pub tests: Option<String>,
    pub options: Vec<ErrorTypeId>,
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Debug)]
pub struct Mistake {
    /// Where it is written in the file.
    pub file_line: usize,
    pub line: usize,
    /// The bytes of the line that `wrong` replaces.
    right: Range<usize>,
    wrong: String,
    pub error_type: ErrorTypeId,
    pub level: Difficulty,
    why: String,
    also: Vec<ErrorTypeId>,
    accept: Vec<String>,
    open: bool,
}

impl Source {
    pub fn plant(&self, mistake: &Mistake) -> Challenge {
        let correct = &self.lines[mistake.line];
        let mut lines = self.lines.clone();
        let line = &mut lines[mistake.line];
        line.replace_range(mistake.right.clone(), &mistake.wrong);
        let planted = mistake.right.start..mistake.right.start + mistake.wrong.len();
        let is_prose = self.kind == PassageKind::Prose;
        let key = Key {
            line: mistake.line,
            error_type: mistake.error_type.clone(),
            fix: if is_prose { correct[mistake.right.clone()].to_owned() } else { correct.trim().to_owned() },
            explanation: mistake.why.clone(),
            also: mistake.also.clone(),
            words: is_prose.then(|| words_touching(line, &planted)),
            planted: Some(planted),
            accept: mistake.accept.clone(),
            open: mistake.open,
        };
        Challenge {
            family: self.family.clone(),
            topic: self.topic.clone(),
            difficulty: mistake.level,
            kind: self.kind,
            prompt: self.prompt.clone(),
            figure: None,
            lines,
            correct_lines: self.lines.clone(),
            options: self.options.clone(),
            tests: self.tests.clone(),
            key: Some(key),
        }
    }
}

fn words_touching(line: &str, bytes: &Range<usize>) -> WordSpan {
    let mut end = 0;
    let ranges = words(line).into_iter().map(|word| {
        let start = end + line[end..].find(word).unwrap_or_default();
        end = start + word.len();
        start..end
    });
    let (before, begun) = ranges.fold((0, 0_usize), |(before, begun), word| {
        (before + usize::from(word.end <= bytes.start), begun + usize::from(word.start < bytes.end))
    });
    WordSpan::between(before, begun.saturating_sub(1))
}
