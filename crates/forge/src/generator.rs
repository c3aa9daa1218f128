//! Runs a generator until it gives a fair pair of passages: one correct, and one with a slip carried through.

use material::{Challenge, Key, Taxonomy};
use model::{Difficulty, ErrorTypeId, PassageKind, Topic};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::tidiness::Tidiness;
use crate::working::{Offer, Page, Shape, Work};

/// How many problems are tried for a slip at one position before the draw starts afresh.
const TRIES: usize = 300;

#[derive(Debug)]
pub struct Generator {
    pub id: &'static str,
    pub topic: &'static str,
    /// Every type that it can plant. The options are made from these, whatever is planted.
    pub types: &'static [&'static str],
    pub(crate) build: Shape,
}

impl Generator {
    /// One that Catch never draws, and that therefore lists no types.
    pub(crate) const fn for_quizzes(id: &'static str, topic: &'static str, build: Shape) -> Self {
        Self { id, topic, types: &[], build }
    }

    pub fn all() -> impl Iterator<Item = &'static Self> {
        crate::generators::all()
    }

    pub fn family(&self, topic: &Topic) -> String {
        format!("{}/{}", topic.subject, self.id)
    }

    pub fn plant(
        &self,
        taxonomy: &Taxonomy,
        topic: &Topic,
        difficulty: Difficulty,
        rng: &mut impl Rng,
    ) -> Option<Challenge> {
        // Fixed before the tries, so that a line whose slips are seldom fair is still planted as often as the rest.
        let position: f64 = rng.random();
        let (clean, planted, offer) = (0..TRIES).find_map(|_| {
            let seed = rng.random();
            let clean = Work::run(self.build, seed, difficulty, None)?;
            let line = (position * clean.lines.len() as f64) as usize;
            let offers: Vec<_> = clean.offers.iter().filter(|offer| offer.line == line).collect();
            let weight = |offer: &&Offer| taxonomy.get(offer.error_type).map_or(1, |known| known.weight(difficulty));
            let offer = **offers.choose_weighted(rng, weight).ok()?;
            let planted = Work::run(self.build, seed, difficulty, Some(offer))?;
            is_fair(&clean, &planted, line).then_some((clean, planted, offer))
        })?;
        let key = Key {
            line: offer.line,
            error_type: ErrorTypeId::new(offer.error_type),
            fix: clean.lines[offer.line].clone(),
            explanation: planted.explanation,
            also: planted.also.into_iter().map(ErrorTypeId::new).collect(),
            words: None,
            planted: None,
            accept: Vec::new(),
            open: false,
        };
        Some(Challenge {
            family: self.family(topic),
            topic: topic.clone(),
            difficulty,
            kind: PassageKind::Steps,
            prompt: clean.prompt,
            figure: clean.figure,
            lines: planted.lines,
            correct_lines: clean.lines,
            options: taxonomy.options(topic.subject, self.types),
            tests: None,
            key: Some(key),
        })
    }
}

fn is_fair(clean: &Page, planted: &Page, line: usize) -> bool {
    let (right, wrong) = (&clean.lines, &planted.lines);
    right.len() == wrong.len()
        && result(&right[line]) != result(&wrong[line])
        && right.last().map(|last| result(last)) != wrong.last().map(|last| result(last))
        && !passes_for_rounding(clean, planted, line)
        && Tidiness::of_passage(right) == Tidiness::of_passage(wrong)
        && clean.is_defined()
        && planted.is_defined()
        && !right.iter().chain(wrong).any(|line| clean.prompt.contains(line.as_str()))
        && !repeats(right)
        && !repeats(wrong.iter().chain([&right[line]]))
}

/// Whether the slip, or the answer that it leads to, is no further out than rounding differently might have put it.
fn passes_for_rounding(clean: &Page, planted: &Page, line: usize) -> bool {
    let is_near = |line| planted.value(line).zip(clean.value(line)).is_some_and(|(wrong, right)| wrong.is_near(right));
    let is_rounded = [clean, planted].iter().any(|page| page.first_rounded_line().is_some());
    is_rounded && (is_near(line) || is_near(clean.lines.len() - 1))
}

fn repeats<'a>(lines: impl IntoIterator<Item = &'a String>) -> bool {
    let claims: Vec<_> = lines.into_iter().map(|line| claim(line)).collect();
    (1..claims.len()).any(|at| claims[..at].contains(&claims[at]))
}

/// The last formula of a line.
pub(crate) fn claim(line: &str) -> &str {
    // Searching for one character is much faster than searching for a string.
    let opening = line.rmatch_indices('(').find(|&(at, _)| line[..at].ends_with('\\'));
    opening.map_or(line, |(at, _)| &line[at - 1..])
}

/// What a line comes to: the result of labelled working, and otherwise all of it.
pub(crate) fn result(line: &str) -> &str {
    let claim = claim(line);
    let is_working = !claim.contains(r"\text{ ") && !without_commands(claim).any(|c| c.is_ascii_alphabetic());
    claim.rfind(r"\approx").or_else(|| claim.rfind('=').filter(|_| is_working)).map_or(claim, |at| &claim[at..])
}

/// The characters of some LaTeX that are outside its command names and its text.
fn without_commands(tex: &str) -> impl Iterator<Item = char> {
    tex.split('\\').flat_map(|piece| match piece.strip_prefix("text{") {
        Some(text) => text.split_once('}').map_or("", |(_, after)| after).chars(),
        None => piece.trim_start_matches(|c: char| c.is_ascii_alphabetic()).chars(),
    })
}
