//! The game clock. It keeps real time while any replica is running, and stands still otherwise, so that time during
//! which the site was down is given back to every timed game at once.

use std::time::Duration;

use jiff::Timestamp;

use crate::db::{Conn, sql};
use crate::{Result, Service};

const BEAT_EVERY: Duration = Duration::from_millis(500);
/// The most that the clock moves between two beats, in milliseconds, and so the most that an outage can cost.
const LONGEST_STEP: i64 = 1000;

/// Milliseconds, from no particular start.
pub(crate) async fn tick(conn: &mut Conn) -> Result<i64> {
    let (ticks, beat_at): (i64, i64) = sql("SELECT ticks, beat_at FROM clock").one(conn).await?;
    Ok(ticks + (Timestamp::now().as_millisecond() - beat_at).clamp(0, LONGEST_STEP))
}

impl Service {
    pub(crate) async fn keep_time(&self) {
        let mut beats = tokio::time::interval(BEAT_EVERY);
        beats.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        loop {
            beats.tick().await;
            if let Err(error) = self.beat().await {
                tracing::warn!("keeping time: {error}");
            }
        }
    }

    /// With no game on, it writes nothing.
    async fn beat(&self) -> Result<()> {
        let is_needed = sql("SELECT EXISTS (SELECT 1 FROM duels WHERE is_live)
                             OR EXISTS (SELECT 1 FROM sittings WHERE finished_at IS NULL)");
        if !is_needed.one::<(bool,)>(&mut self.db.read().await?).await?.0 {
            return Ok(());
        }
        let beat = sql(
            "UPDATE clock SET beat_at = $1, ticks = ticks + CASE WHEN $1 - beat_at < $2 THEN $1 - beat_at ELSE $2 END
                        WHERE beat_at < $1",
        );
        self.db.write(|tx| Box::pin(beat.bind(Timestamp::now()).bind(LONGEST_STEP).run(tx))).await.map(drop)
    }
}
