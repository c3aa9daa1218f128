use std::fmt;

use serde::{Deserialize, Serialize};

use crate::account::Choice;

/// Why a request was turned down, in words for the learner.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refusal {
    pub kind: RefusalKind,
    pub message: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub offer: Option<Box<Offer>>,
}

/// Something to play in place of what was refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub name: String,
    pub choice: Choice,
}

impl Refusal {
    #[must_use]
    pub fn offering(self, name: String, choice: Choice) -> Self {
        Self { offer: Some(Box::new(Offer { name, choice })), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RefusalKind {
    Malformed,
    Unauthorised,
    Forbidden,
    NotFound,
    Conflict,
    TooLarge,
    /// Well formed, but to be tried again with a change, at no cost.
    Unusable,
    TooManyTries,
    /// The server failed, or could not be reached.
    Failed,
    Busy,
}

impl RefusalKind {
    pub fn because(self, message: impl Into<String>) -> Refusal {
        Refusal { kind: self, message: message.into(), offer: None }
    }

    pub fn http_status(self) -> u16 {
        match self {
            Self::Malformed => 400,
            Self::Unauthorised => 401,
            Self::Forbidden => 403,
            Self::NotFound => 404,
            Self::Conflict => 409,
            Self::TooLarge => 413,
            Self::Unusable => 422,
            Self::TooManyTries => 429,
            Self::Failed => 500,
            Self::Busy => 503,
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Refusal {}
