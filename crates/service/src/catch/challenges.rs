//! Stored challenges.

use material::Challenge;

use crate::Result;
use crate::db::{Conn, sql};
use crate::reports::fingerprint;

pub(crate) async fn store_challenge(tx: &mut Conn, id: &str, challenge: &Challenge) -> Result<()> {
    let insert = sql("INSERT INTO challenges (id, body, fingerprint, void)
                      VALUES ($1, $2, $3, EXISTS (SELECT 1 FROM challenges WHERE fingerprint = $3 AND void = TRUE))
                      ON CONFLICT DO NOTHING");
    insert.bind(id).bind_json(challenge)?.bind(fingerprint(challenge)).run(tx).await.map(drop)
}

/// A daily is kept, and so is the record that the operator has voided a fingerprint.
pub(crate) async fn drop_unused_challenge(tx: &mut Conn, id: &str) -> Result<()> {
    let delete =
        sql("DELETE FROM challenges WHERE id = $1 AND id NOT LIKE 'daily-%' AND (NOT void OR fingerprint = id)
                      AND NOT EXISTS (SELECT 1 FROM attempts WHERE challenge_id = $1)
                      AND NOT EXISTS (SELECT 1 FROM tasks WHERE challenge_id = $1)
                      AND NOT EXISTS (SELECT 1 FROM duel_passages WHERE challenge_id = $1)");
    delete.bind(id).run(tx).await.map(drop)
}
