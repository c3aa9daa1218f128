use jiff::civil::date;
use jiff::{Timestamp, ToSpan};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::*;

const MONDAY: Date = date(2027, 1, 4);
const PARIS: &str = "Europe/Paris";
const TOKYO: &str = "Asia/Tokyo";

fn no_rest() -> RestDays {
    RestDays::default()
}

/// Days, longest and freezes for a diary that runs from a Monday to today, with an `x` for each day played.
fn after(diary: &str, rest: RestDays) -> (u32, u32, u32) {
    let days: Vec<_> = MONDAY.series(1.day()).zip(diary.chars()).collect();
    let counted: Vec<_> = days.iter().filter(|(_, entry)| *entry == 'x').map(|&(day, _)| (day, rest)).collect();
    let streak = streak(&counted, days.last().unwrap().0, rest);
    assert_eq!(streak.today_counts, diary.ends_with('x'));
    (streak.days, streak.longest, streak.freezes)
}

fn at(instant: &str, zone: &str) -> ZonedDateTime {
    instant.parse::<Timestamp>().unwrap().in_tz(zone).unwrap()
}

#[test]
fn each_missed_day_spends_a_freeze_and_the_third_ends_the_streak() {
    let diaries = [".", "xxx", "xxx.", "xxx..", "xxx...", "xxx....", "xxx..x", "xxx...x", "x.x.x.x"];
    assert_eq!(
        diaries.map(|diary| after(diary, no_rest())),
        [(0, 0, 2), (3, 3, 2), (3, 3, 2), (3, 3, 1), (3, 3, 0), (0, 3, 2), (4, 4, 0), (1, 3, 2), (1, 3, 2)]
    );
}

#[test]
fn every_seventh_day_earns_a_freeze_back_up_to_two() {
    let diaries = ["x..xxxxx", "x..xxxxxx", "x..xxxxxxxxxxxxx", "xxxxxxx"];
    assert_eq!(diaries.map(|diary| after(diary, no_rest())), [(6, 6, 0), (7, 7, 1), (14, 14, 2), (7, 7, 2)]);
}

#[test]
fn a_rest_day_is_free_to_miss_and_counts_if_played() {
    let diaries = ["xxxxx..x", "xxxxxx.x", "xxxx....x"];
    assert_eq!(diaries.map(|diary| after(diary, RestDays::WEEKEND)), [(6, 6, 2), (7, 7, 2), (5, 5, 0)]);
}

#[test]
fn a_change_of_rest_days_leaves_the_past_alone() {
    let (friday, monday) = (date(2027, 1, 8), date(2027, 1, 11));
    let freezes = |then, now| streak(&[(friday, now), (monday, then)], monday, now).freezes;
    assert_eq!([freezes(RestDays::WEEKEND, no_rest()), freezes(no_rest(), RestDays::WEEKEND)], [2, 0]);
}

#[test]
fn a_gap_of_millennia_ends_a_streak_unless_every_day_is_rest() {
    let days = |rest| streak(&[(Date::MIN, rest)], Date::MAX, rest).days;
    assert_eq!([no_rest(), RestDays::WEEKEND, RestDays::EVERY_DAY].map(days), [0, 0, 1]);
}

#[test]
fn a_game_that_just_runs_over_midnight_counts_for_the_day_it_began() {
    let earned = |begun, now| day_earned(date(2027, 1, begun), &at(now, PARIS)).day();
    assert_eq!(earned(4, "2027-01-04T23:59+01:00"), 4);
    assert_eq!(earned(4, "2027-01-05T00:01+01:00"), 4);
    assert_eq!(earned(4, "2027-01-05T01:00+01:00"), 5);
    assert_eq!([3, 5, 6].map(|begun| earned(begun, "2027-01-05T00:01+01:00")), [5, 5, 5]);
}

#[test]
fn the_grace_is_one_real_hour_when_the_clocks_change() {
    let starts_of_days = [
        (PARIS, "2026-03-29T00:00+01:00"),
        (PARIS, "2026-03-30T00:00+02:00"),
        (PARIS, "2026-10-25T00:00+02:00"),
        (PARIS, "2026-10-26T00:00+01:00"),
        // Havana skips the hour after midnight in March, and has it twice in November.
        ("America/Havana", "2025-03-09T01:00-04:00"),
        ("America/Havana", "2025-11-02T00:00-04:00"),
        // Santiago has the hour before midnight twice.
        ("America/Santiago", "2025-04-06T00:00-04:00"),
    ];
    for (zone, start) in starts_of_days {
        let start = at(start, zone);
        let (yesterday, today) = (start.date().yesterday().unwrap(), start.date());
        let earned = [-1, 0, 59, 60, 90].map(|minutes| day_earned(yesterday, &(&start + minutes.minutes())));
        assert_eq!(earned, [yesterday, yesterday, yesterday, today, today], "{start}");
    }
}

#[test]
fn a_trip_from_paris_to_tokyo_and_back_costs_only_the_day_lost_in_the_air() {
    let games = [("2027-01-04T20:00Z", PARIS), ("2027-01-05T22:00Z", TOKYO), ("2027-01-06T17:00Z", TOKYO)];
    let counted = games.map(|(instant, zone)| (at(instant, zone).date(), no_rest()));
    assert_eq!(counted.map(|(day, _)| day.day()), [4, 6, 7]);

    let in_paris = |instant| streak(&counted, at(instant, PARIS).date(), no_rest());
    let kept = Streak { days: 3, longest: 3, freezes: 1, today_counts: true };
    assert_eq!(in_paris("2027-01-06T22:00Z"), kept);
    assert_eq!(in_paris("2027-01-07T12:00Z"), kept);
    assert_eq!(in_paris("2027-01-08T12:00Z"), Streak { today_counts: false, ..kept });
}

#[test]
fn a_streak_agrees_with_living_through_each_day() {
    let mut rng = Pcg64Mcg::seed_from_u64(1);
    for _ in 0..300 {
        let rest = RestDays::from_bits(rng.random_range(0..128));
        let keenness = rng.random_range(0.05..1.0);
        let (mut days, mut longest, mut freezes) = (0, 0, 2);
        let mut counted = Vec::new();
        for (today, weekday) in MONDAY.series(1.day()).zip((0..7).cycle()).take(60) {
            let today_counts = rng.random_bool(keenness);
            if today_counts {
                counted.push((today, rest));
                days += 1;
                longest = longest.max(days);
                freezes += u32::from(days % 7 == 0 && freezes < 2);
            }
            assert_eq!(streak(&counted, today, rest), Streak { days, longest, freezes, today_counts }, "{counted:?}");
            if !today_counts && !rest.contains(weekday) {
                (days, freezes) = if days > 0 && freezes > 0 { (days, freezes - 1) } else { (0, 2) };
            }
        }
    }
}
