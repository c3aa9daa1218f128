//! Taking an answer, once.

use model::catch::{Answer, AnswerForm, FIX_LIMIT, Game, Reading, Reveal, Round};
use model::{AttemptId, RefusalKind, WordSpan};
use rules::marking::{FixResult, mark};

use super::attempt::{Attempt, Marking};
use super::marking::store_marking;
use super::{daily, form};
use crate::db::{Conn, Json, sql};
use crate::jobs::Queue;
use crate::learner::Learner;
use crate::{Caller, Result, Service};

impl Service {
    pub async fn round(&self, caller: &Caller, attempt: &AttemptId) -> Result<Round> {
        Ok(self.attempt(caller, attempt).await?.round(&self.forge.library().taxonomy))
    }

    /// How a fix would be understood, to show while it is typed.
    pub async fn read_fix(
        &self,
        caller: &Caller,
        attempt: &AttemptId,
        line: usize,
        words: Option<WordSpan>,
        fix: &str,
    ) -> Result<Reading> {
        let passage = self.round(caller, attempt).await?.passage;
        Ok(checker::fix::read(
            &passage,
            form::line(&passage, Some(line))?,
            words,
            &form::typed(Some(fix), "fix", FIX_LIMIT)?,
        ))
    }

    /// Marks and stores an answer. Answering again changes nothing and returns the first reveal.
    pub async fn answer(&self, caller: &Caller, attempt: &AttemptId, form: AnswerForm) -> Result<Reveal> {
        let taxonomy = &self.forge.library().taxonomy;
        let attempt = self.attempt(caller, attempt).await?;
        if let Some(reveal) = attempt.reveal(taxonomy) {
            return Ok(reveal);
        }
        let challenge = &attempt.challenge.0;
        let passage = challenge.passage(taxonomy);
        let answer = form::answer(&passage, form)?;
        let mut fix = FixResult::Wrong(None);
        if let Answer::Mistake(accusation) = &answer {
            self.ensure_readable(&passage, accusation).await?;
            fix = self.judge(challenge, accusation).await?;
        }
        let (marks, remark) = mark(challenge, &answer, fix);
        let marking = Marking { marks, remark, opinions: self.opinions_needed(&answer, marks, remark), rating: None };
        let is_pending = marking.opinions.are_pending();

        let caller = caller.clone();
        let stored = self
            .db
            .write(move |tx| Box::pin(async move { record(tx, &caller, attempt, answer, marking).await }))
            .await?;
        if is_pending {
            self.bells.ring(Queue::Marking);
        }
        Ok(stored
            .reveal(taxonomy)
            .ok_or_else(|| RefusalKind::Failed.because("The answer was not stored. Send it again."))?)
    }

    pub(crate) async fn attempt(&self, caller: &Caller, attempt: &AttemptId) -> Result<Attempt> {
        match daily::date_in(attempt) {
            Some(date) => self.daily_attempt(caller, Some(date)).await,
            None => Attempt::find(&mut self.db.read().await?, &caller.learner, attempt).await,
        }
    }
}

async fn record(
    tx: &mut Conn,
    caller: &Caller,
    mut attempt: Attempt,
    answer: Answer,
    marking: Marking,
) -> Result<Attempt> {
    let (id, now) = (&caller.learner, caller.now());
    let learner = Learner::lock(tx, id, now).await?;
    let is_daily = matches!(attempt.game.0, Game::Daily { .. });
    if is_daily {
        let slot = attempt.id();
        attempt = match Attempt::in_slot(tx, id, slot.as_str()).await? {
            Some(played) => return Ok(played),
            None => attempt.store(tx, id, &learner, slot.as_str(), now).await?,
        };
    }

    // A daily keeps its slot, so that it cannot be played again. Practice gives its slot up for the next passage.
    let first =
        sql("UPDATE attempts SET answer = $3, answered_at = $4, local_date = $5, slot = CASE WHEN $6 THEN slot END
                     WHERE id = $1 AND learner_id = $2 AND answer IS NULL");
    let first = first
        .bind(&attempt.id())
        .bind(id)
        .bind_json(&answer)?
        .bind(now)
        .bind(caller.today().to_string())
        .bind(is_daily);
    if first.run(tx).await? == 0 {
        return Attempt::find(tx, id, &attempt.id()).await;
    }

    sql("UPDATE learners SET answered = answered + 1 WHERE id = $1").bind(id).run(tx).await?;
    attempt.answer = Some(Json(answer));
    store_marking(tx, id, &learner, &mut attempt, marking).await?;
    Ok(attempt)
}
