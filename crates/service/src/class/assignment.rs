//! A daily or a set, as given to one class.

use jiff::Timestamp;
use jiff::civil::Date;
use material::{Challenge, Key, Taxonomy};
use model::account::Choice;
use model::assignment::{AssignmentKind, AssignmentSummary, Solved};
use model::examination::Means;
use model::{AssignmentId, AttemptId, ClassId, TaskId};

use super::{Class, not_found};
use crate::catch::{Attempt, drop_unused_challenge};
use crate::db::{Conn, Json, sql};
use crate::jobs::Job;
use crate::learner::seen;
use crate::{Caller, Result, dates, new_id};

#[derive(Clone, sqlx::FromRow)]
pub(super) struct Assignment {
    #[sqlx(try_from = "String")]
    pub id: AssignmentId,
    #[sqlx(try_from = "String")]
    pub class_id: ClassId,
    #[sqlx(try_from = "String")]
    pub kind: Kind,
    pub title: String,
    /// `None` in a draft.
    pub due_at: Option<i64>,
    pub held: bool,
    pub means: Option<Json<Means>>,
}

#[derive(Clone, Copy)]
pub(super) struct Kind(pub AssignmentKind);

impl TryFrom<String> for Kind {
    type Error = String;

    fn try_from(stored: String) -> Result<Self, String> {
        stored.parse().map(Self).map_err(|_| stored)
    }
}

/// One of an assignment's challenges.
#[derive(sqlx::FromRow)]
pub(super) struct Item {
    #[sqlx(try_from = "String")]
    pub id: TaskId,
    pub challenge_id: String,
    #[sqlx(rename = "body")]
    pub challenge: Json<Challenge>,
    pub void: bool,
    pub choice: Option<Json<Choice>>,
}

impl Assignment {
    pub async fn find(conn: &mut Conn, id: &AssignmentId) -> Result<Option<Self>> {
        sql("SELECT * FROM assignments WHERE id = $1").bind(id).optional(conn).await
    }

    pub async fn of_task(conn: &mut Conn, task: &TaskId) -> Result<Self> {
        let find = sql(
            "SELECT assignments.* FROM tasks JOIN assignments ON assignments.id = assignment_id WHERE tasks.id = $1",
        );
        Ok(find.bind(task).optional(conn).await?.ok_or_else(not_found)?)
    }

    pub async fn taught(conn: &mut Conn, caller: &Caller, id: &AssignmentId) -> Result<(Class, Self)> {
        let assignment = Self::find(conn, id).await?.ok_or_else(not_found)?;
        Ok((Class::taught(conn, caller, &assignment.class_id).await?, assignment))
    }

    /// Drafts, then the latest due.
    pub async fn all(conn: &mut Conn, class: &ClassId) -> Result<Vec<Self>> {
        let all = sql("SELECT * FROM assignments WHERE class_id = $1 ORDER BY COALESCE(due_at, $2) DESC, id DESC");
        all.bind(class).bind(i64::MAX).all(conn).await
    }

    pub async fn items(&self, conn: &mut Conn) -> Result<Vec<Item>> {
        let items = sql("SELECT tasks.id, challenge_id, body, void, choice FROM tasks
                         JOIN challenges ON challenges.id = challenge_id WHERE assignment_id = $1 ORDER BY position");
        items.bind(&self.id).all(conn).await
    }

    /// Returns whether it is new. A hold is ended by a job at the due time.
    pub async fn insert(&self, tx: &mut Conn) -> Result<bool> {
        let insert =
            sql("INSERT INTO assignments (id, class_id, kind, title, due_at, held) VALUES ($1, $2, $3, $4, $5, $6)
                          ON CONFLICT DO NOTHING");
        let insert =
            insert.bind(&self.id).bind(&self.class_id).bind(<&str>::from(self.kind.0)).bind(self.title.as_str());
        let is_new = insert.bind(self.due_at).bind(self.held).run(tx).await? > 0;
        if is_new {
            self.release_when_due(tx).await?;
        }
        Ok(is_new)
    }

    pub async fn release_when_due(&self, tx: &mut Conn) -> Result<()> {
        if let Some(due) = self.due().filter(|_| self.held) {
            Job::Reconcile { id: new_id(), assignment: self.id.clone() }.enqueue_for(tx, due).await?;
        }
        Ok(())
    }

    /// Adds a stored challenge at the end.
    pub async fn add(
        &self,
        tx: &mut Conn,
        challenge_id: &str,
        challenge: &Challenge,
        choice: Option<&Choice>,
    ) -> Result<()> {
        let insert = sql("INSERT INTO tasks (id, assignment_id, challenge_id, family, choice, position)
                          SELECT $1, $2, $3, $4, $5, COALESCE(MAX(position), 0) + 1 FROM tasks WHERE assignment_id = $2");
        let insert = insert.bind(new_id()).bind(&self.id).bind(challenge_id).bind(seen::spoilable(challenge));
        insert.bind(choice.map(serde_json::to_string).transpose()?).run(tx).await.map(drop)
    }

    pub fn due(&self) -> Option<Timestamp> {
        self.due_at.map(dates::instant)
    }

    /// A daily's id ends with it.
    pub fn daily_date(&self) -> Option<Date> {
        self.id.as_str().splitn(3, '-').nth(2)?.parse().ok()
    }

    pub fn is_held(&self, now: Timestamp) -> bool {
        self.held && self.due().is_some_and(|due| now < due)
    }

    pub fn summary(&self, class: &Class, started: i64) -> AssignmentSummary {
        let (id, kind, title) = (self.id.clone(), self.kind.0, self.title.clone());
        let due = self.due().map(|due| dates::moment(class.clock(due)));
        AssignmentSummary { id, kind, title, due, held: self.is_held(Timestamp::now()), started }
    }

    /// The global daily that the teacher must play before seeing anything that gives its key away.
    pub async fn unplayed(&self, conn: &mut Conn, class: &Class, item: &Item) -> Result<Option<AttemptId>> {
        let is_unplayed = self.kind.0 == AssignmentKind::GlobalDaily
            && Attempt::in_slot(conn, &class.teacher_id, &item.challenge_id).await?.is_none();
        Ok(is_unplayed.then(|| AttemptId::new(&item.challenge_id)))
    }
}

pub(crate) fn solved(challenge: &Challenge, taxonomy: &Taxonomy) -> Solved {
    Solved {
        passage: challenge.passage(taxonomy),
        key: challenge.key.as_ref().map(Key::correction),
        correct_lines: challenge.correct_lines.clone(),
        topic: challenge.topic.name.clone(),
        origin: challenge.origin(),
    }
}

/// Pupils keep their answers, and a job releases any that are held. The class must be locked.
pub(super) async fn delete(tx: &mut Conn, id: &AssignmentId) -> Result<()> {
    let reports = sql("DELETE FROM reports WHERE class_id IS NOT NULL AND attempt_id IN
                       (SELECT attempts.id FROM tasks JOIN attempts ON task_id = tasks.id WHERE assignment_id = $1)");
    reports.bind(id).run(tx).await?;
    let detach = sql("UPDATE attempts SET class_id = NULL, task_id = NULL, seat_id = NULL
                      WHERE task_id IN (SELECT id FROM tasks WHERE assignment_id = $1) RETURNING id, held");
    for (attempt, _) in detach.bind(id).all::<(String, bool)>(tx).await?.into_iter().filter(|&(_, held)| held) {
        Job::Release { id: new_id(), attempt: attempt.into() }.enqueue(tx).await?;
    }
    let tasks = sql("DELETE FROM tasks WHERE assignment_id = $1 RETURNING challenge_id");
    for (challenge,) in tasks.bind(id).all::<(String,)>(tx).await? {
        drop_unused_challenge(tx, &challenge).await?;
    }
    sql("DELETE FROM assignments WHERE id = $1").bind(id).run(tx).await.map(drop)
}
