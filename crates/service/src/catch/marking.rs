//! Marks that are final, and marks that wait for the examiner.

use material::{Challenge, Key, Rubric, Task};
use model::catch::{Accusation, Answer, Marks, Remark};
use model::examination::{Opinion, Opinions};
use model::markup::unfenced;
use model::{AttemptId, PassageKind};
use rules::points::{self, Run};

use super::attempt::{Attempt, Marking};
use super::settle;
use crate::db::{Conn, Json, sql};
use crate::jobs::Job;
use crate::learner::{Learner, ratings};
use crate::{LearnerId, Result, Service};

/// After this many goes at reaching an examiner, the prose is left unmarked.
const TRIES: i64 = 3;

impl Service {
    /// What is left for the examiner once code has marked an answer. On the wrong line, nothing is.
    pub(super) fn opinions_needed(&self, answer: &Answer, marks: Marks, remark: Option<Remark>) -> Opinions {
        match answer {
            Answer::Mistake(accusation) if marks.location > 0.0 && self.models.can_examine() => Opinions {
                explanation: Some(if accusation.explanation.is_empty() { Opinion::Blank } else { Opinion::Pending }),
                fix: (remark == Some(Remark::UnlistedFix)).then_some(Opinion::Pending),
            },
            _ => Opinions::default(),
        }
    }

    /// The job behind a pending mark.
    pub(crate) async fn examine_answer(&self, id: &AttemptId, tries: i64) -> Result<()> {
        let mut conn = self.db.read().await?;
        let learner = Attempt::owner(&mut conn, id).await?;
        let attempt = Attempt::find(&mut conn, &learner, id).await?;
        drop(conn);

        let mut opinions = attempt.marking.map(|Json(marking)| marking.opinions).unwrap_or_default();
        let challenge = &attempt.challenge.0;
        if let (Some(key), Some(Json(Answer::Mistake(accusation)))) = (&challenge.key, &attempt.answer) {
            let questions =
                [&mut opinions.explanation, &mut opinions.fix].into_iter().zip(questions(challenge, key, accusation));
            for (opinion, (rubric, reply)) in questions.filter(|(opinion, _)| **opinion == Some(Opinion::Pending)) {
                let allowance = self.allowance(&learner);
                // A job that keeps dying before it can finish is given up on without another call.
                let examination =
                    if tries > TRIES { None } else { self.models.examine(&rubric, reply, &allowance).await };
                *opinion = match examination.and_then(|found| Some((found.points.into_iter().next()?, found.by))) {
                    Some((verdict, by)) => Some(Opinion::Given { verdict, by }),
                    None if tries < TRIES => continue,
                    None => Some(Opinion::Unmarked),
                };
            }
        }

        let id = id.clone();
        let store = self.db.write(move |tx| {
            Box::pin(async move {
                let is_done = !opinions.are_pending();
                let record = Learner::lock(tx, &learner, jiff::Timestamp::now()).await?;
                let mut attempt = Attempt::find(tx, &learner, &id).await?;
                if let Some(Json(marking)) = attempt.marking.take_if(|Json(marking)| marking.opinions.are_pending()) {
                    store_marking(tx, &learner, &record, &mut attempt, Marking { opinions, ..marking }).await?;
                }
                if is_done { Job::finish(tx, id.as_str()).await } else { Ok(()) }
            })
        });
        store.await
    }
}

/// What the examiner is asked about the explanation, then about the fix.
fn questions<'a>(challenge: &Challenge, key: &Key, accusation: &'a Accusation) -> [(Rubric, &'a str); 2] {
    let (subject, planted) = (challenge.topic.subject, &challenge.lines[key.line]);
    // A step or a line of code makes sense only beside the others.
    let context = if challenge.kind == PassageKind::Prose { String::new() } else { challenge.lines.join("\n") + "\n" };
    let rubric = |task, ask: &str, point: &str| Rubric {
        question: unfenced(&format!("{}\n{context}{ask} {planted}", challenge.prompt)),
        points: vec![unfenced(point)],
        task,
    };
    [
        (rubric(Task::Explain(subject), "Why is this wrong?", &key.explanation), &accusation.explanation),
        (rubric(Task::Fix(subject), "Put this right:", &challenge.correct_lines[key.line]), &accusation.fix),
    ]
}

/// Stores the marks that code gave. Once no opinion is pending, they move the rating, the run and the points.
pub(super) async fn store_marking(
    tx: &mut Conn,
    id: &LearnerId,
    learner: &Learner,
    attempt: &mut Attempt,
    mut marking: Marking,
) -> Result<()> {
    if marking.opinions.are_pending() {
        Job::Mark(attempt.id()).enqueue(tx).await?;
    } else {
        marking.marks = rules::examined::marks(marking.marks, &marking.opinions);
        if matches!(marking.opinions.fix, Some(Opinion::Given { .. })) {
            marking.remark = None;
        }
        let (challenge, overall) = (&attempt.challenge.0, marking.marks.overall());
        if !attempt.void && !attempt.repeated {
            if !attempt.seen_before {
                marking.rating = Some(ratings::record(tx, id, challenge, overall).await?);
            }
            let run = Run { current: learner.run, longest: learner.longest_run }.after(points::grade(overall));
            let update = sql("UPDATE learners SET run = $2, longest_run = $3 WHERE id = $1");
            update.bind(id).bind(run.current).bind(run.longest).run(tx).await?;
        }
        let settled = settle(tx, &attempt.id(), points::for_answer(overall, challenge.difficulty)).await?;
        (attempt.points, attempt.applied) = (Some(settled.points), settled.applied);
    }
    attempt.set_marking(tx, marking).await
}
