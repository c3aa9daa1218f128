//! Sets matched multiple-choice quizzes from the generators, passages and programs.

mod blind;
mod draft;
mod ending;
mod gaps;
mod number;
mod origin;
mod setter;
mod worked;

use material::Question;
use model::{Difficulty, Subject, Topic};
use rand::Rng;

pub use self::blind::blind_guesses;
use self::gaps::Pairing;
use self::setter::Setter;
use crate::Forge;

/// Early choices can use up what a later question needed, so a quiz that runs dry is begun again.
const ATTEMPTS: [Pairing; 4] = [Pairing::Even, Pairing::Uneven, Pairing::Uneven, Pairing::Uneven];

pub struct QuizRequest<'a> {
    pub subjects: &'a [Subject],
    pub allows: &'a dyn Fn(&Topic) -> bool,
    /// One for each question, in order.
    pub difficulties: &'a [Difficulty],
    pub sets: usize,
}

impl Forge {
    /// Sets whose questions match, place by place, in topic and difficulty, and of which none gives another away.
    /// `None` when the allowed topics hold too little.
    pub fn quiz(&self, request: &QuizRequest, rng: &mut impl Rng) -> Option<Vec<Vec<Question>>> {
        ATTEMPTS.into_iter().find_map(|pairing| {
            let mut setter = Setter::new(self, request, pairing);
            let mut sets = vec![Vec::new(); request.sets];
            for &difficulty in request.difficulties {
                for (set, question) in sets.iter_mut().zip(setter.matched(difficulty, rng)?) {
                    set.push(question);
                }
            }
            Some(sets)
        })
    }
}
