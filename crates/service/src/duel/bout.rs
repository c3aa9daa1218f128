//! A player's go at one passage of a duel.

use material::Challenge;
use model::catch::Game;
use model::examination::Means;
use model::{AttemptId, DuelId, RefusalKind};
use rules::duel::Duel;

use super::{Record, not_found};
use crate::catch::Attempt;
use crate::db::{Conn, Json, sql};
use crate::{Caller, LearnerId, Result, clock};

const PREFIX: &str = "duel-";

#[derive(Clone)]
pub(crate) struct Bout {
    pub duel: DuelId,
    /// Counted from 0.
    pub position: i64,
}

impl Bout {
    pub fn named_by(attempt: &AttemptId) -> Option<Self> {
        let (duel, position) = attempt.as_str().strip_prefix(PREFIX)?.split_once('-')?;
        Some(Self { duel: DuelId::new(duel), position: position.parse().ok()? })
    }

    /// The player's answer, or else an attempt that is not stored yet. No passage is shown before its turn.
    pub async fn attempt(self, conn: &mut Conn, learner: &LearnerId) -> Result<Attempt> {
        let record = Record::find(conn, &self.duel).await?;
        let side = record.side_of(learner)?;
        let passage = sql("SELECT challenge_id, body, void FROM duel_passages JOIN challenges ON id = challenge_id
                           WHERE duel_id = $1 AND position = $2");
        let passage =
            passage.bind(&self.duel).bind(self.position).optional::<(String, Json<Challenge>, bool)>(conn).await?;
        let (challenge_id, Json(challenge), void) = passage.ok_or_else(not_found)?;
        if let Some(answered) = Attempt::in_slot(conn, learner, &challenge_id).await? {
            return Ok(answered);
        }
        if !matches!(record.state.0, Duel::Running { .. }) || record.players[side].answered != self.position {
            return Err(RefusalKind::Conflict.because("That passage isn’t open.").into());
        }
        let id = format!("{PREFIX}{}-{}", self.duel, self.position).into();
        let mut attempt = Attempt::new(id, learner, Game::Duel(self.duel.clone()), challenge_id, challenge);
        (attempt.void, attempt.duel_id, attempt.duel_side) = (void, Some(self.duel.to_string()), Some(side as i64));
        Ok(attempt)
    }

    /// Locks the duel, so that it cannot close before this answer is stored. The time that it has spent being marked,
    /// or waiting its turn, is not held against it. Returns who marks both players' writing.
    pub async fn admit(tx: &mut Conn, duel: &DuelId, caller: &Caller) -> Result<Means> {
        let record = Record::lock(tx, duel).await?;
        if !record.state.0.takes_answer(clock::tick(tx).await? - caller.waited().as_millis() as i64) {
            return Err(RefusalKind::Conflict.because("The duel is over.").into());
        }
        record.announce(tx).await?;
        Ok(record.means.map_or(Means::Code, |Json(means)| means))
    }
}
