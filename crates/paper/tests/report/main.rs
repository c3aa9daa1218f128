//! Prints reports, and reads them back with another library.

#![cfg(test)]

mod samples;

use lopdf::Document;
use model::report::{Audience, Report};
use samples::{class, empty, learner};

fn print(report: &Report) -> Document {
    Document::load_mem(&paper::report(report).unwrap()).unwrap()
}

/// The text of each page, with its lines run together.
fn pages(report: &Report) -> Vec<String> {
    let document = print(report);
    let text = |page| document.extract_text(&[page]).unwrap().split_whitespace().collect::<Vec<_>>().join(" ");
    document.get_pages().into_keys().map(text).collect()
}

#[track_caller]
fn assert_says(page: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(page.contains(phrase), "{phrase:?} is not in {page:?}");
    }
}

#[test]
fn a_learners_week_fits_on_one_page() {
    let pages = pages(&learner());
    assert_eq!(pages.len(), 1);
    assert_says(
        &pages[0],
        &[
            "Your report Nguyễn Thị Hồng 7 days · 29 December 2026 to 4 January 2027",
            "69% Correct 29 of 42 answers",
            "78% Mistakes caught 25 of 32",
            "20% False alarms 2 of 10",
            "−2 × −3 is +6, and √(x²)",
            "comes from Errata’s rules",
            "The figures are counted from answers.",
            "Diagnosis costs you the most. It is the mark for saying what is wrong, and why.",
            "Maths 55% 11 of 20",
            "Advanced 33% 2 of 6",
            "Sign error 0% 0 of 7",
        ],
    );
}

#[test]
fn a_teachers_report_has_greek_and_cyrillic_names_and_credits_the_model() {
    assert_says(
        &pages(&class())[0],
        &["Ελένη", "Παπαδοπούλου", "Дмитрий", "Щербаков", "the one to teach", "model, example-model-2."],
    );
}

#[test]
fn a_long_chart_flows_over_numbered_pages_and_loses_no_row() {
    let pages = pages(&class());
    assert_eq!(pages.len(), 3);
    for (page, number) in pages.iter().zip(1..) {
        assert_says(page, &[&format!("Page {number} of 3")]);
    }
    assert_says(&pages[2], &["By error type, continued"]);
    let text = pages.concat();
    assert!((1..=39).all(|row| text.matches(&format!("#{row}.")).count() == 1));
}

#[test]
fn no_answers_is_said_kindly_and_the_advice_stays() {
    let pages = pages(&empty());
    assert_eq!(pages.len(), 1);
    assert_says(&pages[0], &["No answers in this period", "your figures", "Start with today’s daily."]);
    assert!(!pages[0].contains('%'));
    assert_says(&self::pages(&Report { audience: Audience::Teacher, ..empty() })[0], &["a passage is answered"]);
}

#[test]
fn marks_not_yet_earned_are_not_shown_as_nought() {
    let mut report = learner();
    report.figures.marks.truncate(1);
    assert_says(&pages(&report)[0], &["Fix putting it right – none yet"]);
}

#[test]
fn the_longest_name_leaves_the_advice_on_the_first_page() {
    let report = Report { about: "W".repeat(5000), ..learner() };
    assert_says(&pages(&report)[0], &["W…", "What to do next", "The figures are counted from answers."]);
}

#[test]
fn combining_accents_print_as_precomposed_ones_do() {
    let report = Report { about: "Nguye\u{302}\u{303}n Thi\u{323} Ho\u{302}\u{300}ng".into(), ..learner() };
    assert_eq!(pages(&report), pages(&learner()));
}

#[test]
fn characters_that_the_fonts_lack_do_not_fail_the_report() {
    for name in ["李小龍", "مريم", "👩‍🔬", "\0\u{202e}\u{ffff}", "\u{301}", ""] {
        let mut report = Report { about: name.into(), ..learner() };
        report.advice.steps.push(name.into());
        assert_eq!(print(&report).get_pages().len(), 1, "{name:?}");
    }
}

#[test]
fn the_document_has_a_title_and_a_language() {
    let document = print(&learner());
    let info = document.trailer.get_deref(b"Info", &document).unwrap().as_dict().unwrap();
    assert_eq!(lopdf::decode_text_string(info.get(b"Title").unwrap()).unwrap(), "Errata report: Nguyễn Thị Hồng");
    assert_eq!(document.catalog().unwrap().get(b"Lang").unwrap().as_str().unwrap(), b"en-GB");
}

#[test]
fn the_fonts_are_subset() {
    assert!(paper::report(&class()).unwrap().len() < 60_000);
}
