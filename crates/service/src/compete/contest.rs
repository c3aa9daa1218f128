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

    pub async fn sets(&self, conn: &mut Conn) -> Result<Vec<Vec<Question>>> {
        Ok(sql("SELECT sets FROM contests WHERE id = $1").bind(&self.id).one::<(Json<_>,)>(conn).await?.0.0)
    }
}

impl Service {
    /// This week's contest. The first student to start opens it, and its seven days run from then.
    pub(super) async fn current_contest(&self, cohort: &Cohort, tier: Tier, now: Timestamp) -> Result<Contest> {
        let latest = Contest::latest(&mut self.db.read().await?, &cohort.id, tier, None).await?;
        let week = match latest {
            Some(open) if now < open.closes() => return Ok(open),
            latest => latest.map_or(1, |closed| closed.week + 1),
        };
        let (from_library, cohort) = (self.library_sets(cohort, tier)?, cohort.clone());
        let open = self.db.write(move |tx| {
            Box::pin(async move {
                // It is named after its week, so of two that are opened at once, one is kept.
                let id = ContestId::new(format!("{}-{}-{week}", cohort.id, tier.id()));
                cohort.store(tx).await?;
                sql("UPDATE classes SET version = version + 1 WHERE id = $1").bind(&cohort.id).run(tx).await?;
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
    fn library_sets(&self, cohort: &Cohort, tier: Tier) -> Result<Vec<Vec<Question>>> {
        let chosen = &cohort.settings.topics;
        let is_narrowed = |topic: &Topic| {
            chosen.iter().filter_map(|id| self.forge.library().topic(id)).any(|each| each.subject == topic.subject)
        };
        let draw = |allows: &dyn Fn(&Topic) -> bool| {
            let request =
                QuizRequest { subjects: cohort.subjects(), allows, difficulties: &tier.difficulties(), sets: ATTEMPTS };
            self.forge.quiz(&request, &mut rand::rng())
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
