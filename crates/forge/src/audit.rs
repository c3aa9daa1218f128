//! Measures whether challenges can be guessed without reading them.

use std::collections::BTreeMap;

use material::Challenge;
use model::WordSpan;
use model::catch::{Accusation, Answer};
use model::markup::words;
use rules::marking::{FixResult, mark};

pub use crate::quiz::blind_guesses;
use crate::tidiness::Tidiness;

/// No blind rule may find the planted line more than this many times as often as chance.
pub const LIFT_LIMIT: f64 = 1.5;

#[derive(Clone, Debug, PartialEq)]
pub struct Audit {
    /// The blind rule that finds the planted line most often, and how many times as often as chance.
    pub best_rule: (String, f64),
    /// The blind strategy that loses least, and its mean points.
    pub best_strategy: (String, f64),
    /// The share of passages that show a fraction or a decimal result: as planted, then with the mistake taken out.
    pub untidy: (f64, f64),
}

type Rule = Box<dyn Fn(&[String]) -> usize>;

impl Audit {
    pub fn of(challenges: &[Challenge]) -> Self {
        let planted: Vec<_> =
            challenges.iter().filter_map(|challenge| Some((challenge, challenge.key.as_ref()?))).collect();
        let chance: f64 = planted.iter().map(|(challenge, _)| 1.0 / challenge.lines.len() as f64).sum();
        let lifts = rules().into_iter().map(|(name, rule)| {
            (name, planted.iter().filter(|(challenge, key)| rule(&challenge.lines) == key.line).count() as f64 / chance)
        });
        let untidy = |lines: fn(&Challenge) -> &[String]| {
            let is_untidy = |challenge| Tidiness::of_passage(lines(challenge)).0 > Some(Tidiness::Whole);
            planted.iter().filter(|(challenge, _)| is_untidy(challenge)).count() as f64 / planted.len() as f64
        };
        Self {
            best_rule: best(lifts),
            best_strategy: best(strategies(challenges)),
            untidy: (untidy(|challenge| &challenge.lines), untidy(|challenge| &challenge.correct_lines)),
        }
    }

    pub fn passes(&self) -> bool {
        self.best_rule.1 <= LIFT_LIMIT && self.best_strategy.1 < 0.0 && self.untidy.0 <= self.untidy.1
    }
}

fn best(scores: impl Iterator<Item = (String, f64)>) -> (String, f64) {
    scores.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
}

fn rules() -> Vec<(String, Rule)> {
    let most = |measure: fn(&str) -> isize| -> Rule {
        Box::new(move |lines| (0..lines.len()).rev().max_by_key(|&at| measure(&lines[at])).unwrap_or(0))
    };
    let mut rules = vec![
        ("the longest line".into(), most(|line| line.len().cast_signed())),
        ("the shortest line".into(), most(|line| -line.len().cast_signed())),
        ("the most digits".into(), most(|line| line.bytes().filter(u8::is_ascii_digit).count().cast_signed())),
        ("the first untidy line".into(), most(|line| Tidiness::of_line(line) as isize)),
        ("the middle line".into(), Box::new(|lines: &[String]| lines.len() / 2) as Rule),
    ];
    for place in 0..9 {
        rules.push((format!("line {}", place + 1), Box::new(move |lines| place.min(lines.len() - 1))));
        rules.push((
            format!("line {} from the end", place + 1),
            Box::new(move |lines| lines.len().saturating_sub(place + 1)),
        ));
    }
    rules
}

/// Always "no mistake", and each blind rule with the middle words highlighted, the likeliest type and a junk fix.
fn strategies(challenges: &[Challenge]) -> impl Iterator<Item = (String, f64)> {
    let mut plantings = BTreeMap::new();
    for key in challenges.iter().filter_map(|challenge| challenge.key.as_ref()) {
        for name in key.also.iter().chain([&key.error_type]) {
            *plantings.entry(name).or_insert(0) += 1;
        }
    }
    let mean = |answer: &dyn Fn(&Challenge) -> Answer| {
        let points = |challenge: &Challenge| {
            let is_open = challenge.key.as_ref().is_some_and(|key| key.open);
            let junk_fix = if is_open { FixResult::Unlisted } else { FixResult::Wrong(None) };
            let (marks, _) = mark(challenge, &answer(challenge), junk_fix);
            rules::points::for_answer(marks.overall(), challenge.difficulty)
        };
        challenges.iter().map(points).sum::<i64>() as f64 / challenges.len() as f64
    };
    let accuse = |challenge: &Challenge, line: usize| {
        let Some(error_type) = challenge.options.iter().max_by_key(|option| plantings.get(option)).cloned() else {
            return Answer::GaveUp;
        };
        let middle = words(&challenge.lines[line]).len() / 2;
        let words = Some(WordSpan::between(middle.saturating_sub(3), middle + 3));
        Answer::Mistake(Accusation { line, words, error_type, explanation: String::new(), fix: String::new() })
    };
    let accusing =
        rules().into_iter().map(|(name, rule)| (name, mean(&|challenge| accuse(challenge, rule(&challenge.lines)))));
    let scores: Vec<_> = accusing.chain([("no mistake".into(), mean(&|_| Answer::NoMistake))]).collect();
    scores.into_iter()
}
