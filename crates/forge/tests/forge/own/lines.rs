use forge::own::{lines, sentence};
use model::PassageKind::{Code, Prose, Steps};

/// Reports every row of `typed  ~>  markup` that `set` gets wrong. A row with no arrow must stay as it is.
fn check(table: &str, set: impl Fn(&str) -> String) {
    let rows = table.lines().map(|row| row.split_once("  ~>  ").unwrap_or((row, row)));
    let faults: Vec<_> = rows
        .filter(|(typed, markup)| set(typed) != *markup)
        .map(|(typed, _)| format!("{typed}  ~>  {}", set(typed)))
        .collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn a_step_is_shown_as_it_was_typed() {
    check(include_str!("steps.txt"), |typed| {
        lines(Steps, &format!("{typed}\nx = 1")).map_or_else(|why| why, |lines| lines[0].markup.clone())
    });
}

#[test]
fn maths_in_a_question_is_set_only_when_it_is_surely_maths() {
    check(include_str!("questions.txt"), |typed| sentence(typed).unwrap_or_else(|why| why));
}

#[test]
fn pasted_prose_is_split_into_sentences() {
    for (pasted, sentences) in [
        (
            "\u{feff}Gutenberg printed c. 1450 in\r\nMainz.\u{a0} Dr.\r\nSmith calls it a revo\u{ad}lution.\r\n",
            "Gutenberg printed c. 1450 in Mainz.|Dr. Smith calls it a revolution.",
        ),
        (
            "J. S. Bach walked 3.5 km, e.g. to St. Thomas. 300 people came. “Stop!” he said. “Why?” Nobody knew.",
            "J. S. Bach walked 3.5 km, e.g. to St. Thomas.|300 people came.|“Stop!” he said.|“Why?”|Nobody knew.",
        ),
        (
            "They tried Charles I. He died.[12] The U.S. Army did not exist. pH is a scale.",
            "They tried Charles I.|He died.[12]|The U.S. Army did not exist.|pH is a scale.",
        ),
        (
            "Cells have:\n\u{f0b7}\ta nucleus\n• a well-\nde\u{fb01}ned wall\n\n1. Stain it\n2. Look",
            "Cells have:|a nucleus|a well-defined wall|Stain it|Look",
        ),
        (
            "She was crowned at\n25. She reigned\n- they say - well.",
            "She was crowned at 25.|She reigned - they say - well.",
        ),
        (r"So $n! = 6. \quad N$ holds. It costs $5.", r"So $n! = 6. \quad N$ holds.|It costs $5."),
        ("Brig.~Gerard ate vitamin C.\n\nScurvy fled.", "Brig. Gerard ate vitamin C.|Scurvy fled."),
    ] {
        let typed: Vec<_> = lines(Prose, pasted).unwrap().into_iter().map(|line| line.typed).collect();
        assert_eq!(typed.join("|"), sentences);
    }
}

#[test]
fn a_text_that_will_not_do_is_refused_with_the_cause() {
    for (kind, text, cause) in [
        (Code, "x = 1\ny = 2".into(), "not a program"),
        (Prose, "Only one.".into(), "at least 2 sentences"),
        (Steps, "x = 1\n".repeat(16), "There are 16 steps"),
        (Prose, format!("Short. Long {}.", "word ".repeat(70)), "Sentence 2 is too long"),
        (Prose, "$ ".repeat(1_000_000), "too long"),
        (Prose, r"Fine. Not $\frac{1}{$ fine.".into(), "Sentence 2 has LaTeX"),
    ] {
        let why = lines(kind, &text).unwrap_err();
        assert!(why.contains(cause), "{why}");
    }
}
