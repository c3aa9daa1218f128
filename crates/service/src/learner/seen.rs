//! What a learner has been shown.

use std::collections::HashMap;

use material::Challenge;
use model::PassageKind;

use crate::db::{Conn, sql};
use crate::{LearnerId, Result};

/// How often each passage and program has been shown, by family.
pub async fn counts(conn: &mut Conn, learner: &LearnerId) -> Result<HashMap<String, i64>> {
    let rows = sql("SELECT family, times FROM seen WHERE learner_id = $1 AND problem = ''").bind(learner);
    Ok(rows.all(conn).await?.into_iter().collect())
}

/// Returns whether it had been shown before. A passage is the same passage whatever is planted in it.
pub async fn record(tx: &mut Conn, learner: &LearnerId, challenge: &Challenge) -> Result<bool> {
    let problem = if challenge.kind == PassageKind::Steps { &challenge.prompt } else { "" };
    let count = sql("INSERT INTO seen (learner_id, problem, family, times) VALUES ($1, $2, $3, 1)
                     ON CONFLICT (learner_id, problem, family) DO UPDATE SET times = seen.times + 1 RETURNING times");
    let (times,): (i64,) = count.bind(learner).bind(problem).bind(challenge.family.as_str()).one(tx).await?;
    Ok(times > 1)
}
