//! In Catch a refusal costs the learner marks and "unsure" costs nothing, so an honest try must never be refused.

use material::{Rubric, Task};
use model::Subject;
use model::examination::Finding::{self, Contradicted, Covered, Missing, Unsure};
use serde::Deserialize;

use crate::{finding, rubric};

#[derive(Deserialize)]
struct Fixture {
    key: Vec<Key>,
}

#[derive(Deserialize)]
struct Key {
    source: String,
    prompt: String,
    planted: String,
    sound: String,
    why: String,
    right: Vec<String>,
    wrong: Vec<String>,
    junk: Vec<String>,
    #[serde(default)]
    good_fixes: Vec<String>,
    #[serde(default)]
    bad_fixes: Vec<String>,
}

impl Key {
    fn subject(&self) -> Subject {
        Subject::ALL.into_iter().find(|subject| self.source.starts_with(subject.id())).unwrap()
    }

    fn explanation(&self) -> Rubric {
        let question = format!("{}\nWhy is this wrong? {}", self.prompt, self.planted);
        rubric(Task::Explain(self.subject()), &question, &[&self.why])
    }

    fn fix(&self) -> Rubric {
        rubric(Task::Fix(self.subject()), &format!("{}\n{}", self.prompt, self.planted), &[&self.sound])
    }
}

/// The finding on each reply of one kind.
struct Tally<'a>(Vec<(&'a str, Finding)>);

impl<'a> Tally<'a> {
    /// Prints the counts that the documentation gives.
    fn of(name: &str, keys: &'a [Key], rubric: fn(&Key) -> Rubric, replies: fn(&Key) -> &[String]) -> Self {
        let marked = |key| replies(key).iter().map(move |reply| (reply.as_str(), finding(&rubric(key), reply)));
        let tally = Self(keys.iter().flat_map(marked).collect());
        let counts = [Covered, Unsure, Missing, Contradicted].map(|found| (found, tally.given(&[found]).len()));
        println!("{name}: {counts:?}");
        tally
    }

    fn given(&self, findings: &[Finding]) -> Vec<&str> {
        self.0.iter().filter(|(_, found)| findings.contains(found)).map(|(reply, _)| *reply).collect()
    }
}

fn check(fixture: &str) {
    let keys = toml::from_str::<Fixture>(fixture).unwrap().key;
    let right = Tally::of("right", &keys, Key::explanation, |key| &key.right);
    let wrong = Tally::of("wrong", &keys, Key::explanation, |key| &key.wrong);
    let junk = Tally::of("junk", &keys, Key::explanation, |key| &key.junk);
    let pasted = Tally::of("planted line", &keys, Key::explanation, |key| std::slice::from_ref(&key.planted));
    let good_fixes = Tally::of("good fixes", &keys, Key::fix, |key| &key.good_fixes);
    let bad_fixes = Tally::of("bad fixes", &keys, Key::fix, |key| &key.bad_fixes);

    let refused = [&right, &good_fixes].map(|tally| tally.given(&[Missing, Contradicted])).concat();
    let accepted = [&wrong, &junk, &pasted, &bad_fixes].map(|tally| tally.given(&[Covered])).concat();
    assert!(refused.is_empty() && accepted.is_empty(), "refused {refused:?} and accepted {accepted:?}");
    assert!(!right.given(&[Covered]).is_empty());
    assert!(pasted.given(&[Unsure]).iter().all(|line| line.len() < 12), "{:?}", pasted.given(&[Unsure]));
    assert!(junk.given(&[Missing]).len() * 3 >= junk.0.len() * 2, "let through {:?}", junk.given(&[Unsure]));
}

#[test]
fn tuning_replies() {
    check(include_str!("fixtures/catch-tuning.toml"));
}

#[test]
fn held_out_replies() {
    check(include_str!("fixtures/catch-held-out.toml"));
}
