//! The use cases, a folder for each feature, each with its SQL beside it.

mod account;
mod caller;
mod catch;
mod db;
mod error;
mod learner;

use forge::Forge;
use model::guide::GuideEntry;
use sandbox::Sandbox;
use sha2::{Digest, Sha256};

pub use account::Token;
pub use caller::{Caller, LearnerId};
pub use db::{Database, Db};
pub use error::{Error, Result};

pub struct Service {
    db: Db,
    forge: Forge,
    sandbox: Sandbox,
    tokens: account::Tokens,
    passwords: account::Passwords,
    rate_limits: bool,
}

impl Service {
    pub async fn start(db: Db, forge: Forge, sandbox: Sandbox, rate_limits: bool) -> Result<Self> {
        let tokens = account::Tokens::load(&db).await?;
        Ok(Self { db, forge, sandbox, tokens, passwords: account::Passwords::new(), rate_limits })
    }

    /// Whether the database answers.
    pub async fn health(&self) -> Result<()> {
        db::sql("SELECT 1").run(&mut self.db.read().await?).await.map(drop)
    }

    pub fn guide(&self) -> Vec<GuideEntry> {
        self.forge.library().taxonomy.types().iter().map(material::ErrorType::guide_entry).collect()
    }
}

/// An id that cannot be guessed. It starts with the time, so that new rows sit together in an index.
fn new_id() -> String {
    format!("{:011x}{:024x}", jiff::Timestamp::now().as_millisecond(), rand::random::<u128>() >> 32)
}

/// A short name for some texts, the same in every release.
fn digest<'a>(texts: impl IntoIterator<Item = &'a String>) -> String {
    let hash = texts.into_iter().fold(Sha256::new(), |hash, text| hash.chain_update(text).chain_update("\n"));
    hash.finalize().iter().take(8).map(|byte| format!("{byte:02x}")).collect()
}
