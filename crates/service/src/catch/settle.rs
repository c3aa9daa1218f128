//! The one way that points move.

use jiff::Timestamp;
use model::AttemptId;

use crate::db::{Conn, sql};
use crate::{Result, new_id};

#[derive(sqlx::FromRow)]
struct Standing {
    learner_id: String,
    total: i64,
    points: Option<i64>,
    applied: i64,
    ranked: bool,
}

/// Makes an attempt worth `points`, by appending the difference to the ledger, and returns what it has now moved the
/// total by. Settling at the same worth again does nothing. The attempt's learner must be locked.
pub(crate) async fn settle(tx: &mut Conn, attempt: &AttemptId, points: i64, now: Timestamp) -> Result<i64> {
    let standing = sql("SELECT learner_id, learners.points AS total, attempts.points, applied, ranked
                        FROM attempts JOIN learners ON learners.id = learner_id WHERE attempts.id = $1");
    let standing: Standing = standing.bind(attempt).one(tx).await?;
    if standing.points == Some(points) {
        return Ok(standing.applied);
    }
    let change = rules::points::change(standing.total, points - standing.applied);
    let learner = standing.learner_id.as_str();
    let append =
        sql("INSERT INTO ledger (id, learner_id, attempt_id, change, ranked, at) VALUES ($1, $2, $3, $4, $5, $6)");
    append.bind(new_id()).bind(learner).bind(attempt).bind(change).bind(standing.ranked).bind(now).run(tx).await?;
    sql("UPDATE attempts SET points = $2, applied = applied + $3 WHERE id = $1")
        .bind(attempt)
        .bind(points)
        .bind(change)
        .run(tx)
        .await?;
    sql("UPDATE learners SET points = points + $2 WHERE id = $1").bind(learner).bind(change).run(tx).await?;
    Ok(standing.applied + change)
}
