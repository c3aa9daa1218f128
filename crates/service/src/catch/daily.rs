//! The daily: one challenge pinned to each date.

use jiff::civil::{Date, date};
use jiff::tz::offset;
use material::Challenge;
use model::account::DailySummary;
use model::catch::{Game, Round};
use model::{AgeBand, AttemptId, Difficulty, RefusalKind, Subject};

use super::attempt::{Attempt, store_challenge};
use crate::db::{Json, sql};
use crate::{Caller, Result, Service};

const FIRST: Date = date(2027, 1, 1);

/// A daily's slot is also its attempt id until it is answered, so that looking at one stores nothing about the learner.
const SLOT_PREFIX: &str = "daily-";

pub(super) fn date_in(attempt: &AttemptId) -> Option<&str> {
    attempt.as_str().strip_prefix(SLOT_PREFIX)
}

fn number(date: Date) -> i32 {
    (date - FIRST).get_days() + 1
}

impl Service {
    /// The daily for a `YYYY-MM-DD` date, or for the caller's today.
    pub async fn daily(&self, caller: &Caller, date: Option<&str>) -> Result<Round> {
        Ok(self.daily_attempt(caller, date).await?.round(&self.forge.library().taxonomy))
    }

    pub(crate) async fn daily_summary(&self, caller: &Caller) -> Result<DailySummary> {
        let attempt = self.daily_attempt(caller, None).await?;
        let (played, summary) = (attempt.is_answered(), attempt.summary());
        Ok(DailySummary {
            number: number(caller.today()),
            subject: summary.subject,
            topic: summary.topic,
            played,
            points: summary.points,
        })
    }

    pub(super) async fn daily_attempt(&self, caller: &Caller, date: Option<&str>) -> Result<Attempt> {
        // A date begins first at UTC+14.
        let begun = FIRST..=offset(14).to_datetime(caller.now()).date();
        let date = date
            .map_or(Some(caller.today()), |text| Date::strptime("%F", text).ok())
            .filter(|date| begun.contains(date));
        let date = date.ok_or_else(|| RefusalKind::NotFound.because("There is no daily for that date."))?;
        let slot = format!("{SLOT_PREFIX}{date}");
        if let Some(played) = Attempt::in_slot(&mut self.db.read().await?, &caller.learner, &slot).await? {
            return Ok(played);
        }
        let (challenge_id, Json(challenge), void) = self.pinned(date, &slot).await?;
        let mut attempt = Attempt::new(slot, Game::Daily { number: number(date) }, challenge_id, challenge);
        attempt.void = void;
        Ok(attempt)
    }

    async fn pinned(&self, date: Date, slot: &str) -> Result<(String, Json<Challenge>, bool)> {
        let find = move || {
            sql("SELECT id, body, void FROM dailies JOIN challenges ON id = challenge_id WHERE date = $1")
                .bind(date.to_string())
        };
        if let Some(pinned) = find().optional(&mut self.db.read().await?).await? {
            return Ok(pinned);
        }
        let day = number(date).unsigned_abs() as usize - 1;
        let (subject, difficulty) = (Subject::ALL[day % Subject::ALL.len()], Difficulty::ALL[day % 2]);
        let draw =
            || self.forge.draw_fresh(subject, difficulty, &|topic| topic.ages == AgeBand::Lower, &mut rand::rng());
        let challenge = self.first_sound(draw).await?;
        let challenge =
            challenge.ok_or_else(|| RefusalKind::Failed.because("The library has nothing for today’s daily."))?;
        // The challenge is named after the date, so of two replicas that draw at once, one draw is kept.
        let id = slot.to_owned();
        let pin = self.db.write(move |tx| {
            Box::pin(async move {
                store_challenge(tx, &id, &challenge).await?;
                let pin = sql("INSERT INTO dailies (date, challenge_id) VALUES ($1, $2) ON CONFLICT DO NOTHING");
                pin.bind(date.to_string()).bind(id).run(tx).await?;
                find().one(tx).await
            })
        });
        pin.await
    }
}
