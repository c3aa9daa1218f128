use material::TEACHER_FAMILY;
use model::Difficulty;

use crate::{assert_refused, attempt, clean, rights};

#[test]
fn every_way_of_saving_gives_the_same_questions() {
    let expected = clean("In France, which city?\tParis\tLyon\nHalf of 3?\t1,5\t2,5\t6");
    assert_eq!(rights(&expected), ["Paris", "1,5"]);
    assert_eq!(expected[0].topic.name, "Your teacher’s questions");
    assert_eq!((expected[0].difficulty, expected[1].slips.len()), (Difficulty::Intermediate, 3));
    for pasted in [
        "\u{feff}\"In France, which city?\",Paris,Lyon,\r\n,,,\r\n\r\nHalf of 3?,\"1,5\",\"2,5\",6\r\n",
        "In France, which city?; Paris; Lyon\rHalf of 3?;1,5;2,5;6",
        "My quiz\n\nWrong 1;QUESTION;Notes;Right;wrong_2\nLyon;In France, which city?;x;Paris\n2,5;Half of 3?;;1,5;6",
    ] {
        assert_eq!(clean(pasted), expected, "{pasted}");
    }
}

#[test]
fn a_header_names_the_topic_difficulty_and_explanation() {
    let read = clean("Level,Topic,Question,Answer,Wrong,Explanation\nHARD,Sums,1+1?,$2$,$5,Count.\n1, sums,2+2?,4,5");
    assert_eq!([read[0].difficulty, read[1].difficulty], [Difficulty::Advanced, Difficulty::Beginner]);
    assert_eq!(read[0].topic.id, read[1].topic.id);
    assert_eq!(read[0].options, [r"\(2\)", "$5"]);
    assert_eq!(read[0].working, ["Count."]);
}

#[test]
fn a_key_may_be_a_letter_a_number_or_the_answer() {
    for header in ["Question,A,B,C,D,Correct", "question,Option 1,Option 2,Option 3,Option 4,Correct answer(s)"] {
        for key in ["C", "(c)", "3", "Option 3", "rome"] {
            assert_eq!(rights(&clean(&format!("{header}\nItaly?,Oslo,,Rome,Bern,{key}"))), ["Rome"], "{key}");
        }
    }
    assert_eq!(rights(&clean("B,A,Question,Answer\nRome,Oslo,Italy?,A")), ["Oslo"]);
    assert_eq!(rights(&clean("Question,A,B,C,Correct\n4×5?,10,20,30,2\n1+1?,1,2,3,2")), ["20", "2"]);
}

#[test]
fn quotation_marks_that_belong_to_the_text_survive() {
    let read = clean("Which is right?\t\"Stop,\" he said.\tStop, he said.\n\"Two\nlines?\"\t\"a \"\"b\"\"\"\tc");
    assert_eq!(rights(&read), ["\"Stop,\" he said.", "a \"b\""]);
    assert_eq!(read[1].prompt, "Two\nlines?");
}

#[test]
fn all_of_the_above_goes_last() {
    let read = clean("Metals?,All of the above,Tin,Iron\nGas?,Neon,None of the above,Iron");
    assert_eq!(read[0].options, ["Iron", "Tin", "All of the above"]);
    assert_eq!(rights(&read), ["All of the above", "Neon"]);
}

#[test]
fn a_bad_row_is_skipped_under_its_spreadsheet_number() {
    let (long_question, long_option) = (format!("{}\ta\tb", "é".repeat(501)), format!("Q?\ta\t{}", "é".repeat(201)));
    for (row, cause) in [
        ("\tyes\tno", "question is empty"),
        ("Q?\t\tno\tmaybe", "right answer is empty"),
        ("Q?\tyes", "this has 1"),
        ("Q?\tt\tu\tv\tw\tx\ty\tz", "this has 7"),
        ("Q?\tno way\tno  way", "there twice"),
        ("Is $\\frac{1}{$ real?\tyes\tno", "LaTeX"),
        ("Q?\t$\\sqrt(2$\tno", "LaTeX"),
        (&long_question, "501 characters"),
        (&long_option, "201 characters"),
        ("Two lines?\tCo\tCO", "Row 1 is the same question"),
        ("\"Open\tyes\tno\nNext?\tyes\tno", "quotation mark"),
    ] {
        let read = attempt(&format!("\"Two\nlines?\"\tCo\tCO\n\n{row}")).unwrap();
        assert_eq!(rights(&read.questions), ["Co"], "{row}");
        assert!(matches!(&read.skipped[..], [why] if why.starts_with("Row 3: ") && why.contains(cause)), "{read:?}");
    }
    assert_eq!(clean(&format!("{}\t{}\tb", "é".repeat(500), "é".repeat(200))).len(), 1);
}

#[test]
fn a_family_follows_the_question_and_not_its_layout() {
    let family = |pasted| clean(pasted).remove(0).family;
    assert!(family("Which?,tin,ice").starts_with(TEACHER_FAMILY));
    assert_eq!(family("Which?,tin,ice"), family("question;A;B;correct\nWhich?;ice;tin;B"));
    assert_ne!(family("Which?,tin,ice"), family("Which?,tin,air"));
}

#[test]
fn nothing_readable_is_an_error() {
    for pasted in ["", " \n,,\n", "question,answer,wrong"] {
        assert_refused(pasted, "", "no questions");
    }
    assert_refused("Some prose.", "Row 1", "no answers");
}
