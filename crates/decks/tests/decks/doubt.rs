//! Pastes that could give a wrong key.

use crate::{assert_refused, attempt, clean, rights};

#[test]
fn a_key_that_could_be_a_position_or_a_value_is_refused() {
    for row in ["2,3,4,2", "$2$,3,4,2", "2.0 cm,3 cm,4 cm,2", "B,C,A,b"] {
        assert_refused(&format!("question,A,B,C,correct\nWhich?,{row}"), "Row 2", "Write “option B” or “option A”");
    }
    assert_eq!(rights(&clean("question,A,B,C,correct\nWhich?,B,C,A,option B")), ["C"]);
}

#[test]
fn a_number_is_not_a_position_in_a_column_of_answers() {
    let read = attempt("question,A,B,C,correct\n3×4?,7,12,34,12\n1+1?,5,6,7,2").unwrap();
    assert_eq!(rights(&read.questions), ["12"]);
    assert!(read.skipped[0].starts_with("Row 3") && read.skipped[0].contains("row 2"), "{read:?}");
}

#[test]
fn a_key_must_pick_one_option() {
    for (row, cause) in [
        ("x,y,,C", "which is empty"),
        ("x,y,z,", "No option is marked"),
        ("x,y,z,\"A,B\"", "does not pick out one"),
        ("Co,CO,z,co", "does not pick out one"),
        ("x,y,z,0", "count from 0"),
        ("x,y,z,A,B", "more cells"),
    ] {
        assert_refused(&format!("question,A,B,C,correct\nWhich?,{row}"), "Row 2", cause);
    }
}

#[test]
fn an_unclear_header_is_refused() {
    for (header, cause) in [
        ("question,answer,correct,wrong", "mean the same"),
        ("question,A,B,C", "no column called “answer”"),
        ("question,solution,foil", "no column called “answer”"),
        ("task,A,B,correct", "no column called “question”"),
        ("question,A,C,correct", "misses out an option"),
        ("question,A,wrong,correct", "one or the other"),
    ] {
        assert_refused(&format!("{header}\nWhich?,x,y,z"), "Row 1", cause);
    }
}

#[test]
fn keys_without_a_header_are_not_read_as_answers() {
    let sums: String = (1..=5).map(|n| format!("{n}0+10?,5,{}0,99,2\n", n + 1)).collect();
    for pasted in ["Italy?,Oslo,Rome,B", "Italy?,2,Oslo,Rome", "Italy?,Oslo,Rome,B,Geography", "3×4?,7,12,B", &sums] {
        assert_refused(pasted, "Row 1", "Add a header row");
    }
    assert_eq!(rights(&clean("Carbon?,C,Ca,Co,Cu\n1+1?,2,3,4,1")), ["C", "2"]);
}

#[test]
fn columns_that_may_have_slipped_are_refused() {
    assert_refused("In 1066, who won?,William,Harold", "Row 1", "run on to “who won?”");
    assert_refused("Where?, \"Paris, France\", Rome", "Row 1", "quotation mark");
    assert_refused("1\tWho won?\tWilliam\tHarold", "Row 1", "not a question");
    assert_refused("Half of 3?;1,5;2,5", "Row 1", "commas or semicolons");
}

#[test]
fn letters_in_an_option_need_an_order_to_refer_to() {
    assert_refused("Metals?,Both A and B,Tin,Iron", "Row 1", "no order");
    assert_refused("question,A,B,C,D,correct\nMetals?,Tin,,Iron,A and C,D", "Row 2", "change their letters");
}

#[test]
fn copies_that_disagree_are_both_refused() {
    assert_refused("Which?,tin,ice\nWhich?,ice,tin", "Row 1: Row 2", "different right answer");
}
