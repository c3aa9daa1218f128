//! What to do next. Rules answer at once, and a model's advice takes their place when it has been written.

use jiff::{SignedDuration, Timestamp};
use model::report::{Advice, Audience, Figures};
use serde::{Deserialize, Serialize};

use crate::db::{Channel, Conn, Json, sql};
use crate::jobs::{Job, Queue};
use crate::models::Payer;
use crate::{Result, Service, digest};

/// On fewer answers than this, a model would only be guessing.
const WORTH_ASKING: i64 = 5;
/// After this, the same figures are asked about again.
const KEPT_FOR: SignedDuration = SignedDuration::from_hours(24);

/// All that a model is told. It holds no name and nothing that anyone wrote.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Consultation {
    pub id: String,
    figures: Figures,
    audience: Audience,
    payer: Payer,
}

impl Service {
    pub(super) async fn advice(&self, figures: &Figures, audience: Audience, payer: Payer) -> Result<Advice> {
        let by_rules =
            Advice { steps: rules::report::advice(figures, audience, &self.forge.library().taxonomy), by: None };
        if self.models.providers.is_empty() || figures.correct.of < WORTH_ASKING {
            return Ok(by_rules);
        }
        let id = digest([&serde_json::to_string(&(figures, audience))?, &payer.learner.0]);
        let asked = sql("SELECT body FROM advice WHERE id = $1").bind(id.as_str());
        if let Some((written,)) = asked.optional::<(Option<Json<Advice>>,)>(&mut self.db.read().await?).await? {
            return Ok(written.map_or(by_rules, |Json(advice)| advice));
        }
        let note = sql("INSERT INTO advice (id, at) VALUES ($1, $2) ON CONFLICT DO NOTHING");
        let note = note.bind(id.as_str()).bind(Timestamp::now());
        let job = Job::Advise(Consultation { id, figures: figures.clone(), audience, payer });
        let ask = self.db.write(|tx| {
            Box::pin(async move {
                Ok(Queue::Writing.has_room(tx).await? && note.run(tx).await? > 0 && job.enqueue(tx).await?)
            })
        });
        ask.await?;
        self.bells.ring(Queue::Writing);
        Ok(by_rules)
    }

    /// One try. If it fails, the rules' advice stands.
    pub(crate) async fn consult(&self, consultation: &Consultation, tries: i64) -> Result<()> {
        let Consultation { id, figures, audience, payer } = consultation;
        let allowance = self.allowance(payer.clone());
        let advice =
            if tries == 1 { self.models.providers.advise(figures, *audience, &allowance).await.ok() } else { None };
        let store = sql("UPDATE advice SET body = $2 WHERE id = $1").bind(id.as_str());
        let store = store.bind(advice.as_ref().map(serde_json::to_string).transpose()?);
        let (id, learner) = (id.clone(), payer.learner.clone());
        let finish = self.db.write(move |tx| {
            Box::pin(async move {
                store.run(tx).await?;
                Channel::Learner(&learner).announce(tx).await?;
                Job::finish(tx, &id).await
            })
        });
        finish.await
    }
}

pub(crate) async fn forget_old_advice(tx: &mut Conn, now: Timestamp) -> Result<()> {
    sql("DELETE FROM advice WHERE at <= $1").bind(now - KEPT_FOR).run(tx).await.map(drop)
}
