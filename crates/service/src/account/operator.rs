//! What the operator can do to an account.

use model::RefusalKind;
use rules::contest::Plan;

use super::credentials::{Username, new_recovery_code};
use crate::db::{Query, sql};
use crate::{Result, Service, codes};

impl Service {
    pub async fn set_plan(&self, username: &str, plan: Plan) -> Result<()> {
        let update = sql("UPDATE learners SET plan = $1 WHERE username_key = $2 RETURNING credits");
        self.change_account(username, update.bind_json(&plan)?).await.map(drop)
    }

    /// Returns the new balance.
    pub async fn grant_credits(&self, username: &str, credits: u32) -> Result<i64> {
        let update = sql("UPDATE learners SET credits = credits + $1 WHERE username_key = $2 RETURNING credits");
        self.change_account(username, update.bind(i64::from(credits))).await
    }

    /// Returns a new password and a new recovery code. The account is signed out everywhere.
    pub async fn reset_password(&self, username: &str) -> Result<(String, String)> {
        let (password, recovery_code) = (codes::grouped(&codes::random(12)).to_lowercase(), new_recovery_code());
        let update = sql("UPDATE learners SET password_hash = $1, recovery_hash = $2, token_epoch = token_epoch + 1
                          WHERE username_key = $3 RETURNING credits");
        let update = update.bind(self.passwords.hash(password.clone()).await?);
        let update = update.bind(self.passwords.hash(codes::typed(&recovery_code)).await?);
        self.change_account(username, update).await.map(|_| (password, recovery_code))
    }

    /// `update` takes the name last, and returns the balance.
    async fn change_account(&self, username: &str, update: Query) -> Result<i64> {
        let update = update.bind(Username::typed(username).key);
        let changed = self.db.write(|tx| Box::pin(update.optional::<(i64,)>(tx))).await?;
        Ok(changed.ok_or_else(|| RefusalKind::NotFound.because("There is no account with that name."))?.0)
    }
}
