//! The day streak. It is worked out afresh from the days that counted, so nothing has to run at midnight.

use jiff::civil::Date;
use jiff::{SignedDuration, ZonedDateTime};
use model::days::{RestDays, Streak};

/// A streak starts with this many freezes, and never holds more.
const FREEZES: u32 = 2;
const DAYS_PER_FREEZE: u32 = 7;
/// How far into a day a game begun the day before may run.
const GRACE: SignedDuration = SignedDuration::from_hours(1);

/// The streak as it stands on `today`, which is not missed until it is over.
///
/// `counted` is ascending and distinct. Each day comes with the rest days in force when it was earned, which apply to
/// the gap before it, so changing them never rewrites the past. `rest` applies to the gap since the last one.
pub fn streak(counted: &[(Date, RestDays)], today: Date, rest: RestDays) -> Streak {
    let mut chain = Chain::NEW;
    let mut longest = 0;
    let mut last = None;
    for &(day, rest) in counted {
        chain = chain.across(last, day, rest).lengthened();
        longest = longest.max(chain.days);
        last = Some(day);
    }
    let Chain { days, freezes } = chain.across(last, today, rest);
    // After travel westward, today need not be the last day that counted.
    let today_counts = counted.binary_search_by_key(&today, |&(day, _)| day).is_ok();
    Streak { days, longest, freezes, today_counts }
}

/// The date that a game finished at `now` counts for: yesterday, if it was begun then and only just ran over.
pub fn day_earned(begun: Date, now: &ZonedDateTime) -> Date {
    let today = now.date();
    let begun_yesterday = today.yesterday().is_ok_and(|yesterday| yesterday == begun);
    let in_grace = now.start_of_day().is_ok_and(|start| now.duration_since(&start) < GRACE);
    if begun_yesterday && in_grace { begun } else { today }
}

/// One unbroken streak.
#[derive(Clone, Copy)]
struct Chain {
    days: u32,
    freezes: u32,
}

impl Chain {
    const NEW: Self = Self { days: 0, freezes: FREEZES };

    fn lengthened(self) -> Self {
        let days = self.days + 1;
        let earned = u32::from(days.is_multiple_of(DAYS_PER_FREEZE));
        Self { days, freezes: (self.freezes + earned).min(FREEZES) }
    }

    /// What is left after no play strictly between `last` and `next`.
    fn across(self, last: Option<Date>, next: Date, rest: RestDays) -> Self {
        let missed = last.map_or(0, |last| missed_between(last, next, rest));
        self.freezes.checked_sub(missed).map_or(Self::NEW, |freezes| Self { freezes, ..self })
    }
}

/// How many days strictly between two dates are not rest days. None are, if the dates are the wrong way round.
fn missed_between(last: Date, next: Date, rest: RestDays) -> u32 {
    let gap = u32::try_from(next.duration_since(last).as_hours() / 24 - 1).unwrap_or(0);
    let weekday = last.weekday().to_monday_zero_offset().unsigned_abs();
    let missed_in_first =
        |days| (1..=7).take(days).map(|ahead| u32::from(!rest.contains((weekday + ahead) % 7))).sum::<u32>();
    gap / 7 * missed_in_first(7) + missed_in_first((gap % 7) as usize)
}

#[cfg(test)]
mod tests;
