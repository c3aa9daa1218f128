//! Keys stay on the server until the answer is stored.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

use material::{Challenge, ContentFile, Library};
use serde_json::Value;

use crate::site::{Actor, Site};

/// Text with only its letters and digits, so that no escaping can hide a secret.
fn bare(text: &str) -> String {
    let text = ["&amp;", "&lt;", "&gt;", "&quot;", "&#x27;", r"\u003c"]
        .into_iter()
        .fold(text.to_owned(), |text, escape| text.replace(escape, ""));
    text.chars().filter(char::is_ascii_alphanumeric).collect()
}

/// Everything that a learner can fetch about an attempt.
async fn everything_shown(learner: &Actor<'_>, attempt: &str, challenge: &Challenge) -> String {
    let mut shown = String::new();
    for path in [&format!("/catch/{attempt}"), "/", "/me", "/practice", "/daily"] {
        shown += &learner.page(path).await.1;
    }
    let fields = [
        ("attempt", attempt),
        ("line", "0"),
        ("claim", "mistake"),
        ("error_type", challenge.options[0].as_str()),
        ("fix", &challenge.lines[0]),
    ];
    for endpoint in [
        "catch/round",
        "catch/read",
        "catch/answer",
        "catch/daily",
        "learner/today",
        "progress/profile",
        "learner/menu",
    ] {
        shown += &learner.call(endpoint, &fields).await.1.to_string();
    }
    bare(&shown)
}

#[tokio::test]
async fn no_key_is_in_any_reply_or_page_before_the_answer() {
    let site = Site::sqlite();
    let learner = site.guest().await;
    let daily = learner.ok("catch/daily", &[]).await["attempt"].as_str().unwrap().to_owned();
    let mut rounds = Vec::new();
    for subject in ["maths", "science", "history", "code", "writing"] {
        rounds.push(learner.planted(subject).await);
    }
    rounds.push((daily.clone(), site.challenge(&daily).await));

    for (attempt, challenge) in rounds {
        let mut secrets = vec!["correct_lines".to_owned()];
        secrets.extend(challenge.key.iter().map(|key| key.explanation.clone()));
        // Some corrections change only a sign or a comma, which `bare` cannot see.
        let unshown =
            |line: &&String| !bare(&(challenge.prompt.clone() + &challenge.lines.concat())).contains(&bare(line));
        secrets.extend(challenge.correct_lines.iter().filter(unshown).filter(|line| bare(line).len() > 12).cloned());

        let before = everything_shown(&learner, &attempt, &challenge).await;
        for secret in secrets.iter().chain(&challenge.tests).chain([&challenge.family]) {
            assert!(!before.contains(&bare(secret)), "{secret:?} is shown before the answer");
        }
        learner.answer(&attempt, &[]).await;
        let after = everything_shown(&learner, &attempt, &challenge).await;
        assert!(
            secrets.iter().all(|secret| after.contains(&bare(secret))),
            "the search cannot find a key that is there"
        );
    }
}

#[tokio::test]
async fn an_open_passage_is_not_dealt_again_where_its_reveal_would_give_it_away() {
    let site = Site::sqlite();
    let learner = site.account("ada").await;
    let deal = async |difficulty| {
        let choice = [("subject", "code"), ("difficulty", difficulty), ("topic", "sorting")];
        learner.ok("catch/next", &choice).await["attempt"].as_str().unwrap().to_owned()
    };
    let open = site.challenge(&deal("advanced").await).await;
    for _ in 0..12 {
        let attempt = deal("beginner").await;
        assert_ne!(site.challenge(&attempt).await.family, open.family);
        learner.answer(&attempt, &[("claim", "give_up")]).await;
    }
}

#[tokio::test]
async fn clean_and_planted_passages_have_the_same_fields() {
    let site = Site::sqlite();
    let learner = site.guest().await;
    let mut shapes = BTreeSet::new();
    for planted in [true, false] {
        let (attempt, _) = learner.dealt("history", |challenge| challenge.key.is_some() == planted).await;
        let Value::Object(round) = learner.ok("catch/round", &[("attempt", &attempt)]).await else { panic!() };
        let fields: Vec<_> = round.iter().map(|(name, value)| (name.clone(), value.is_null())).collect();
        shapes.insert((fields, attempt.len(), round["options"].as_array().unwrap().len()));
    }
    assert_eq!(shapes.len(), 1, "{shapes:?}");
}

#[test]
fn the_wasm_holds_no_content() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let files = std::fs::read_dir(root.join("target/site")).unwrap().map(|entry| entry.unwrap().path());
    let code = files.filter(|path| path.extension().is_some_and(|extension| extension == "wasm" || extension == "js"));
    let text: String = code
        .map(|path| String::from_utf8_lossy(&std::fs::read(path).unwrap()).replace(|c: char| !c.is_ascii(), ""))
        .collect();
    assert!(text.contains("Something here is wrong"), "the search cannot find text that is there");

    let library = Library::load(ContentFile::read_folder(&root.join("content")).unwrap()).unwrap();
    let reasons = library.sources.iter().map(|source| source.plant(&source.mistakes[0]).key.unwrap().explanation);
    for secret in reasons.chain(["The working is right, but".into()]) {
        assert!(!text.contains(&secret), "{secret:?} is in the wasm");
    }
}

#[test]
fn the_wasm_links_only_the_model() {
    let arguments = "tree --locked --package frontend --target wasm32-unknown-unknown --edges normal --prefix none";
    let tree =
        String::from_utf8(Command::new(env!("CARGO")).args(arguments.split(' ')).output().unwrap().stdout).unwrap();
    let ours: BTreeSet<_> =
        tree.lines().filter(|line| line.contains("/crates/")).filter_map(|line| line.split(' ').next()).collect();
    assert_eq!(ours, BTreeSet::from(["model"]));
}
