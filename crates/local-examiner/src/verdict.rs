//! From a score to a finding and its feedback.

use model::examination::{Finding, PointVerdict};

use crate::scope::Trust;

/// Chosen so that each finding agrees with people on about 85% of the replies that get it, or more.
const COVERED_FROM: f64 = 0.8;
const MISSING_BELOW: f64 = 0.2;

/// The entailment model leans to contradiction on anything vague, so little short of certainty counts.
const CONTRADICTED_FROM: f64 = 0.95;

/// The most that a doubtful reply scores: short of passing, and too high to be called missing for that alone.
const DOUBTFUL_SCORE: f64 = 0.4;

/// How one passage of a reply stands to one point.
pub struct Assessment<'a> {
    pub passage: &'a str,
    pub score: f64,
    pub contradiction: f64,
}

impl Assessment<'_> {
    pub fn verdict(&self, trust: Trust, is_doubtful: bool) -> PointVerdict {
        let is_contradicted = self.contradiction >= CONTRADICTED_FROM;
        let score = if is_doubtful || is_contradicted { self.score.min(DOUBTFUL_SCORE) } else { self.score };
        let finding = match trust {
            Trust::ToPass | Trust::Full if score >= COVERED_FROM => Finding::Covered,
            Trust::Full if score < MISSING_BELOW && is_contradicted => Finding::Contradicted,
            Trust::Full if score < MISSING_BELOW => Finding::Missing,
            _ => Finding::Unsure,
        };
        verdict(finding, score, self.passage)
    }
}

pub fn restated(evidence: &str) -> PointVerdict {
    verdict(Finding::Covered, 1.0, evidence)
}

pub fn not_attempted() -> PointVerdict {
    let feedback = "That does not seem to answer the question.".to_owned();
    PointVerdict { finding: Finding::Missing, score: 0.0, evidence: None, feedback }
}

fn verdict(finding: Finding, score: f64, passage: &str) -> PointVerdict {
    let feedback = match finding {
        Finding::Covered => "Your answer makes this point.",
        Finding::Missing => "Your answer does not seem to make this point.",
        Finding::Contradicted => "Your answer seems to disagree with this point.",
        Finding::Unsure => "The examiner could not tell, so compare your answer with this point yourself.",
    };
    let evidence = (finding != Finding::Missing).then(|| passage.to_owned());
    PointVerdict { finding, score, evidence, feedback: feedback.to_owned() }
}
