//! The daily: one challenge pinned to each date.

mod archive;
mod crowd;

use jiff::Timestamp;
use jiff::civil::{Date, date};
use jiff::tz::offset;
use material::Challenge;
use model::catch::{Game, Round};
use model::daily::{DailySummary, LinkPreview};
use model::{AgeBand, AttemptId, Difficulty, Refusal, RefusalKind, Subject};

pub(crate) use self::crowd::tally;
use crate::catch::{Attempt, store_challenge};
use crate::db::{Json, sql};
use crate::{Caller, Result, Service, dates};

const FIRST: Date = date(2027, 1, 1);
const PREFIX: &str = "daily-";

/// The id of a date's challenge, which is also its slot, and its attempt id until it is answered. So looking at a
/// daily stores nothing about the learner.
pub(crate) fn id(date: Date) -> String {
    format!("{PREFIX}{date}")
}

pub(crate) fn date_in(attempt: &AttemptId) -> Option<&str> {
    attempt.as_str().strip_prefix(PREFIX)
}

pub(crate) fn date_of(game: &Game) -> Option<Date> {
    if let Game::Daily { number } = game { Some(dates::days_before(FIRST, 1 - number)) } else { None }
}

pub(crate) fn number(date: Date) -> i32 {
    (date - FIRST).get_days() + 1
}

/// Which of `choices` a date's turn falls on.
pub(crate) fn rotated<T: Copy>(choices: &[T], date: Date) -> Option<T> {
    choices.get((number(date) - 1).unsigned_abs() as usize % choices.len().max(1)).copied()
}

fn subject(date: Date) -> Subject {
    rotated(&Subject::ALL, date).unwrap_or(Subject::Maths)
}

/// A `YYYY-MM-DD` date that has begun somewhere, which it does first at UTC+14.
fn begun(text: &str, now: Timestamp) -> Result<Date, Refusal> {
    let date =
        Date::strptime("%F", text).ok().filter(|date| (FIRST..=offset(14).to_datetime(now).date()).contains(date));
    date.ok_or_else(|| RefusalKind::NotFound.because("There is no daily for that date."))
}

impl Service {
    /// The daily for a `YYYY-MM-DD` date, or for the caller's today.
    pub async fn daily(&self, caller: &Caller, date: Option<&str>) -> Result<Round> {
        Ok(self.daily_attempt(caller, date).await?.round(&self.forge.library().taxonomy))
    }

    /// What a link to a daily unfurls as. It is made from the date alone, so it can spoil nothing.
    pub fn daily_preview(&self, caller: &Caller, date: Option<&str>) -> Option<LinkPreview> {
        let date = date.map_or(Some(caller.today()), |date| begun(date, caller.now()).ok())?;
        let title = format!("Errata Daily No. {} · {}", number(date), subject(date).name());
        Some(LinkPreview { title, picture: format!("{}/daily/{date}/picture.png", caller.origin) })
    }

    pub async fn daily_picture(&self, date: &str) -> Result<Vec<u8>> {
        let date = begun(date, Timestamp::now())?;
        Ok(tokio::task::spawn_blocking(move || paper::daily_card(number(date), subject(date))).await??)
    }

    pub(crate) async fn daily_summary(&self, caller: &Caller) -> Result<DailySummary> {
        let attempt = self.daily_attempt(caller, None).await?;
        let correct = crowd::picks(&mut self.db.read().await?, &attempt).await?.correct;
        let (played, summary) = (attempt.is_answered(), attempt.summary());
        let (subject, topic, points) = (summary.subject, summary.topic, summary.points);
        Ok(DailySummary { number: number(caller.today()), subject, topic, played, points, correct })
    }

    /// A pupil whose class has been set this daily plays it as that work, since they have only one try.
    pub(crate) async fn daily_attempt(&self, caller: &Caller, date: Option<&str>) -> Result<Attempt> {
        let date = begun(&date.map_or_else(|| caller.today().to_string(), str::to_owned), caller.now())?;
        if let Some(for_class) = self.daily_for_class(caller, date).await? {
            return Ok(for_class);
        }
        if let Some(played) = Attempt::in_slot(&mut self.db.read().await?, &caller.learner, &id(date)).await? {
            return Ok(played);
        }
        let ((Json(challenge), void), game) = (self.pinned(date).await?, Game::Daily { number: number(date) });
        let mut attempt = Attempt::new(id(date).into(), &caller.learner, game, id(date), challenge);
        attempt.void = void;
        Ok(attempt)
    }

    /// The date's challenge, and whether it is void.
    pub(crate) async fn pinned(&self, date: Date) -> Result<(Json<Challenge>, bool)> {
        let find = move || sql("SELECT body, void FROM challenges WHERE id = $1").bind(id(date));
        if let Some(pinned) = find().optional(&mut self.db.read().await?).await? {
            return Ok(pinned);
        }
        let difficulty = rotated(&Difficulty::ALL[..2], date).unwrap_or(Difficulty::Beginner);
        let draw = || {
            self.forge.draw_fresh(subject(date), difficulty, &|topic| topic.ages == AgeBand::Lower, &mut rand::rng())
        };
        let challenge = self.first_sound(draw).await?;
        let challenge =
            challenge.ok_or_else(|| RefusalKind::Failed.because("The library has nothing for today’s daily."))?;
        // The challenge is named after the date, so of two replicas that draw at once, one draw is kept.
        let pin = self.db.write(move |tx| {
            Box::pin(async move {
                store_challenge(tx, &id(date), &challenge).await?;
                let pin = sql("INSERT INTO dailies (date, challenge_id) VALUES ($1, $2) ON CONFLICT DO NOTHING");
                pin.bind(date).bind(id(date)).run(tx).await?;
                find().one(tx).await
            })
        });
        pin.await
    }
}
