//! Past dailies, a month at a time.

use std::collections::HashMap;

use jiff::civil::Date;
use model::RefusalKind;
use model::daily::{Archive, PastDaily};

use super::{FIRST, id, number, subject};
use crate::db::sql;
use crate::{Caller, Result, Service, dates};

impl Service {
    /// For a `YYYY-MM` month, or the caller's own.
    pub async fn archive(&self, caller: &Caller, month: Option<&str>) -> Result<Archive> {
        let open = FIRST..=caller.today();
        let first =
            month.map_or(Ok(caller.today().first_of_month()), |month| Date::strptime("%F", format!("{month}-01")));
        let first = first.ok().filter(|first| open.contains(first));
        let first = first.ok_or_else(|| RefusalKind::NotFound.because("There are no dailies for that month."))?;
        let last = first.last_of_month().min(caller.today());

        let played = sql("SELECT slot, points FROM attempts WHERE learner_id = $1 AND slot BETWEEN $2 AND $3");
        let played = played.bind(&caller.learner).bind(id(first)).bind(id(last));
        let played: HashMap<String, Option<i64>> = played.all(&mut self.db.read().await?).await?.into_iter().collect();
        let daily = |date| PastDaily {
            number: number(date),
            date: date.to_string(),
            day: dates::short(date),
            subject: subject(date),
            played: played.contains_key(&id(date)),
            points: played.get(&id(date)).copied().flatten(),
        };
        let month_of = |date: Date| open.contains(&date).then(|| date.strftime("%Y-%m").to_string());
        Ok(Archive {
            name: first.strftime("%B %Y").to_string(),
            dailies: (0..last.day().into()).map(|back| daily(dates::days_before(last, back))).collect(),
            earlier: month_of(dates::days_before(first, 1)),
            later: month_of(dates::days_before(first.last_of_month(), -1)),
        })
    }
}
