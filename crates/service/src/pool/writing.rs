//! The job that writes one challenge for a pool.

use examiner::{Brief, Failure};
use material::{Challenge, MODEL_FAMILY};

use super::{Order, STOCK, Shortage};
use crate::db::sql;
use crate::jobs::Job;
use crate::learner::ratings;
use crate::{Result, Service, new_id};

const DRAFTS: i64 = 3;
/// A job that has died this often is given up on, so that it cannot spend for ever.
const TRIES: i64 = 3;

impl Service {
    pub(crate) async fn write_for_pool(&self, order: &Order, tries: i64) -> Result<()> {
        let written = if tries > TRIES { Err(Shortage::Unavailable) } else { self.draft_until_verified(order).await? };
        let (succeeded, pool) = (written.is_ok(), order.pool.clone());
        let store = match written {
            Ok(challenge) => sql("INSERT INTO pooled (pool_id, family, body) VALUES ($1, $2, $3)")
                .bind(pool.as_str())
                .bind(challenge.family.as_str())
                .bind_json(&challenge)?,
            Err(shortage) => {
                sql("UPDATE pools SET failure = $2 WHERE id = $1").bind(pool.as_str()).bind_json(&shortage)?
            }
        };
        let finish = self.db.write(move |tx| {
            Box::pin(async move {
                store.run(tx).await?;
                Job::finish(tx, &pool).await
            })
        });
        finish.await?;
        if succeeded && order.unseen(&mut self.db.read().await?).await?.len() < STOCK {
            self.place(order.clone()).await?;
        }
        Ok(())
    }

    async fn draft_until_verified(&self, order: &Order) -> Result<Result<Challenge, Shortage>> {
        let (subject, difficulty) = (order.topic.subject, order.difficulty);
        let ratings = ratings::in_subject(&mut self.db.read().await?, &order.payer.learner, subject).await?;
        let allowance = self.allowance(order.payer.clone());
        for draft in 1..=DRAFTS {
            let progress = sql("UPDATE pools SET draft = $2 WHERE id = $1").bind(order.pool.as_str()).bind(draft);
            self.db.write(|tx| Box::pin(progress.run(tx))).await?;
            // Each draft gets a new type, since not every type suits every topic.
            let drawn = self.forge.draw_type(subject, difficulty, &ratings, &mut rand::rng());
            let Some((error_type, options)) = drawn else { break };
            let family = format!("{MODEL_FAMILY}{}", new_id());
            let brief = Brief { topic: order.topic.clone(), difficulty, error_type, options, family };
            match self.models.providers.write(&brief, &self.sandbox, &allowance).await {
                Ok(challenge) => return Ok(Ok(challenge)),
                Err(Failure::Rejected(_)) => {}
                Err(Failure::Capped) => return Ok(Err(Shortage::Capped)),
                Err(Failure::Unsuitable) => return Ok(Err(Shortage::Unsuitable)),
                Err(Failure::Unavailable(why)) => {
                    tracing::warn!("writing: no provider answered: {why}");
                    return Ok(Err(Shortage::Unavailable));
                }
            }
        }
        Ok(Err(Shortage::Unverified))
    }
}
