//! Challenges as teachers write them, marked as play marks them.

mod junk;
mod lines;
mod marking;

use forge::own::{self, Own};
use material::Challenge;
use model::{Difficulty, PassageKind, Subject};
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use crate::FORGE;

/// Builds a challenge from `text`, with each edit made in the first line that holds its first half.
fn written(
    kind: PassageKind,
    text: &str,
    edits: &[(&str, &str)],
    change: impl Fn(&mut Own),
) -> Result<Challenge, String> {
    let mut edited: Vec<_> = own::lines(kind, text)?.into_iter().map(|line| line.typed).collect();
    for (right, wrong) in edits {
        let line = edited.iter_mut().find(|line| line.contains(right)).expect(right);
        *line = line.replacen(right, wrong, 1);
    }
    build(kind, text, &edited, 0, change)
}

fn build(
    kind: PassageKind,
    text: &str,
    edited: &[String],
    seed: u64,
    change: impl Fn(&mut Own),
) -> Result<Challenge, String> {
    let library = FORGE.library();
    let mut own = Own {
        family: "teacher/test".into(),
        topic: library.topics.iter().find(|topic| topic.subject == Subject::Science).unwrap().clone(),
        difficulty: Difficulty::Beginner,
        kind,
        question: "",
        text,
        edited,
        error_type: library.taxonomy.get("wrong-value").map(|known| known.id.clone()),
        why: "It does not follow.",
    };
    change(&mut own);
    own::challenge(own, &library.taxonomy, &mut Pcg64Mcg::seed_from_u64(seed))
}
