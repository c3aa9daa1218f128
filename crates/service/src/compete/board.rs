//! A contest's board, and what its students and its teacher are shown beside it.

use std::collections::HashSet;

use model::compete::{ATTEMPTS, BoardRow, ContestView, Role, Tier, Week};
use model::{ClassId, SeatId};

use super::cohort::{Cohort, Standing};
use super::contest::Contest;
use super::sitting::Record;
use super::{credits, not_found, start};
use crate::class::present_seats;
use crate::db::{Conn, sql};
use crate::{Caller, Result, Service};

/// A class is listed whole.
const STARTER_ROWS: usize = 50;
const CLASS_ROWS: usize = 300;

/// Each seat's best score. A tie goes to whoever reached it first.
async fn board(conn: &mut Conn, cohort: &Cohort, contest: &Contest, own: Option<&SeatId>) -> Result<Vec<BoardRow>> {
    let rows = if cohort.class.is_some() { CLASS_ROWS } else { STARTER_ROWS };
    let best = sql("SELECT seat_id, score, COALESCE(CASE WHEN $2 AND is_public THEN username END, nickname, '')
                    FROM sittings JOIN seats ON seats.id = seat_id JOIN learners ON learners.id = learner_id
                    WHERE contest_id = $1 AND finished_at IS NOT NULL AND NOT flagged AND NOT removed
                    ORDER BY score DESC, finished_at, sittings.id LIMIT $3");
    let best = best.bind(&contest.id).bind(cohort.class.is_none()).bind((ATTEMPTS * rows) as i64);
    let mut listed = HashSet::new();
    let best =
        best.all::<(String, i64, String)>(conn).await?.into_iter().filter(|(seat, ..)| listed.insert(seat.clone()));
    let row = |(seat, score, name)| BoardRow { name, score, is_you: own.is_some_and(|own| own.as_str() == seat) };
    Ok(best.take(rows).map(row).collect())
}

impl Service {
    /// For an earlier `week`, or else the current one.
    pub async fn contest(
        &self,
        caller: &Caller,
        cohort: &ClassId,
        tier: Tier,
        week: Option<i64>,
    ) -> Result<ContestView> {
        let conn = &mut self.db.read().await?;
        let (cohort, standing) = Cohort::open(conn, &caller.learner, cohort).await?;
        let latest = Contest::latest(conn, &cohort.id, tier, week).await?;
        let (contest, earlier) = match latest {
            Some(closed) if week.is_none() && closed.closes() <= caller.now() => (None, Some(closed.week)),
            Some(contest) => (Some(contest.clone()), Some(contest.week - 1).filter(|&earlier| earlier > 0)),
            None if week.is_some() => return Err(not_found().into()),
            None => (None, None),
        };
        let id = contest.as_ref().map_or("", |contest| contest.id.as_str());
        let (role, seat, extra_time) = match standing {
            Standing::Student { seat, extra_time } => {
                let own = sql("SELECT * FROM sittings WHERE seat_id = $2 AND contest_id = $1
                               UNION SELECT * FROM sittings WHERE learner_id = $3 AND contest_id = $1 ORDER BY id");
                let own: Vec<Record> =
                    own.bind(id).bind(seat.as_ref().map(SeatId::as_str)).bind(&caller.learner).all(conn).await?;
                let fee = credits::fee(conn, &caller.learner, self.limits.default_plan).await?;
                (Role::Student { sittings: own.iter().map(Record::summary).collect(), fee }, seat, extra_time)
            }
            Standing::Teacher => {
                let seats = present_seats(conn, &cohort.id).await?;
                let mut all: Vec<Record> =
                    sql("SELECT * FROM sittings WHERE contest_id = $1 ORDER BY id").bind(id).all(conn).await?;
                all.retain(|sitting| seats.iter().any(|seat| seat.id.as_str() == sitting.seat_id));
                let of = |seat: &SeatId| {
                    all.iter().filter(|each| each.seat_id == seat.as_str()).map(Record::summary).collect()
                };
                let pupils = seats.iter().map(|seat| (seat.label(), of(&seat.id))).collect();
                (
                    Role::Teacher { pupils, topics: rules::contest::by_topic(all.iter().map(|each| &each.progress.0)) },
                    None,
                    0,
                )
            }
        };
        let board = match &contest {
            Some(contest) => board(conn, &cohort, contest, seat.as_ref()).await?,
            None => Vec::new(),
        };
        let week = contest.map(|contest| Week {
            closes: cohort.moment(caller, contest.closes()),
            is_open: caller.now() < contest.closes(),
            contest: contest.id,
        });
        Ok(ContestView {
            cohort: cohort.summary(),
            tier,
            seconds: start::seconds(tier, extra_time),
            week,
            earlier,
            board,
            role,
        })
    }

    /// Whether the caller may follow a cohort's boards.
    pub(crate) async fn ensure_in_cohort(&self, caller: &Caller, cohort: &ClassId) -> Result<()> {
        Cohort::open(&mut self.db.read().await?, &caller.learner, cohort).await.map(drop)
    }
}
