//! Leaderboards and public profiles, of the accounts that chose to be on them.

use model::RefusalKind;
use model::progress::{Boards, Placing, PublicProfile};
use model::report::Tally;

use crate::account::Username;
use crate::db::{Conn, sql};
use crate::learner::Learner;
use crate::{Caller, Result, Service};

async fn board(conn: &mut Conn, top: &'static str) -> Result<Vec<Placing>> {
    let rows: Vec<(String, i64)> = sql(top).all(conn).await?;
    let placing = |(username, score): &(String, i64)| Placing {
        rank: 1 + rows.partition_point(|(_, other)| other > score),
        username: username.clone(),
        score: *score,
    };
    Ok(rows.iter().map(placing).collect())
}

impl Service {
    pub async fn boards(&self, caller: &Caller) -> Result<Boards> {
        let conn = &mut self.db.read().await?;
        let points = "SELECT username, ranked_points FROM learners WHERE is_public
                      ORDER BY ranked_points DESC, username_key LIMIT 50";
        let runs = "SELECT username, longest_ranked_run FROM learners WHERE is_public
                    ORDER BY longest_ranked_run DESC, username_key LIMIT 50";
        let me = Learner::find(conn, &caller.learner).await?.me();
        Ok(Boards { me, points: board(conn, points).await?, runs: board(conn, runs).await? })
    }

    /// A private account looks the same as none.
    pub async fn public_profile(&self, username: &str) -> Result<PublicProfile> {
        let conn = &mut self.db.read().await?;
        let find = sql(
            "SELECT id, username, ranked_points, longest_ranked_run FROM learners WHERE username_key = $1 AND is_public",
        );
        let found = find.bind(Username::typed(username).key).optional::<(String, _, _, _)>(conn).await?;
        let (id, username, ranked_points, longest_run) =
            found.ok_or_else(|| RefusalKind::NotFound.because("Nobody public has that name."))?;
        let answers = sql(
            "SELECT COUNT(CASE WHEN correct THEN 1 END), COUNT(overall) FROM attempts WHERE learner_id = $1 AND ranked
             AND local_date IS NOT NULL",
        );
        let (count, of) = answers.bind(id).one(conn).await?;
        Ok(PublicProfile { username, ranked_points, longest_run, correct: Tally { count, of } })
    }
}
