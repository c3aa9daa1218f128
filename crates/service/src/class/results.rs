//! What came back from an assignment, and the teacher's say in it.

use model::assignment::{MistakeMap, Projection, PupilAnswer, PupilResult, Results, Spoiler};
use model::catch::{Answer, Grade, Marks, Picks};
use model::report::Tally;
use model::{AssignmentId, AttemptId, ClassId, RefusalKind, SeatId};

use super::assignment::{Assignment, solved};
use super::standings::Standings;
use super::{Class, not_found, seats};
use crate::catch::{Attempt, Marking};
use crate::db::{Channel, Json, sql};
use crate::{Caller, Result, Service};

#[derive(sqlx::FromRow)]
struct Row {
    #[sqlx(try_from = "String")]
    id: AttemptId,
    #[sqlx(try_from = "String")]
    seat_id: SeatId,
    answer: Json<Answer>,
    marking: Json<Marking>,
    projected: bool,
}

fn picks(lines: usize, answers: &[PupilAnswer]) -> Picks {
    let count = |wanted: &dyn Fn(&PupilAnswer) -> bool| answers.iter().filter(|each| wanted(each)).count() as i64;
    let accusers = |line| count(&|each| matches!(&each.answer, Answer::Mistake(said) if said.line == line));
    let correct =
        count(&|each| each.marks.is_some_and(|marks| rules::points::grade(marks.overall()) == Grade::Correct));
    Picks {
        lines: (0..lines).map(accusers).collect(),
        no_mistake: count(&|each| each.answer == Answer::NoMistake),
        gave_up: count(&|each| each.answer == Answer::GaveUp),
        correct: Tally { count: correct, of: answers.len() as i64 },
    }
}

fn projected_reason(answer: &PupilAnswer) -> Option<(usize, String)> {
    let Answer::Mistake(said) = &answer.answer else { return None };
    answer.projected.then(|| (said.line, said.explanation.clone()))
}

impl Service {
    /// `position` counts from 1.
    pub async fn results(&self, caller: &Caller, assignment: &AssignmentId, position: usize) -> Result<Results> {
        let conn = &mut self.db.read().await?;
        let (class, assignment) = Assignment::taught(conn, caller, assignment).await?;
        let (items, seats) = (assignment.items(conn).await?, seats::present(conn, &class.id).await?);
        let item = position.checked_sub(1).and_then(|place| items.get(place)).ok_or_else(not_found)?;

        let rows = sql(
            "SELECT id, seat_id, answer, marking, projected FROM attempts WHERE task_id = $1 AND seat_id IS NOT NULL",
        );
        let rows: Vec<Row> = rows.bind(&item.id).all(conn).await?;
        let answers = seats.iter().filter_map(|seat| {
            let Row { id, answer, marking: Json(marking), projected, .. } =
                rows.iter().find(|row| row.seat_id == seat.id)?;
            let (marks, overridden) = (marking.overall().map(|_| marking.marks), marking.overridden.is_some());
            let (attempt, pupil, answer) = (id.clone(), seat.label(), answer.0.clone());
            Some(PupilAnswer { attempt, pupil, answer, marks, overridden, projected: *projected })
        });
        let mut answers: Vec<_> = answers.collect();
        let played = Tally { count: answers.len() as i64, of: seats.len() as i64 };
        let map = match assignment.unplayed(conn, &class, item).await? {
            Some(daily) => {
                answers.clear();
                Spoiler::PlayFirst(daily)
            }
            None => {
                let mut reasons: Vec<_> = answers.iter().filter_map(projected_reason).collect();
                // In the register's order, they could be told apart.
                reasons.sort();
                let solved = solved(&item.challenge.0, &self.forge.library().taxonomy);
                Spoiler::Shown(MistakeMap {
                    picks: picks(solved.passage.lines.len(), &answers),
                    solved,
                    reasons,
                    void: item.void,
                })
            }
        };

        let standings = Standings::read(conn, &class.id, Some(&assignment.id)).await?;
        let pupils =
            seats.iter().map(|seat| PupilResult { pupil: seat.label(), standing: standings.of(&assignment, &seat.id) });
        let pupils: Vec<_> = pupils.collect();
        let started = pupils.iter().filter(|pupil| pupil.standing.answered.count > 0).count() as i64;
        let (class_name, summary, count) = (class.name(), assignment.summary(&class, started), items.len());
        let projection = Projection { class: class.id, class_name, assignment: summary, position, count, played, map };
        Ok(Results { projection, means: assignment.means.map(|Json(means)| means), answers, pupils })
    }

    pub async fn projection(&self, caller: &Caller, assignment: &AssignmentId, position: usize) -> Result<Projection> {
        Ok(self.results(caller, assignment, position).await?.projection)
    }

    /// Puts a pupil's reason on the projector, without their name, or takes it off.
    pub async fn project_reason(&self, caller: &Caller, attempt: &AttemptId, shown: bool) -> Result<()> {
        let class = self.class_of_answer(caller, attempt).await?;
        let project = sql("UPDATE attempts SET projected = $2 WHERE id = $1").bind(attempt).bind(shown);
        let project = self.db.write(move |tx| {
            Box::pin(async move {
                project.run(tx).await?;
                Channel::Results(&class).announce(tx).await
            })
        });
        project.await
    }

    /// With no `marks`, Errata's own come back.
    pub async fn override_marks(&self, caller: &Caller, attempt: &AttemptId, marks: Option<Marks>) -> Result<()> {
        self.class_of_answer(caller, attempt).await?;
        if marks.is_some_and(|marks| {
            [marks.location, marks.diagnosis, marks.fix].iter().any(|mark| !(0.0..=1.0).contains(mark))
        }) {
            return Err(RefusalKind::Unusable.because("Each mark is from 0 to 1.").into());
        }
        let id = attempt.clone();
        let revise = self.db.write(move |tx| {
            Box::pin(async move {
                let (learner, mut attempt) = Attempt::lock(tx, &id).await?.ok_or_else(not_found)?;
                let Json(mut marking) = attempt.marking.take().ok_or_else(not_found)?;
                marking.overridden = marks;
                attempt.mark(tx, &learner, marking).await?;
                attempt.announce(tx).await
            })
        });
        revise.await
    }

    async fn class_of_answer(&self, caller: &Caller, attempt: &AttemptId) -> Result<ClassId> {
        let conn = &mut self.db.read().await?;
        let class = Attempt::anyones(conn, attempt).await?.and_then(|attempt| attempt.handed_in.class_id);
        Ok(Class::taught(conn, caller, &class.ok_or_else(not_found)?.into()).await?.id)
    }
}
