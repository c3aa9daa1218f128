//! The job behind a pending mark.

use material::{Challenge, Key, Rubric, Task};
use model::catch::{Accusation, Answer};
use model::examination::{Means, Opinion, Opinions};
use model::markup::unfenced;
use model::{AttemptId, PassageKind};

use super::Attempt;
use super::marking::Marking;
use crate::db::Json;
use crate::jobs::Job;
use crate::models::Payer;
use crate::{Result, Service};

/// After this many goes at reaching an examiner, it is given up on.
const TRIES: i64 = 3;

impl Service {
    pub(crate) async fn examine_answer(&self, id: &AttemptId, tries: i64) -> Result<()> {
        let attempt = Attempt::anyones(&mut self.db.read().await?, id).await?;
        let mut examined = None;
        if let Some(attempt) = &attempt
            && let Some(Json(marking)) = &attempt.marking
        {
            let opinions = self.opinions(attempt, marking, tries).await?;
            let has_failed = [&opinions.explanation, &opinions.fix].contains(&&Some(Opinion::Unmarked));
            if has_failed && self.mark_by_lesser_means(&attempt.handed_in, marking.means).await? {
                return Ok(());
            }
            examined = Some((marking.means, opinions));
        }

        let id = id.clone();
        let store = self.db.write(move |tx| {
            Box::pin(async move {
                let (Some((learner, mut attempt)), Some((means, opinions))) = (Attempt::lock(tx, &id).await?, examined)
                else {
                    return Job::finish(tx, id.as_str()).await;
                };
                match attempt.marking.as_ref().map(|Json(marking)| marking.clone()) {
                    // It has been referred to another examiner since, and this job is now that one's.
                    Some(marking) if marking.means != means && marking.opinions.are_pending() => return Ok(()),
                    Some(mut marking) if marking.opinions.are_pending() => {
                        marking.opinions = opinions.clone();
                        attempt.mark(tx, &learner, marking).await?;
                        attempt.announce(tx).await?;
                    }
                    _ => return attempt.save_marking(tx).await.and(Job::finish(tx, id.as_str()).await),
                }
                if opinions.are_pending() { Ok(()) } else { Job::finish(tx, id.as_str()).await }
            })
        });
        store.await?;
        match attempt.and_then(|attempt| attempt.duel()) {
            Some(duel) => self.advance_duel(&duel).await,
            None => Ok(()),
        }
    }

    async fn opinions(&self, attempt: &Attempt, marking: &Marking, tries: i64) -> Result<Opinions> {
        let (mut opinions, challenge) = (marking.opinions.clone(), &attempt.challenge.0);
        let (Some(key), Some(Json(Answer::Mistake(accusation)))) = (&challenge.key, &attempt.answer) else {
            return Ok(opinions);
        };
        let for_class = attempt.handed_in.class_id.is_some();
        // Class work and duels have one examiner for everyone, so they do not fall back on another.
        let means: &[Means] = match marking.means {
            Means::Provider if attempt.duel_id.is_some() => &[Means::Provider],
            Means::Provider if !for_class => &[Means::Provider, Means::Local],
            Means::Provider if !self.may_use_provider(&attempt.handed_in).await? => &[],
            _ => std::slice::from_ref(&marking.means),
        };
        let allowance = self.allowance(Payer { learner: attempt.learner_id.clone(), for_class });
        let questions =
            [&mut opinions.explanation, &mut opinions.fix].into_iter().zip(questions(challenge, key, accusation));
        for (opinion, (rubric, reply)) in questions.filter(|(opinion, _)| **opinion == Some(Opinion::Pending)) {
            // A job that keeps dying before it can finish is given up on without another call.
            let examination =
                if tries > TRIES { None } else { self.models.examine(means, &rubric, reply, &allowance).await };
            *opinion = match examination.and_then(|found| Some((found.points.into_iter().next()?, found.by))) {
                Some((verdict, by)) => Some(Opinion::Given { verdict, by }),
                None if tries < TRIES && !means.is_empty() => continue,
                None => Some(Opinion::Unmarked),
            };
        }
        Ok(opinions)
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
