use std::collections::BTreeMap;

use checker::fix;
use forge::own::Own;
use material::Challenge;
use model::PassageKind::{self, Prose, Steps};
use model::Subject;

use super::{build, written};
use crate::{FORGE, is_read};

const EQUATION: &str = "Expand: 5-2x+6 = 3x+9\n11 - 2x = 3x + 9\n2 = 5x\nx = 2/5";
const HASTINGS: &str = "William landed in 1066. Harold did not wait for more men. He lost, and the Normans ruled.";

fn outcome(challenge: &Challenge, reply: &str) -> &'static str {
    let key = challenge.key.as_ref().unwrap();
    let mark = if challenge.kind == Prose { fix::sentence } else { fix::step };
    match () {
        () if !is_read(challenge, reply) => "back",
        () if mark(challenge, key, reply) => "right",
        () if key.open => "examined",
        () => "wrong",
    }
}

/// A case is its lines, its edits as `right ~> wrong`, and then indented outcomes with the replies that must get them.
fn check(kind: PassageKind, table: &str) {
    let mut faults = Vec::new();
    for case in table.split("\n\n") {
        let (outcomes, rest): (Vec<_>, Vec<_>) = case.lines().partition(|row| row.starts_with("  "));
        let (edits, lines): (Vec<_>, Vec<_>) = rest.into_iter().partition(|row| row.contains(" ~> "));
        let edits: Vec<_> = edits.iter().filter_map(|edit| edit.split_once(" ~> ")).collect();
        let challenge = written(kind, &lines.join("\n"), &edits, |_| {});
        for (expected, replies) in outcomes.iter().filter_map(|row| row.trim().split_once(": ")) {
            for reply in replies.split(" | ") {
                let found = match &challenge {
                    Ok(challenge) => outcome(challenge, reply),
                    Err(why) if why.contains(reply) => "refused",
                    Err(why) => why,
                };
                if found != expected {
                    faults.push(format!("{edits:?}: {reply:?} is {found}, not {expected}"));
                }
            }
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn a_fix_for_a_step_is_marked_fairly() {
    check(Steps, include_str!("marked_steps.txt"));
}

#[test]
fn a_fix_for_a_sentence_is_marked_fairly() {
    check(Prose, include_str!("marked_prose.txt"));
}

#[test]
fn the_planted_words_are_found_by_comparing() {
    for (edit, planted, fix) in [
        (("1066", "1067"), "1067.", "1066."),
        (("not wait", "wait"), "wait", "not wait"),
        (("lost", "never lost"), "never lost,", "lost,"),
        (("ruled.", "ruled. Twice."), "ruled. Twice.", "ruled."),
    ] {
        let challenge = written(Prose, HASTINGS, &[edit], |_| {}).unwrap();
        let key = challenge.key.unwrap();
        assert_eq!((key.words.unwrap().text(&challenge.lines[key.line]).unwrap().as_str(), &*key.fix), (planted, fix));
    }
}

#[test]
fn the_edit_the_type_and_the_reason_must_agree() {
    let edit = [("+6", "-6")];
    let clean = written(Steps, EQUATION, &[("11 - 2x", "11-2x")], |own| own.error_type = None).unwrap();
    assert_eq!((clean.key, &clean.lines, &*clean.prompt), (None, &clean.correct_lines, "Check this working."));
    for (refused, cause) in [
        (written(Steps, EQUATION, &[], |_| {}), "No line has changed"),
        (written(Steps, EQUATION, &edit, |own| own.error_type = None), "Choose the type"),
        (written(Steps, EQUATION, &edit, |own| own.why = " "), "Say why"),
        (written(Steps, EQUATION, &edit, |own| own.topic.subject = Subject::History), "this subject"),
        (written(Steps, EQUATION, &edit, |own| own.edited = &[]), "Split it again"),
        (written(Steps, EQUATION, &edit, |own| own.question = "Solve 5-2x+6 = 3x+9"), "already shown"),
        (written(Steps, EQUATION, &edit, |own| own.why = r"$\oops$"), "The explanation has LaTeX"),
    ] {
        let why = refused.unwrap_err();
        assert!(why.contains(cause), "{why}");
    }
}

#[test]
fn the_options_hold_the_type_and_favour_no_other() {
    let types: Vec<_> = FORGE.library().taxonomy.in_subject(Subject::Science).map(|known| &known.id).collect();
    let mut offered = BTreeMap::new();
    for seed in 0..400 {
        let edited = ["One.", "Three."].map(String::from);
        let challenge = build(Prose, "One. Two.", &edited, seed, |_: &mut Own| {}).unwrap();
        let places: Vec<_> = challenge.options.iter().map(|id| types.iter().position(|known| *known == id)).collect();
        assert!(places.len() == 6 && places.is_sorted());
        challenge.options.iter().for_each(|id| *offered.entry(id.to_string()).or_insert(0) += 1);
    }
    assert_eq!(offered.remove("wrong-value"), Some(400));
    let even = 400 * 5 / (types.len() - 1);
    assert!(offered.len() == types.len() - 1 && offered.values().all(|count| even.abs_diff(*count) < even / 2));
}
