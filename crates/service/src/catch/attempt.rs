//! An attempt with its challenge, as it is stored.

use jiff::Timestamp;
use jiff::civil::Date;
use material::Challenge;
use model::catch::{Answer, Game};
use model::{AttemptId, DuelId, RefusalKind, SeatId, TaskId};

use super::marking::Marking;
use crate::class::{HandedIn, Task};
use crate::db::{Conn, Json, sql};
use crate::learner::{Learner, seen};
use crate::reports::fingerprint;
use crate::{LearnerId, Result, new_id};

#[derive(sqlx::FromRow)]
pub(crate) struct Attempt {
    #[sqlx(try_from = "String")]
    pub id: AttemptId,
    pub learner_id: LearnerId,
    pub game: Json<Game>,
    pub challenge_id: String,
    #[sqlx(rename = "body")]
    pub challenge: Json<Challenge>,
    pub fingerprint: String,
    pub void: bool,
    pub(super) repeated: bool,
    pub(super) ranked: bool,
    pub(super) reported: bool,
    pub(super) seen_before: bool,
    pub(super) started_at: Option<i64>,
    pub answer: Option<Json<Answer>>,
    pub(super) local_date: Option<String>,
    pub marking: Option<Json<Marking>>,
    pub points: Option<i64>,
    pub applied: i64,
    pub held: bool,
    #[sqlx(flatten)]
    pub handed_in: HandedIn,
    pub duel_id: Option<String>,
    pub duel_side: Option<i64>,
    /// Set when it was reached through a seat in a class.
    #[sqlx(skip)]
    pub task: Option<Task>,
}

macro_rules! attempts_where {
    ($condition:literal) => {
        sql(concat!(
            "SELECT attempts.id, learner_id, game, challenge_id, body, fingerprint, void, ranked, seen_before,
                    started_at, answer, local_date, marking, points, applied, repeated, held, class_id, task_id, seat_id,
                    duel_id, duel_side,
                    EXISTS (SELECT 1 FROM reports WHERE attempt_id = attempts.id) AS reported
             FROM attempts JOIN challenges ON challenges.id = challenge_id WHERE ",
            $condition
        ))
    };
}

impl Attempt {
    /// One that is not stored yet.
    pub fn new(id: AttemptId, learner: &LearnerId, game: Game, challenge_id: String, challenge: Challenge) -> Self {
        Self {
            id,
            learner_id: learner.clone(),
            game: Json(game),
            challenge_id,
            fingerprint: fingerprint(&challenge),
            challenge: Json(challenge),
            void: false,
            repeated: false,
            ranked: false,
            reported: false,
            seen_before: false,
            started_at: None,
            answer: None,
            local_date: None,
            marking: None,
            points: None,
            applied: 0,
            held: false,
            handed_in: HandedIn::default(),
            duel_id: None,
            duel_side: None,
            task: None,
        }
    }

    pub async fn find(conn: &mut Conn, learner: &LearnerId, id: &AttemptId) -> Result<Self> {
        let found =
            attempts_where!("learner_id = $1 AND attempts.id = $2").bind(learner).bind(id).optional(conn).await?;
        Ok(found.ok_or_else(|| RefusalKind::NotFound.because("That passage isn’t one of yours."))?)
    }

    /// Whoever's it is. Never for an id that a learner sent.
    pub async fn anyones(conn: &mut Conn, id: &AttemptId) -> Result<Option<Self>> {
        attempts_where!("attempts.id = $1").bind(id).optional(conn).await
    }

    /// Locks whoever's it is, and reads it as it then stands. `None` if it has been deleted.
    pub async fn lock(tx: &mut Conn, id: &AttemptId) -> Result<Option<(Learner, Self)>> {
        loop {
            let Some(Self { learner_id, .. }) = Self::anyones(tx, id).await? else { return Ok(None) };
            // A guest may have been merged into an account while this waited for their lock.
            if let Some(learner) = Learner::try_lock(tx, &learner_id, Timestamp::now()).await? {
                return Ok(Self::anyones(tx, id).await?.map(|attempt| (learner, attempt)));
            }
        }
    }

    pub async fn in_slot(conn: &mut Conn, learner: &LearnerId, slot: &str) -> Result<Option<Self>> {
        attempts_where!("learner_id = $1 AND slot = $2").bind(learner).bind(slot).optional(conn).await
    }

    pub async fn in_seat(conn: &mut Conn, task: &TaskId, seat: &SeatId) -> Result<Option<Self>> {
        attempts_where!("task_id = $1 AND seat_id = $2").bind(task).bind(seat).optional(conn).await
    }

    pub async fn in_duel(conn: &mut Conn, duel: &DuelId) -> Result<Vec<Self>> {
        attempts_where!("duel_id = $1 ORDER BY answered_at, attempts.id").bind(duel).all(conn).await
    }

    pub async fn latest_unanswered(conn: &mut Conn, learner: &LearnerId) -> Result<Option<Self>> {
        let latest =
            attempts_where!("learner_id = $1 AND answered_at IS NULL ORDER BY started_at DESC, attempts.id LIMIT 1");
        latest.bind(learner).optional(conn).await
    }

    /// The latest first, starting after `after`.
    pub async fn answered(
        conn: &mut Conn,
        learner: &LearnerId,
        after: Option<&AttemptId>,
        limit: i64,
    ) -> Result<Vec<Self>> {
        let page = attempts_where!(
            "learner_id = $1 AND (answered_at, attempts.id) <
                 (COALESCE((SELECT answered_at FROM attempts WHERE learner_id = $1 AND id = $2), $3), $2)
             ORDER BY answered_at DESC, attempts.id DESC LIMIT $4"
        );
        page.bind(learner).bind(after.map_or("", AttemptId::as_str)).bind(i64::MAX).bind(limit).all(conn).await
    }

    /// Stores it under a new id. With no `slot`, it is a second go at one that is taken, and earns nothing.
    pub(super) async fn store(
        mut self,
        tx: &mut Conn,
        learner: &Learner,
        slot: Option<&str>,
        now: Timestamp,
    ) -> Result<Self> {
        (self.id, self.repeated) = (new_id().into(), slot.is_none());
        self.seen_before = seen::record(tx, &self.learner_id, &self.challenge.0).await?;
        self.ranked = matches!(self.game.0, Game::Practice(_)) && learner.is_account() && !self.seen_before;
        if self.seen_before {
            spoil_open(tx, &self.learner_id, &self.challenge.0).await?;
        }
        let insert = sql("INSERT INTO attempts (id, learner_id, challenge_id, family, game, slot, seen_before, ranked,
                                                started_at, repeated, held, class_id, task_id, seat_id, duel_id, duel_side)
                          VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)");
        let insert = insert.bind(&self.id).bind(&self.learner_id).bind(self.challenge_id.as_str());
        let insert = insert.bind(self.challenge.0.family.as_str()).bind_json(&self.game.0)?.bind(slot);
        let insert = insert.bind(self.seen_before).bind(self.ranked).bind(now).bind(self.repeated).bind(self.held);
        let HandedIn { class_id, task_id, seat_id } = self.handed_in.clone();
        insert
            .bind(class_id)
            .bind(task_id)
            .bind(seat_id)
            .bind(self.duel_id.clone())
            .bind(self.duel_side)
            .run(tx)
            .await?;
        Ok(self)
    }

    #[must_use]
    pub fn through(self, task: Task) -> Self {
        Self { task: Some(task), ..self }
    }

    pub fn duel(&self) -> Option<DuelId> {
        self.duel_id.as_deref().map(DuelId::new)
    }

    pub fn is_answered(&self) -> bool {
        self.answer.is_some()
    }

    /// The learner's own date that the answer counts for.
    pub fn day(&self) -> Option<Date> {
        self.local_date.as_ref()?.parse().ok()
    }
}

/// Seeing a passage's correct text gives away any attempt at it that the learner has open.
pub(crate) async fn spoil_open(tx: &mut Conn, learner: &LearnerId, challenge: &Challenge) -> Result<()> {
    if let Some(family) = seen::spoilable(challenge) {
        let spoil = sql("UPDATE attempts SET seen_before = TRUE, ranked = FALSE
                         WHERE learner_id = $1 AND answered_at IS NULL AND family = $2");
        spoil.bind(learner).bind(family).run(tx).await?;
    }
    Ok(())
}
