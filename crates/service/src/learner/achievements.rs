//! What a learner has earned, each once.

use jiff::Timestamp;
use model::account::Achievement;

use crate::db::{Conn, Json, sql};
use crate::{LearnerId, Result};

pub async fn award(tx: &mut Conn, learner: &LearnerId, achievement: Achievement) -> Result<()> {
    let insert =
        sql("INSERT INTO achievements (learner_id, achievement, at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
    insert.bind(learner).bind_json(&achievement)?.bind(Timestamp::now()).run(tx).await.map(drop)
}

pub async fn earned(conn: &mut Conn, learner: &LearnerId) -> Result<Vec<Achievement>> {
    let rows = sql("SELECT achievement FROM achievements WHERE learner_id = $1 ORDER BY at, achievement").bind(learner);
    Ok(rows.all::<(Json<Achievement>,)>(conn).await?.into_iter().map(|(Json(achievement),)| achievement).collect())
}
