//! Easy maths and science. `cargo test -p forge recall::samples -- --ignored --nocapture` prints three of each kind.

mod keys;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use forge::{Generator, QuizRequest};
use material::Question;
use model::Difficulty::Beginner;
use model::{Subject, Topic};
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use crate::{FORGE, assert_typesets};

/// Questions of recall by kind. A class may be set a single topic, so each must fill a whole quiz by itself.
static KINDS: LazyLock<BTreeMap<String, Vec<Question>>> = LazyLock::new(|| {
    let mut kinds: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (topic, seed) in calculated_topics().flat_map(|topic| (0..4).map(move |seed| (topic, seed))) {
        let allows = |other: &Topic| other.id == topic.id;
        let request = QuizRequest { subjects: &Subject::ALL, allows: &allows, difficulties: &[Beginner; 10], sets: 3 };
        let quiz = FORGE.quiz(&request, &mut Pcg64Mcg::seed_from_u64(seed));
        for question in quiz.unwrap_or_else(|| panic!("no quiz in {}", topic.name)).into_iter().flatten() {
            if let Some(kind) = kind(&question) {
                kinds.entry(kind.to_owned()).or_default().push(question);
            }
        }
    }
    kinds
});

fn calculated_topics() -> impl Iterator<Item = &'static Topic> {
    FORGE.library().topics.iter().filter(|topic| Generator::all().any(|it| it.topic == topic.id.as_str()))
}

pub fn kind(question: &Question) -> Option<&str> {
    Some(question.family.split_once("/recall-")?.1)
}

#[test]
fn every_calculated_topic_has_recall_and_every_kind_is_set() {
    for topic in calculated_topics() {
        assert!(KINDS.values().any(|questions| questions[0].topic == *topic), "{}", topic.name);
    }
    assert_eq!(KINDS.len(), 52, "{:?}", KINDS.keys());
    assert!(!Generator::all().any(|generator| generator.id.starts_with("recall-")));
}

#[test]
fn each_takes_one_line_and_names_its_misconceptions() {
    for question in KINDS.values().flatten() {
        assert_eq!(question.working.len(), 1);
        let careless = FORGE.library().taxonomy.get("arithmetic-slip").unwrap();
        for slip in question.slips.iter().filter(|slip| !slip.is_empty()) {
            let (name, why) = slip.split_once(". ").unwrap();
            assert!(name != careless.name && name.len() < 20 && why.ends_with('.'), "{slip}");
        }
        question.options.iter().chain(&question.slips).chain(&question.working).for_each(|it| assert_typesets(it));
    }
}

#[test]
#[ignore = "prints questions for a person to solve"]
fn samples() {
    let samples = || KINDS.iter().flat_map(|(kind, questions)| questions[..3].iter().map(move |it| (kind, it)));
    for (kind, Question { prompt, options, .. }) in samples() {
        println!("Question {kind}: {prompt} {}", options.join(" | "));
    }
    for (kind, Question { answer, working, slips, .. }) in samples() {
        println!("Key {kind}: {answer} {} {}", working.concat(), slips.join(" | "));
    }
}
