use model::Difficulty;

use crate::{assert_refused, attempt, clean, rights};

const DECK: &str = r#"{"exam": {"name": "Cells"}, "items": [
    {"id": "a", "format": "mcq", "topic_cluster": "Cells", "difficulty": 1, "prompt": "What is $2^3$?",
     "choices": ["6", "8"], "answer_index": 1, "explanation": "Double it.\n\nThen again."},
    {"id": "b", "format": "recall", "prompt": "Name it.", "answer": "It"},
    {"id": "c", "format": "spot", "difficulty": 3, "prompt": "Which is false?",
     "choices": ["Ice floats", "Iron rusts", "Glass rusts"], "answer_index": 2},
    {"id": "d", "format": "mcq", "prompt": "Which?", "choices": ["x", "y"], "answer_index": 2},
    {"format": "mcq", "prompt": "Which?", "choices": ["x", "y"]}
]}"#;

#[test]
fn a_deck_gives_its_choice_items_and_accounts_for_the_rest() {
    let read = attempt(&format!("\u{feff}{DECK}")).unwrap();
    assert_eq!(rights(&read.questions), ["8", "Glass rusts"]);
    let first = &read.questions[0];
    assert_eq!((&*first.prompt, &*first.topic.name), (r"What is \(2^3\)?", "Cells"));
    assert_eq!(first.working, ["Double it.", "Then again."]);
    assert_eq!([first.difficulty, read.questions[1].difficulty], [Difficulty::Beginner, Difficulty::Advanced]);
    assert_eq!(read.skipped.len(), 3);
    let causes = ["Item 2 (b): Its format is “recall”", "Item 4 (d): The right answer is not", "Item 5: It needs"];
    for (skipped, cause) in read.skipped.iter().zip(causes) {
        assert!(skipped.starts_with(cause), "{skipped}");
    }
}

#[test]
fn a_broken_deck_is_refused() {
    assert_refused(&DECK[..60], "line 2", "all of the file");
    assert_refused(r#"{"exam": {}}"#, "deck", "no list of “items”");
}

#[test]
fn a_row_may_start_with_a_bracket() {
    assert_eq!(rights(&clean("{1, 2} has how many members?\ttwo\tthree")), ["two"]);
}
