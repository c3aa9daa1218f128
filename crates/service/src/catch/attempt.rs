//! An attempt with its challenge, and the public views of it.

use jiff::Timestamp;
use material::{Challenge, Key, Taxonomy};
use model::account::AttemptSummary;
use model::catch::{Answer, Game, Lesson, Marks, RatingMove, Remark, Reveal, Round};
use model::examination::Opinions;
use model::{AttemptId, PassageKind, RefusalKind};
use serde::{Deserialize, Serialize};

use crate::db::{Conn, Json, sql};
use crate::learner::{Learner, seen};
use crate::reports::fingerprint;
use crate::{LearnerId, Result, new_id};

#[derive(sqlx::FromRow)]
pub(crate) struct Attempt {
    id: String,
    pub(super) game: Json<Game>,
    pub(super) challenge_id: String,
    #[sqlx(rename = "body")]
    pub challenge: Json<Challenge>,
    pub fingerprint: String,
    pub(super) void: bool,
    pub(super) repeated: bool,
    reported: bool,
    pub(super) seen_before: bool,
    pub(super) answer: Option<Json<Answer>>,
    pub marking: Option<Json<Marking>>,
    pub points: Option<i64>,
    pub applied: i64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Marking {
    pub marks: Marks,
    pub remark: Option<Remark>,
    #[serde(default)]
    pub opinions: Opinions,
    pub rating: Option<RatingMove>,
}

/// Selects the attempts of the learner `$1`, so that nobody is ever given another's.
macro_rules! theirs {
    ($rest:literal) => {
        sql(concat!(
            "SELECT attempts.id, game, challenge_id, body, fingerprint, void, seen_before, answer, marking, points,
                    applied, repeated, EXISTS (SELECT 1 FROM reports WHERE attempt_id = attempts.id) AS reported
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
            fingerprint: fingerprint(&challenge.0),
            challenge,
            void: false,
            repeated: false,
            reported: false,
            seen_before: false,
            answer: None,
            marking: None,
            points: None,
            applied: 0,
        }
    }

    pub async fn find(conn: &mut Conn, learner: &LearnerId, id: &AttemptId) -> Result<Self> {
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

    pub(super) async fn owner(conn: &mut Conn, id: &AttemptId) -> Result<LearnerId> {
        Ok(LearnerId(sql("SELECT learner_id FROM attempts WHERE id = $1").bind(id).one::<(String,)>(conn).await?.0))
    }

    pub async fn set_marking(&mut self, tx: &mut Conn, marking: Marking) -> Result<()> {
        sql("UPDATE attempts SET marking = $2 WHERE id = $1").bind(&self.id()).bind_json(&marking)?.run(tx).await?;
        self.marking = Some(Json(marking));
        Ok(())
    }

    pub fn is_answered(&self) -> bool {
        self.answer.is_some()
    }

    pub fn id(&self) -> AttemptId {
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
            origin: challenge.origin(),
            passage: challenge.passage(taxonomy),
            reveal: self.reveal(taxonomy),
        }
    }

    /// The only way out for a key: there is none until the answer is stored.
    pub(super) fn reveal(&self, taxonomy: &Taxonomy) -> Option<Reveal> {
        let (Json(answer), Json(marking), challenge) =
            (self.answer.as_ref()?, self.marking.as_ref()?, &self.challenge.0);
        let overall = (!marking.opinions.are_pending()).then(|| marking.marks.overall());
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
            named_fairly: matches!((&challenge.key, answer), (Some(key), Answer::Mistake(said)) if key.names(&said.error_type)),
            opinions: marking.opinions.clone(),
            grade: overall.map(rules::points::grade),
            points: overall.and(self.points),
            reported: self.reported,
            void: self.void,
            change: self.applied,
            rating: marking.rating,
            lesson,
        })
    }
}

pub(super) async fn store_challenge(tx: &mut Conn, id: &str, challenge: &Challenge) -> Result<()> {
    let insert = sql("INSERT INTO challenges (id, body, fingerprint, void)
                      VALUES ($1, $2, $3, EXISTS (SELECT 1 FROM challenges WHERE fingerprint = $3 AND void = TRUE))
                      ON CONFLICT DO NOTHING");
    insert.bind(id).bind_json(challenge)?.bind(fingerprint(challenge)).run(tx).await.map(drop)
}
