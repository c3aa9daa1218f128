//! A learner's own record, and the screens about it.

pub(crate) mod ratings;
mod screens;
pub(crate) mod seen;
pub(crate) mod topics;

use jiff::Timestamp;
use model::account::{Choice, Me};
use model::{AgeBand, RefusalKind, SchoolYear};

use crate::db::{Conn, Json, sql};
use crate::{LearnerId, Result};

/// The default is a guest who has written nothing.
#[derive(Default, sqlx::FromRow)]
pub(crate) struct Learner {
    pub username: Option<String>,
    school_year: Option<i64>,
    last_choice: Option<Json<Choice>>,
    points: i64,
    answered: i64,
    pub run: i64,
    pub longest_run: i64,
}

impl Learner {
    pub async fn find(conn: &mut Conn, id: &LearnerId) -> Result<Self> {
        let find = sql(
            "SELECT username, school_year, last_choice, points, answered, run, longest_run FROM learners WHERE id = $1",
        );
        Ok(find.bind(id).optional(conn).await?.unwrap_or_default())
    }

    /// Every write for a learner starts here, so their writes take turns. A guest's first one makes the row.
    pub async fn lock(tx: &mut Conn, id: &LearnerId, now: Timestamp) -> Result<Self> {
        let lock = sql("INSERT INTO learners (id, created_at) VALUES ($1, $2)
                        ON CONFLICT (id) DO UPDATE SET version = learners.version + 1 WHERE NOT learners.merged
                        RETURNING username, school_year, last_choice, points, answered, run, longest_run");
        let moved = || RefusalKind::Unauthorised.because("You have just signed in. Try that again.");
        Ok(lock.bind(id).bind(now).optional(tx).await?.ok_or_else(moved)?)
    }

    pub fn is_account(&self) -> bool {
        self.username.is_some()
    }

    fn year(&self) -> Option<SchoolYear> {
        u8::try_from(self.school_year?).ok()?.try_into().ok()
    }

    /// The oldest band that "any topic" draws from.
    pub fn band(&self) -> AgeBand {
        self.year().map_or(AgeBand::GENERAL, SchoolYear::band)
    }

    fn me(self) -> Me {
        let (year, Self { username, points, answered, run, longest_run, .. }) = (self.year(), self);
        Me { username, year, points, answered, run, longest_run }
    }
}
