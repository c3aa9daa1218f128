use model::report::MeanMark;

use super::*;
use crate::report::real_taxonomy;

fn row(name: &str, count: i64, of: i64) -> Accuracy {
    Accuracy { name: name.into(), correct: Tally { count, of } }
}

fn middling() -> Figures {
    Figures { correct: Tally { count: 14, of: 20 }, ..Figures::default() }
}

fn for_learner(figures: Figures) -> Vec<String> {
    advice(&figures, Learner, &real_taxonomy())
}

#[test]
fn a_few_answers_are_too_few_to_tell() {
    let figures = Figures { correct: Tally { count: 0, of: 3 }, by_type: vec![row("Sign error", 0, 3)], ..middling() };
    assert_eq!(for_learner(figures), ["There are too few answers to tell yet. Play 2 more, then look again."]);
}

#[test]
fn the_three_most_useful_steps_are_worded_for_their_reader() {
    let figures = Figures {
        false_alarms: Tally { count: 4, of: 4 },
        marks: vec![MeanMark { mark: Mark::Fix, percent: 40 }],
        costliest: Some(Mark::Fix),
        by_subject: vec![row("Maths", 4, 10), row("Code", 10, 10)],
        by_type: vec![row(NO_MISTAKE, 0, 4), row("Sign error", 1, 3)],
        ..middling()
    };
    assert_eq!(
        advice(&figures, Teacher, &real_taxonomy()),
        [
            "Go over “Sign error” with the class: 1 of 3 answers were right. \
             A habit to teach: Work out each sign on its own, before the number.",
            "Pupils saw a mistake in 4 of 4 passages that had none. \
             Remind them that some are right, and to have a correction ready before they pick a line.",
            "The class has most to gain on Fix, which is for putting it right. \
             Have pupils read the passage again with their fix in place before they send it.",
        ]
    );
    let steps = for_learner(figures);
    assert!(steps.len() == 3 && steps.iter().all(|step| step.to_lowercase().contains("you ")), "{steps:?}");
}

#[test]
fn single_slips_are_not_weaknesses() {
    let figures = Figures {
        false_alarms: Tally { count: 1, of: 1 },
        marks: vec![MeanMark { mark: Mark::Location, percent: 90 }],
        costliest: Some(Mark::Location),
        by_subject: vec![row("History", 0, 1), row("Maths", 14, 19)],
        by_type: vec![row("Popular myth", 0, 1)],
        ..middling()
    };
    assert_eq!(
        for_learner(figures),
        ["You got 14 of 20 right, and no one weak spot stands out. Try a new topic next."]
    );
}

#[test]
fn the_weakest_subject_is_named() {
    let by_subject = vec![row("Maths", 3, 5), row("History", 1, 5), row("Code", 10, 10)];
    let steps = for_learner(Figures { by_subject, ..middling() });
    assert_eq!(steps, ["Give History a little more time: you got 1 of 5 right there."]);
}

#[test]
fn a_harder_level_is_suggested_unless_it_is_already_a_struggle() {
    let step = |by_difficulty| harder_level(&Figures { by_difficulty, ..middling() }, Learner);
    assert_eq!(
        step(vec![row("Beginner", 9, 10), row("Intermediate", 1, 1)]).unwrap(),
        "You got 9 of 10 right at Beginner. You are ready to try Intermediate."
    );
    assert_eq!(step(vec![row("Beginner", 9, 10), row("Intermediate", 2, 10)]), None);
    assert_eq!(step(vec![row("Advanced", 10, 10)]), None);
}

#[test]
fn a_type_that_the_taxonomy_lacks_has_no_habit() {
    let steps = for_learner(Figures { by_type: vec![row("retired", 0, 4)], ..middling() });
    assert_eq!(steps, ["Practise “retired” next: you got 0 of 4 right."]);
}

#[test]
fn every_habit_is_plain_text() {
    for known in real_taxonomy().types() {
        let step = for_learner(Figures { by_type: vec![row(&known.name, 0, 4)], ..middling() }).remove(0);
        assert!(step.ends_with(&known.habit) && !step.contains(['\\', '`', '$', '*']), "{step}");
    }
}
