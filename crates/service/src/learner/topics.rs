//! Which topics a learner is dealt: their school year, and the topics they have switched off.

use model::{SchoolYear, TopicId};

use super::Learner;
use crate::db::{Conn, sql};
use crate::{Caller, LearnerId, Result, Service};

pub async fn switched_off(conn: &mut Conn, learner: &LearnerId) -> Result<Vec<TopicId>> {
    let rows = sql("SELECT topic FROM topics_off WHERE learner_id = $1 ORDER BY topic").bind(learner);
    Ok(rows.all::<(String,)>(conn).await?.into_iter().map(|(topic,)| TopicId::new(topic)).collect())
}

pub async fn switch_off(tx: &mut Conn, learner: &LearnerId, topic: &TopicId) -> Result<()> {
    let insert = sql("INSERT INTO topics_off (learner_id, topic) VALUES ($1, $2) ON CONFLICT DO NOTHING");
    insert.bind(learner).bind(topic).run(tx).await.map(drop)
}

impl Service {
    pub async fn switch_topic_on(&self, caller: &Caller, topic: &TopicId) -> Result<()> {
        let delete =
            sql("DELETE FROM topics_off WHERE learner_id = $1 AND topic = $2").bind(&caller.learner).bind(topic);
        self.db.write(|tx| Box::pin(delete.run(tx))).await.map(drop)
    }

    pub async fn set_year(&self, caller: &Caller, year: Option<SchoolYear>) -> Result<()> {
        let (id, now) = (caller.learner.clone(), caller.now());
        let update = sql("UPDATE learners SET school_year = $2 WHERE id = $1")
            .bind(&id)
            .bind(year.map(|year| i64::from(u8::from(year))));
        self.db
            .write(move |tx| {
                Box::pin(async move {
                    Learner::lock(tx, &id, now).await?;
                    update.run(tx).await.map(drop)
                })
            })
            .await
    }
}
