//! Compares texts by their embeddings.

use super::WIDTH;

/// The embeddings of a text and of each of its tokens.
pub struct Meaning {
    whole: Vector,
    tokens: Vec<Vector>,
}

impl Meaning {
    /// The first and last states are of markers, which count towards the whole but are not words.
    pub(super) fn new(states: Vec<Vec<f32>>) -> Self {
        let whole = Vector::new((0..WIDTH).map(|axis| states.iter().map(|state| state[axis]).sum()).collect());
        let words = states.len().saturating_sub(2);
        Self { whole, tokens: states.into_iter().skip(1).take(words).map(Vector::new).collect() }
    }

    /// 1 for the same meaning, and about 0 for unrelated ones.
    pub fn similarity(&self, other: &Self) -> f64 {
        self.whole.cosine(&other.whole).into()
    }

    /// How nearly `reply` has a match for each token. Those that `question` gives away count for little.
    pub fn coverage_by(&self, reply: &Self, question: &Self) -> f64 {
        let (mut covered, mut total) = (0.0, f32::EPSILON);
        for token in &self.tokens {
            // The model gives longer vectors to the words that matter more.
            let weight = token.length * (1.05 - question.best_match(token));
            covered += weight * reply.best_match(token);
            total += weight;
        }
        (covered / total).into()
    }

    fn best_match(&self, wanted: &Vector) -> f32 {
        self.tokens.iter().map(|token| token.cosine(wanted)).fold(0.0, f32::max)
    }
}

struct Vector {
    values: Vec<f32>,
    length: f32,
}

impl Vector {
    fn new(values: Vec<f32>) -> Self {
        Self { length: dot(&values, &values).sqrt(), values }
    }

    fn cosine(&self, other: &Self) -> f32 {
        dot(&self.values, &other.values) / (self.length * other.length)
    }
}

fn dot(first: &[f32], second: &[f32]) -> f32 {
    first.iter().zip(second).map(|(a, b)| a * b).sum()
}
