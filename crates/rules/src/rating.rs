//! Elo ratings, one for each learner, subject and error type.

use std::collections::HashMap;

use model::{Difficulty, ErrorTypeId};

pub const START: i64 = 1200;
const RANGE: (i64, i64) = (800, 2000);
const K: f64 = 32.0;
/// "Auto" picks the hardest level at which the learner is expected to score this much.
const AUTO_EXPECTS: f64 = 0.6;

fn expected(rating: f64, difficulty: Difficulty) -> f64 {
    let opponent = match difficulty {
        Difficulty::Beginner => 1000.0,
        Difficulty::Intermediate => 1250.0,
        Difficulty::Advanced => 1500.0,
    };
    1.0 / (1.0 + 10_f64.powf((opponent - rating) / 400.0))
}

pub fn after(rating: i64, difficulty: Difficulty, overall: f64) -> i64 {
    let shift = K * (overall - expected(rating as f64, difficulty));
    shifted(rating, shift.round() as i64)
}

/// How often a type is planted for a learner with these ratings, relative to the others.
pub fn weight(ratings: &HashMap<ErrorTypeId, i64>, error_type: &str) -> f64 {
    (ratings.get(&ErrorTypeId::new(error_type)).copied().unwrap_or(START) as f64).recip()
}

pub fn shifted(rating: i64, shift: i64) -> i64 {
    (rating + shift).clamp(RANGE.0, RANGE.1)
}

/// The difficulty for a learner with these ratings in a subject.
pub fn auto_difficulty(ratings: &[i64]) -> Difficulty {
    let mean =
        if ratings.is_empty() { START as f64 } else { ratings.iter().sum::<i64>() as f64 / ratings.len() as f64 };
    Difficulty::ALL.into_iter().rfind(|&level| expected(mean, level) >= AUTO_EXPECTS).unwrap_or(Difficulty::Beginner)
}

#[cfg(test)]
mod tests {
    use Difficulty::*;

    use super::*;

    #[test]
    fn a_rating_moves_by_the_surprise() {
        assert_eq!(after(1200, Beginner, 1.0), 1208);
        assert_eq!(after(1200, Beginner, 0.0), 1176);
        assert_eq!(after(1250, Intermediate, 0.5), 1250);
        assert_eq!(after(1200, Advanced, 1.0), 1227);
    }

    #[test]
    fn a_rating_stays_in_range() {
        assert_eq!([after(801, Beginner, 0.0), after(2000, Advanced, 1.0)], [800, 2000]);
    }

    #[test]
    fn auto_picks_the_hardest_level_that_expects_60_percent() {
        let picks = [&[][..], &[800], &[1320], &[1300, 1342], &[1570], &[1571]].map(auto_difficulty);
        assert_eq!(picks, [Beginner, Beginner, Beginner, Intermediate, Intermediate, Advanced]);
    }
}
