//! The topics that a learner has switched off.

use model::TopicId;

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
}
