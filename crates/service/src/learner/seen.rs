//! What a learner has been shown.

use std::collections::HashMap;

use jiff::civil::Date;
use material::Challenge;
use model::PassageKind;

use crate::db::{Conn, Json, sql};
use crate::{Caller, LearnerId, Result, digest};

/// How often each passage and program has been shown, by family. One that the learner has open, that their class is
/// working on, or that is a current daily goes to the very back, since its reveal would give the answer away.
pub async fn counts(conn: &mut Conn, caller: &Caller) -> Result<HashMap<String, i64>> {
    let rows = sql("SELECT family, times FROM seen WHERE learner_id = $1 AND problem = ''").bind(&caller.learner);
    let mut counts: HashMap<_, _> = rows.all(conn).await?.into_iter().collect();
    let open = sql("SELECT family FROM seen WHERE learner_id = $1 AND problem = ''
                    AND family IN (SELECT family FROM attempts WHERE learner_id = $1 AND answered_at IS NULL)
                    UNION ALL SELECT family FROM holders JOIN assignments ON assignments.class_id = holders.class_id
                    JOIN tasks ON assignment_id = assignments.id
                    WHERE learner_id = $1 AND due_at > $2 AND family IS NOT NULL");
    let open = open.bind(&caller.learner).bind(caller.now()).all::<(String,)>(conn).await?;
    counts.extend(open.into_iter().map(|(family,)| (family, i64::MAX)));
    counts.extend(current_dailies(conn, caller.today()).await?);
    Ok(counts)
}

/// The families of the dailies for today and tomorrow, which may have begun elsewhere, each at the very back.
pub async fn current_dailies(conn: &mut Conn, today: Date) -> Result<impl Iterator<Item = (String, i64)> + use<>> {
    let dailies = sql("SELECT body FROM dailies JOIN challenges ON id = challenge_id WHERE date >= $1").bind(today);
    let dailies = dailies.all::<(Json<Challenge>,)>(conn).await?.into_iter().map(|(Json(daily),)| daily);
    Ok(dailies.filter(|daily| daily.kind != PassageKind::Steps).map(|daily| (daily.family, i64::MAX)))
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
