//! Reports to print.

use model::report::{Accuracy, Advice, Audience, Figures, Mark, MeanMark, Period, Report, Tally};

fn row(name: &str, count: i64, of: i64) -> Accuracy {
    Accuracy { name: name.into(), correct: Tally { count, of } }
}

pub fn learner() -> Report {
    let marks = [(Mark::Location, 78), (Mark::Diagnosis, 46), (Mark::Fix, 64)];
    Report {
        about: "Nguyễn Thị Hồng".into(),
        audience: Audience::Learner,
        period: Period::Week,
        dates: "29 December 2026 to 4 January 2027".into(),
        figures: Figures {
            correct: Tally { count: 29, of: 42 },
            caught: Tally { count: 25, of: 32 },
            false_alarms: Tally { count: 2, of: 10 },
            marks: marks.map(|(mark, percent)| MeanMark { mark, percent }).into(),
            costliest: Some(Mark::Diagnosis),
            by_subject: vec![row("Maths", 11, 20), row("Science", 9, 12), row("History", 9, 10)],
            by_difficulty: vec![row("Beginner", 18, 20), row("Intermediate", 9, 16), row("Advanced", 2, 6)],
            by_type: vec![row("Sign error", 0, 7), row("Unlike terms", 3, 6), row("Wrong date", 5, 5)],
        },
        advice: Advice {
            steps: vec![
                "Practise sign errors. When a minus stands before a bracket, multiply out each term by itself: \
                 −2 × −3 is +6, and √(x²) is not always x."
                    .into(),
                "Before you mark a line, say in one sentence which rule it breaks.".into(),
                "History is going well. Try it at Intermediate.".into(),
            ],
            by: None,
        },
    }
}

pub fn class() -> Report {
    let mut report = learner();
    report.about = "Year 8 Mathematics and Natural Philosophy with Κυρία Ελένη Παπαδοπούλου and \
                    Дмитрий Щербаков (Tuesday afternoons, Ọ̀ṣun building)"
        .into();
    report.audience = Audience::Teacher;
    report.advice.by = Some("example-model-2".into());
    report.figures.by_subject.extend([row("Code", 1, 140), row("Writing", 1204, 1530)]);
    let kinds = ["Sign error", "Off by one", "A cause mistaken for its effect, or the other way about", "Units"];
    report.figures.by_type =
        (1..=39).zip(kinds.iter().cycle()).map(|(n, kind)| row(&format!("{kind} #{n}."), 3 * n, 117)).collect();
    report
}

pub fn empty() -> Report {
    let advice = Advice { steps: vec!["Start with today’s daily.".into()], by: None };
    Report { about: "Zoë".into(), figures: Figures::default(), advice, ..learner() }
}
