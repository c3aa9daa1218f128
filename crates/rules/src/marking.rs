//! The three marks for an answer in Catch.

use material::{Challenge, Key};
use model::catch::{Accusation, Answer, Marks, Remark};

/// The Location mark for the right sentence without the right words.
const SENTENCE_ONLY: f64 = 0.7;
/// How many other words a highlight may take in with the planted ones.
const SPARE_WORDS: usize = 6;

/// What the checker or the sandbox made of a fix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FixResult {
    Right,
    /// Not listed, for a mistake that has no single fix.
    Unlisted,
    Wrong(Option<Remark>),
}

pub fn mark(challenge: &Challenge, answer: &Answer, fix: FixResult) -> (Marks, Option<Remark>) {
    match (&challenge.key, answer) {
        (None, Answer::NoMistake) => (Marks::FULL, None),
        (Some(key), Answer::Mistake(accusation)) => mark_accusation(challenge, key, accusation, fix),
        _ => (Marks::NONE, None),
    }
}

fn mark_accusation(
    challenge: &Challenge,
    key: &Key,
    accusation: &Accusation,
    fix: FixResult,
) -> (Marks, Option<Remark>) {
    let elsewhere = accusation.line != key.line;
    let (fix, remark) = match fix {
        FixResult::Right if elsewhere && challenge.tests.is_some() => (1.0, Some(Remark::RepairedElsewhere)),
        _ if elsewhere => return (Marks::NONE, challenge.inherits(accusation.line).then_some(Remark::Inherited)),
        FixResult::Right => (1.0, None),
        FixResult::Unlisted => (0.5, Some(Remark::UnlistedFix)),
        FixResult::Wrong(remark) => (0.0, remark),
    };
    let found_words = key.words.is_none_or(|planted| {
        accusation.words.is_some_and(|marked| {
            let hits = marked.overlap(planted);
            hits > 0 && marked.count() - hits <= SPARE_WORDS
        })
    });
    let location = if found_words { 1.0 } else { SENTENCE_ONLY };
    (Marks { location, diagnosis: f64::from(key.names(&accusation.error_type)), fix }, remark)
}

#[cfg(test)]
mod tests {
    use model::{AgeBand, Difficulty, ErrorTypeId, PassageKind, Subject, Topic, TopicId, WordSpan};

    use super::*;

    /// Line 1 is planted at words 8 and 9, and line 2 inherits it.
    fn challenge() -> Challenge {
        Challenge {
            family: "test".into(),
            topic: Topic { id: TopicId::new("t"), name: "T".into(), subject: Subject::Science, ages: AgeBand::Lower },
            difficulty: Difficulty::Beginner,
            kind: PassageKind::Prose,
            prompt: String::new(),
            figure: None,
            lines: ["a", "B", "C", "d"].map(String::from).into(),
            correct_lines: ["a", "b", "c", "d"].map(String::from).into(),
            options: Vec::new(),
            tests: None,
            key: Some(Key {
                line: 1,
                error_type: ErrorTypeId::new("myth"),
                fix: "b".into(),
                explanation: String::new(),
                also: vec![ErrorTypeId::new("backwards")],
                words: Some(WordSpan::between(8, 9)),
                planted: None,
                accept: Vec::new(),
                open: false,
            }),
        }
    }

    fn accuse(line: usize, words: Option<(usize, usize)>, error_type: &str) -> Answer {
        let words = words.map(|(first, last)| WordSpan { first, last });
        let error_type = ErrorTypeId::new(error_type);
        Answer::Mistake(Accusation { line, words, error_type, explanation: String::new(), fix: String::new() })
    }

    #[test]
    fn a_highlight_needs_a_planted_word_and_at_most_six_others() {
        let location = |words| mark(&challenge(), &accuse(1, words, "myth"), FixResult::Right).0.location;
        let highlights = [Some((9, 9)), Some((2, 9)), Some((1, 9)), Some((3, 7)), None];
        assert_eq!(highlights.map(location), [1.0, 1.0, 0.7, 0.7, 0.7]);
    }

    #[test]
    fn an_equally_fair_type_earns_diagnosis() {
        let diagnosis = |name| mark(&challenge(), &accuse(1, None, name), FixResult::Right).0.diagnosis;
        assert_eq!(["myth", "backwards", "overreach"].map(diagnosis), [1.0, 1.0, 0.0]);
    }

    #[test]
    fn the_wrong_line_earns_nothing_and_says_when_it_inherits() {
        let marked = |line| mark(&challenge(), &accuse(line, None, "myth"), FixResult::Right);
        assert_eq!(
            [0, 2, 3].map(marked),
            [(Marks::NONE, None), (Marks::NONE, Some(Remark::Inherited)), (Marks::NONE, None)]
        );
    }

    #[test]
    fn a_working_repair_on_another_line_earns_location() {
        let mut program = Challenge { tests: Some(String::new()), ..challenge() };
        program.key.as_mut().unwrap().words = None;
        assert_eq!(
            mark(&program, &accuse(3, None, "myth"), FixResult::Right),
            (Marks::FULL, Some(Remark::RepairedElsewhere))
        );
    }

    #[test]
    fn no_mistake_is_all_or_nothing() {
        let marks = |challenge, answer| mark(&challenge, &answer, FixResult::Right).0;
        assert_eq!(marks(challenge().clean(), Answer::NoMistake), Marks::FULL);
        assert_eq!(marks(challenge(), Answer::NoMistake), Marks::NONE);
        assert_eq!(marks(challenge().clean(), accuse(1, None, "myth")), Marks::NONE);
        assert_eq!(marks(challenge().clean(), Answer::GaveUp), Marks::NONE);
    }
}
