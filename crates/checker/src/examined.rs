//! One verdict from an examiner's findings on each key point.

use model::examination::{Examination, Finding};

use crate::{Graded, Verdict};

impl From<&Examination> for Graded {
    fn from(Examination { points, .. }: &Examination) -> Self {
        let count = |finding| points.iter().filter(|point| point.finding == finding).count();
        let verdict = match (count(Finding::Covered), count(Finding::Unsure)) {
            (_, 1..) => Verdict::Unsure,
            (0, _) => Verdict::Wrong,
            (covered, _) if covered == points.len() => Verdict::Right,
            _ => Verdict::Partial,
        };
        Self { verdict, score: points.iter().map(|point| point.score).sum::<f64>() / points.len().max(1) as f64 }
    }
}

#[cfg(test)]
mod tests {
    use model::examination::Finding::*;
    use model::examination::{Marker, PointVerdict};

    use super::*;

    #[test]
    fn every_point_must_be_covered_and_any_doubt_is_passed_on() {
        let verdict = |findings: [Finding; 2]| {
            let point = |finding| PointVerdict { finding, score: 0.5, evidence: None, feedback: String::new() };
            Graded::from(&Examination { points: findings.map(point).into(), by: Marker::Local }).verdict
        };
        let findings = [[Covered, Covered], [Covered, Missing], [Covered, Unsure], [Contradicted, Missing]];
        assert_eq!(findings.map(verdict), [Verdict::Right, Verdict::Partial, Verdict::Unsure, Verdict::Wrong]);
    }
}
