use serde::{Deserialize, Serialize};

use crate::ErrorTypeId;
use crate::figure::Figure;

/// A challenge as the learner sees it. Nothing here differs between a clean passage and a planted one but the text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Passage {
    pub kind: PassageKind,
    pub prompt: String,
    pub figure: Option<Figure>,
    pub lines: Vec<Line>,
    pub options: Vec<ErrorOption>,
}

impl Passage {
    /// The length of the longest line, in characters.
    pub fn columns(&self) -> usize {
        self.lines.iter().map(|line| line.text.chars().count()).max().unwrap_or(0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PassageKind {
    /// Worked steps. The last formula on each line is its claim.
    Steps,
    /// One sentence a line.
    Prose,
    /// Python, which is plain text and never markup.
    Code,
}

impl PassageKind {
    pub fn line_name(self) -> &'static str {
        match self {
            Self::Steps => "Step",
            Self::Prose => "Sentence",
            Self::Code => "Line",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub text: String,
}

/// An error type that the learner may choose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ErrorOption {
    pub id: ErrorTypeId,
    pub name: String,
    pub meaning: String,
}
