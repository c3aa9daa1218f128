//! Classes: their teachers, their seats and the work that is set.
//!
//! A transaction that locks both a learner and a class takes the learner first.

mod assignment;
mod dailies;
mod desk;
mod gradebook;
mod joining;
mod overview;
mod own;
mod reconcile;
mod results;
mod seats;
mod sets;
mod settings;
mod standings;
mod task;
mod teachers;

use futures::future::BoxFuture;
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use model::class::{ClassSummary, Settings};
use model::{ClassId, Refusal, RefusalKind, SeatId};

pub(crate) use self::assignment::solved;
pub(crate) use self::seats::present as present_seats;
pub(crate) use self::task::{HandedIn, Task};
use crate::db::{Channel, Conn, Json, Query, sql};
use crate::{Caller, LearnerId, Result, Service, dates};

#[derive(Clone, sqlx::FromRow)]
pub(crate) struct Class {
    #[sqlx(try_from = "String")]
    pub id: ClassId,
    pub teacher_id: LearnerId,
    code: String,
    locked: bool,
    pub settings: Json<Settings>,
    zone: String,
}

/// A seat that a learner holds in a teacher's class, and that has not been removed.
#[derive(sqlx::FromRow)]
pub(crate) struct Place {
    #[sqlx(flatten)]
    pub class: Class,
    #[sqlx(try_from = "String")]
    pub seat_id: SeatId,
    nickname: String,
    pub extra_time: i64,
}

/// Someone else's class looks the same as none.
fn not_found() -> Refusal {
    RefusalKind::NotFound.because("That isn’t part of a class of yours.")
}

impl Class {
    async fn find(conn: &mut Conn, id: &ClassId) -> Result<Self> {
        Ok(sql("SELECT * FROM classes WHERE id = $1 AND teacher_id IS NOT NULL")
            .bind(id)
            .optional(conn)
            .await?
            .ok_or_else(not_found)?)
    }

    /// Every use case for a teacher starts here.
    pub async fn taught(conn: &mut Conn, caller: &Caller, id: &ClassId) -> Result<Self> {
        Ok(Some(Self::find(conn, id).await?)
            .filter(|class| class.teacher_id == caller.learner)
            .ok_or_else(not_found)?)
    }

    pub async fn all_taught(conn: &mut Conn, teacher: &LearnerId) -> Result<Vec<Self>> {
        sql("SELECT * FROM classes WHERE teacher_id = $1 ORDER BY id").bind(teacher).all(conn).await
    }

    /// Makes changes to a class's seats and work take turns.
    async fn lock(tx: &mut Conn, id: &ClassId) -> Result<Self> {
        let lock = sql("UPDATE classes SET version = version + 1 WHERE id = $1 RETURNING *");
        Ok(lock.bind(id).optional(tx).await?.ok_or_else(not_found)?)
    }

    pub fn name(&self) -> String {
        self.settings.0.name.clone()
    }

    /// The teacher's. Due dates are in it, wherever a pupil is.
    fn zone(&self) -> TimeZone {
        dates::zone(Some(&self.zone))
    }

    pub fn clock(&self, instant: Timestamp) -> DateTime {
        self.zone().to_datetime(instant)
    }

    async fn summary(&self, conn: &mut Conn) -> Result<ClassSummary> {
        let joined = sql("SELECT COUNT(*) FROM seats WHERE class_id = $1 AND nickname IS NOT NULL AND NOT removed");
        let (joined,) = joined.bind(&self.id).one(conn).await?;
        Ok(ClassSummary { id: self.id.clone(), name: self.name(), joined })
    }
}

impl Place {
    pub async fn all(conn: &mut Conn, learner: &LearnerId) -> Result<Vec<Self>> {
        let all = sql("SELECT classes.*, seat_id, nickname, extra_time FROM holders
                       JOIN seats ON seats.id = seat_id JOIN classes ON classes.id = holders.class_id
                       WHERE learner_id = $1 AND NOT removed AND teacher_id IS NOT NULL ORDER BY classes.id");
        all.bind(learner).all(conn).await
    }

    /// Every use case for a pupil starts here.
    async fn find(conn: &mut Conn, learner: &LearnerId, class: &ClassId) -> Result<Self> {
        Ok(Self::all(conn, learner).await?.into_iter().find(|place| place.class.id == *class).ok_or_else(not_found)?)
    }
}

impl Service {
    pub(crate) async fn taught(&self, caller: &Caller, class: &ClassId) -> Result<Class> {
        Class::taught(&mut self.db.read().await?, caller, class).await
    }

    /// Runs `work` with the class locked, and tells its open pages.
    async fn change<T: Send + 'static, W>(&self, class: &ClassId, work: W) -> Result<T>
    where
        W: for<'tx> FnOnce(&'tx mut Conn, Class) -> BoxFuture<'tx, Result<T>> + Send + 'static,
    {
        let id = class.clone();
        let change = self.db.write(move |tx| {
            Box::pin(async move {
                let class = Class::lock(tx, &id).await?;
                Channel::Class(&id).announce(tx).await?;
                work(tx, class).await
            })
        });
        change.await
    }

    /// A change that is one statement, and is refused if it finds no row.
    async fn apply(&self, class: &ClassId, statement: Query) -> Result<()> {
        let changed = self.change(class, |tx, _| Box::pin(statement.run(tx))).await?;
        if changed == 0 { Err(not_found().into()) } else { Ok(()) }
    }

    /// A pupil's writing and typed topics, in class or out, go to a provider only if each of their teachers has allowed it.
    pub(crate) async fn may_send_writing(&self, learner: &LearnerId) -> Result<bool> {
        if self.models.providers.is_empty() {
            return Ok(false);
        }
        let places = Place::all(&mut self.db.read().await?, learner).await?;
        Ok(places.iter().all(|place| place.class.settings.0.use_provider))
    }
}
