//! Brings an assignment's answers into line with it, when its hold ends or its examiner changes.

use jiff::Timestamp;
use model::examination::Means;
use model::{AssignmentId, AttemptId, ClassId, TaskId};

use super::HandedIn;
use super::assignment::Assignment;
use crate::catch::Attempt;
use crate::db::{Channel, Conn, Json, Query, sql};
use crate::jobs::{Job, Queue};
use crate::{Caller, Result, Service, new_id};

impl Service {
    /// Shows every pupil their reveal and marks.
    pub async fn release(&self, caller: &Caller, assignment: &AssignmentId) -> Result<()> {
        let (class, _) = Assignment::taught(&mut self.db.read().await?, caller, assignment).await?;
        let release = sql("UPDATE assignments SET held = FALSE WHERE id = $1").bind(assignment);
        self.change_terms(&class.id, assignment, release).await
    }

    /// When `failed` cannot mark one pupil's answer, the whole assignment is marked again by the next best means.
    /// Returns whether this was class work.
    pub(crate) async fn mark_by_lesser_means(&self, handed_in: &HandedIn, failed: Means) -> Result<bool> {
        let Some(task) = handed_in.task_id.as_deref().map(TaskId::new) else { return Ok(false) };
        let Assignment { id, class_id, .. } = Assignment::of_task(&mut self.db.read().await?, &task).await?;
        let lesser = if failed == Means::Provider { self.models.best_means(false) } else { Means::Code };
        let step_down = sql("UPDATE assignments SET means = $3 WHERE id = $1 AND means = $2");
        self.change_terms(&class_id, &id, step_down.bind(&id).bind_json(&failed)?.bind_json(&lesser)?)
            .await
            .map(|()| true)
    }

    /// The answers follow in a second transaction, which locks learners. A job does it if this process dies first.
    async fn change_terms(&self, class: &ClassId, assignment: &AssignmentId, update: Query) -> Result<()> {
        let id = new_id();
        let job = Job::Reconcile { id: id.clone(), assignment: assignment.clone() };
        let change = self.change(class, |tx, _| {
            Box::pin(async move {
                update.run(tx).await?;
                job.enqueue(tx).await
            })
        });
        change.await?;
        self.reconcile(&id, assignment).await
    }

    pub(crate) async fn reconcile(&self, job: &str, assignment: &AssignmentId) -> Result<()> {
        let found = Assignment::find(&mut self.db.read().await?, assignment).await?;
        // Through the class's lock, so that an answer which was taken just before it fell due has been stored.
        if let Some(found) = found.filter(|found| found.held && !found.is_held(Timestamp::now())) {
            let fall_due = sql("UPDATE assignments SET held = FALSE WHERE id = $1 AND due_at <= $2");
            let fall_due = fall_due.bind(assignment).bind(Timestamp::now());
            self.change(&found.class_id, |tx, _| Box::pin(fall_due.run(tx))).await?;
        }
        let (job, assignment) = (job.to_owned(), assignment.clone());
        let reconcile = self.db.write(move |tx| {
            Box::pin(async move {
                let attempts = sql("SELECT attempts.id FROM tasks JOIN attempts ON task_id = tasks.id
                                    WHERE assignment_id = $1 ORDER BY learner_id, answered_at, attempts.id");
                for (attempt,) in attempts.bind(&assignment).all::<(String,)>(tx).await? {
                    bring_into_line(tx, &attempt.into()).await?;
                }
                if let Some(assignment) = Assignment::find(tx, &assignment).await? {
                    Channel::Results(&assignment.class_id).announce(tx).await?;
                }
                Job::finish(tx, &job).await
            })
        });
        reconcile.await.inspect(|()| self.bells.ring(Queue::Marking))
    }

    /// For a held answer whose assignment has been deleted.
    pub(crate) async fn release_answer(&self, job: &str, attempt: &AttemptId) -> Result<()> {
        let (job, attempt) = (job.to_owned(), attempt.clone());
        let release = self.db.write(move |tx| {
            Box::pin(async move {
                bring_into_line(tx, &attempt).await?;
                Job::finish(tx, &job).await
            })
        });
        release.await
    }
}

async fn bring_into_line(tx: &mut Conn, id: &AttemptId) -> Result<()> {
    let Some((learner, mut attempt)) = Attempt::lock(tx, id).await? else { return Ok(()) };
    let (Some(Json(mut marking)), Some(Json(answer))) = (attempt.marking.clone(), &attempt.answer) else {
        return Ok(());
    };
    let (held, means) = match attempt.handed_in.task_id.as_deref().map(TaskId::new) {
        Some(task) => Assignment::of_task(tx, &task).await.map(|found| (found.held && attempt.held, found.means))?,
        None => (false, None),
    };
    let new_means = means.map(|Json(means)| means).filter(|&means| means != marking.means);
    if let Some(means) = new_means {
        // The new examiner starts with all of its tries.
        Job::finish(tx, id.as_str()).await?;
        marking.refer_to(means, answer);
    }
    if new_means.is_some() || held != attempt.held {
        attempt.held = held;
        attempt.mark(tx, &learner, marking).await?;
        attempt.announce(tx).await?;
    }
    Ok(())
}
