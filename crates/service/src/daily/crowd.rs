//! How everyone did on a daily. It is counted as they play, so reading it costs the same however many have.

use model::catch::{Answer, Grade, Picks};
use model::daily::Aftermath;
use model::report::Tally;
use model::{AttemptId, RefusalKind};

use crate::catch::Attempt;
use crate::db::{Conn, Json, sql};
use crate::learner::days;
use crate::{Caller, Result, Service};

const NO_MISTAKE: i64 = -1;
const GAVE_UP: i64 = -2;

pub(crate) async fn tally(tx: &mut Conn, attempt: &Attempt, grade: Grade) -> Result<()> {
    let pick = match &attempt.answer {
        Some(Json(Answer::Mistake(accusation))) => accusation.line as i64,
        Some(Json(Answer::NoMistake)) => NO_MISTAKE,
        _ => GAVE_UP,
    };
    let count = sql("INSERT INTO daily_picks (challenge_id, pick, players, correct) VALUES ($1, $2, 1, $3)
                     ON CONFLICT (challenge_id, pick) DO UPDATE
                     SET players = daily_picks.players + 1, correct = daily_picks.correct + $3");
    count
        .bind(attempt.challenge_id.as_str())
        .bind(pick)
        .bind(i64::from(grade == Grade::Correct))
        .run(tx)
        .await
        .map(drop)
}

pub(super) async fn picks(conn: &mut Conn, attempt: &Attempt) -> Result<Picks> {
    let rows = sql("SELECT pick, players, correct FROM daily_picks WHERE challenge_id = $1");
    let rows: Vec<(i64, i64, i64)> = rows.bind(attempt.challenge_id.as_str()).all(conn).await?;
    let players = |wanted| rows.iter().find(|&&(pick, ..)| pick == wanted).map_or(0, |&(_, players, _)| players);
    Ok(Picks {
        lines: (0..).take(attempt.challenge.0.lines.len()).map(players).collect(),
        no_mistake: players(NO_MISTAKE),
        gave_up: players(GAVE_UP),
        correct: rows.iter().map(|&(_, of, count)| Tally { count, of }).sum(),
    })
}

impl Service {
    /// Where the crowd pointed would give the answer away, so this is only for someone who has played.
    pub async fn aftermath(&self, caller: &Caller, attempt: &AttemptId) -> Result<Aftermath> {
        let attempt = self.attempt(caller, attempt).await?;
        let played = super::date_of(&attempt.game.0).zip(attempt.reveal(&self.forge.library().taxonomy));
        let (date, reveal) = played.ok_or_else(|| RefusalKind::Conflict.because("Play the daily first."))?;
        let conn = &mut self.db.read().await?;
        let streak = days::streak(conn, &caller.learner, caller.today()).await?;
        let share = reveal.grade.map(|grade| {
            let (number, subject) = (super::number(date), attempt.challenge.0.topic.subject.name());
            let result = if grade == Grade::Correct { "✅ It didn’t fool me" } else { "❌ It fooled me" };
            let streak = if streak.days > 1 { format!(" · {}-day streak", streak.days) } else { String::new() };
            format!("Errata No. {number} · {subject}\n{result}{streak}\n{}/daily/{date}", caller.origin)
        });
        Ok(Aftermath { picks: picks(conn, &attempt).await?, streak, share })
    }
}
