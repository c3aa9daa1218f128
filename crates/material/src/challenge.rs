use model::catch::{Correction, Origin};
use model::figure::Figure;
use model::{Difficulty, ErrorOption, ErrorTypeId, Line, Passage, PassageKind, Topic, WordSpan};
use serde::{Deserialize, Serialize};

use crate::Taxonomy;

/// What the family of a model-written challenge starts with.
pub const MODEL_FAMILY: &str = "model/";
/// And of one that a teacher wrote.
pub const TEACHER_FAMILY: &str = "teacher/";

/// A passage with its key. It is stored whole, so that a change to the library never changes a past attempt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Challenge {
    /// The generator, passage or program that it came from.
    pub family: String,
    pub topic: Topic,
    pub difficulty: Difficulty,
    pub kind: PassageKind,
    pub prompt: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub figure: Option<Figure>,
    pub lines: Vec<String>,
    pub correct_lines: Vec<String>,
    pub options: Vec<ErrorTypeId>,
    /// Python that passes after `correct_lines` and fails after planted `lines`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tests: Option<String>,
    pub key: Option<Key>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key {
    /// The first line that differs from the correct text.
    pub line: usize,
    pub error_type: ErrorTypeId,
    /// The replacement words in prose, and the whole corrected line otherwise.
    pub fix: String,
    pub explanation: String,
    /// Other types that name it as fairly.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub also: Vec<ErrorTypeId>,
    /// The planted words, in prose.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub words: Option<WordSpan>,
    /// The bytes of the line that were planted, in prose and code.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub planted: Option<std::ops::Range<usize>>,
    /// Other words for the planted text, or whole corrected sentences.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub accept: Vec<String>,
    /// Whether there are more fair fixes than can be listed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub open: bool,
}

impl Challenge {
    /// The public passage. It never reads the key.
    pub fn passage(&self, taxonomy: &Taxonomy) -> Passage {
        let option = |id: &ErrorTypeId| {
            // A stored challenge may name a type that the taxonomy has since dropped.
            let known = taxonomy.get(id.as_str());
            ErrorOption {
                id: id.clone(),
                name: known.map_or_else(|| id.to_string(), |known| known.name.clone()),
                meaning: known.map(|known| known.meaning.clone()).unwrap_or_default(),
            }
        };
        Passage {
            kind: self.kind,
            prompt: self.prompt.clone(),
            figure: self.figure.clone(),
            lines: self.lines.iter().map(|text| Line { text: text.clone() }).collect(),
            options: self.options.iter().map(option).collect(),
        }
    }

    pub fn origin(&self) -> Origin {
        match &self.family {
            family if family.starts_with(MODEL_FAMILY) => Origin::Model,
            family if family.starts_with(TEACHER_FAMILY) => Origin::Teacher,
            _ => Origin::BuiltIn,
        }
    }

    /// The same challenge with nothing planted.
    #[must_use]
    pub fn clean(self) -> Self {
        Self { lines: self.correct_lines.clone(), key: None, ..self }
    }

    /// The type whose rating this challenge tests.
    pub fn rated_type(&self) -> &str {
        self.key.as_ref().map_or(ErrorTypeId::CLEAN, |key| key.error_type.as_str())
    }

    /// Whether a line is wrong only because the planted one before it is.
    pub fn inherits(&self, line: usize) -> bool {
        self.key.as_ref().is_some_and(|key| line > key.line) && self.lines.get(line) != self.correct_lines.get(line)
    }
}

impl Key {
    pub fn names(&self, error_type: &ErrorTypeId) -> bool {
        self.error_type == *error_type || self.also.contains(error_type)
    }

    pub fn correction(&self) -> Correction {
        Correction {
            line: self.line,
            error_type: self.error_type.clone(),
            fix: self.fix.clone(),
            explanation: self.explanation.clone(),
        }
    }
}
