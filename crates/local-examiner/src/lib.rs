//! Marks prose with two small models that run in process.

use std::path::{Path, PathBuf};

use material::Rubric;
use model::examination::Examination;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the local examiner's models are not installed")]
    NotInstalled,
    #[error("the local examiner has too many replies waiting")]
    Busy,
}

pub async fn pull(_folder: &Path, _progress: impl FnMut(u64, u64)) -> Result<(), Error> {
    Err(Error::NotInstalled)
}

pub struct LocalExaminer;

impl LocalExaminer {
    pub fn new(_folder: PathBuf) -> Self {
        Self
    }

    pub fn is_installed(&self) -> bool {
        false
    }

    pub async fn examine(&self, _rubric: &Rubric, _reply: &str) -> Result<Examination, Error> {
        Err(Error::NotInstalled)
    }
}
