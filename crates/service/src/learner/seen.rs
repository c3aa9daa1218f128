//! What a learner has been shown.

use std::collections::HashMap;

use forge::WITHHELD;
use jiff::Timestamp;
use jiff::civil::Date;
use material::Challenge;
use model::PassageKind;

use crate::db::{Conn, Json, sql};
use crate::{Caller, LearnerId, Result, dates, digest};

/// The count of a passage that the learner has open in practice. It goes to the very back.
pub const OPEN: i64 = WITHHELD - 1;

/// How long after it is due an unanswered task is still kept back.
const LATE_WORK: jiff::SignedDuration = jiff::SignedDuration::from_hours(14 * 24);

/// Its family, if another draw from that would show its correct text. A generator's next problem gives nothing away.
pub fn spoilable(challenge: &Challenge) -> Option<&str> {
    (challenge.kind != PassageKind::Steps).then_some(&challenge.family)
}

/// How often each passage and program has been shown, by family.
pub async fn counts(conn: &mut Conn, caller: &Caller) -> Result<HashMap<String, i64>> {
    let rows = sql("SELECT family, CASE WHEN family IN
                        (SELECT family FROM attempts WHERE learner_id = $1 AND answered_at IS NULL)
                    THEN $2 ELSE times END FROM seen WHERE learner_id = $1 AND problem = ''");
    let mut counts: HashMap<_, _> = rows.bind(&caller.learner).bind(OPEN).all(conn).await?.into_iter().collect();
    counts.extend(withheld(conn, &caller.learner, caller.today(), caller.now()).await?);
    Ok(counts)
}

/// What must not be drawn for a learner, since its reveal would give an answer away: a daily of the last three days
/// that they have not played, their class's work until they can see its key, and their duels.
pub async fn withheld(conn: &mut Conn, learner: &LearnerId, today: Date, now: Timestamp) -> Result<Vec<(String, i64)>> {
    let live = sql("SELECT family FROM holders JOIN assignments ON assignments.class_id = holders.class_id
                    JOIN tasks ON assignment_id = assignments.id WHERE learner_id = $1 AND due_at > $2 AND family IS NOT NULL
                    AND (held OR NOT EXISTS (SELECT 1 FROM attempts WHERE task_id = tasks.id AND seat_id = holders.seat_id))
                    UNION ALL SELECT family FROM duellists JOIN duels ON duels.id = duellists.duel_id
                    JOIN duel_passages ON duel_passages.duel_id = duels.id
                    WHERE learner_id = $1 AND is_live AND family IS NOT NULL");
    let live =
        live.bind(learner).bind(now - LATE_WORK).all::<(String,)>(conn).await?.into_iter().map(|(family,)| family);
    let dailies = sql("SELECT body FROM dailies JOIN challenges ON id = challenge_id WHERE date >= $2
                       AND NOT EXISTS (SELECT 1 FROM attempts WHERE learner_id = $1 AND slot = dailies.challenge_id)");
    let dailies = dailies.bind(learner).bind(dates::days_before(today, 2)).all::<(Json<Challenge>,)>(conn).await?;
    let dailies = dailies.iter().filter_map(|(Json(daily),)| spoilable(daily)).map(str::to_owned);
    Ok(live.chain(dailies).map(|family| (family, WITHHELD)).collect())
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
