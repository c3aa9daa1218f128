use std::io;
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the local examiner's models are not installed")]
    NotInstalled,
    #[error("the local examiner has too many replies waiting")]
    Busy,
    #[error("could not download a model file")]
    Download(#[from] reqwest::Error),
    #[error("{url} is not the file expected: its checksum differs")]
    Checksum { url: String },
    #[error("could not use {}", path.display())]
    File { path: PathBuf, source: io::Error },
    /// A damaged file is the likeliest cause, and another pull mends that.
    #[error("the local examiner's models failed: {0}")]
    Model(String),
}

impl Error {
    pub(crate) fn file(path: &Path) -> impl Fn(io::Error) -> Self {
        move |source| Self::File { path: path.to_owned(), source }
    }

    pub(crate) fn model(cause: impl ToString) -> Self {
        Self::Model(cause.to_string())
    }
}

impl From<candle_core::Error> for Error {
    fn from(cause: candle_core::Error) -> Self {
        Self::model(cause)
    }
}
