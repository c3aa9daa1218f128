//! A round of Catch: the passage, the learner's answer and the reveal.

use serde::{Deserialize, Serialize};

use crate::account::Choice;
use crate::examination::Opinions;
use crate::pupil::ForClass;
use crate::report::Tally;
use crate::{AttemptId, Difficulty, DuelId, ErrorTypeId, Passage, PassageKind, Subject, Topic, WordSpan};

/// Limits on typed text, in characters.
pub const EXPLANATION_LIMIT: usize = 1000;
pub const FIX_LIMIT: usize = 400;
pub const REPORT_LIMIT: usize = 500;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub attempt: AttemptId,
    pub game: Game,
    pub subject: Subject,
    pub topic: Topic,
    pub difficulty: Difficulty,
    pub origin: Origin,
    #[serde(flatten)]
    pub passage: Passage,
    pub class: Option<ForClass>,
    /// Whether the learner has answered, and must wait for their teacher or the end of their duel.
    pub held: bool,
    /// Present only once the learner's answer is stored, and not held.
    pub reveal: Option<Reveal>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Game {
    Practice(Choice),
    Daily {
        number: i32,
    },
    /// Set by a teacher, for their class alone.
    Class,
    Duel(DuelId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    BuiltIn,
    /// Written by a language model for this site.
    Model,
    /// Written by the learner's teacher.
    Teacher,
}

/// Which button the learner pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Claim {
    Mistake,
    None,
    GiveUp,
}

/// The answer form as it was sent, before any check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnswerForm {
    pub claim: Claim,
    pub line: Option<usize>,
    pub first_word: Option<usize>,
    pub last_word: Option<usize>,
    /// The wrong words typed out, for a browser that cannot highlight them.
    pub quote: Option<String>,
    pub error_type: Option<ErrorTypeId>,
    pub explanation: Option<String>,
    pub fix: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Mistake(Accusation),
    NoMistake,
    GaveUp,
}

impl Answer {
    /// Such as "Step 2" or "No mistake".
    pub fn pick(&self, kind: PassageKind) -> String {
        match self {
            Self::Mistake(said) => format!("{} {}", kind.line_name(), said.line + 1),
            Self::NoMistake => "No mistake".into(),
            Self::GaveUp => "Gave up".into(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Accusation {
    pub line: usize,
    pub words: Option<WordSpan>,
    pub error_type: ErrorTypeId,
    pub explanation: String,
    pub fix: String,
}

/// How a typed fix will be understood. It depends on nothing but the fix and the passage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reading {
    /// Markup.
    As(String),
    /// Why it would be handed back.
    Refused(String),
}

/// The three marks, each from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    pub location: f64,
    pub diagnosis: f64,
    pub fix: f64,
}

impl Marks {
    pub const FULL: Self = Self { location: 1.0, diagnosis: 1.0, fix: 1.0 };
    pub const NONE: Self = Self { location: 0.0, diagnosis: 0.0, fix: 0.0 };

    pub fn overall(self) -> f64 {
        (self.location + self.diagnosis + self.fix) / 3.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Correct,
    Partial,
    Weak,
    Missed,
}

/// Something that the marks alone do not explain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Remark {
    /// The accused line is false only because an earlier one is.
    Inherited,
    /// A repair on another line made the program work.
    RepairedElsewhere,
    /// There is no single fix, and this one is not on the list.
    UnlistedFix,
    FixFailedTests,
    FixRanTooLong,
    FixUsedTooMuchMemory,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reveal {
    /// `None` when the passage was clean.
    pub key: Option<Correction>,
    /// Every line as it should have been.
    pub correct_lines: Vec<String>,
    pub answer: Answer,
    pub marks: Marks,
    /// Whether the teacher gave these marks.
    pub overridden: bool,
    pub remark: Option<Remark>,
    /// Whether the type chosen is the planted one, or as fair a name for it.
    pub named_fairly: bool,
    pub opinions: Opinions,
    /// `None`, like `grade` and `points`, while an opinion is pending.
    pub overall: Option<f64>,
    pub grade: Option<Grade>,
    /// What the answer is worth.
    pub points: Option<i64>,
    /// What it changed the total by, which differs where the total stops at 0.
    pub change: i64,
    /// `None` for a passage seen before, and until the marks are final.
    pub rating: Option<RatingMove>,
    /// The name of the planted type, and the habit that catches it.
    pub lesson: Option<Lesson>,
    pub reported: bool,
    /// Whether a report was upheld, so that this challenge costs nobody anything.
    pub void: bool,
}

/// The part of a key that the reveal shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Correction {
    pub line: usize,
    pub error_type: ErrorTypeId,
    pub fix: String,
    pub explanation: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    pub name: String,
    pub habit: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatingMove {
    pub from: i64,
    pub to: i64,
}

/// Where a crowd pointed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picks {
    /// How many accused each line.
    pub lines: Vec<i64>,
    pub no_mistake: i64,
    pub gave_up: i64,
    /// Of all who answered.
    pub correct: Tally,
}
