//! Moves a guest's history into an account.

use jiff::Timestamp;
use model::AttemptId;

use crate::catch::settle;
use crate::db::{Conn, sql};
use crate::learner::Learner;
use crate::{LearnerId, Result};

/// Each takes the guest, then the account. Where both have a rating, the account's stands.
const MOVES: [&str; 7] = [
    "UPDATE attempts SET slot = NULL
     WHERE learner_id = $1 AND slot IN (SELECT slot FROM attempts WHERE learner_id = $2)",
    "UPDATE attempts SET learner_id = $2 WHERE learner_id = $1",
    "UPDATE ledger SET learner_id = $2 WHERE learner_id = $1",
    "INSERT INTO ratings SELECT $2, subject, error_type, rating FROM ratings
     WHERE learner_id = $1 ON CONFLICT DO NOTHING",
    "INSERT INTO topics_off SELECT $2, topic FROM topics_off WHERE learner_id = $1 ON CONFLICT DO NOTHING",
    "INSERT INTO seen SELECT $2, problem, family, times FROM seen WHERE learner_id = $1
     ON CONFLICT (learner_id, problem, family) DO UPDATE SET times = seen.times + excluded.times",
    "UPDATE learners SET points = learners.points + guest.points, answered = learners.answered + guest.answered,
         longest_run = CASE WHEN guest.longest_run > learners.longest_run
                       THEN guest.longest_run ELSE learners.longest_run END,
         school_year = COALESCE(learners.school_year, guest.school_year)
     FROM learners AS guest WHERE guest.id = $1 AND learners.id = $2",
];

/// The guest's row stays, emptied, since its epoch is what revokes their token.
const CLEAR_GUEST: [&str; 4] = [
    "DELETE FROM ratings WHERE learner_id = $1",
    "DELETE FROM topics_off WHERE learner_id = $1",
    "DELETE FROM seen WHERE learner_id = $1",
    "UPDATE learners SET points = 0, answered = 0, run = 0, longest_run = 0, merged = TRUE,
         token_epoch = token_epoch + 1 WHERE id = $1",
];

pub(super) async fn merge(tx: &mut Conn, guest: &LearnerId, account: &LearnerId, now: Timestamp) -> Result<()> {
    if Learner::lock(tx, guest, now).await?.is_account() {
        return Ok(());
    }
    Learner::lock(tx, account, now).await?;

    // A daily scores once, so where both played it the guest's answer is kept but earns nothing.
    let repeats = sql("SELECT id FROM attempts WHERE learner_id = $1 AND answer IS NOT NULL
                       AND slot IN (SELECT slot FROM attempts WHERE learner_id = $2) ORDER BY id");
    for (attempt,) in repeats.bind(guest).bind(account).all::<(String,)>(tx).await? {
        settle(tx, &AttemptId::new(attempt), 0, now).await?;
    }
    for statement in MOVES {
        sql(statement).bind(guest).bind(account).run(tx).await?;
    }
    for statement in CLEAR_GUEST {
        sql(statement).bind(guest).run(tx).await?;
    }
    Ok(())
}
