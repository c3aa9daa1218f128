use std::collections::HashSet;

use decks::matched_sets;
use material::Question;
use model::Difficulty::{self, Advanced, Beginner, Intermediate};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::clean;

/// Each word is a question's topic and difficulty, as in "x1".
fn bank(plan: &str) -> Vec<Question> {
    let row = |(n, word): (usize, &str)| format!("Is {n} odd?,yes,no,{},{}\n", &word[..1], &word[1..]);
    clean(&format!("question,answer,wrong,topic,level\n{}", plan.split(' ').enumerate().map(row).collect::<String>()))
}

/// For every seed, `check` is given the plan's words at each position of three sets, sorted.
fn deal(plan: &str, difficulties: &[Difficulty], check: impl Fn(Vec<String>)) {
    let (bank, words) = (bank(plan), plan.split(' ').collect::<Vec<_>>());
    for seed in 0..30 {
        let sets = matched_sets(&bank, difficulties, 3, &mut Pcg64Mcg::seed_from_u64(seed)).expect("enough questions");
        let position = |at: usize| {
            let mut found: Vec<_> = sets.iter().map(|set| words[set[at]]).collect();
            found.sort_unstable();
            found.join(" ")
        };
        check((0..difficulties.len()).map(position).collect());
    }
}

#[test]
fn a_position_takes_a_full_match_at_the_nearest_difficulty() {
    deal("x1 x1 y1 y1 y1 z2 z2 z2", &[Beginner], |found| assert_eq!(found, ["y1 y1 y1"]));
    deal("x1 x1 x1 y2 y2 y2", &[Advanced], |found| assert_eq!(found, ["y2 y2 y2"]));
}

#[test]
fn a_stand_in_does_not_take_what_another_position_asked_for() {
    deal("x2 x2 x2 y3 y3 y3", &[Beginner, Intermediate], |found| assert_eq!(found, ["y3 y3 y3", "x2 x2 x2"]));
}

#[test]
fn a_thin_bank_is_matched_as_far_as_it_can_be() {
    deal("x1 x1 y1 x2", &[Beginner], |found| assert_eq!(found, ["x1 x1 y1"]));
    deal("x1 x2 x3 y1", &[Beginner], |found| assert_eq!(found, ["x1 x2 x3"]));
    deal("w2 w2 x2 x2 y2 z2", &[Intermediate; 2], |mut found| {
        found.sort();
        assert!(found[0].starts_with("w2 w2") && found[1].starts_with("x2 x2"), "{found:?}");
    });
}

#[test]
fn any_bank_that_is_big_enough_fills_the_sets_without_repeats() {
    let mut rng = Pcg64Mcg::seed_from_u64(1);
    for size in 25..60 {
        let mut word = || format!("{}{}", rng.random_range(0..8), rng.random_range(1..=3));
        let bank = bank(&(0..size).map(|_| word()).collect::<Vec<_>>().join(" "));
        let difficulties: Vec<_> = Difficulty::ALL.into_iter().cycle().take(10).collect();
        let sets = matched_sets(&bank, &difficulties, 3, &mut rng);
        assert_eq!(sets.is_some(), size >= 30);
        if let Some(sets) = sets {
            assert_eq!(sets.iter().map(Vec::len).collect::<Vec<_>>(), [10; 3]);
            assert_eq!(sets.iter().flatten().collect::<HashSet<_>>().len(), 30);
        }
    }
}

#[test]
fn equals_are_chosen_at_random_but_the_same_for_a_seed() {
    let bank = bank("x2 x2 x2 x2 y2 y2 y2");
    let draw = |seed| matched_sets(&bank, &[Intermediate], 3, &mut Pcg64Mcg::seed_from_u64(seed)).unwrap();
    assert_eq!((0..100).map(|seed| draw(seed)[0][0]).collect::<HashSet<_>>().len(), bank.len());
    assert_eq!(draw(7), draw(7));
}
