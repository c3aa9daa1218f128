//! A correct passage or program, with the mistakes that can be planted in it.

mod quiz;
mod read;

use std::ops::{Range, RangeInclusive};

use model::markup::words;
use model::{Difficulty, ErrorTypeId, PassageKind, Topic, WordSpan};

pub use self::quiz::QuizNotes;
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
    pub quiz: QuizNotes,
}

#[derive(Clone, Debug)]
pub struct Mistake {
    /// Where it is written in the file.
    pub file_line: usize,
    pub line: usize,
    /// The bytes of the line that `wrong` replaces.
    pub right: Range<usize>,
    pub wrong: String,
    pub error_type: ErrorTypeId,
    pub level: Difficulty,
    pub why: String,
    also: Vec<ErrorTypeId>,
    accept: Vec<String>,
    open: bool,
}

impl Mistake {
    /// A mistake that comes from no file. Nobody has listed its fair fixes, so it is open.
    pub fn new(
        line: usize,
        right: Range<usize>,
        wrong: String,
        error_type: ErrorTypeId,
        level: Difficulty,
        why: String,
    ) -> Self {
        let (also, accept) = (Vec::new(), Vec::new());
        Self { file_line: 0, line, right, wrong, error_type, level, why, also, accept, open: true }
    }

    /// Where `text` occurs in `line`. A match inside a longer word, as "most" is in "almost", counts only if there is
    /// no other.
    pub fn places(line: &str, text: &str) -> Vec<Range<usize>> {
        let all: Vec<_> = line.match_indices(text).map(|(start, _)| start..start + text.len()).collect();
        let splits_word =
            |at| line[..at].ends_with(char::is_alphanumeric) && line[at..].starts_with(char::is_alphanumeric);
        let whole: Vec<_> =
            all.iter().filter(|place| !splits_word(place.start) && !splits_word(place.end)).cloned().collect();
        if whole.is_empty() { all } else { whole }
    }
}

impl Source {
    pub const SENTENCES: RangeInclusive<usize> = 4..=9;
    pub const CODE_LINES: RangeInclusive<usize> = 4..=20;
    /// Short enough that a corrected line fits in the fix field.
    pub const LINE_LIMIT: usize = model::catch::FIX_LIMIT * 3 / 4;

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
        Challenge { lines, key: Some(key), ..self.clean(mistake.level) }
    }

    /// The challenge with nothing planted.
    pub fn clean(&self, difficulty: Difficulty) -> Challenge {
        Challenge {
            family: self.family.clone(),
            topic: self.topic.clone(),
            difficulty,
            kind: self.kind,
            prompt: self.prompt.clone(),
            figure: None,
            lines: self.lines.clone(),
            correct_lines: self.lines.clone(),
            options: self.options.clone(),
            tests: self.tests.clone(),
            key: None,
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
