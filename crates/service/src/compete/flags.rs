//! Attempts that are held off the board for being too fast.

use model::SittingId;

use super::sitting::Record;
use crate::db::{Channel, sql};
use crate::{Caller, Result, Service};

#[derive(sqlx::FromRow)]
pub struct Flagged {
    pub id: String,
    pub contest_id: String,
    pub nickname: Option<String>,
    pub score: i64,
}

impl Service {
    /// For the operator: those in contests that are still open.
    pub async fn flagged_sittings(&self) -> Result<Vec<Flagged>> {
        let flagged = sql("SELECT sittings.id, contest_id, nickname, score FROM sittings JOIN seats ON seats.id = seat_id
                           JOIN contests ON contests.id = contest_id WHERE flagged AND closes_at > $1 ORDER BY sittings.id");
        flagged.bind(jiff::Timestamp::now()).all(&mut self.db.read().await?).await
    }

    /// Puts it on the board, for the class's `teacher` or else for the operator.
    pub async fn clear_flag(&self, teacher: Option<&Caller>, id: &SittingId) -> Result<()> {
        let mut conn = self.db.read().await?;
        let cohort = Record::find(&mut conn, id).await?.cohort(&mut conn).await?;
        drop(conn);
        if let Some(teacher) = teacher {
            self.taught(teacher, &cohort).await?;
        }
        let clear = sql("UPDATE sittings SET flagged = FALSE WHERE id = $1").bind(id);
        let clear = self.db.write(|tx| {
            Box::pin(async move {
                clear.run(tx).await?;
                Channel::Board(&cohort).announce(tx).await
            })
        });
        clear.await
    }
}
