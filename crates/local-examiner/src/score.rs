//! Logistic regression from a reading to the chance that a person would mark the reply right.

use crate::reader::{Case, Reading};
use crate::words::{Words, share_in};

/// How many of the features are summaries. The rest are the reading's impression.
pub const SUMMARIES: usize = 12;

/// The bias, and then a weight for each feature.
pub struct Scorer(pub Vec<f64>);

impl Scorer {
    /// The coefficients that `examples/measure.rs` wrote.
    pub fn fitted() -> Self {
        Self(include_str!("coefficients.txt").split_whitespace().flat_map(str::parse).collect())
    }

    pub fn score(&self, case: Case, reading: &Reading) -> f64 {
        let inputs = [1.0].into_iter().chain(features(case, reading));
        let log_odds: f64 = inputs.zip(&self.0).map(|(input, weight)| input * weight).sum();
        1.0 / (1.0 + (-log_odds).exp())
    }
}

pub fn features(case: Case, reading: &Reading) -> Vec<f64> {
    let [question, point, reply] = [case.question, case.point, case.reply].map(Words::of);
    let (meant, said) = (point.content(), reply.content());
    let not_given_away = &meant - &question.content();
    let summaries: [f64; SUMMARIES] = [
        log_odds(reading.inference.entailment),
        log_odds(reading.inference.contradiction),
        reading.like_point,
        reading.like_question,
        reading.coverage,
        share_in(&meant, &said),
        share_in(&said, &meant),
        share_in(if not_given_away.is_empty() { &meant } else { &not_given_away }, &said),
        share_in(&point.pairs(), &reply.pairs()),
        (reply.count() as f64).ln_1p(),
        (point.count() as f64).ln_1p(),
        f64::from((reply.negations() == 0) != (point.negations() == 0)),
    ];
    summaries.into_iter().chain(reading.inference.impression.iter().copied().map(f64::from)).collect()
}

fn log_odds(chance: f64) -> f64 {
    (chance.max(1e-4) / (1.0 - chance).max(1e-4)).ln()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_feature_has_a_coefficient() {
        assert_eq!(Scorer::fitted().0.len(), 1 + SUMMARIES + 2 * 384);
    }
}
