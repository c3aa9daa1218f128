use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::site::errata;

/// Standard output on success, and standard error on failure.
fn run(command: &mut Command, input: &str) -> Result<String, String> {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn generate_repeats_with_its_seed_and_prints_the_fixed_fields() {
    let generate = |seed| {
        run(
            errata().args([
                "generate",
                "--subject",
                "code",
                "--difficulty",
                "advanced",
                "--count",
                "30",
                "--seed",
                seed,
            ]),
            "",
        )
        .unwrap()
    };
    let printed = generate("1");
    assert!(printed == generate("1") && printed != generate("2") && printed.lines().count() == 30);
    for line in printed.lines() {
        let challenge: Value = serde_json::from_str(line).unwrap();
        assert!(["family", "prompt", "tests"].iter().all(|field| challenge[field].is_string()), "{line}");
        assert!(["lines", "correct_lines", "options"].iter().all(|field| challenge[field][0].is_string()), "{line}");
        assert_eq!(challenge["key"].is_null(), challenge["lines"] == challenge["correct_lines"]);
    }
}

#[test]
fn grade_marks_each_line_and_names_one_that_it_cannot_read() {
    let line =
        |reply| json!({ "item": { "format": "recall", "prompt": "?", "answer": "1.5" }, "reply": reply }).to_string();
    let saved_on_windows = format!("\u{feff}{}\r\n\r\n{}\r\n", line("3/2"), line("2"));
    let verdicts = run(errata().arg("grade"), &saved_on_windows).unwrap();
    assert_eq!(verdicts, "{\"verdict\":\"right\",\"score\":1.0}\n{\"verdict\":\"wrong\",\"score\":0.0}\n");
    assert!(run(errata().arg("grade"), &format!("{}\n{{", line("1"))).unwrap_err().starts_with("line 2: "));
}

#[test]
fn a_bad_setting_is_named() {
    let folder = TempDir::new().unwrap();
    for (name, value) in [
        ("ERRATA_ADDR", "3000"),
        ("ERRATA_PUBLIC_URL", "errata.example"),
        ("ERRATA_RATE_LIMITS", "sometimes"),
        ("ERRATA_DATA_DIR", "/dev/null/data"),
        ("ERRATA_CONTENT_DIR", "/dev/null/content"),
        ("DATABASE_URL", "mysql://root:secret@localhost/errata"),
    ] {
        let message = run(errata().arg("serve").current_dir(&folder).env(name, value), "").unwrap_err();
        assert!(message.starts_with(name) && !message.contains("secret"), "{message}");
    }
}

fn check(file: &[u8]) -> Result<String, String> {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("ours.toml"), file).unwrap();
    run(errata().args(["content", "check", "."]).current_dir(&folder), "")
}

const PASSAGE: &str = include_str!("passage.toml");

#[test]
fn content_check_takes_a_file_as_windows_saves_it() {
    let windows = format!("\u{feff}{}", PASSAGE.replace('\n', "\r\n"));
    assert_eq!(check(windows.as_bytes()), Ok(check(PASSAGE.as_bytes()).unwrap()));
}

#[test]
fn content_check_gives_the_file_and_line_of_each_problem() {
    for (from, to, message) in [
        ("\"cells\"", "\"cell\"", "./ours.toml:1: there is no topic `cell`"),
        ("right = \"nucleus\"", "right = \"nuclei\"", "./ours.toml:12: `nuclei` occurs 0 times in line 1"),
        ("line = 2", "line = 9", "./ours.toml:19: `line` must be from 1 to 4"),
        ("\"myth\"", "\"off-by-one\"", "./ours.toml:38: `off-by-one` is not a type of mistake in science"),
        ("why = \"Animal", "reason = \"Animal", "./ours.toml:40: unknown field `reason`"),
        ("\"advanced\"", "\"beginner\"", "./ours.toml:1: no mistake has the level `advanced`"),
        ("wrong = \"vacuole\"", "wrong = \"Nucleus\"", "./ours.toml:10: the fix cannot be told from the mistake"),
        ("its DNA", r"\(\frac{1\)", "./ours.toml:3: KaTeX cannot read"),
        ("\"What is in a cell?\"", "“What is in a cell?”", "./ours.toml:2: "),
    ] {
        let problem = check(PASSAGE.replace(from, to).as_bytes()).unwrap_err();
        assert!(problem.starts_with(message), "{problem}");
    }
    assert!(check(b"topic = 'caf\xe9'").unwrap_err().starts_with("./ours.toml:1: this is not UTF-8"));
}
