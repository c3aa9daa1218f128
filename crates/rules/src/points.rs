//! What an answer is worth.

use model::Difficulty;
use model::catch::Grade;

/// A mark as a whole percentage.
pub fn percent(mark: f64) -> i64 {
    (mark.clamp(0.0, 1.0) * 100.0).round() as i64
}

pub fn grade(overall: f64) -> Grade {
    match percent(overall) {
        60.. => Grade::Correct,
        40.. => Grade::Partial,
        30.. => Grade::Weak,
        _ => Grade::Missed,
    }
}

/// The points for an overall mark. The worst answer costs 60.
pub fn for_answer(overall: f64, difficulty: Difficulty) -> i64 {
    let p = percent(overall);
    // In sixths, so that the one truncation comes at the end.
    let base = match grade(overall) {
        Grade::Correct => 6 * p,
        Grade::Partial => 3 * (p - 20),
        Grade::Weak => 3 * (p - 40),
        Grade::Missed => 11 * p - 360,
    };
    let share = match difficulty {
        Difficulty::Beginner => 33,
        Difficulty::Intermediate => 66,
        Difficulty::Advanced => 100,
    };
    base * share / 600
}

/// How much of `points` a total can take, given that it stops at 0.
pub fn change(total: i64, points: i64) -> i64 {
    points.max(-total)
}

/// What is owed when an answer that was worth `before`, and moved the total by `applied`, becomes worth `now`.
/// A loss that was forgiven because the total stopped at 0 stays forgiven.
pub fn revision(before: i64, applied: i64, now: i64) -> i64 {
    if now > before { (now - applied).max(0) } else { now - before }
}

/// Correct answers in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Run {
    pub current: i64,
    pub longest: i64,
}

impl Run {
    #[must_use]
    pub fn after(self, grade: Grade) -> Self {
        let current = if grade == Grade::Correct { self.current + 1 } else { 0 };
        Self { current, longest: self.longest.max(current) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_follow_the_published_table() {
        let overalls = [1.0, 0.75, 0.6, 0.5, 0.4, 0.3, 0.0];
        let row = |difficulty| overalls.map(|overall| for_answer(overall, difficulty));
        assert_eq!(row(Difficulty::Beginner), [33, 24, 19, 4, 3, -1, -19]);
        assert_eq!(row(Difficulty::Intermediate), [66, 49, 39, 9, 6, -3, -39]);
        assert_eq!(row(Difficulty::Advanced), [100, 75, 60, 15, 10, -5, -60]);
    }

    #[test]
    fn a_better_answer_never_earns_less_and_none_costs_over_70() {
        for difficulty in Difficulty::ALL {
            let points: Vec<_> = (0..=100).map(|p| for_answer(f64::from(p) / 100.0, difficulty)).collect();
            assert!(points.is_sorted() && points[0] >= -70, "{points:?}");
        }
    }

    #[test]
    fn a_total_stops_at_zero() {
        assert_eq!([change(10, -39), change(0, -19), change(50, -39), change(0, 33)], [-10, 0, -39, 33]);
    }

    #[test]
    fn a_better_mark_never_takes_points_away() {
        assert_eq!([-28, 0, 50].map(|now| revision(-60, 0, now)), [0, 0, 50]);
        assert_eq!(
            [revision(-60, -60, -28), revision(-28, 0, -60), revision(33, 33, -19), revision(0, 0, 33)],
            [32, -32, -52, 33]
        );
    }

    #[test]
    fn only_a_correct_answer_keeps_a_run_going() {
        let grades = [Grade::Correct, Grade::Correct, Grade::Partial, Grade::Correct];
        assert_eq!(grades.into_iter().fold(Run::default(), Run::after), Run { current: 1, longest: 2 });
    }
}
