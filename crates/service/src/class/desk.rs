//! The work that a pupil has been set.

use jiff::{SignedDuration, Timestamp};
use model::assignment::AssignmentKind;
use model::pupil::{Desk, TaskState, Work};
use model::{ClassId, TaskId};

use super::assignment::Assignment;
use super::{Place, task};
use crate::db::sql;
use crate::{Caller, Result, Service, dates};

/// How long an unfinished set stays on Today once it is due. It can be handed in at any time.
const NAGS_FOR: SignedDuration = SignedDuration::from_hours(14 * 24);

#[derive(sqlx::FromRow)]
struct Row {
    #[sqlx(flatten)]
    assignment: Assignment,
    #[sqlx(try_from = "String")]
    task_id: TaskId,
    answered: bool,
}

impl Service {
    /// Everything that the caller's seat has been set.
    pub async fn desk(&self, caller: &Caller, class: &ClassId) -> Result<Desk> {
        let place = Place::find(&mut self.db.read().await?, &caller.learner, class).await?;
        self.work_for(place, caller.now(), Timestamp::UNIX_EPOCH, |_, _| true).await
    }

    /// For Today: what is not due yet, and sets that are unfinished.
    pub(crate) async fn current_desks(&self, caller: &Caller) -> Result<Vec<Desk>> {
        let (mut desks, places) = (Vec::new(), Place::all(&mut self.db.read().await?, &caller.learner).await?);
        let is_current = |kind, work: &Work| !work.overdue || (kind == AssignmentKind::Set && work.next().is_some());
        for place in places {
            desks.push(self.work_for(place, caller.now(), caller.now() - NAGS_FOR, is_current).await?);
        }
        Ok(desks)
    }

    async fn work_for(
        &self,
        Place { class, seat_id, nickname, extra_time }: Place,
        now: Timestamp,
        due_since: Timestamp,
        is_wanted: impl Fn(AssignmentKind, &Work) -> bool,
    ) -> Result<Desk> {
        self.set_daily_unless_resting(&class, now).await?;
        let rows = sql("SELECT assignments.*, tasks.id AS task_id,
                            EXISTS (SELECT 1 FROM attempts WHERE task_id = tasks.id AND seat_id = $2) AS answered
                        FROM assignments JOIN tasks ON assignment_id = assignments.id
                        WHERE class_id = $1 AND due_at >= $3 ORDER BY due_at DESC, assignments.id, position");
        let rows: Vec<Row> =
            rows.bind(&class.id).bind(&seat_id).bind(due_since).all(&mut self.db.read().await?).await?;
        let work = |rows: &[Row]| {
            let (assignment, due) = (&rows[0].assignment, rows[0].assignment.due()?);
            let tasks =
                rows.iter().map(|row| TaskState { attempt: task::attempt_id(&row.task_id), answered: row.answered });
            let (title, held) = (assignment.title.clone(), assignment.is_held(now));
            let work =
                Work { title, due: dates::moment(class.clock(due)), overdue: due < now, held, tasks: tasks.collect() };
            // What is still to come goes soonest first, and what is past goes latest first.
            let order = (work.overdue, work.next().is_none(), due.duration_since(now).abs());
            is_wanted(assignment.kind.0, &work).then_some((order, work))
        };
        let mut work: Vec<_> = rows.chunk_by(|a, b| a.assignment.id == b.assignment.id).filter_map(work).collect();
        work.sort_by_key(|&(order, _)| order);
        let work = work.into_iter().map(|(_, work)| work).collect();
        Ok(Desk { class_name: class.name(), class: class.id, nickname, extra_time, work })
    }
}
