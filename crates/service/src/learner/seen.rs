//! What a learner has been shown.

use std::collections::HashMap;

use material::Challenge;
use model::PassageKind;

use crate::db::{Conn, Json, sql};
use crate::{Caller, LearnerId, Result, digest};

/// How often each passage and program has been shown, by family. One that the learner has open, or that is today's
/// daily, goes to the very back, since its reveal would give the answer away.
pub async fn counts(conn: &mut Conn, caller: &Caller) -> Result<HashMap<String, i64>> {
    let rows = sql("SELECT family, CASE WHEN family IN
                        (SELECT family FROM attempts WHERE learner_id = $1 AND answered_at IS NULL)
                    THEN $2 ELSE times END FROM seen WHERE learner_id = $1 AND problem = ''");
    let mut counts: HashMap<_, _> = rows.bind(&caller.learner).bind(i64::MAX).all(conn).await?.into_iter().collect();
    let daily = sql("SELECT body FROM dailies JOIN challenges ON id = challenge_id WHERE date = $1");
    if let Some((Json::<Challenge>(daily),)) = daily.bind(caller.today().to_string()).optional(conn).await?
        && daily.kind != PassageKind::Steps
    {
        counts.insert(daily.family, i64::MAX);
    }
    Ok(counts)
}

/// Returns whether it had been shown before. A passage is the same passage whatever is planted in it.
pub async fn record(tx: &mut Conn, learner: &LearnerId, challenge: &Challenge) -> Result<bool> {
    let is_generated = challenge.kind == PassageKind::Steps;
    let problem =
        if is_generated { digest(challenge.correct_lines.iter().chain([&challenge.prompt])) } else { String::new() };
    let count = sql("INSERT INTO seen (learner_id, problem, family, times) VALUES ($1, $2, $3, 1)
                     ON CONFLICT (learner_id, problem, family) DO UPDATE SET times = seen.times + 1 RETURNING times");
    let (times,): (i64,) = count.bind(learner).bind(problem).bind(challenge.family.as_str()).one(tx).await?;
    Ok(times > 1)
}
