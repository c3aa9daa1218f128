//! What a learner is dealt.

use std::collections::{BTreeSet, HashMap};

use forge::audit::Audit;
use forge::{CLEAN_SHARE, Request};
use material::Challenge;
use model::{AgeBand, Difficulty, ErrorTypeId, Subject};
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use crate::FORGE;

fn draws(subject: Subject, difficulty: Difficulty) -> Vec<Challenge> {
    let mut rng = Pcg64Mcg::seed_from_u64(7);
    (0..2000).map(|_| FORGE.draw_fresh(subject, difficulty, &|_| true, &mut rng).unwrap()).collect()
}

#[test]
fn no_blind_rule_or_strategy_pays() {
    for subject in Subject::ALL {
        for difficulty in Difficulty::ALL {
            let challenges = draws(subject, difficulty);
            let audit = Audit::of(&challenges);
            assert!(audit.passes(), "{subject} {difficulty}: {audit:?}");
            let clean = challenges.iter().filter(|challenge| challenge.key.is_none()).count() as f64 / 2000.0;
            assert!((clean - CLEAN_SHARE).abs() < 0.03, "{subject} {difficulty}: {clean} are clean");
        }
    }
}

#[test]
fn the_audit_catches_a_library_that_plants_in_one_place() {
    let mut challenges = draws(Subject::History, Difficulty::Beginner);
    challenges.retain(|challenge| challenge.key.as_ref().is_none_or(|key| key.line == 2));
    let audit = Audit::of(&challenges);
    assert!(!audit.passes() && audit.best_rule.1 > 4.0, "{audit:?}");
}

#[test]
fn every_topic_and_every_age_band_has_material_at_every_difficulty() {
    let mut rng = Pcg64Mcg::seed_from_u64(7);
    for difficulty in Difficulty::ALL {
        for topic in &FORGE.library().topics {
            assert!(
                FORGE.draw_fresh(topic.subject, difficulty, &|other| other == topic, &mut rng).is_some(),
                "{topic:?}"
            );
        }
        for (subject, band) in Subject::ALL.into_iter().flat_map(|subject| AgeBand::ALL.map(|band| (subject, band))) {
            assert!(
                FORGE.draw_fresh(subject, difficulty, &|topic| topic.ages == band, &mut rng).is_some(),
                "{subject} {band:?}"
            );
        }
    }
}

#[test]
fn unseen_passages_come_first() {
    let mut rng = Pcg64Mcg::seed_from_u64(7);
    let total = FORGE.library().sources.iter().filter(|source| source.topic.subject == Subject::Writing).count();
    let mut seen = HashMap::new();
    for _ in 0..2 * total {
        let request = Request {
            subject: Subject::Writing,
            difficulty: Difficulty::Beginner,
            allows: &|_| true,
            only: None,
            seen: &seen,
            ratings: &HashMap::new(),
        };
        let family = FORGE.draw(&request, &mut rng).unwrap().family;
        *seen.entry(family).or_insert(0) += 1;
    }
    assert_eq!((seen.len(), seen.values().collect::<BTreeSet<_>>()), (total, BTreeSet::from([&2])));
}

#[test]
fn types_are_planted_in_inverse_proportion_to_their_ratings() {
    let odds = |ratings: &HashMap<ErrorTypeId, i64>| {
        let mut rng = Pcg64Mcg::seed_from_u64(7);
        let request = Request {
            subject: Subject::History,
            difficulty: Difficulty::Beginner,
            allows: &|_| true,
            only: None,
            seen: &HashMap::new(),
            ratings,
        };
        let drawn: Vec<_> = (0..20_000).map(|_| FORGE.draw(&request, &mut rng).unwrap()).collect();
        let count = |name| drawn.iter().filter(|challenge| challenge.rated_type() == name).count() as f64;
        count("anachronism") / count("backwards")
    };
    let ratings = HashMap::from([(ErrorTypeId::new("anachronism"), 800), (ErrorTypeId::new("backwards"), 2000)]);
    let shift = odds(&ratings) / odds(&HashMap::new());
    assert!((shift - 2.5).abs() < 0.3, "{shift}");
}

#[test]
fn a_typed_topic_finds_what_the_library_has_on_it() {
    let found = |text| FORGE.search(text, &|_| true).map(|found| found.topic.id.as_str());
    assert_eq!(found("Viking ships"), Some("medieval"));
    assert_eq!(found("QUADRATIC formula"), Some("quadratics"));
    assert_eq!([found("black holes"), found("the"), found("zzzz")], [None; 3]);
}

#[test]
fn a_model_is_asked_for_a_type_that_is_among_six_options() {
    let mut rng = Pcg64Mcg::seed_from_u64(7);
    for subject in Subject::ALL.into_iter().cycle().take(200) {
        let (planted, options) = FORGE.draw_type(subject, Difficulty::Advanced, &HashMap::new(), &mut rng).unwrap();
        assert!(options.len() == 6 && options.contains(&planted.id) && planted.subjects.contains(&subject));
    }
}
