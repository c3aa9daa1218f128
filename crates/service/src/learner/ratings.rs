//! A learner's ratings by error type.

use std::collections::HashMap;

use material::Challenge;
use model::catch::RatingMove;
use model::{ErrorTypeId, Subject};
use rules::rating;

use crate::db::{Conn, sql};
use crate::{LearnerId, Result};

pub async fn in_subject(conn: &mut Conn, learner: &LearnerId, subject: Subject) -> Result<HashMap<ErrorTypeId, i64>> {
    let rows = sql("SELECT error_type, rating FROM ratings WHERE learner_id = $1 AND subject = $2");
    let rows = rows.bind(learner).bind(subject.to_string()).all::<(String, i64)>(conn).await?;
    Ok(rows.into_iter().map(|(error_type, rating)| (ErrorTypeId::new(error_type), rating)).collect())
}

/// Each subject and type that the learner has met, with its rating.
pub async fn all(conn: &mut Conn, learner: &LearnerId) -> Result<Vec<(String, String, i64)>> {
    let all = sql("SELECT subject, error_type, rating FROM ratings WHERE learner_id = $1
                   ORDER BY subject, rating, error_type");
    all.bind(learner).all(conn).await
}

/// The subject and planted type with the lowest rating, if any has fallen below the start.
pub async fn weakest(conn: &mut Conn, learner: &LearnerId) -> Result<Option<(String, String)>> {
    let lowest =
        sql("SELECT subject, error_type FROM ratings WHERE learner_id = $1 AND rating < $2 AND error_type <> $3
                      ORDER BY rating, subject, error_type LIMIT 1");
    lowest.bind(learner).bind(rating::START).bind(ErrorTypeId::CLEAN).optional(conn).await
}

pub async fn record(tx: &mut Conn, learner: &LearnerId, challenge: &Challenge, overall: f64) -> Result<RatingMove> {
    change(tx, learner, challenge, |rating| rating::after(rating, challenge.difficulty, overall)).await
}

/// Makes an `earlier` move what it would have been with these marks.
pub async fn revise(
    tx: &mut Conn,
    learner: &LearnerId,
    challenge: &Challenge,
    earlier: RatingMove,
    overall: f64,
) -> Result<RatingMove> {
    let to = rating::after(earlier.from, challenge.difficulty, overall);
    change(tx, learner, challenge, |rating| rating::shifted(rating, to - earlier.to)).await?;
    Ok(RatingMove { to, ..earlier })
}

pub async fn give_back(tx: &mut Conn, learner: &LearnerId, challenge: &Challenge, fall: RatingMove) -> Result<()> {
    change(tx, learner, challenge, |rating| rating::shifted(rating, fall.from - fall.to)).await.map(drop)
}

async fn change(
    tx: &mut Conn,
    learner: &LearnerId,
    challenge: &Challenge,
    to: impl FnOnce(i64) -> i64,
) -> Result<RatingMove> {
    let of = |statement| sql(statement).bind(learner).bind(challenge.topic.subject.id()).bind(challenge.rated_type());
    let current = of("SELECT rating FROM ratings WHERE learner_id = $1 AND subject = $2 AND error_type = $3");
    let (from,) = current.optional(tx).await?.unwrap_or((rating::START,));
    let to = to(from);
    let store = of("INSERT INTO ratings (learner_id, subject, error_type, rating) VALUES ($1, $2, $3, $4)
                    ON CONFLICT (learner_id, subject, error_type) DO UPDATE SET rating = excluded.rating");
    store.bind(to).run(tx).await?;
    Ok(RatingMove { from, to })
}
