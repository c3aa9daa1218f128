//! How an examiner's opinions change the marks that code gave.

use model::catch::Marks;
use model::examination::{Finding, Opinion, Opinions};

/// `marks` has the type alone for its diagnosis. An opinion that is pending, or could not be had, changes nothing.
pub fn marks(marks: Marks, opinions: &Opinions) -> Marks {
    let fix = mark(opinions.fix.as_ref(), 0.5).unwrap_or(marks.fix);
    // An explanation that cannot be judged earns what the fix did, so junk never beats an honest try.
    let explanation = mark(opinions.explanation.as_ref(), fix);
    Marks { fix, diagnosis: explanation.map_or(marks.diagnosis, |mark| mark.midpoint(marks.diagnosis)), ..marks }
}

fn mark(opinion: Option<&Opinion>, when_unsure: f64) -> Option<f64> {
    match opinion? {
        Opinion::Pending | Opinion::Unmarked => None,
        Opinion::Blank => Some(0.0),
        Opinion::Given { verdict, .. } => Some(match verdict.finding {
            Finding::Covered => 1.0,
            Finding::Unsure => when_unsure,
            Finding::Missing | Finding::Contradicted => 0.0,
        }),
    }
}

#[cfg(test)]
mod tests {
    use model::examination::Finding::*;
    use model::examination::{Marker, PointVerdict};

    use super::*;

    fn given(finding: Finding) -> Option<Opinion> {
        let verdict = PointVerdict { finding, score: 0.5, evidence: None, feedback: String::new() };
        Some(Opinion::Given { verdict, by: Marker::Local })
    }

    #[test]
    fn diagnosis_is_the_mean_of_the_type_and_the_explanation() {
        for (explanation, fix, expected) in [
            (None, 0.0, 1.0),
            (Some(Opinion::Unmarked), 0.0, 1.0),
            (Some(Opinion::Blank), 1.0, 0.5),
            (given(Covered), 0.0, 1.0),
            (given(Missing), 1.0, 0.5),
            (given(Contradicted), 1.0, 0.5),
            (given(Unsure), 1.0, 1.0),
            (given(Unsure), 0.0, 0.5),
        ] {
            let opinions = Opinions { explanation, fix: None };
            assert_eq!(marks(Marks { fix, ..Marks::FULL }, &opinions).diagnosis, expected, "{opinions:?}");
        }
    }

    #[test]
    fn an_unlisted_fix_takes_the_examiners_word_and_an_unsure_explanation_follows_it() {
        let examined = |finding| {
            let opinions = Opinions { explanation: given(Unsure), fix: given(finding) };
            let Marks { fix, diagnosis, .. } = marks(Marks { fix: 0.5, ..Marks::FULL }, &opinions);
            (fix, diagnosis)
        };
        assert_eq!([Covered, Unsure, Missing].map(examined), [(1.0, 1.0), (0.5, 0.75), (0.0, 0.5)]);
    }
}
