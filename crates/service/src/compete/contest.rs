//! A cohort's week at one tier, with its three matched sets.

use forge::QuizRequest;
use jiff::{SignedDuration, Timestamp};
use material::Question;
use model::compete::{ATTEMPTS, Tier};
use model::{ClassId, ContestId, RefusalKind, Topic};

use super::cohort::Cohort;
use super::{deck, not_found, sitting};
use crate::class::Class;
use crate::db::{Channel, Conn, Json, sql};
use crate::{Caller, Result, Service, dates};

const WEEK: SignedDuration = SignedDuration::from_hours(7 * 24);
/// How long after a week closes its questions are still avoided.
const REMEMBERED: SignedDuration = SignedDuration::from_hours(28 * 24);
/// Of this many quizzes, the one that repeats least is kept.
const DRAFTS: usize = 4;

#[derive(Clone, sqlx::FromRow)]
pub(super) struct Contest {
    #[sqlx(try_from = "String")]
    pub id: ContestId,
    #[sqlx(try_from = "String")]
    pub class_id: ClassId,
    pub tier: Json<Tier>,
    pub week: i64,
    closes_at: i64,
}

impl Contest {
    pub async fn find(conn: &mut Conn, id: &ContestId) -> Result<Self> {
        let find = sql("SELECT id, class_id, tier, week, closes_at FROM contests WHERE id = $1");
        Ok(find.bind(id).optional(conn).await?.ok_or_else(not_found)?)
    }

    /// The latest, up to and including `week`.
    pub async fn latest(conn: &mut Conn, cohort: &ClassId, tier: Tier, week: Option<i64>) -> Result<Option<Self>> {
        let latest = sql(
            "SELECT id, class_id, tier, week, closes_at FROM contests WHERE class_id = $1 AND tier = $2 AND week <= $3
                          ORDER BY week DESC LIMIT 1",
        );
        latest.bind(cohort).bind_json(&tier)?.bind(week.unwrap_or(i64::MAX)).optional(conn).await
    }

    pub fn closes(&self) -> Timestamp {
        dates::instant(self.closes_at)
    }

    /// Whether its keys may be shown: it has closed, and nobody is still answering.
    pub async fn is_over(&self, conn: &mut Conn, now: Timestamp) -> Result<bool> {
        let pending =
            sql("SELECT id FROM sittings WHERE contest_id = $1 AND finished_at IS NULL LIMIT 1").bind(&self.id);
        Ok(self.closes() <= now && pending.optional::<(String,)>(conn).await?.is_none())
    }

    /// The questions of contests that were open beside this one, and still are. Their keys must wait.
    pub async fn still_in_play(&self, conn: &mut Conn, now: Timestamp) -> Result<Vec<Question>> {
        asked_between(conn, &self.class_id, now, self.closes(), self.id.as_str()).await
    }

    pub async fn sets(&self, conn: &mut Conn) -> Result<Vec<Vec<Question>>> {
        Ok(sql("SELECT sets FROM contests WHERE id = $1").bind(&self.id).one::<(Json<_>,)>(conn).await?.0.0)
    }
}

/// The questions of a cohort's contests that close after one time and opened before another, the latest first.
async fn asked_between(
    conn: &mut Conn,
    cohort: &ClassId,
    closes_after: Timestamp,
    opened_by: Timestamp,
    except: &str,
) -> Result<Vec<Question>> {
    let sets = sql("SELECT sets FROM contests WHERE class_id = $1 AND closes_at > $2 AND opened_at < $3 AND id <> $4
                    ORDER BY closes_at DESC, id LIMIT 16");
    let sets =
        sets.bind(cohort).bind(closes_after).bind(opened_by).bind(except).all::<(Json<Vec<Vec<_>>>,)>(conn).await?;
    Ok(sets.into_iter().flat_map(|(Json(sets),)| sets).flatten().collect())
}

impl Service {
    /// The first student to start opens a week, and its seven days run from then.
    pub(super) async fn open_contest(&self, cohort: &Cohort, tier: Tier, week: i64, now: Timestamp) -> Result<Contest> {
        // A whole class presses Start at once, and only one of them need draw the questions.
        let _turn = self.opening.lock().await;
        let latest = Contest::latest(&mut self.db.read().await?, &cohort.id, tier, None).await?;
        if let Some(just_opened) = latest.filter(|latest| latest.week >= week) {
            return Ok(just_opened);
        }
        let recent = asked_between(&mut self.db.read().await?, &cohort.id, now - REMEMBERED, now, "").await?;
        let (from_library, cohort) = (self.library_sets(cohort, tier, &recent)?, cohort.clone());
        let open = self.db.write(move |tx| {
            Box::pin(async move {
                // It is named after its week, so of two that are opened at once, one is kept.
                let id = ContestId::new(format!("{}-{}-{week}", cohort.id, tier.id()));
                cohort.store(tx).await?;
                Cohort::lock(tx, &cohort.id).await?;
                let from_deck = deck::draw(tx, &cohort.id, tier).await?;
                let insert = sql("INSERT INTO contests (id, class_id, tier, week, opened_at, closes_at, sets)
                                  VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING");
                let insert = insert.bind(&id).bind(&cohort.id).bind_json(&tier)?.bind(week).bind(now).bind(now + WEEK);
                if insert.bind_json(from_deck.as_ref().unwrap_or(&from_library))?.run(tx).await? > 0 {
                    let families = from_deck.into_iter().flatten().flatten().map(|question| question.family).collect();
                    deck::mark_used(tx, &cohort.id, &id, families).await?;
                }
                Contest::find(tx, &id).await
            })
        });
        open.await
    }

    /// From the class's chosen topics if they hold enough, and otherwise from all that suit its year.
    fn library_sets(&self, cohort: &Cohort, tier: Tier, avoid: &[Question]) -> Result<Vec<Vec<Question>>> {
        let chosen = &cohort.settings.topics;
        let is_narrowed = |topic: &Topic| {
            chosen.iter().filter_map(|id| self.forge.library().topic(id)).any(|each| each.subject == topic.subject)
        };
        let draw = |allows: &dyn Fn(&Topic) -> bool| {
            let request = QuizRequest {
                subjects: cohort.settings.subjects(),
                allows,
                difficulties: &tier.difficulties(),
                sets: ATTEMPTS,
            };
            let is_stale = |question: &&Question| avoid.iter().any(|asked| asked.overlaps(question));
            let repeats = |sets: &Vec<Vec<Question>>| sets.iter().flatten().filter(is_stale).count();
            let mut best = self.forge.quiz(&request, &mut rand::rng())?;
            for _ in 1..DRAFTS {
                if repeats(&best) == 0 {
                    break;
                }
                best = [best].into_iter().chain(self.forge.quiz(&request, &mut rand::rng())).min_by_key(repeats)?;
            }
            Some(best)
        };
        let sets = draw(&|topic| if is_narrowed(topic) { chosen.contains(&topic.id) } else { cohort.suits(topic) });
        let sets = sets.or_else(|| draw(&|topic| cohort.suits(topic)));
        Ok(sets.ok_or_else(|| RefusalKind::Failed.because("The library has too few questions for this contest."))?)
    }

    /// Ends the week now, so that the worked answers can be shown. Pending attempts are scored as they stand.
    pub async fn release_contest(&self, caller: &Caller, id: &ContestId) -> Result<()> {
        let contest = Contest::find(&mut self.db.read().await?, id).await?;
        Class::taught(&mut self.db.read().await?, caller, &contest.class_id).await?;
        let close =
            sql("UPDATE contests SET closes_at = $2 WHERE id = $1 AND closes_at > $2").bind(id).bind(caller.now());
        let close = self.db.write(|tx| {
            Box::pin(async move {
                Cohort::lock(tx, &contest.class_id).await?;
                close.run(tx).await?;
                Channel::Board(&contest.class_id).announce(tx).await
            })
        });
        close.await?;
        let pending = sql("SELECT id FROM sittings WHERE contest_id = $1 AND finished_at IS NULL").bind(id);
        let pending = pending.all::<(String,)>(&mut self.db.read().await?).await?;
        for (id,) in pending {
            let now = caller.now();
            self.db.write(move |tx| Box::pin(sitting::cut_short(tx, id.into(), now, i64::MAX))).await?;
        }
        Ok(())
    }
}
