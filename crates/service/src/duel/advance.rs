//! What follows from a duel's state: holding the stakes, settling, and clearing up.

use jiff::{SignedDuration, Timestamp};
use model::examination::{Means, Opinion};
use model::progress::Achievement;
use model::{DuelId, RefusalKind};
use rules::duel::Duel;

use super::Record;
use crate::catch::{Attempt, drop_unused_challenge, transfer};
use crate::db::{Conn, Json, sql};
use crate::learner::{Learner, achievements};
use crate::{Result, Service, clock};

const CANCELLED_LIFE: SignedDuration = SignedDuration::from_hours(1);

impl Record {
    pub(super) async fn advance(&mut self, tx: &mut Conn, before: Duel, now: Timestamp) -> Result<()> {
        match (before, self.state.0) {
            (Duel::Lobby { .. }, Duel::Running { .. }) => self.hold_stakes(tx).await?,
            (_, Duel::Closed { .. }) => self.settle(tx, now).await?,
            _ => {}
        }
        if self.state.0 == before {
            return Ok(());
        }
        let delete_at = (self.state.0 == Duel::Cancelled).then(|| (now + CANCELLED_LIFE).as_millisecond());
        let save = sql("UPDATE duels SET state = $2, is_live = $3, delete_at = $4 WHERE id = $1");
        save.bind(&self.id).bind_json(&self.state.0)?.bind(self.state.0.is_live()).bind(delete_at).run(tx).await?;
        self.announce(tx).await
    }

    async fn hold_stakes(&self, tx: &mut Conn) -> Result<()> {
        let stake = self.terms.0.stake;
        for (side, player) in self.players.iter().enumerate() {
            if Learner::find(tx, &player.learner_id).await?.points < stake {
                let why = format!("{} no longer has the {stake} points for the stake.", player.name);
                return Err(RefusalKind::Conflict.because(why).into());
            }
            transfer(tx, format!("{}-{side}-stake", self.id), &player.learner_id, -stake).await?;
        }
        Ok(())
    }

    /// If it is due: releases every answer, and pays out.
    async fn settle(&mut self, tx: &mut Conn, now: Timestamp) -> Result<()> {
        let attempts = Attempt::in_duel(tx, &self.id).await?;
        let has = |wanted: Opinion| {
            let mut opinions = attempts.iter().filter_map(|attempt| Some(&attempt.marking.as_ref()?.0.opinions));
            opinions.any(|opinions| {
                [&opinions.explanation, &opinions.fix].iter().any(|each| each.as_ref() == Some(&wanted))
            })
        };
        let (is_pending, has_failed) = (has(Opinion::Pending), has(Opinion::Unmarked));
        if !self.state.0.is_due_to_settle(is_pending && !has_failed, now.as_millisecond()) {
            return Ok(());
        }
        let mut overalls = [Vec::new(), Vec::new()];
        for mut attempt in attempts {
            let (Some(Json(mut marking)), Some(Json(answer))) = (attempt.marking.clone(), &attempt.answer) else {
                continue;
            };
            if is_pending || has_failed {
                marking.refer_to(Means::Code, answer);
            }
            attempt.held = false;
            let learner = Learner::find(tx, &attempt.learner_id).await?;
            attempt.mark(tx, &learner, marking).await?;
            overalls[usize::from(attempt.duel_side == Some(1))]
                .extend(attempt.marking.and_then(|Json(marking)| marking.overall()));
        }
        self.state.0 = self.state.0.settled(&overalls, self.terms.0.passages, is_pending || has_failed);
        let Duel::Settled(settlement) = self.state.0 else { return Ok(()) };
        for (side, player) in self.players.iter().enumerate() {
            let payout = settlement.payout(side, self.terms.0.stake);
            transfer(tx, format!("{}-{side}-payout", self.id), &player.learner_id, payout).await?;
            if settlement.winner == Some(side) && !settlement.by_forfeit {
                achievements::award(tx, &player.learner_id, vec![Achievement::Duellist]).await?;
            }
        }
        Ok(())
    }
}

impl Service {
    /// Brings a duel up to date. It writes only if there is something to do.
    pub(crate) async fn advance_duel(&self, id: &DuelId) -> Result<()> {
        let mut conn = self.db.read().await?;
        let record = Record::find(&mut conn, id).await?;
        let state = record.state_at(Timestamp::now(), clock::tick(&mut conn).await?);
        drop(conn);
        if state == record.state.0 && !matches!(state, Duel::Closed { .. }) {
            return Ok(());
        }
        self.change_duel(id, None, |_, _| Box::pin(async { Ok(()) })).await
    }

    /// For the duels that nobody is looking at. Several replicas may run it at once.
    pub(crate) async fn sweep_duels(&self) -> Result<()> {
        let live = sql("SELECT id FROM duels WHERE is_live").all::<(String,)>(&mut self.db.read().await?).await?;
        for (id,) in live {
            if let Err(error) = self.advance_duel(&id.into()).await {
                tracing::warn!("advancing a duel: {error}");
            }
        }
        let old = sql("SELECT id FROM duels WHERE delete_at <= $1").bind(Timestamp::now());
        let old = old.all::<(String,)>(&mut self.db.read().await?).await?;
        for (id,) in old {
            self.db.write(|tx| Box::pin(delete(tx, id.into()))).await?;
        }
        Ok(())
    }
}

async fn delete(tx: &mut Conn, id: DuelId) -> Result<()> {
    let passages = sql("DELETE FROM duel_passages WHERE duel_id = $1 RETURNING challenge_id");
    for (challenge,) in passages.bind(&id).all::<(String,)>(tx).await? {
        drop_unused_challenge(tx, &challenge).await?;
    }
    sql("DELETE FROM duellists WHERE duel_id = $1").bind(&id).run(tx).await?;
    sql("DELETE FROM duels WHERE id = $1").bind(&id).run(tx).await.map(drop)
}
