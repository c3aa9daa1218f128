//! The rules by which someone might guess without reading the question, and a tally that keeps each at chance.

use std::array;

use material::Question;

use super::draft::Draft;
use super::number;

const OPTIONS: usize = Question::OPTIONS;
const CHANCE: f64 = 1.0 / OPTIONS as f64;

/// A rule scores an option, given all four, and picks the highest.
type Rule = (&'static str, fn(&Glance, &[Glance]) -> f64);

const RULES: [Rule; 14] = [
    ("the longest", |it, _| it.length),
    ("the shortest", |it, _| -it.length),
    ("the smallest", |it, all| -it.rank(all)),
    ("the second smallest", |it, all| -(it.rank(all) - 1.0).abs()),
    ("the second largest", |it, all| -(it.rank(all) - 2.0).abs()),
    ("the largest", |it, all| it.rank(all)),
    ("the nearest to the mean", |it, all| -all.iter().map(|other| other.value - it.value).sum::<f64>().abs()),
    ("one of the closest pair", |it, all| -it.isolation(all)),
    ("the tidiest", |it, _| -it.figures),
    ("the least tidy", |it, _| it.figures),
    ("a negative one", |it, _| f64::from(it.value < 0.0)),
    ("one with the commonest sign", |it, all| count(all, |other| (other.value < 0.0) == (it.value < 0.0))),
    ("the most like the others", |it, all| it.likeness(all)),
    ("the least like the others", |it, all| -it.likeness(all)),
];

/// What shows of an option at a glance.
struct Glance {
    length: f64,
    value: f64,
    figures: f64,
    /// A bit for each pair of neighbouring characters.
    pairs: [u64; 4],
}

impl Glance {
    fn of(option: &str) -> Self {
        let mut pairs = [0; 4];
        for pair in option.as_bytes().windows(2) {
            let bit = usize::from(pair[0].wrapping_mul(37).wrapping_add(pair[1]));
            pairs[bit / 64] |= 1 << (bit % 64);
        }
        let (value, figures) = (number::first(option).unwrap_or(0.0), number::figures(option) as f64);
        Self { length: option.chars().count() as f64, value, figures, pairs }
    }

    fn rank(&self, all: &[Self]) -> f64 {
        count(all, |other| other.value < self.value)
    }

    fn isolation(&self, all: &[Self]) -> f64 {
        let others = all.iter().filter(|&other| !std::ptr::eq(other, self));
        others.map(|other| (other.value - self.value).abs()).fold(f64::INFINITY, f64::min)
    }

    fn likeness(&self, all: &[Self]) -> f64 {
        let differences = all.iter().flat_map(|other| other.pairs.iter().zip(self.pairs)).map(|(a, b)| a ^ b);
        -f64::from(differences.map(u64::count_ones).sum::<u32>())
    }
}

fn count(all: &[Glance], holds: impl Fn(&Glance) -> bool) -> f64 {
    all.iter().filter(|&other| holds(other)).count() as f64
}

/// Each blind rule, with its chance of answering `question` rightly when it breaks ties at random.
pub fn blind_guesses(question: &Question) -> impl Iterator<Item = (&'static str, f64)> {
    let all: Vec<_> = question.options.iter().map(|option| Glance::of(option)).collect();
    RULES.into_iter().map(move |(name, score)| {
        let scores: [f64; OPTIONS] = array::from_fn(|place| all.get(place).map_or(f64::MIN, |it| score(it, &all)));
        let best = scores.into_iter().fold(f64::MIN, f64::max);
        let ties = scores.iter().filter(|&&score| score == best).count();
        (name, f64::from(scores.get(question.answer) == Some(&best)) / ties as f64)
    })
}

/// How far above or below chance each rule has scored so far. One that is far below shows what to rule out.
#[derive(Clone, Default)]
pub(super) struct Tally([f64; RULES.len()]);

impl Tally {
    /// Takes the draft that leaves the rules nearest to chance, and counts it.
    pub fn choose(&mut self, drafts: Vec<Draft>) -> Option<Draft> {
        let outcomes = drafts.into_iter().map(|draft| (self.after(&draft.question), draft));
        let (tally, draft) = outcomes.min_by(|(one, _), (other, _)| one.imbalance().total_cmp(&other.imbalance()))?;
        *self = tally;
        Some(draft)
    }

    fn after(&self, question: &Question) -> Self {
        let mut tally = self.clone();
        for (excess, (_, chance)) in tally.0.iter_mut().zip(blind_guesses(question)) {
            *excess += chance - CHANCE;
        }
        tally
    }

    fn imbalance(&self) -> f64 {
        self.0.iter().map(|excess| excess * excess).sum()
    }
}
