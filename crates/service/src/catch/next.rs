//! Dealing a passage, and putting one aside.

use model::account::Choice;
use model::catch::{Game, Origin, Round};
use model::{AttemptId, RefusalKind, TopicId};

use super::{Attempt, drop_unused_challenge, store_challenge};
use crate::db::sql;
use crate::learner::{Learner, topics};
use crate::{Caller, Error, Result, Service, new_id};

impl Service {
    /// The learner's unanswered passage for this choice, or else a new one.
    pub async fn next(&self, caller: &Caller, choice: Choice) -> Result<Round> {
        let taxonomy = &self.forge.library().taxonomy;
        let slot = format!("{}/{}/{}", choice.subject, choice.level, choice.topic.as_ref().map_or("", TopicId::as_str));
        let unanswered = Attempt::in_slot(&mut self.db.read().await?, &caller.learner, &slot).await?;
        if let Some(unanswered) = unanswered {
            return Ok(unanswered.round(taxonomy));
        }
        let challenge = self.draw(&self.hand(caller, &choice).await?).await?;

        let (id, now) = (caller.learner.clone(), caller.now());
        let attempt = self.db.write(move |tx| {
            Box::pin(async move {
                let learner = Learner::lock(tx, &id, now).await?;
                if let Some(just_dealt) = Attempt::in_slot(tx, &id, &slot).await? {
                    return Ok(just_dealt);
                }
                sql("UPDATE learners SET last_choice = $2 WHERE id = $1").bind(&id).bind_json(&choice)?.run(tx).await?;
                let challenge_id = new_id();
                store_challenge(tx, &challenge_id, &challenge).await?;
                Attempt::new(AttemptId::new(""), &id, Game::Practice(choice), challenge_id, challenge)
                    .store(tx, &learner, Some(&slot), now)
                    .await
            })
        });
        Ok(attempt.await?.round(taxonomy))
    }

    /// "Not learned this yet": drops the passage at no cost and switches its topic off.
    /// Returns a passage on another topic, if any is left on.
    pub async fn put_aside(&self, caller: &Caller, attempt: &AttemptId) -> Result<Option<Round>> {
        let (id, attempt, now) = (caller.learner.clone(), attempt.clone(), caller.now());
        let put_aside = self.db.write(move |tx| {
            Box::pin(async move {
                Learner::lock(tx, &id, now).await?;
                let found = Attempt::find(tx, &id, &attempt).await?;
                let origin = found.challenge.0.origin();
                let (Game::Practice(choice), None, Origin::BuiltIn) = (found.game.0, found.answer, origin) else {
                    return Err(RefusalKind::Conflict.because("That passage can’t be put aside.").into());
                };
                sql("DELETE FROM attempts WHERE id = $1").bind(&attempt).run(tx).await?;
                drop_unused_challenge(tx, &found.challenge_id).await?;
                topics::switch_off(tx, &id, &found.challenge.0.topic.id).await?;
                Ok(Choice { topic: None, ..choice })
            })
        });
        match self.next(caller, put_aside.await?).await {
            Err(Error::Refused(_)) => Ok(None),
            dealt => dealt.map(Some),
        }
    }
}
