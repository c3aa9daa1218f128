//! Dealing a passage, and putting one aside.

use std::collections::HashMap;

use forge::Request;
use material::Challenge;
use model::account::Choice;
use model::catch::{Game, Round};
use model::{AttemptId, Difficulty, ErrorTypeId, RefusalKind, Subject, Topic, TopicId};
use rules::rating;

use super::attempt::{Attempt, store_challenge};
use crate::db::{Conn, sql};
use crate::learner::{Learner, ratings, seen, topics};
use crate::{Caller, Error, Result, Service, new_id};

impl Service {
    /// The learner's unanswered passage for this choice, or else a new one.
    pub async fn next(&self, caller: &Caller, choice: Choice) -> Result<Round> {
        let taxonomy = &self.forge.library().taxonomy;
        let slot = format!("{}/{}/{}", choice.subject, choice.level, choice.topic.as_ref().map_or("", TopicId::as_str));
        let mut conn = self.db.read().await?;
        if let Some(unanswered) = Attempt::in_slot(&mut conn, &caller.learner, &slot).await? {
            return Ok(unanswered.round(taxonomy));
        }
        let challenge = self.draw(&mut conn, caller, &choice).await?;
        drop(conn);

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
                Attempt::new(String::new(), Game::Practice(choice), challenge_id, challenge)
                    .store(tx, &id, &learner, &slot, now)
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
                let (Game::Practice(choice), None) = (found.game.0, found.answer) else {
                    return Err(RefusalKind::Conflict.because("That passage is already answered.").into());
                };
                sql("DELETE FROM attempts WHERE id = $1").bind(&attempt).run(tx).await?;
                sql("DELETE FROM challenges WHERE id = $1").bind(found.challenge_id).run(tx).await?;
                topics::switch_off(tx, &id, &found.challenge.0.topic.id).await?;
                Ok(Choice { topic: None, ..choice })
            })
        });
        match self.next(caller, put_aside.await?).await {
            Err(Error::Refused(_)) => Ok(None),
            dealt => dealt.map(Some),
        }
    }

    async fn draw(&self, conn: &mut Conn, caller: &Caller, choice: &Choice) -> Result<Challenge> {
        let (learner, subject) = (&caller.learner, choice.subject);
        if let Some(topic) = &choice.topic
            && self.forge.library().topic(topic).is_none_or(|known| known.subject != subject)
        {
            return Err(RefusalKind::NotFound.because(format!("There is no such topic in {subject}.")).into());
        }
        let band = Learner::find(conn, learner).await?.band();
        let off = topics::switched_off(conn, learner).await?;
        let ratings = ratings::in_subject(conn, learner, subject).await?;
        let seen = seen::counts(conn, caller).await?;

        let difficulty = choice.level.fixed().unwrap_or_else(|| auto_difficulty(&ratings));
        let allows = |topic: &Topic| {
            !off.contains(&topic.id) && choice.topic.as_ref().map_or(topic.ages <= band, |chosen| *chosen == topic.id)
        };
        let request = Request { subject, difficulty, allows: &allows, seen: &seen, ratings: &ratings };
        Ok(self
            .forge
            .draw(&request, &mut rand::rng())
            .ok_or_else(|| nothing_to_draw(subject, choice.topic.is_some()))?)
    }
}

/// The mean is over the types that the learner has met.
fn auto_difficulty(ratings: &HashMap<ErrorTypeId, i64>) -> Difficulty {
    rating::auto_difficulty(&ratings.values().copied().collect::<Vec<_>>())
}

fn nothing_to_draw(subject: Subject, one_topic: bool) -> model::Refusal {
    let what = if one_topic { "That topic is".into() } else { format!("Every {subject} topic for your year is") };
    RefusalKind::Unusable.because(format!("{what} switched off. You can switch topics back on under Me."))
}
