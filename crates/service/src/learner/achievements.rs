//! What a learner has earned, each once.

use jiff::Timestamp;
use model::progress::Achievement;

use crate::db::{Conn, Json, sql};
use crate::{LearnerId, Result};

pub async fn award(tx: &mut Conn, learner: &LearnerId, deserved: Vec<Achievement>) -> Result<()> {
    let held = if deserved.is_empty() { Vec::new() } else { earned(tx, learner).await? };
    for achievement in deserved.iter().filter(|achievement| !held.contains(achievement)) {
        let insert =
            sql("INSERT INTO achievements (learner_id, achievement, at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
        insert.bind(learner).bind_json(achievement)?.bind(Timestamp::now()).run(tx).await?;
    }
    Ok(())
}

pub async fn earned(conn: &mut Conn, learner: &LearnerId) -> Result<Vec<Achievement>> {
    let rows = sql("SELECT achievement FROM achievements WHERE learner_id = $1 ORDER BY at, achievement").bind(learner);
    Ok(rows.all::<(Json<Achievement>,)>(conn).await?.into_iter().map(|(Json(achievement),)| achievement).collect())
}
