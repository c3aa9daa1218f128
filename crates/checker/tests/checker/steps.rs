//! Fixes for worked steps. A heading is the question and then its lines, with formulas between `$` signs.

use material::Challenge;
use model::catch::Reading;

use crate::{challenge, check, reading};

pub fn worked(heading: &str) -> Challenge {
    let fences = [r"\(", r"\)"].into_iter().cycle();
    let mut markup: String = heading.split('$').zip(fences).flat_map(|(text, fence)| [text, fence]).collect();
    markup.truncate(markup.len() - r"\(".len());
    let lines: Vec<_> = markup.lines().collect();
    challenge("steps", lines[0], &lines[1..])
}

pub fn passes(challenge: &Challenge, reply: &str) -> bool {
    checker::fix::step(challenge, challenge.key.as_ref().expect("a key"), reply)
}

#[test]
fn a_fix_is_right_wrong_or_handed_back() {
    check(include_str!("cases/steps.txt"), |heading, reply| {
        let challenge = worked(heading);
        let outcome = match reading(&challenge, reply) {
            Reading::Refused(_) => "back",
            Reading::As(_) if passes(&challenge, reply) => "right",
            Reading::As(_) => "wrong",
        };
        outcome.into()
    });
}

#[test]
fn a_reading_is_the_same_whatever_the_key() {
    let keyed = ["$x = 4$", "$x = 7$"].map(|correct| worked(&format!("Solve $2x = 8$\n$x = 6$ ~> {correct}")));
    for reply in ["4", "7", "x = 6", "2x = 8", "x =", "0 = 0"] {
        assert_eq!(reading(&keyed[0], reply), reading(&keyed[1], reply));
    }
}
