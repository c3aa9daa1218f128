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

/// Each player's best score. A tie goes to whoever reached it first. A class's other pupils follow.
async fn board(conn: &mut Conn, cohort: &Cohort, contest: &str, own: Option<&SeatId>) -> Result<Vec<BoardRow>> {
    let limit = if cohort.class.is_some() { CLASS_ROWS } else { STARTER_ROWS };
    let best =
        sql("SELECT seat_id, learner_id, score, COALESCE(CASE WHEN $2 AND is_public THEN username END, nickname, '')
                    FROM sittings JOIN seats ON seats.id = seat_id JOIN learners ON learners.id = learner_id
                    WHERE contest_id = $1 AND finished_at IS NOT NULL AND ranked AND NOT flagged AND NOT removed
                    ORDER BY score DESC, finished_at, sittings.id LIMIT $3");
    let best = best.bind(contest).bind(cohort.class.is_none()).bind((ATTEMPTS * limit) as i64);
    let row = |seat: &str, name, score| BoardRow { name, score, is_you: own.is_some_and(|own| own.as_str() == seat) };
    // One seat may have two learners in it, and one learner may have had two seats.
    let (mut rows, mut listed) = (Vec::new(), HashSet::new());
    for (seat, learner, score, name) in best.all::<(String, String, i64, String)>(conn).await? {
        if listed.insert(seat.clone()) & listed.insert(learner) && rows.len() < limit {
            rows.push(row(&seat, name, Some(score)));
        }
    }
    if cohort.class.is_some() {
        let waiting =
            present_seats(conn, &cohort.id).await?.into_iter().filter(|seat| !listed.contains(seat.id.as_str()));
        let mut waiting: Vec<_> =
            waiting.filter_map(|seat| Some(row(seat.id.as_str(), seat.nickname?, None))).collect();
        // The register's order would hint at real names.
        waiting.sort_by_cached_key(|row| row.name.to_lowercase());
        rows.extend(waiting);
    }
    Ok(rows)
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
                let own = Record::counted(conn, id, seat.as_ref(), &caller.learner).await?;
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
        let board = board(conn, &cohort, id, seat.as_ref()).await?;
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
