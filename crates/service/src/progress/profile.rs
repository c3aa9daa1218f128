//! What Me shows.

use std::collections::HashMap;

use model::progress::{Activity, HEATMAP_DAYS, History, PointsHistory, Profile, Rating};
use model::{AttemptId, ErrorTypeId};

use super::figures;
use crate::catch::Attempt;
use crate::db::{Conn, sql};
use crate::learner::{Learner, achievements, days, ratings};
use crate::{Caller, Result, Service, dates};

const RECENT: i64 = 5;
const HISTORY_PAGE: usize = 50;
/// More than a phone's chart can tell apart.
const CHART_POINTS: usize = 120;

impl Service {
    pub async fn profile(&self, caller: &Caller) -> Result<Profile> {
        let (conn, learner, taxonomy) = (&mut self.db.read().await?, &caller.learner, &self.forge.library().taxonomy);
        let rating = |(subject, error_type, rating): (String, String, i64)| {
            let unknown = if error_type == ErrorTypeId::CLEAN { "No mistake" } else { &error_type };
            let name = taxonomy.get(&error_type).map_or(unknown, |known| &known.name).to_owned();
            Some(Rating { subject: subject.parse().ok()?, name, rating })
        };
        Ok(Profile {
            me: Learner::find(conn, learner).await?.me(),
            streak: days::streak(conn, learner, caller.today()).await?,
            points: points_history(conn, caller).await?,
            activity: activity(conn, caller).await?,
            figures: figures::of_learner(conn, learner, None, taxonomy).await?,
            ratings: ratings::all(conn, learner).await?.into_iter().filter_map(rating).collect(),
            achievements: achievements::earned(conn, learner).await?,
            recent: Attempt::answered(conn, learner, None, RECENT).await?.into_iter().map(Attempt::summary).collect(),
        })
    }

    pub async fn history(&self, caller: &Caller, after: Option<&AttemptId>) -> Result<History> {
        let page =
            Attempt::answered(&mut self.db.read().await?, &caller.learner, after, HISTORY_PAGE as i64 + 1).await?;
        let more_after = (page.len() > HISTORY_PAGE).then(|| page[HISTORY_PAGE - 1].id.clone());
        Ok(History { attempts: page.into_iter().take(HISTORY_PAGE).map(Attempt::summary).collect(), more_after })
    }
}

async fn points_history(conn: &mut Conn, caller: &Caller) -> Result<PointsHistory> {
    // The ledger in equal stretches, each with its sum.
    let stretches = sql("SELECT CAST(SUM(change) AS BIGINT) FROM
                         (SELECT change, NTILE(CAST($2 AS INTEGER)) OVER (ORDER BY at) AS stretch
                          FROM ledger WHERE learner_id = $1) AS entries GROUP BY stretch ORDER BY stretch");
    let stretches: Vec<(i64,)> = stretches.bind(&caller.learner).bind(CHART_POINTS as i64).all(conn).await?;
    let totals = stretches.iter().scan(0, |total, (change,)| {
        *total += change;
        Some(*total)
    });
    let first = sql("SELECT MIN(answered_at) FROM attempts WHERE learner_id = $1").bind(&caller.learner);
    let first = first.one::<(Option<i64>,)>(conn).await?.0.map_or(caller.now(), dates::instant);
    Ok(PointsHistory {
        totals: [0].into_iter().chain(totals).collect(),
        since: dates::long(caller.zone().to_datetime(first).date()),
    })
}

async fn activity(conn: &mut Conn, caller: &Caller) -> Result<Activity> {
    let day = |back: usize| dates::days_before(caller.today(), back as i32);
    let first = day(HEATMAP_DAYS - 1);
    let counts =
        sql("SELECT local_date, COUNT(*) FROM attempts WHERE learner_id = $1 AND local_date >= $2 GROUP BY local_date");
    let counts: HashMap<String, i64> = counts.bind(&caller.learner).bind(first).all(conn).await?.into_iter().collect();
    let answers = (0..HEATMAP_DAYS).rev().map(|back| counts.get(&day(back).to_string()).copied().unwrap_or(0));
    Ok(Activity { answers: answers.collect(), first_weekday: dates::weekday(first).into(), since: dates::long(first) })
}
