//! Argon2id, off the async threads and a few at a time, so that a rush of sign-ins does not slow play.

use std::sync::Arc;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use model::RefusalKind;
use tokio::sync::Semaphore;

use crate::{Error, Result};

/// How many may wait their turn before the rest are told to come back.
const QUEUE: usize = 256;

pub(crate) struct Passwords {
    queue: Semaphore,
    turns: Arc<Semaphore>,
}

impl Passwords {
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self { queue: Semaphore::new(QUEUE), turns: Arc::new(Semaphore::new(cores.div_ceil(2))) }
    }

    pub async fn hash(&self, secret: String) -> Result<String> {
        self.in_turn(move || Ok(Argon2::default().hash_password(secret.as_bytes()).map_err(failed)?.to_string())).await
    }

    /// With no `hash` it does the same work and says no, so that an unknown name takes as long as a wrong password.
    pub async fn verify(&self, secret: String, hash: Option<String>) -> Result<bool> {
        let Some(hash) = hash else { return self.hash(secret).await.map(|_| false) };
        self.in_turn(move || {
            Ok(Argon2::default().verify_password(secret.as_bytes(), &PasswordHash::new(&hash).map_err(failed)?).is_ok())
        })
        .await
    }

    async fn in_turn<T: Send + 'static>(&self, work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
        let _place = self
            .queue
            .try_acquire()
            .map_err(|_| RefusalKind::Busy.because("Many people are signing in. Try again in a moment."))?;
        // The turn goes with the work, which outlives a request that is dropped.
        let turn = Arc::clone(&self.turns).acquire_owned().await.map_err(failed)?;
        let work = move || {
            let _turn = turn;
            work()
        };
        tokio::task::spawn_blocking(work).await.map_err(failed)?
    }
}

fn failed(error: impl ToString) -> Error {
    Error::Hashing(error.to_string())
}
