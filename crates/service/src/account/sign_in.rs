//! Proving who you are, and changing what proves it.

use jiff::SignedDuration;
use model::RefusalKind;
use model::account::SignedIn;

use super::credentials::{Username, new_password, new_recovery_code, typed_password, typed_recovery_code};
use super::merge::merge;
use crate::db::sql;
use crate::learner::Learner;
use crate::{Caller, LearnerId, Result, Service};

const FAILURE_LIMIT: i64 = 10;
const FAILURE_WINDOW: SignedDuration = SignedDuration::from_mins(5);

#[derive(sqlx::FromRow)]
struct Account {
    id: String,
    password_hash: String,
    recovery_hash: String,
    token_epoch: i64,
}

enum Proof<'a> {
    Password(&'a str),
    RecoveryCode(&'a str),
}

impl Service {
    /// The guest's history joins the account only if `keep_guest_history`, since the device may be shared.
    pub async fn sign_in(
        &self,
        caller: &Caller,
        username: &str,
        password: &str,
        keep_guest_history: bool,
    ) -> Result<SignedIn> {
        let account = self.prove(caller, username, Proof::Password(password)).await?;
        let id = LearnerId(account.id);
        if keep_guest_history {
            let (guest, account, now) = (caller.learner.clone(), id.clone(), caller.now());
            self.db.write(move |tx| Box::pin(async move { merge(tx, &guest, &account, now).await })).await?;
        }
        Ok(SignedIn { token: self.tokens.issue(id, account.token_epoch)?.text, recovery_code: None })
    }

    /// Sets a new password with the recovery code, which is then replaced.
    pub async fn recover(&self, caller: &Caller, username: &str, code: &str, password: &str) -> Result<SignedIn> {
        let password = new_password(password)?;
        let account = self.prove(caller, username, Proof::RecoveryCode(code)).await?;
        self.set_password(account, password, Some(new_recovery_code())).await
    }

    pub async fn change_password(&self, caller: &Caller, current: &str, password: &str) -> Result<SignedIn> {
        let password = new_password(password)?;
        let account = self.prove(caller, &self.username(caller).await?, Proof::Password(current)).await?;
        self.set_password(account, password, None).await
    }

    pub async fn sign_out_everywhere(&self, caller: &Caller) -> Result<()> {
        self.username(caller).await?;
        let revoke = sql("UPDATE learners SET token_epoch = token_epoch + 1 WHERE id = $1").bind(&caller.learner);
        self.db.write(|tx| Box::pin(revoke.run(tx))).await.map(drop)
    }

    async fn username(&self, caller: &Caller) -> Result<String> {
        let learner = Learner::find(&mut self.db.read().await?, &caller.learner).await?;
        Ok(learner.username.ok_or_else(|| RefusalKind::Unauthorised.because("Sign in first."))?)
    }

    /// Signs out everywhere else.
    async fn set_password(
        &self,
        account: Account,
        password: String,
        recovery_code: Option<String>,
    ) -> Result<SignedIn> {
        let password_hash = self.passwords.hash(password).await?;
        let recovery_hash = match &recovery_code {
            Some(code) => self.passwords.hash(typed_recovery_code(code)).await?,
            None => account.recovery_hash,
        };
        let (id, epoch) = (LearnerId(account.id), account.token_epoch);
        // Guarded by the epoch, so that one recovery code cannot be used twice at once.
        let update = sql("UPDATE learners SET password_hash = $3, recovery_hash = $4, token_epoch = token_epoch + 1
                          WHERE id = $1 AND token_epoch = $2");
        let update = update.bind(&id).bind(epoch).bind(password_hash).bind(recovery_hash);
        if self.db.write(|tx| Box::pin(update.run(tx))).await? == 0 {
            return Err(RefusalKind::Conflict.because("The account has just changed. Try again.").into());
        }
        Ok(SignedIn { token: self.tokens.issue(id, epoch + 1)?.text, recovery_code })
    }

    /// An unknown name and a wrong secret take the same steps and give the same reply.
    async fn prove(&self, caller: &Caller, username: &str, proof: Proof<'_>) -> Result<Account> {
        let (key, now) = (Username::typed(username).key, caller.now());
        let window = now - FAILURE_WINDOW;
        let mut conn = self.db.read().await?;
        let failures = sql("SELECT failures FROM failed_sign_ins WHERE username_key = $1 AND since > $2");
        let (failures,): (i64,) = failures.bind(key.as_str()).bind(window).optional(&mut conn).await?.unwrap_or((0,));
        if self.rate_limits && failures >= FAILURE_LIMIT {
            return Err(RefusalKind::TooManyTries
                .because("Too many wrong tries for that name. Wait five minutes.")
                .into());
        }
        let account = sql("SELECT id, password_hash, recovery_hash, token_epoch FROM learners WHERE username_key = $1");
        let account: Option<Account> = account.bind(key.as_str()).optional(&mut conn).await?;
        drop(conn);

        let (secret, hash, what) = match proof {
            Proof::Password(text) => {
                (typed_password(text), account.as_ref().map(|found| &found.password_hash), "password")
            }
            Proof::RecoveryCode(text) => {
                (typed_recovery_code(text), account.as_ref().map(|found| &found.recovery_hash), "code")
            }
        };
        if let (true, Some(account)) = (self.passwords.verify(secret, hash.cloned()).await?, account) {
            return Ok(account);
        }
        let forget = sql("DELETE FROM failed_sign_ins WHERE since <= $1").bind(window);
        let count = sql("INSERT INTO failed_sign_ins (username_key, failures, since) VALUES ($1, 1, $2)
                         ON CONFLICT (username_key) DO UPDATE SET failures = failed_sign_ins.failures + 1");
        let count = count.bind(key).bind(now);
        self.db.write(|tx| Box::pin(async { forget.run(tx).await.and(count.run(tx).await) })).await?;
        Err(RefusalKind::Unauthorised.because(format!("That username and {what} don’t match.")).into())
    }
}
