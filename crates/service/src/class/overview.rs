//! A class's own page: its work, and what fools it.

use std::collections::HashMap;

use jiff::civil::Date;
use model::class::{Overview, Trend};
use model::report::Tally;
use model::{ClassId, ErrorTypeId};

use super::assignment::Assignment;
use super::{Class, seats};
use crate::db::{Conn, sql};
use crate::progress::class_answers;
use crate::{Caller, Result, Service, dates};

const WEEKS: usize = 6;
const TYPES_SHOWN: usize = 5;

impl Service {
    pub async fn overview(&self, caller: &Caller, class: &ClassId) -> Result<Overview> {
        let class = self.taught(caller, class).await?;
        self.set_daily_unless_resting(&class, caller.now()).await?;
        let conn = &mut self.db.read().await?;
        let started = sql("SELECT assignment_id, COUNT(DISTINCT seat_id)
                           FROM assignments JOIN tasks ON assignment_id = assignments.id JOIN attempts ON task_id = tasks.id
                           WHERE assignments.class_id = $1
                           AND seat_id || '' IN (SELECT id FROM seats WHERE class_id = $1 AND NOT removed)
                           GROUP BY assignment_id");
        let started: HashMap<String, i64> = started.bind(&class.id).all(conn).await?.into_iter().collect();
        let summary = |each: &Assignment| each.summary(&class, started.get(each.id.as_str()).copied().unwrap_or(0));
        let open_cases = sql("SELECT COUNT(DISTINCT fingerprint) FROM reports WHERE class_id = $1 AND upheld IS NULL");
        Ok(Overview {
            class: class.summary(conn).await?,
            pupils: seats::present(conn, &class.id).await?.len() as i64,
            assignments: Assignment::all(conn, &class.id).await?.iter().map(summary).collect(),
            fooled_by: self.trends(conn, &class, class.clock(caller.now()).date()).await?,
            open_cases: open_cases.bind(&class.id).one::<(i64,)>(conn).await?.0,
        })
    }

    /// The planted types with the most wrong answers.
    async fn trends(&self, conn: &mut Conn, class: &Class, today: Date) -> Result<Vec<Trend>> {
        let rows = sql(concat!(
            "SELECT error_type, local_date, COUNT(*), COUNT(CASE WHEN correct THEN 1 END) ",
            class_answers!(),
            " GROUP BY error_type, local_date"
        ));
        let rows = rows.bind(&class.id).bind(dates::days_before(today, 7 * WEEKS as i32 - 1)).bind(&class.teacher_id);
        let mut by_type = HashMap::<String, [Tally; WEEKS]>::new();
        for (error_type, date, of, count) in rows.all::<(String, String, i64, i64)>(conn).await? {
            let weeks_ago = date.parse().map_or(0, |date: Date| (today - date).get_days().max(0) as usize / 7);
            let week = &mut by_type.entry(error_type).or_default()[(WEEKS - 1).saturating_sub(weeks_ago)];
            *week = [*week, Tally { count, of }].into_iter().sum();
        }
        by_type.remove(ErrorTypeId::CLEAN);
        let name = |id: String| self.forge.library().taxonomy.get(&id).map_or(id, |known| known.name.clone());
        let misses = |trend: &Trend| trend.weeks.iter().map(|week| week.of - week.count).sum::<i64>();
        let trends = by_type.into_iter().map(|(id, weeks)| Trend { name: name(id), weeks: weeks.into() });
        let mut trends: Vec<_> = trends.filter(|trend| misses(trend) > 0).collect();
        trends.sort_by_cached_key(|trend| (-misses(trend), trend.name.clone()));
        trends.truncate(TYPES_SHOWN);
        Ok(trends)
    }
}
