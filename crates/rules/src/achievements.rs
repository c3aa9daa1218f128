//! What earns each achievement.

use material::Challenge;
use model::Difficulty;
use model::catch::Grade;
use model::progress::Achievement;

use crate::points::{grade, percent};

/// A marked answer, and where it left the learner.
pub struct Feat<'a> {
    pub challenge: &'a Challenge,
    pub overall: f64,
    pub run: i64,
    pub answered: i64,
}

pub fn for_answer(&Feat { challenge, overall, run, answered }: &Feat) -> Vec<Achievement> {
    let (is_correct, is_planted) = (grade(overall) == Grade::Correct, challenge.key.is_some());
    deserved([
        (Achievement::FirstCatch, is_correct && is_planted),
        (Achievement::AllClear, is_correct && !is_planted),
        (Achievement::Flawless, is_planted && percent(overall) == 100 && challenge.difficulty == Difficulty::Advanced),
        (Achievement::SharpEye, run >= 5),
        (Achievement::EagleEye, run >= 20),
        (Achievement::Century, answered >= 100),
    ])
}

pub fn for_streak(days: u32) -> Vec<Achievement> {
    deserved([(Achievement::WeekStreak, days >= 7), (Achievement::MonthStreak, days >= 30)])
}

fn deserved<const N: usize>(tests: [(Achievement, bool); N]) -> Vec<Achievement> {
    tests.into_iter().filter_map(|(achievement, is_met)| is_met.then_some(achievement)).collect()
}
