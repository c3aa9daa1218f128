//! Most cases are tables. A heading line sets up a question, and each indented line under it gives an outcome and the
//! replies that must get it, with ` | ` between them.

mod code;
mod items;
mod properties;
mod steps;

use material::{Challenge, Item, Taxonomy};
use model::catch::Reading;
use serde_json::{Value, json};

/// Reports every reply in `table` for which `outcome(heading, reply)` is not the one listed.
fn check(table: &str, outcome: impl Fn(&str, &str) -> String) {
    let (mut heading, mut faults) = (Vec::new(), Vec::new());
    let mut is_answered = false;
    for line in table.lines().filter(|line| !line.is_empty()) {
        let Some((expected, replies)) = line.strip_prefix("  ").map(|row| row.split_once(": ").expect(row)) else {
            if std::mem::take(&mut is_answered) {
                heading.clear();
            }
            heading.push(line);
            continue;
        };
        is_answered = true;
        for reply in replies.split(" | ") {
            let found = outcome(&heading.join("\n"), reply);
            if found != expected {
                faults.push(format!("{heading:?}: {reply:?} is {found}, not {expected}"));
            }
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

fn verdict(item: Value, reply: &str) -> String {
    let item: Item = serde_json::from_value(item).expect("an item");
    format!("{:?}", checker::grade(&item, reply).verdict).to_lowercase()
}

/// Each line is written once, or as `planted ~> correct`.
fn challenge(kind: &str, prompt: &str, lines: &[&str]) -> Challenge {
    let (shown, correct): (Vec<_>, Vec<_>) =
        lines.iter().map(|&line| line.split_once(" ~> ").unwrap_or((line, line))).unzip();
    let line = shown.iter().zip(&correct).position(|(shown, correct)| shown != correct).expect("a planted line");
    let challenge = json!({
        "family": "test", "difficulty": "beginner", "kind": kind, "prompt": prompt, "options": [],
        "topic": {"id": "test", "name": "Test", "subject": "maths", "ages": "12-14"},
        "lines": shown, "correct_lines": correct,
        "key": {"line": line, "error_type": "slip", "fix": correct[line], "explanation": ""},
    });
    serde_json::from_value(challenge).expect("a challenge")
}

fn reading(challenge: &Challenge, reply: &str) -> Reading {
    let line = challenge.key.as_ref().expect("a key").line;
    checker::fix::read(&challenge.passage(&Taxonomy::default()), line, None, reply)
}
