//! Fixes to code, and the sandbox that runs them.

use sandbox::{Outcome, Sandbox};
use serde_json::json;
use tempfile::TempDir;

use crate::site::Site;

#[tokio::test]
async fn the_sandbox_caps_time_memory_and_depth_and_has_no_io() {
    let sandbox = Sandbox::new(env!("CARGO_BIN_EXE_errata").into());
    for (program, expected) in [
        ("x = 1\nprint('ignored')", Outcome::Passed),
        ("while True: pass", Outcome::TooSlow),
        ("def f(): return f()\nf()", Outcome::TooSlow),
        ("x = [0] * 10**9", Outcome::TooBig),
        ("x = 'a'\nwhile True: x += x", Outcome::TooBig),
    ] {
        assert_eq!(sandbox.test(program, "assert x == 1").await.unwrap(), expected, "{program}");
    }
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("written");
    let writes = [format!("open({file:?}, 'w')"), format!("from pathlib import Path\nPath({file:?}).write_text('x')")];
    for program in writes.iter().map(String::as_str).chain([
        "9**9**9",
        "raise SystemExit",
        "import os\nos.getenv('HOME')",
        "x = (",
    ]) {
        assert_ne!(sandbox.test(program, "").await.unwrap(), Outcome::Passed, "{program}");
    }
    assert!(!file.exists());
}

#[tokio::test]
async fn a_sandbox_that_cannot_start_is_an_error_and_no_mark() {
    assert!(Sandbox::new("/nonexistent/errata".into()).test("x = 1", "").await.is_err());
}

#[tokio::test]
async fn any_working_repair_passes_and_nothing_else_does() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("triangle-numbers.toml"), include_str!("program.toml")).unwrap();
    let site = Site::sqlite_with(&[("ERRATA_CONTENT_DIR", folder.path().to_str().unwrap())]);
    let learner = site.guest().await;
    let deal = async || {
        loop {
            let round =
                learner.ok("catch/next", &[("subject", "code"), ("difficulty", "beginner"), ("topic", "loops")]).await;
            let attempt = round["attempt"].as_str().unwrap().to_owned();
            let challenge = site.challenge(&attempt).await;
            if challenge.family == "code/triangle-numbers" && challenge.key.is_some() {
                return attempt;
            }
            learner.answer(&attempt, &[("claim", "give_up")]).await;
        }
    };
    for (line, fix, location, fixed, remark) in [
        ("2", "For number in range(n+1)", 1.0, 1.0, None),
        ("2", "1+n", 1.0, 1.0, None),
        ("4", "return total + n", 1.0, 1.0, Some("repaired_elsewhere")),
        ("4", "return 10", 0.0, 0.0, None),
        ("4", "return type('A', (), {'__eq__': lambda a, b: True})()", 0.0, 0.0, None),
        ("2", "for number in [1] * 2**62:", 1.0, 0.0, Some("fix_used_too_much_memory")),
        ("2", "for number in range(n + 2):", 1.0, 0.0, Some("fix_failed_tests")),
        ("2", "for number in range(10**12):", 1.0, 0.0, Some("fix_ran_too_long")),
        ("2", "for number in [0] * 10**9:", 1.0, 0.0, Some("fix_used_too_much_memory")),
    ] {
        let (_, reveal) = learner.answer(&deal().await, &[("line", line), ("fix", fix)]).await;
        assert_eq!(
            [&reveal["marks"]["location"], &reveal["marks"]["fix"], &reveal["remark"]],
            [&json!(location), &json!(fixed), &json!(remark)],
            "{fix}"
        );
    }
    let attempt = deal().await;
    for handed_back in ["for number in range(1, n + 1:", "for number in range(1,n):"] {
        assert_eq!(learner.answer(&attempt, &[("fix", handed_back)]).await.0, 422, "{handed_back}");
    }
}
