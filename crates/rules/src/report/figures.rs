//! A report's figures, from sums that the database can make.

use std::collections::BTreeSet;

use material::Taxonomy;
use model::report::{Accuracy, Figures, Mark, MeanMark, Tally};
use model::{Difficulty, ErrorTypeId, Subject};

use super::{NO_MISTAKE, weakest_first};

/// A whole mark, as a percentage.
const FULL: i64 = 100;

/// Sums over the answers that share a subject, a difficulty and a type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub subject: Subject,
    pub difficulty: Difficulty,
    /// [`ErrorTypeId::CLEAN`] for clean passages.
    pub error_type: String,
    pub answers: i64,
    pub correct: i64,
    /// Answers that claimed a mistake.
    pub accused: i64,
    /// Answers with a Location above 0.
    pub found: i64,
    /// A sum of percentages, as are `diagnosis` and `fix`.
    pub location: i64,
    pub diagnosis: i64,
    pub fix: i64,
}

pub fn figures(groups: &[Group], taxonomy: &Taxonomy) -> Figures {
    let (clean, planted): (Vec<_>, Vec<_>) = groups.iter().partition(|group| group.error_type == ErrorTypeId::CLEAN);
    let marks = Mark::ALL.map(|mark| (mark, planted.iter().map(|group| group.earned(mark)).sum::<Tally>()));
    let caught = tally(planted, |group| group.found);
    let by_subject = |subject: Subject| accuracy(subject.name(), groups, |group| group.subject == subject);
    let by_difficulty = |level: Difficulty| accuracy(level.name(), groups, |group| group.difficulty == level);
    Figures {
        correct: tally(groups, |group| group.correct),
        caught,
        false_alarms: tally(clean, |group| group.accused),
        marks: marks.iter().filter_map(|&(mark, earned)| Some(MeanMark { mark, percent: earned.percent()? })).collect(),
        costliest: costliest(marks, caught),
        by_subject: Subject::ALL.into_iter().filter_map(by_subject).collect(),
        by_difficulty: Difficulty::ALL.into_iter().filter_map(by_difficulty).collect(),
        by_type: by_type(groups, taxonomy),
    }
}

impl Group {
    /// Of what was on offer: Diagnosis and Fix can be earned only once the mistake is found.
    fn earned(&self, mark: Mark) -> Tally {
        match mark {
            Mark::Location => Tally { count: self.location, of: FULL * self.answers },
            Mark::Diagnosis => Tally { count: self.diagnosis, of: FULL * self.found },
            Mark::Fix => Tally { count: self.fix, of: FULL * self.found },
        }
    }
}

fn costliest(marks: [(Mark, Tally); 3], caught: Tally) -> Option<Mark> {
    // A mistake that is not found forfeits Diagnosis and Fix too.
    let forfeited = 2 * FULL * (caught.of - caught.count);
    let losses = marks
        .map(|(mark, earned)| (mark, earned.of - earned.count + if mark == Mark::Location { forfeited } else { 0 }));
    // Reversed so that a tie goes to the earlier mark, which the later ones depend on.
    losses.into_iter().rev().filter(|&(_, lost)| lost > 0).max_by_key(|&(_, lost)| lost).map(|(mark, _)| mark)
}

fn by_type(groups: &[Group], taxonomy: &Taxonomy) -> Vec<Accuracy> {
    let name = |id| match id {
        ErrorTypeId::CLEAN => NO_MISTAKE,
        _ => taxonomy.get(id).map_or(id, |known| &known.name),
    };
    let ids: BTreeSet<_> = groups.iter().map(|group| group.error_type.as_str()).collect();
    let mut types: Vec<_> =
        ids.into_iter().filter_map(|id| accuracy(name(id), groups, |group| group.error_type == id)).collect();
    types.sort_by(|a, b| weakest_first(a.correct, b.correct));
    types
}

/// `None` if the groups that belong have no answers.
fn accuracy(name: &str, groups: &[Group], belongs: impl Fn(&Group) -> bool) -> Option<Accuracy> {
    let correct = tally(groups.iter().filter(|group| belongs(group)), |group| group.correct);
    (correct.of > 0).then(|| Accuracy { name: name.into(), correct })
}

fn tally<'a>(groups: impl IntoIterator<Item = &'a Group>, count: impl Fn(&Group) -> i64) -> Tally {
    groups.into_iter().map(|group| Tally { count: count(group), of: group.answers }).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::real_taxonomy;

    /// Beginner's maths, in which every answer is either perfect or on the wrong line.
    fn group(error_type: &str, correct: i64, answers: i64) -> Group {
        Group {
            subject: Subject::Maths,
            difficulty: Difficulty::Beginner,
            error_type: error_type.into(),
            answers,
            correct,
            accused: answers,
            found: correct,
            location: 100 * correct,
            diagnosis: 100 * correct,
            fix: 100 * correct,
        }
    }

    fn rows(accuracies: &[Accuracy]) -> Vec<(&str, i64, i64)> {
        accuracies.iter().map(|row| (row.name.as_str(), row.correct.count, row.correct.of)).collect()
    }

    #[test]
    fn clean_passages_count_towards_accuracy_and_false_alarms_only() {
        let groups = [
            Group { subject: Subject::Science, location: 340, diagnosis: 100, ..group("sign-error", 4, 4) },
            Group { difficulty: Difficulty::Advanced, fix: 50, ..group("sign-error", 2, 6) },
            Group { accused: 1, ..group(ErrorTypeId::CLEAN, 3, 5) },
        ];
        let figures = figures(&groups, &real_taxonomy());
        let tallies = [figures.correct, figures.caught, figures.false_alarms];
        assert_eq!(tallies.map(|tally| (tally.count, tally.of)), [(9, 15), (6, 10), (1, 5)]);
        assert_eq!(figures.marks.iter().map(|mean| mean.percent).collect::<Vec<_>>(), [54, 50, 75]);
        assert_eq!(rows(&figures.by_subject), [("Maths", 5, 11), ("Science", 4, 4)]);
        assert_eq!(rows(&figures.by_difficulty), [("Beginner", 7, 9), ("Advanced", 2, 6)]);
        assert_eq!(rows(&figures.by_type), [("No mistake", 3, 5), ("Sign error", 6, 10)]);
    }

    #[test]
    fn a_mark_is_absent_until_it_could_have_been_earned() {
        assert_eq!(figures(&[], &real_taxonomy()), Figures::default());
        let none_found = figures(&[group("myth", 0, 3)], &real_taxonomy());
        assert_eq!(none_found.marks, [MeanMark { mark: Mark::Location, percent: 0 }]);
    }

    #[test]
    fn a_mistake_not_found_costs_location_three_marks() {
        let costliest = |group| figures(&[group], &Taxonomy::default()).costliest;
        let one_missed = |fix| costliest(Group { fix, ..group("myth", 9, 10) });
        assert_eq!([650, 600, 550].map(one_missed), [Mark::Location, Mark::Location, Mark::Fix].map(Some));
        assert_eq!(costliest(Group { diagnosis: 400, ..group("myth", 5, 5) }), Some(Mark::Diagnosis));
        assert_eq!([group("myth", 5, 5), group(ErrorTypeId::CLEAN, 0, 5)].map(costliest), [None, None]);
    }

    #[test]
    fn one_miss_is_not_weaker_than_a_long_run_of_them() {
        let groups = [group("myth", 0, 1), group("retired", 1, 1), group("sign-error", 2, 20)];
        let by_type = figures(&groups, &real_taxonomy()).by_type;
        assert_eq!(rows(&by_type), [("Sign error", 2, 20), ("Popular myth", 0, 1), ("retired", 1, 1)]);
    }
}
