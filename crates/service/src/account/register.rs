use model::RefusalKind;
use model::account::SignedIn;

use super::credentials::{Username, new_password, new_recovery_code};
use crate::db::sql;
use crate::learner::Learner;
use crate::{Caller, Error, LearnerId, Result, Service, codes, new_id};

impl Service {
    /// Turns a guest into an account, history and all. Someone already signed in gets a second, empty account.
    pub async fn register(&self, caller: &Caller, username: &str, password: &str) -> Result<SignedIn> {
        let (username, password) = (Username::new(username)?, new_password(password)?);
        let recovery_code = new_recovery_code();
        let password_hash = self.passwords.hash(password).await?;
        let recovery_hash = self.passwords.hash(codes::typed(&recovery_code)).await?;

        let (mut id, now) = (caller.learner.clone(), caller.now());
        let named = self.db.write(move |tx| {
            Box::pin(async move {
                if Learner::lock(tx, &id, now).await?.is_account() {
                    id = LearnerId(new_id());
                    Learner::lock(tx, &id, now).await?;
                }
                // The new epoch revokes the guest's token, which would otherwise stay on the device as a way in.
                let name =
                    sql("UPDATE learners SET username = $2, username_key = $3, password_hash = $4, recovery_hash = $5,
                                token_epoch = token_epoch + 1 WHERE id = $1 RETURNING token_epoch");
                let name =
                    name.bind(&id).bind(username.shown).bind(username.key).bind(password_hash).bind(recovery_hash);
                let (epoch,) = name.one(tx).await?;
                Ok((id, epoch))
            })
        });
        match named.await {
            Ok((id, epoch)) => {
                Ok(SignedIn { token: self.tokens.issue(id, epoch)?.text, recovery_code: Some(recovery_code) })
            }
            Err(Error::Database(sqlx::Error::Database(error))) if error.is_unique_violation() => {
                Err(RefusalKind::Conflict.because("That username is taken. Try another, or sign in.").into())
            }
            Err(error) => Err(error),
        }
    }
}
