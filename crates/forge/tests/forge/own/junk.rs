use forge::own::{lines, sentence};
use model::PassageKind::{Prose, Steps};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::build;

#[rustfmt::skip]
const SCRAPS: &[&str] = &[
    "x", "2", "3.5", "1,000", " ", " ", " ", " = ", "=", "+", "-", "/", "^", "_", "(", ")", "[", "}", "sqrt", "sin",
    "log", "pi", " cm", " m", "°", "%", "£", "$", ":", ": ", ". ", ",", " or ", " of ", " x ", "The ", "cost",
    "Dr. ", "é", "½", "²", "±", "“", "•", "~", "`", "\u{ad}", "\u{1}", "\u{a0}", "😀", "İ",
    "Step 1", r"\(x\)", "$y^2$", "e", " million",
];

#[test]
fn junk_is_refused_or_makes_a_sound_challenge() {
    let mut rng = Pcg64Mcg::seed_from_u64(1);
    let mut line = || (0..rng.random_range(1..9)).map(|_| *SCRAPS.choose(&mut rng).unwrap()).collect::<String>();
    for seed in 0..6000 {
        let (kind, text) = ([Prose, Steps][seed as usize % 2], [line(), line()].join("\n\n"));
        let _ = sentence(&text);
        let Ok(split) = lines(kind, &text) else { continue };
        let mut edited: Vec<_> = split.into_iter().map(|line| line.typed).collect();
        assert!(build(kind, &text, &edited, seed, |own| own.error_type = None).is_ok(), "{text:?}");
        edited[0] = if seed % 4 < 2 { line() } else { format!("{}{}", edited[0], line()) };
        if let Ok(challenge) = build(kind, &text, &edited, seed, |_| {}) {
            assert_ne!(challenge.lines[0], challenge.correct_lines[0]);
            assert!(crate::is_read(&challenge, &challenge.key.as_ref().unwrap().fix), "{text:?}");
        }
    }
}

#[test]
fn deep_nesting_does_not_overflow_the_stack() {
    for scrap in
        ["(", "√", "2^", "1/", "-", "sin", "{", r"\sqrt", r"\left(", r"\sqrt[", r"\bf", r"\begingroup", r"\hat"]
    {
        for length in [290, 990] {
            let deep = scrap.repeat(length / scrap.chars().count());
            for text in [format!("x = {deep}2"), format!(r"\({deep} x\)")] {
                let _ = (sentence(&text), lines(Steps, &format!("{text}\n1")));
            }
        }
    }
}
