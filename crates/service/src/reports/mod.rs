//! "Report a problem": learners catching Errata out.

mod review;
mod teacher;

use jiff::SignedDuration;
use material::Challenge;
use model::catch::{Game, Origin, REPORT_LIMIT};
use model::{AttemptId, ClassId, RefusalKind};

pub use self::review::{Case, Ruling};
use crate::catch::typed;
use crate::db::{Channel, Conn, sql};
use crate::{Caller, Result, Service, digest};

/// This many established accounts withdraw an AI-written challenge until the operator rules.
const REPORTS_TO_WITHDRAW: i64 = 3;
/// An established account is at least this old, and has given this many answers.
const ESTABLISHED: (SignedDuration, i64) = (SignedDuration::from_hours(48), 20);

/// Names what was shown, whoever it was dealt to. An AI-written text is one challenge, planted or clean.
pub(crate) fn fingerprint(challenge: &Challenge) -> String {
    match challenge.origin() {
        Origin::BuiltIn => digest(challenge.lines.iter().chain([&challenge.prompt])),
        Origin::Model | Origin::Teacher => digest([&challenge.family]),
    }
}

pub(crate) async fn is_void(conn: &mut Conn, challenge: &Challenge) -> Result<bool> {
    let void = sql("SELECT id FROM challenges WHERE fingerprint = $1 AND void = TRUE LIMIT 1");
    Ok(void.bind(fingerprint(challenge)).optional::<(String,)>(conn).await?.is_some())
}

impl Service {
    /// It goes to the teacher who set the challenge, or else to the operator. Reporting again changes nothing.
    pub async fn report(&self, caller: &Caller, attempt: &AttemptId, reason: Option<&str>) -> Result<()> {
        let reason = typed(reason, "report", REPORT_LIMIT)?;
        let attempt = self.attempt(caller, attempt).await?;
        if !attempt.is_answered() || attempt.held {
            return Err(RefusalKind::Conflict
                .because("You can report a passage once you have seen its answer.")
                .into());
        }
        let class = attempt.handed_in.class_id.filter(|_| attempt.game.0 == Game::Class);
        let case = if class.is_some() { attempt.challenge_id } else { attempt.fingerprint.clone() };
        let (age, answers) = ESTABLISHED;
        let insert = sql("INSERT INTO reports (attempt_id, fingerprint, reason, established, at, class_id)
                          SELECT $1, $2, $3, username IS NOT NULL AND created_at <= $4 AND answered >= $5, $6, $8
                          FROM learners WHERE id = $7 ON CONFLICT DO NOTHING");
        let insert = insert.bind(&attempt.id).bind(case).bind(reason);
        let insert = insert.bind(caller.now() - age).bind(answers).bind(caller.now()).bind(&caller.learner);
        let file = self.db.write(|tx| {
            Box::pin(async move {
                insert.bind(class.clone()).run(tx).await?;
                match class {
                    Some(class) => Channel::Results(&ClassId::new(class)).announce(tx).await,
                    None => Ok(()),
                }
            })
        });
        file.await?;

        // After the commit, so that of reports made at once the last one counts them all.
        let withdraw = sql("UPDATE pooled SET withdrawn = TRUE WHERE family = $1 AND $3 <=
                            (SELECT COUNT(DISTINCT learner_id) FROM reports JOIN attempts ON attempts.id = attempt_id
                             WHERE fingerprint = $2 AND established AND upheld IS NULL)");
        let withdraw = withdraw.bind(attempt.challenge.0.family).bind(attempt.fingerprint).bind(REPORTS_TO_WITHDRAW);
        self.db.write(|tx| Box::pin(withdraw.run(tx))).await.map(drop)
    }
}
