//! Proving who you are, and changing what proves it.

use model::RefusalKind;
use model::account::SignedIn;

use super::credentials::{Username, new_password, new_recovery_code, typed_password};
use super::merge::merge;
use crate::db::sql;
use crate::learner::Learner;
use crate::{Caller, LearnerId, Result, Service, codes};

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

    /// Sets a new password with the recovery code.
    pub async fn recover(&self, caller: &Caller, username: &str, code: &str, password: &str) -> Result<SignedIn> {
        let password = new_password(password)?;
        let account = self.prove(caller, username, Proof::RecoveryCode(code)).await?;
        self.set_password(account, password).await
    }

    pub async fn change_password(&self, caller: &Caller, current: &str, password: &str) -> Result<SignedIn> {
        let password = new_password(password)?;
        let account = self.prove(caller, &self.username(caller).await?, Proof::Password(current)).await?;
        self.set_password(account, password).await
    }

    pub async fn sign_out_everywhere(&self, caller: &Caller) -> Result<()> {
        self.username(caller).await?;
        let revoke = sql("UPDATE learners SET token_epoch = token_epoch + 1 WHERE id = $1").bind(&caller.learner);
        self.db.write(|tx| Box::pin(revoke.run(tx))).await.map(drop)
    }

    /// A guest has no password, and needs none.
    pub(super) async fn confirm_password(&self, caller: &Caller, password: &str) -> Result<()> {
        let learner = Learner::find(&mut self.db.read().await?, &caller.learner).await?;
        match learner.username {
            Some(username) => self.prove(caller, &username, Proof::Password(password)).await.map(drop),
            None => Ok(()),
        }
    }

    async fn username(&self, caller: &Caller) -> Result<String> {
        let learner = Learner::find(&mut self.db.read().await?, &caller.learner).await?;
        Ok(learner.username.ok_or_else(|| RefusalKind::Unauthorised.because("Sign in first."))?)
    }

    /// Also replaces the recovery code, and signs out everywhere else.
    async fn set_password(&self, account: Account, password: String) -> Result<SignedIn> {
        let recovery_code = new_recovery_code();
        let password_hash = self.passwords.hash(password).await?;
        let recovery_hash = self.passwords.hash(codes::typed(&recovery_code)).await?;
        let (id, epoch) = (LearnerId(account.id), account.token_epoch);
        // Guarded by the epoch, so that one recovery code cannot be used twice at once.
        let update = sql("UPDATE learners SET password_hash = $3, recovery_hash = $4, token_epoch = token_epoch + 1
                          WHERE id = $1 AND token_epoch = $2");
        let update = update.bind(&id).bind(epoch).bind(password_hash).bind(recovery_hash);
        if self.db.write(|tx| Box::pin(update.run(tx))).await? == 0 {
            return Err(RefusalKind::Conflict.because("The account has just changed. Try again.").into());
        }
        Ok(SignedIn { token: self.tokens.issue(id, epoch + 1)?.text, recovery_code: Some(recovery_code) })
    }

    /// An unknown name and a wrong secret take the same steps and give the same reply.
    async fn prove(&self, caller: &Caller, username: &str, proof: Proof<'_>) -> Result<Account> {
        let key = Username::typed(username).key;
        let account = sql("SELECT id, password_hash, recovery_hash, token_epoch FROM learners WHERE username_key = $1");
        let account: Option<Account> = account.bind(key.as_str()).optional(&mut self.db.read().await?).await?;
        let (what, secret, hash) = match (proof, account.as_ref()) {
            (Proof::Password(text), found) => {
                ("password", typed_password(text), found.map(|found| &found.password_hash))
            }
            (Proof::RecoveryCode(text), found) => ("code", codes::typed(text), found.map(|found| &found.recovery_hash)),
        };
        let guess = self.guess_at_account(caller, &format!("{what} {key}"));
        let counted = guess.clone();
        self.db.write(|tx| Box::pin(async move { counted.count(tx).await })).await?;
        let is_right = self.passwords.verify(secret, hash.cloned()).await?;
        let mismatch = || RefusalKind::Unauthorised.because(format!("That username and {what} don’t match."));
        let account = account.filter(|_| is_right).ok_or_else(mismatch)?;
        self.db.write(|tx| Box::pin(async move { guess.forgive(tx).await })).await.map(|()| account)
    }
}
