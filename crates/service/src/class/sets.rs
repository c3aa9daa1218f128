//! A set of challenges: drawn into a draft, and then given a due date.

use jiff::Timestamp;
use jiff::civil::DateTime;
use material::Challenge;
use model::account::Choice;
use model::assignment::{AssignmentKind, Contents, SET_LIMIT};
use model::class::TITLE_LIMIT;
use model::{AssignmentId, ClassId, Refusal, RefusalKind, TaskId};

use super::assignment::{self, Assignment, Kind, solved};
use super::{Class, not_found};
use crate::catch::{Hand, drop_unused_challenge, spoil_open, store_challenge};
use crate::db::{Conn, Json, sql};
use crate::jobs::Queue;
use crate::learner::seen;
use crate::models::Payer;
use crate::{Caller, Result, Service, dates, new_id};

const DUE_FIELD: &str = "%Y-%m-%dT%H:%M";

fn too_many() -> Refusal {
    RefusalKind::TooLarge.because(format!("A set holds up to {SET_LIMIT} challenges."))
}

/// The class must be locked, if the answer is to stay true.
async fn draft(conn: &mut Conn, id: &AssignmentId) -> Result<Assignment> {
    let assignment = Assignment::find(conn, id).await?.ok_or_else(not_found)?;
    let is_set = || RefusalKind::Conflict.because("This has been set, so its challenges can’t change.");
    Ok(Some(assignment).filter(|assignment| assignment.due_at.is_none()).ok_or_else(is_set)?)
}

/// The teacher is about to see its key, so it can no longer earn them rank.
pub(super) async fn show_to_teacher(tx: &mut Conn, class: &Class, challenge: &Challenge) -> Result<()> {
    seen::record(tx, &class.teacher_id, challenge).await?;
    spoil_open(tx, &class.teacher_id, challenge).await
}

async fn store_previewed(tx: &mut Conn, class: &Class, challenge: &Challenge) -> Result<String> {
    let id = new_id();
    store_challenge(tx, &id, challenge).await?;
    show_to_teacher(tx, class, challenge).await.map(|()| id)
}

impl Service {
    pub async fn new_set(&self, caller: &Caller, class: &ClassId) -> Result<AssignmentId> {
        let class = self.taught(caller, class).await?;
        let (id, title) =
            (AssignmentId::new(new_id()), format!("Set of {}", dates::short(class.clock(caller.now()).date())));
        let (class_id, kind) = (class.id.clone(), Kind(AssignmentKind::Set));
        let draft = Assignment { id: id.clone(), class_id, kind, title, due_at: None, held: false, means: None };
        self.change(&class.id, |tx, _| Box::pin(async move { draft.insert(tx).await })).await.map(|_| id)
    }

    pub async fn contents(&self, caller: &Caller, assignment: &AssignmentId) -> Result<Contents> {
        let conn = &mut self.db.read().await?;
        let (class, assignment) = Assignment::taught(conn, caller, assignment).await?;
        let mut tasks = Vec::new();
        for item in assignment.items(conn).await? {
            if assignment.unplayed(conn, &class, &item).await?.is_some() {
                return Err(RefusalKind::Conflict.because("Play this daily yourself first.").into());
            }
            tasks.push((item.id, solved(&item.challenge.0, &self.forge.library().taxonomy)));
        }
        let next_week = dates::days_before(class.clock(caller.now()).date(), -7).at(9, 0, 0, 0);
        Ok(Contents {
            class_name: class.name(),
            assignment: assignment.summary(&class, 0),
            due_field: assignment.due().map_or(next_week, |due| class.clock(due)).strftime(DUE_FIELD).to_string(),
            tasks,
            topics: self.forge.library().topics.clone(),
            subject: class.settings.0.subjects()[0],
            can_write: !self.models.providers.is_empty(),
            class: class.id,
        })
    }

    /// Each is stored as it is drawn, since a model may take minutes over them all.
    pub async fn draw_for_set(&self, caller: &Caller, set: &AssignmentId, choice: Choice, count: usize) -> Result<()> {
        let (class, assignment) = Assignment::taught(&mut self.db.read().await?, caller, set).await?;
        draft(&mut self.db.read().await?, set).await?;
        if count > SET_LIMIT.saturating_sub(assignment.items(&mut self.db.read().await?).await?.len()) {
            return Err(too_many().into());
        }
        for _ in 0..count {
            let challenge = self.draw(&self.class_hand(&class, &choice, caller.now()).await?).await?;
            self.add_to_set(&class.id, set, challenge, Some(choice.clone())).await?;
        }
        Ok(())
    }

    pub(super) async fn add_to_set(
        &self,
        class: &ClassId,
        set: &AssignmentId,
        challenge: Challenge,
        choice: Option<Choice>,
    ) -> Result<()> {
        let set = set.clone();
        let add = self.change(class, |tx, class| {
            Box::pin(async move {
                let draft = draft(tx, &set).await?;
                if draft.items(tx).await?.len() >= SET_LIMIT {
                    return Err(too_many().into());
                }
                let challenge_id = store_previewed(tx, &class, &challenge).await?;
                draft.add(tx, &challenge_id, &challenge, choice.as_ref()).await
            })
        });
        add.await
    }

    /// Takes a challenge out of a draft, and with `redraw` puts another like it in its place.
    pub async fn discard(&self, caller: &Caller, task: &TaskId, redraw: bool) -> Result<()> {
        let mut conn = self.db.read().await?;
        let set = Assignment::of_task(&mut conn, task).await?;
        let class = Class::taught(&mut conn, caller, &set.class_id).await?;
        let item = draft(&mut conn, &set.id).await?.items(&mut conn).await?.into_iter().find(|item| item.id == *task);
        drop(conn);
        let item = item.ok_or_else(not_found)?;
        let replacement = match (redraw, &item.choice) {
            (false, _) => None,
            (true, Some(Json(choice))) => Some(self.draw(&self.class_hand(&class, choice, caller.now()).await?).await?),
            (true, None) => {
                return Err(RefusalKind::Conflict.because("You wrote this one, so it can’t be redrawn.").into());
            }
        };
        let discard = self.change(&class.id, |tx, class| {
            Box::pin(async move {
                draft(tx, &set.id).await?;
                let statement = match &replacement {
                    Some(challenge) => sql("UPDATE tasks SET challenge_id = $1, family = $2 WHERE id = $3")
                        .bind(store_previewed(tx, &class, challenge).await?)
                        .bind(seen::spoilable(challenge)),
                    None => sql("DELETE FROM tasks WHERE id = $1"),
                };
                statement.bind(&item.id).run(tx).await?;
                drop_unused_challenge(tx, &item.challenge_id).await
            })
        });
        discard.await
    }

    /// Sets a draft, or changes the title and due date of one that is set. `due` is in the class's time zone.
    pub async fn assign(&self, caller: &Caller, set: &AssignmentId, title: &str, due: &str, hold: bool) -> Result<()> {
        let (class, before) = Assignment::taught(&mut self.db.read().await?, caller, set).await?;
        let title = rules::names::label(title, "title", TITLE_LIMIT)?;
        let due = due
            .trim()
            .parse::<DateTime>()
            .map(|time| if due.contains(':') { time } else { time.date().at(23, 59, 0, 0) });
        let due = due.and_then(|time| class.zone().to_timestamp(time)).ok();
        let due = due.filter(|&due| due > caller.now() || Some(due) == before.due());
        let due =
            due.ok_or_else(|| RefusalKind::Unusable.because("Choose a due date and time that is still to come."))?;
        let assign =
            sql("UPDATE assignments SET title = $2, due_at = $3, held = CASE WHEN due_at IS NULL THEN $4 ELSE held END
                          WHERE id = $1 AND kind = 'set'
                          AND EXISTS (SELECT 1 FROM tasks WHERE assignment_id = $1) RETURNING *");
        let assign = assign.bind(set).bind(title).bind(due).bind(hold);
        let assign = self.change(&class.id, |tx, _| {
            Box::pin(async move {
                let empty =
                    || RefusalKind::Conflict.because("Only a set with a challenge in it can be given a due date.");
                assign.optional::<Assignment>(tx).await?.ok_or_else(empty)?.release_when_due(tx).await
            })
        });
        assign.await
    }

    /// Returns its class.
    pub async fn delete_set(&self, caller: &Caller, set: &AssignmentId) -> Result<ClassId> {
        let (class, set) = Assignment::taught(&mut self.db.read().await?, caller, set).await?;
        if set.kind.0 != AssignmentKind::Set {
            return Err(RefusalKind::Conflict.because("Dailies are switched off in the class’s settings.").into());
        }
        self.change(&class.id, |tx, _| Box::pin(async move { assignment::delete(tx, &set.id).await })).await?;
        self.bells.ring(Queue::Marking);
        Ok(class.id)
    }

    /// A class is drawn what it has been set least, from its own topics, and nothing that is withheld from its teacher.
    pub(super) async fn class_hand<'a>(&self, class: &Class, choice: &'a Choice, now: Timestamp) -> Result<Hand<'a>> {
        let (conn, settings) = (&mut self.db.read().await?, &class.settings.0);
        let used = sql("SELECT family, COUNT(*) FROM assignments JOIN tasks ON assignment_id = assignments.id
                        WHERE class_id = $1 AND family IS NOT NULL GROUP BY family");
        let used = used.bind(&class.id).all::<(String, i64)>(conn).await?;
        let is_in_subject =
            |id: &&_| self.forge.library().topic(id).is_some_and(|topic| topic.subject == choice.subject);
        Ok(Hand {
            choice,
            difficulty: choice.level.fixed().unwrap_or(settings.daily.difficulty),
            band: settings.year.band(),
            usual: settings.topics.iter().filter(is_in_subject).cloned().collect(),
            off: Vec::new(),
            ratings: [].into(),
            seen: used
                .into_iter()
                .chain(seen::withheld(conn, &class.teacher_id, class.clock(now).date(), now).await?)
                .collect(),
            payer: Payer { learner: class.teacher_id.clone(), for_class: true },
        })
    }
}
