//! An attempt with its challenge, and the public views of it.

use jiff::Timestamp;
use material::{Challenge, Key, Taxonomy};
use model::account::AttemptSummary;
use model::catch::{Answer, Game, Lesson, Marks, Origin, RatingMove, Remark, Reveal, Round};
use model::{AttemptId, PassageKind, RefusalKind};
use serde::{Deserialize, Serialize};

use crate::db::{Conn, Json, sql};
use crate::learner::{Learner, seen};
use crate::{LearnerId, Result, new_id};

#[derive(sqlx::FromRow)]
pub(crate) struct Attempt {
    id: String,
    pub(super) game: Json<Game>,
    pub(super) challenge_id: String,
    #[sqlx(rename = "body")]
    pub(super) challenge: Json<Challenge>,
    pub(super) seen_before: bool,
    pub(super) answer: Option<Json<Answer>>,
    pub(super) marking: Option<Json<Marking>>,
    pub(super) points: Option<i64>,
    pub(super) applied: i64,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Marking {
    pub marks: Marks,
    pub remark: Option<Remark>,
    pub rating: Option<RatingMove>,
}

/// Selects the attempts of the learner `$1`, so that nobody is ever given another's.
macro_rules! theirs {
    ($rest:literal) => {
        sql(concat!(
            "SELECT attempts.id, game, challenge_id, body, seen_before, answer, marking, points, applied
             FROM attempts JOIN challenges ON challenges.id = challenge_id WHERE learner_id = $1 AND ",
            $rest
        ))
    };
}

impl Attempt {
    /// One that is not stored yet.
    pub(super) fn new(id: String, game: Game, challenge_id: String, challenge: Challenge) -> Self {
        let (game, challenge) = (Json(game), Json(challenge));
        Self {
            id,
            game,
            challenge_id,
            challenge,
            seen_before: false,
            answer: None,
            marking: None,
            points: None,
            applied: 0,
        }
    }

    pub(super) async fn find(conn: &mut Conn, learner: &LearnerId, id: &AttemptId) -> Result<Self> {
        let found = theirs!("attempts.id = $2").bind(learner).bind(id).optional(conn).await?;
        Ok(found.ok_or_else(|| RefusalKind::NotFound.because("That passage isn’t one of yours."))?)
    }

    pub(super) async fn in_slot(conn: &mut Conn, learner: &LearnerId, slot: &str) -> Result<Option<Self>> {
        theirs!("slot = $2").bind(learner).bind(slot).optional(conn).await
    }

    pub async fn latest_unanswered(conn: &mut Conn, learner: &LearnerId) -> Result<Option<Self>> {
        theirs!("answered_at IS NULL ORDER BY started_at DESC, attempts.id LIMIT 1").bind(learner).optional(conn).await
    }

    pub async fn latest_answered(conn: &mut Conn, learner: &LearnerId) -> Result<Vec<Self>> {
        theirs!("answered_at IS NOT NULL ORDER BY answered_at DESC, attempts.id LIMIT 20").bind(learner).all(conn).await
    }

    /// Stores it in `slot`, under a new id.
    pub(super) async fn store(
        mut self,
        tx: &mut Conn,
        id: &LearnerId,
        learner: &Learner,
        slot: &str,
        now: Timestamp,
    ) -> Result<Self> {
        self.id = new_id();
        self.seen_before = seen::record(tx, id, &self.challenge.0).await?;
        let ranked = matches!(self.game.0, Game::Practice(_)) && learner.is_account() && !self.seen_before;
        let family = self.challenge.0.family.as_str();
        if self.seen_before && self.challenge.0.kind != PassageKind::Steps {
            // This one's reveal will show the correct text of any that is still open.
            let spoil = sql("UPDATE attempts SET seen_before = TRUE, ranked = FALSE
                             WHERE learner_id = $1 AND answered_at IS NULL AND family = $2");
            spoil.bind(id).bind(family).run(tx).await?;
        }
        let insert = sql("INSERT INTO attempts
                          (id, learner_id, challenge_id, family, game, slot, seen_before, ranked, started_at)
                          VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)");
        let insert = insert.bind(&self.id()).bind(id).bind(self.challenge_id.as_str()).bind(family);
        insert.bind_json(&self.game.0)?.bind(slot).bind(self.seen_before).bind(ranked).bind(now).run(tx).await?;
        Ok(self)
    }

    pub(super) fn id(&self) -> AttemptId {
        AttemptId::new(&self.id)
    }

    pub fn summary(self) -> AttemptSummary {
        let (attempt, Json(challenge)) = (self.id(), self.challenge);
        let (subject, difficulty) = (challenge.topic.subject, challenge.difficulty);
        AttemptSummary { attempt, subject, topic: challenge.topic.name, difficulty, points: self.points }
    }

    pub(super) fn round(&self, taxonomy: &Taxonomy) -> Round {
        let challenge = &self.challenge.0;
        Round {
            attempt: self.id(),
            game: self.game.0.clone(),
            subject: challenge.topic.subject,
            topic: challenge.topic.clone(),
            difficulty: challenge.difficulty,
            origin: Origin::BuiltIn,
            passage: challenge.passage(taxonomy),
            reveal: self.reveal(taxonomy),
        }
    }

    /// The only way out for a key: there is none until the answer is stored.
    pub(super) fn reveal(&self, taxonomy: &Taxonomy) -> Option<Reveal> {
        let (Json(answer), Json(marking), challenge) =
            (self.answer.as_ref()?, self.marking.as_ref()?, &self.challenge.0);
        let overall = marking.marks.overall();
        let lesson = taxonomy
            .get(challenge.rated_type())
            .map(|known| Lesson { name: known.name.clone(), habit: known.habit.clone() });
        Some(Reveal {
            key: challenge.key.as_ref().map(Key::correction),
            correct_lines: challenge.correct_lines.clone(),
            answer: answer.clone(),
            marks: marking.marks,
            remark: marking.remark,
            overall,
            grade: rules::points::grade(overall),
            points: self.points?,
            change: self.applied,
            rating: marking.rating,
            lesson,
        })
    }
}

pub(super) async fn store_challenge(tx: &mut Conn, id: &str, challenge: &Challenge) -> Result<()> {
    sql("INSERT INTO challenges (id, body) VALUES ($1, $2) ON CONFLICT DO NOTHING")
        .bind(id)
        .bind_json(challenge)?
        .run(tx)
        .await
        .map(drop)
}
