//! A pupil's go at one of the challenges that their class was set.

use jiff::Timestamp;
use jiff::civil::Date;
use model::assignment::AssignmentKind;
use model::catch::Game;
use model::examination::Means;
use model::pupil::ForClass;
use model::{AssignmentId, AttemptId, ClassId, RefusalKind, SeatId, TaskId};

use super::assignment::Assignment;
use super::{Class, Place, not_found};
use crate::catch::Attempt;
use crate::db::{Conn, Json, sql};
use crate::{Caller, LearnerId, Result, Service, daily};

const PREFIX: &str = "task-";

/// Which class's work an attempt is. A teacher sees no other.
#[derive(Clone, Default, sqlx::FromRow)]
pub(crate) struct HandedIn {
    pub class_id: Option<String>,
    pub task_id: Option<String>,
    /// `None` too for the later of two answers, once their seats are merged.
    pub seat_id: Option<String>,
}

/// A task, as seen from a seat.
#[derive(Clone)]
pub(crate) struct Task {
    pub id: TaskId,
    assignment: AssignmentId,
    pub viewer: LearnerId,
    pub use_provider: bool,
    /// For either kind of daily.
    pub daily_date: Option<Date>,
    pub shown: ForClass,
}

/// The terms on which an answer is taken.
pub(crate) struct Terms {
    pub seat: SeatId,
    pub handed_in: HandedIn,
    pub held: bool,
    pub means: Means,
}

/// It opens the task for whoever asks, in their own seat.
pub(super) fn attempt_id(task: &TaskId) -> AttemptId {
    format!("{PREFIX}{task}").into()
}

impl Task {
    pub fn named_by(attempt: &AttemptId) -> Option<TaskId> {
        attempt.as_str().strip_prefix(PREFIX).map(TaskId::new)
    }

    pub fn attempt_id(&self) -> AttemptId {
        attempt_id(&self.id)
    }

    /// The answer given in the learner's seat, or else an attempt that is not stored yet.
    pub async fn attempt(conn: &mut Conn, learner: &LearnerId, id: &TaskId) -> Result<Attempt> {
        let (mut task, fresh, seat) = Self::open(conn, learner, id).await?;
        if let Some(answered) = Attempt::in_seat(conn, id, &seat).await? {
            return Ok(answered.through(task));
        }
        // An answer from another seat in this class is a classmate's, given on a shared device.
        if matches!(fresh.game.0, Game::Daily { .. })
            && let Some(played) = Attempt::in_slot(conn, learner, &fresh.challenge_id).await?
            && played.handed_in.class_id.as_deref() != Some(task.shown.class.as_str())
        {
            task.shown.can_hand_in = true;
            return Ok(played.through(task));
        }
        Ok(fresh.through(task))
    }

    async fn open(conn: &mut Conn, learner: &LearnerId, id: &TaskId) -> Result<(Self, Attempt, SeatId)> {
        let assignment = Assignment::of_task(conn, id).await?;
        let Place { class, seat_id, .. } = Place::find(conn, learner, &assignment.class_id).await?;
        let daily_date = assignment.due().map(|_| assignment.daily_date()).ok_or_else(not_found)?;
        let mut items = assignment.items(conn).await?;
        let (place, count) = (items.iter().position(|item| item.id == *id).ok_or_else(not_found)?, items.len());

        let answered = sql(
            "SELECT task_id FROM tasks JOIN attempts ON task_id = tasks.id WHERE assignment_id = $1 AND seat_id = $2",
        );
        let answered: Vec<(String,)> = answered.bind(&assignment.id).bind(&seat_id).all(conn).await?;
        let mut others = items[place + 1..].iter().chain(&items[..place]);
        let next = others.find(|item| answered.iter().all(|(task,)| task != item.id.as_str())).or(items.get(place + 1));
        let task = Self {
            id: id.clone(),
            assignment: assignment.id,
            viewer: learner.clone(),
            use_provider: class.settings.0.use_provider,
            daily_date,
            shown: ForClass {
                class_name: class.name(),
                class: class.id,
                position: place + 1,
                count,
                next: next.map(|item| attempt_id(&item.id)),
                can_hand_in: false,
            },
        };

        let global_date = daily_date.filter(|_| assignment.kind.0 == AssignmentKind::GlobalDaily);
        let game = global_date.map_or(Game::Class, |date| Game::Daily { number: daily::number(date) });
        let item = items.swap_remove(place);
        let mut fresh = Attempt::new(attempt_id(id), learner, game, item.challenge_id, item.challenge.0);
        fresh.void = item.void;
        Ok((task, fresh, seat_id))
    }

    /// Locks the class, so that the seat and the hold stay as they are until the answer is stored.
    pub async fn admit(&self, tx: &mut Conn, best_means: Means, now: Timestamp) -> Result<Terms> {
        let class = Class::lock(tx, &self.shown.class).await?.id;
        let seat = Place::find(tx, &self.viewer, &class).await?.seat_id;
        let decide = sql("UPDATE assignments SET means = COALESCE(means, $2) WHERE id = $1 RETURNING *");
        let assignment: Option<Assignment> = decide.bind(&self.assignment).bind_json(&best_means)?.optional(tx).await?;
        let assignment = assignment.ok_or_else(not_found)?;
        let [class_id, task_id, seat_id] =
            [class.as_str(), self.id.as_str(), seat.as_str()].map(|id| Some(id.to_owned()));
        Ok(Terms {
            seat,
            handed_in: HandedIn { class_id, task_id, seat_id },
            held: assignment.is_held(now),
            means: assignment.means.map_or(best_means, |Json(means)| means),
        })
    }
}

impl Service {
    /// Gives the class a copy of the answer to a daily that was played before it was set. The copy earns nothing.
    pub async fn hand_in(&self, caller: &Caller, attempt: &AttemptId) -> Result<()> {
        let Attempt { task, answer, .. } = self.attempt(caller, attempt).await?;
        let (Some(task), Some(Json(answer))) = (task, answer) else {
            return Err(RefusalKind::Conflict.because("There is nothing to hand in.").into());
        };
        if task.shown.can_hand_in {
            let (task, fresh, _) = Task::open(&mut self.db.read().await?, &caller.learner, &task.id).await?;
            self.take_answer(caller, fresh.through(task), answer).await?;
        }
        Ok(())
    }

    /// Asked again just before each call, since the teacher may have changed their mind.
    pub(crate) async fn may_use_provider(&self, handed_in: &HandedIn) -> Result<bool> {
        let Some(class) = handed_in.class_id.as_deref().map(ClassId::new) else { return Ok(false) };
        Ok(Class::find(&mut self.db.read().await?, &class).await?.settings.0.use_provider)
    }
}
