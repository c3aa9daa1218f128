//! The ways that points move. Each appends to the ledger, so that a total always equals its entries.

use jiff::Timestamp;
use model::AttemptId;

use crate::db::{Conn, sql};
use crate::{LearnerId, Result, new_id};

#[derive(sqlx::FromRow)]
struct Standing {
    learner_id: String,
    total: i64,
    points: Option<i64>,
    applied: i64,
    ranked: bool,
    repeated: bool,
    void: bool,
}

pub(crate) struct Settled {
    /// What the attempt is worth.
    pub points: i64,
    /// What it has moved the total by, which differs where the total stopped at 0.
    pub applied: i64,
}

/// Makes an attempt worth `points`, by appending the difference to the ledger. Settling at the same worth again does
/// nothing. A repeated daily earns nothing, and a void challenge costs nothing. The attempt's learner must be locked.
pub(crate) async fn settle(tx: &mut Conn, attempt: &AttemptId, points: i64) -> Result<Settled> {
    let standing = sql("SELECT learner_id, learners.points AS total, attempts.points, applied, ranked, repeated, void
                        FROM attempts JOIN learners ON learners.id = learner_id
                        JOIN challenges ON challenges.id = challenge_id WHERE attempts.id = $1");
    let standing: Standing = standing.bind(attempt).one(tx).await?;
    let points = match standing {
        Standing { repeated: true, .. } => 0,
        Standing { void: true, .. } => points.max(0),
        _ => points,
    };
    if standing.points == Some(points) {
        return Ok(Settled { points, applied: standing.applied });
    }
    let owed = rules::points::revision(standing.points.unwrap_or(0), standing.applied, points);
    let (learner, change) = (standing.learner_id.as_str(), rules::points::change(standing.total, owed));
    let append =
        sql("INSERT INTO ledger (id, learner_id, attempt_id, change, ranked, at) VALUES ($1, $2, $3, $4, $5, $6)");
    append
        .bind(new_id())
        .bind(learner)
        .bind(attempt)
        .bind(change)
        .bind(standing.ranked)
        .bind(Timestamp::now())
        .run(tx)
        .await?;
    let update = sql("UPDATE attempts SET points = $2, applied = applied + $3 WHERE id = $1");
    update.bind(attempt).bind(points).bind(change).run(tx).await?;
    // Ranked points stop at a 0 of their own, or else staking the total away would make losses free.
    let total = sql("UPDATE learners SET points = points + $2,
                         ranked_points = CASE WHEN ranked_points + $3 > 0 THEN ranked_points + $3 ELSE 0 END WHERE id = $1");
    let ranked = if standing.ranked { points - standing.points.unwrap_or(0) } else { 0 };
    total.bind(learner).bind(change).bind(ranked).run(tx).await?;
    Ok(Settled { points, applied: standing.applied + change })
}

/// Moves points that no attempt earned, such as a stake. A second entry with one `id` fails. The learner must be locked.
pub(crate) async fn transfer(tx: &mut Conn, id: String, learner: &LearnerId, change: i64) -> Result<()> {
    if change != 0 {
        let append = sql("INSERT INTO ledger (id, learner_id, change, ranked, at) VALUES ($1, $2, $3, FALSE, $4)");
        append.bind(id).bind(learner).bind(change).bind(Timestamp::now()).run(tx).await?;
        sql("UPDATE learners SET points = points + $2 WHERE id = $1").bind(learner).bind(change).run(tx).await?;
    }
    Ok(())
}
