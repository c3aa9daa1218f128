//! What a learner chooses for themself.

use model::days::RestDays;
use model::progress::Preferences;
use model::{Refusal, RefusalKind, SchoolYear};

use super::{Learner, days, topics};
use crate::db::{Query, sql};
use crate::{Caller, Result, Service};

/// With every day a rest day, a streak could never end.
pub fn some_rest(rest: RestDays) -> Result<RestDays, Refusal> {
    let refuse = || RefusalKind::Unusable.because("Leave at least one day that is not a rest day.");
    Some(rest).filter(|&rest| rest != RestDays::EVERY_DAY).ok_or_else(refuse)
}

impl Service {
    pub async fn preferences(&self, caller: &Caller) -> Result<Preferences> {
        let conn = &mut self.db.read().await?;
        let topics_off = topics::switched_off(conn, &caller.learner).await?;
        let (rest_days, class_rest_days) = days::rest_days(conn, &caller.learner).await?;
        Ok(Preferences {
            me: Learner::find(conn, &caller.learner).await?.me(),
            rest_days,
            class_rest_days,
            topics_off: topics_off.iter().filter_map(|id| self.forge.library().topic(id)).cloned().collect(),
        })
    }

    pub async fn set_year(&self, caller: &Caller, year: Option<SchoolYear>) -> Result<()> {
        let year = year.map(|year| i64::from(u8::from(year)));
        self.prefer(caller, sql("UPDATE learners SET school_year = $1 WHERE id = $2").bind(year)).await
    }

    pub async fn set_rest_days(&self, caller: &Caller, rest: RestDays) -> Result<()> {
        self.prefer(caller, sql("UPDATE learners SET rest_days = $1 WHERE id = $2").bind(some_rest(rest)?.bits())).await
    }

    /// Puts the learner on the boards, with a public profile, or takes them off.
    pub async fn set_public(&self, caller: &Caller, is_public: bool) -> Result<()> {
        let username = self.me(caller).await?.username;
        let username =
            username.ok_or_else(|| RefusalKind::Unauthorised.because("Make an account to be on the boards."))?;
        if is_public && !rules::names::is_decent(&username) {
            return Err(RefusalKind::Unusable.because("That username can’t go on a public board.").into());
        }
        self.prefer(caller, sql("UPDATE learners SET is_public = $1 WHERE id = $2").bind(is_public)).await
    }

    /// `update` takes the learner last.
    pub(crate) async fn prefer(&self, caller: &Caller, update: Query) -> Result<()> {
        let (id, now) = (caller.learner.clone(), caller.now());
        let prefer = self.db.write(move |tx| {
            Box::pin(async move {
                Learner::lock(tx, &id, now).await?;
                update.bind(&id).run(tx).await.map(drop)
            })
        });
        prefer.await
    }
}
