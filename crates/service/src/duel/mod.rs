//! Duels: two learners, the same passages, and one clock.
//!
//! A transaction locks learners, in the order of their ids, before it locks a duel.

mod advance;
mod bout;
mod lobby;
mod view;

use futures::future::BoxFuture;
use jiff::Timestamp;
use model::duel::Terms;
use model::examination::Means;
use model::{DuelId, Refusal, RefusalKind};
use rules::duel::{Duel, Side};

pub(crate) use self::bout::Bout;
use crate::db::{Channel, Conn, Json, sql};
use crate::learner::Learner;
use crate::{LearnerId, Result, Service};

#[derive(sqlx::FromRow)]
struct Record {
    #[sqlx(try_from = "String")]
    id: DuelId,
    code: String,
    terms: Json<Terms>,
    state: Json<Duel>,
    means: Option<Json<Means>>,
    rematch_id: Option<String>,
    /// By side.
    #[sqlx(skip)]
    players: Vec<Duellist>,
}

#[derive(Clone, PartialEq, sqlx::FromRow)]
struct Duellist {
    learner_id: LearnerId,
    name: String,
    answered: i64,
}

/// Someone else's duel looks the same as none.
fn not_found() -> Refusal {
    RefusalKind::NotFound.because("That isn’t a duel of yours.")
}

impl Record {
    async fn find(conn: &mut Conn, id: &DuelId) -> Result<Self> {
        let record: Self =
            sql("SELECT * FROM duels WHERE id = $1").bind(id).optional(conn).await?.ok_or_else(not_found)?;
        let players = sql("SELECT learner_id, name,
                               (SELECT COUNT(*) FROM attempts WHERE attempts.duel_id = $1 AND duel_side = side) AS answered
                           FROM duellists WHERE duel_id = $1 ORDER BY side");
        Ok(Self { players: players.bind(id).all(conn).await?, ..record })
    }

    async fn lock(tx: &mut Conn, id: &DuelId) -> Result<Self> {
        sql("UPDATE duels SET version = version + 1 WHERE id = $1").bind(id).run(tx).await?;
        Self::find(tx, id).await
    }

    fn side_of(&self, learner: &LearnerId) -> Result<Side, Refusal> {
        self.players.iter().position(|player| player.learner_id == *learner).ok_or_else(not_found)
    }

    /// Its state with time taken into account, which may be ahead of what is stored.
    fn state_at(&self, now: Timestamp, tick: i64) -> Duel {
        let finished = self.players.iter().filter(|player| player.answered >= self.terms.0.passages as i64);
        self.state.0.at(finished.count() == 2, now.as_millisecond(), tick)
    }

    async fn announce(&self, tx: &mut Conn) -> Result<()> {
        for player in &self.players {
            Channel::Learner(&player.learner_id).announce(tx).await?;
        }
        Ok(())
    }
}

impl Service {
    /// Runs `work` with the duel, its players and any `newcomer` locked, and then carries out whatever its state
    /// now calls for. Every change of state goes through here, so each happens once.
    async fn change_duel<W>(&self, id: &DuelId, newcomer: Option<LearnerId>, work: W) -> Result<()>
    where
        W: for<'tx> FnOnce(&'tx mut Conn, &'tx mut Record) -> BoxFuture<'tx, Result<()>> + Send + 'static,
    {
        let id = id.clone();
        let change = self.db.write(move |tx| {
            Box::pin(async move {
                let now = Timestamp::now();
                let known = Record::find(tx, &id).await?.players.into_iter().map(|player| player.learner_id);
                let mut locked: Vec<_> = known.chain(newcomer).collect();
                locked.sort_by(|a, b| a.0.cmp(&b.0));
                for learner in &locked {
                    Learner::try_lock(tx, learner, now).await?;
                }
                let mut record = Record::lock(tx, &id).await?;
                if record.players.iter().any(|player| !locked.contains(&player.learner_id)) {
                    return Err(RefusalKind::Conflict.because("Someone has just joined this duel. Try again.").into());
                }
                let before = record.state.0;
                record.state.0 = record.state_at(now, crate::clock::tick(tx).await?);
                work(tx, &mut record).await?;
                record.advance(tx, before, now).await
            })
        });
        change.await
    }
}
