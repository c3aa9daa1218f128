use model::{Refusal, RefusalKind};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("database: {0}")]
    Database(#[from] sqlx::Error),
    #[error("migration: {0}")]
    Migration(#[from] sqlx::migrate::MigrateError),
    #[error("stored data: {0}")]
    Json(#[from] serde_json::Error),
    #[error("sandbox: {0}")]
    Sandbox(#[source] std::io::Error),
    #[error("token: {0}")]
    Token(#[from] jsonwebtoken::errors::Error),
    #[error("document: {0}")]
    Paper(#[from] paper::Error),
    #[error("worker: {0}")]
    Worker(#[from] tokio::task::JoinError),
    #[error("password hashing: {0}")]
    Hashing(String),
}

/// A fault is logged here, and its details go no further.
impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        match error {
            Error::Refused(refusal) => refusal,
            fault => {
                tracing::error!("{fault}");
                RefusalKind::Failed.because("Something went wrong at our end. Try again in a moment.")
            }
        }
    }
}
