//! Language model providers: writing verified challenges, and marking prose.

use futures::future::BoxFuture;
use material::{Challenge, ErrorType, Rubric};
use model::examination::Examination;
use model::{Difficulty, ErrorTypeId, Topic};
use sandbox::Sandbox;

pub struct Providers;

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct SettingError(String);

pub struct Diagnosis {
    pub what: String,
    pub result: Result<String, String>,
}

pub trait Meter: Sync {
    fn spend(&self) -> BoxFuture<'_, bool>;
}

pub struct Brief<'a> {
    pub topic: Topic,
    pub difficulty: Difficulty,
    pub error_type: &'a ErrorType,
    pub options: Vec<ErrorTypeId>,
    pub family: String,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error("the limit on calls has been reached")]
    Capped,
    #[error("no provider answered: {0}")]
    Unavailable(String),
    #[error("rejected: {0}")]
    Rejected(String),
    #[error("the topic is not fit for a school")]
    Unsuitable,
}

impl Providers {
    pub fn from_settings(_get: impl Fn(&str) -> Option<String>) -> Result<Self, SettingError> {
        Ok(Self)
    }

    pub fn is_empty(&self) -> bool {
        true
    }

    pub async fn diagnose(&self) -> Vec<Diagnosis> {
        Vec::new()
    }

    pub async fn examine(&self, _rubric: &Rubric, _reply: &str, _meter: &dyn Meter) -> Result<Examination, Failure> {
        Err(Failure::Unavailable("none is set".into()))
    }

    pub async fn write(&self, _: &Brief<'_>, _: &Sandbox, _: &dyn Meter) -> Result<Challenge, Failure> {
        Err(Failure::Unavailable("none is set".into()))
    }
}
