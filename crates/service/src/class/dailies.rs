//! A class's daily work. It is set when somebody in the class first looks, so a holiday sets none.

use jiff::Timestamp;
use jiff::civil::Date;
use model::AssignmentId;
use model::account::Choice;
use model::assignment::AssignmentKind;
use model::class::{DailyKind, DailyPlan};

use super::assignment::{self, Assignment, Kind};
use super::sets::show_to_teacher;
use super::{Class, Place, Task};
use crate::catch::{Attempt, store_challenge};
use crate::db::sql;
use crate::{Caller, Result, Service, daily, dates, new_id};

/// A class has one of each kind for a date, however many replicas set it at once.
fn id(class: &Class, kind: DailyKind, date: Date) -> AssignmentId {
    format!("{}-{}-{date}", class.id, kind.id()).into()
}

impl Service {
    pub(super) async fn set_daily_unless_resting(&self, class: &Class, now: Timestamp) -> Result<()> {
        let is_resting = class.settings.0.rest_days.contains(dates::weekday(class.clock(now).date()));
        if is_resting { Ok(()) } else { self.set_daily(class, now).await }
    }

    /// Applies a change of plan to today. Pupils may be answering, so as little changes as can.
    pub(super) async fn replan_daily(&self, caller: &Caller, class: &Class, before: &DailyPlan) -> Result<()> {
        let (plan, today) = (&class.settings.0.daily, class.clock(caller.now()).date());
        let draws = |plan: &DailyPlan| {
            (plan.kind, (plan.kind == DailyKind::Own).then(|| (daily::rotated(&plan.subjects, today), plan.difficulty)))
        };
        if draws(plan) != draws(before) {
            self.reset_daily(class, caller.now()).await?;
        }
        let own = Assignment::find(&mut self.db.read().await?, &id(class, DailyKind::Own, today)).await?;
        match own.filter(|_| plan.hold != before.hold) {
            Some(own) if plan.hold => {
                let hold = sql("UPDATE assignments SET held = TRUE WHERE id = $1").bind(&own.id);
                let hold = self.change(&class.id, move |tx, _| {
                    Box::pin(async move {
                        hold.run(tx).await?;
                        Assignment { held: true, ..own }.release_when_due(tx).await
                    })
                });
                hold.await
            }
            Some(own) => self.release(caller, &own.id).await,
            None => Ok(()),
        }
    }

    /// Today's daily is replaced, unless somebody has answered it.
    async fn reset_daily(&self, class: &Class, now: Timestamp) -> Result<()> {
        let todays = DailyKind::ALL.map(|kind| id(class, kind, class.clock(now).date()));
        let clear = self.change(&class.id, |tx, _| {
            Box::pin(async move {
                for id in todays {
                    let answers =
                        sql("SELECT COUNT(*) FROM tasks JOIN attempts ON task_id = tasks.id WHERE assignment_id = $1");
                    if answers.bind(&id).one::<(i64,)>(tx).await?.0 == 0 {
                        assignment::delete(tx, &id).await?;
                    }
                }
                Ok(())
            })
        });
        clear.await?;
        self.set_daily(class, now).await
    }

    pub(super) async fn set_daily(&self, class: &Class, now: Timestamp) -> Result<()> {
        let (DailyPlan { kind, subjects, difficulty, hold }, date) = (&class.settings.0.daily, class.clock(now).date());
        let id = id(class, *kind, date);
        if *kind == DailyKind::Off || Assignment::find(&mut self.db.read().await?, &id).await?.is_some() {
            return Ok(());
        }
        let (kind, title, challenge_id, challenge) =
            match daily::rotated(subjects, date).filter(|_| *kind == DailyKind::Own) {
                Some(subject) => {
                    let choice = Choice { subject, level: (*difficulty).into(), topic: None };
                    let challenge = self.draw(&self.class_hand(class, &choice, now).await?).await?;
                    (AssignmentKind::ClassDaily, format!("{} daily", subject.name()), new_id(), challenge)
                }
                None => {
                    let title = format!("Daily No. {}", daily::number(date));
                    (AssignmentKind::GlobalDaily, title, daily::id(date), self.pinned(date).await?.0.0)
                }
            };
        let due_at = class.zone().to_timestamp(date.at(23, 59, 59, 0)).ok().map(|due| due.as_millisecond());
        // Anyone can play the global daily and see its key, so holding it would only pretend.
        let held = *hold && kind == AssignmentKind::ClassDaily;
        let assignment =
            Assignment { id, class_id: class.id.clone(), kind: Kind(kind), title, due_at, held, means: None };
        let set = self.change(&class.id, move |tx, class| {
            Box::pin(async move {
                if assignment.insert(tx).await? {
                    store_challenge(tx, &challenge_id, &challenge).await?;
                    assignment.add(tx, &challenge_id, &challenge, None).await?;
                    if kind == AssignmentKind::ClassDaily {
                        show_to_teacher(tx, &class, &challenge).await?;
                    }
                }
                Ok(())
            })
        });
        set.await
    }

    /// The global daily as class work, if one of the caller's classes was set it.
    pub(crate) async fn daily_for_class(&self, caller: &Caller, date: Date) -> Result<Option<Attempt>> {
        let places = Place::all(&mut self.db.read().await?, &caller.learner).await?;
        for Place { class, .. } in places {
            self.set_daily_unless_resting(&class, caller.now()).await?;
            let conn = &mut self.db.read().await?;
            let task = sql("SELECT id FROM tasks WHERE assignment_id = $1").bind(&id(&class, DailyKind::Global, date));
            if let Some((task,)) = task.optional::<(String,)>(conn).await? {
                return Task::attempt(conn, &caller.learner, &task.into()).await.map(Some);
            }
        }
        Ok(None)
    }
}
