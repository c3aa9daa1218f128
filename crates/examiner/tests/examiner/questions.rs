//! Writing a multiple-choice question, and each rule that it must pass.

use std::collections::HashSet;

use examiner::testing::{Behaviour, Job};
use material::{MODEL_FAMILY, Question};
use model::{AgeBand, Difficulty, Subject, Topic, TopicId};

use crate::*;

const USED: &str = "What is a half of  six?";

async fn write(providers: &Providers, meter: &dyn Meter) -> Result<Question, Failure> {
    let topic = Topic { id: TopicId::new("typed"), name: "Rain".into(), subject: Subject::Maths, ages: AgeBand::Lower };
    providers.write_question(&topic, Difficulty::Beginner, &[USED.into()], meter).await
}

fn draft() -> Value {
    json!({
        "fit_topic": true,
        "problem": "What is $1 \\div 2$?",
        "program": [],
        "reasoning": ["One shared between two is a half."],
        "right": r"\(0.5\)",
        "wrong": [
            { "misconception": "The order matters.", "option": r"\(2\)" },
            { "misconception": "The sign is not a point.", "option": r"\(1.2\)" },
            { "misconception": "A half is five tenths.", "option": r"\(0.2\)" },
        ],
    })
}

#[tokio::test]
async fn questions_differ_and_keep_their_keys_wherever_the_shuffle_puts_them() {
    let (_fake, providers) = playing("GROQ", []).await;
    let (mut prompts, mut places) = (HashSet::new(), HashSet::new());
    for _ in 0..20 {
        let question = write(&providers, &Unmetered).await.unwrap();
        let litres = question.options[question.answer].trim_end_matches(" litres");
        assert!(question.working[0].contains(&format!("= {litres}")), "{question:?}");
        assert!(question.slips.iter().enumerate().all(|(place, slip)| slip.is_empty() == (place == question.answer)));
        assert!(question.family.starts_with(MODEL_FAMILY) && prompts.insert(question.prompt));
        places.insert(question.answer);
    }
    assert!(places.len() > 1);
}

#[tokio::test]
async fn the_verifier_sees_only_what_a_pupil_would() {
    for adapter in ADAPTERS {
        let (fake, providers) = playing(adapter, []).await;
        let question = write(&providers, &Unmetered).await.unwrap();
        let [writing, verifying] = &fake.calls()[..] else { panic!("there should be two calls") };
        assert_eq!([writing.job(), verifying.job()], [Job::WriteQuestion, Job::VerifyQuestion]);
        assert_eq!(writing.data()["avoid"], json!([USED]));
        let options: Vec<_> =
            question.options.iter().zip(1..).map(|(text, number)| json!({ "number": number, "text": text })).collect();
        let shown =
            json!({ "topic": "Rain", "ages": "12-14", "prompt": question.prompt, "program": [], "options": options });
        assert_eq!(verifying.data(), shown);
    }
}

#[tokio::test]
async fn a_faulty_draft_never_reaches_the_verifier() {
    let faults: [(&str, Value, &str); 14] = [
        ("/problem", r"What is \(\frac{1}{\)?".into(), "bad LaTeX"),
        ("/problem", "What is \u{c}rac{1}{2}?".into(), "control character"),
        ("/problem", "What does the diagram below show?".into(), "not shown"),
        ("/problem", "what is a half of six?".into(), "asked already"),
        ("/problem", "Think. ".repeat(80).into(), "too much to read"),
        ("/program", json!(["print(1 / 2)  # 0.5"]), "a comment"),
        ("/reasoning", json!([]), "working is empty"),
        ("/right", "A half, since one is shared by two".into(), "stands out"),
        ("/wrong", json!([]), "1 options"),
        ("/wrong/0/option", "`2".into(), "fence is broken"),
        ("/wrong/0/option", "1.2".into(), "are the same"),
        ("/wrong/0/option", r"\(\frac{1}{2}\)".into(), "are the same"),
        ("/wrong/0/option", "All of the above".into(), "refers to the others"),
        ("/wrong/0/misconception", " ".into(), "misconception is empty"),
    ];
    let (fake, providers) = playing("GROQ", []).await;
    for ((place, value, reason), calls) in faults.into_iter().zip(1..) {
        fake.play([Reply::says(with(draft(), place, value))]);
        assert_fails(write(&providers, &Unmetered).await, REJECTED, reason);
        assert_eq!(fake.calls().len(), calls);
    }
}

#[tokio::test]
async fn the_verifier_must_find_one_answer_and_nothing_unfit() {
    let review = json!({ "defensible": [1, 2, 3, 4], "fit_topic": true, "fit_text": true, "self_contained": true });
    let verdicts: [(&str, Value, &str); 4] = [
        ("/fit_topic", true.into(), "more than one answer"),
        ("/defensible", json!([]), "disagreed"),
        ("/fit_text", false.into(), "unfit"),
        ("/self_contained", false.into(), "not shown"),
    ];
    for (place, value, reason) in verdicts {
        let (_fake, providers) = playing("GROQ", [draft(), with(review.clone(), place, value)].map(Reply::says)).await;
        assert_fails(write(&providers, &Unmetered).await, REJECTED, reason);
    }
}

#[tokio::test]
async fn a_disagreement_an_unfit_topic_and_the_cap_each_stop_a_question() {
    let (fake, providers) = playing("GROQ", []).await;
    assert_eq!(write(&providers, &Allowance(1.into())).await, Err(Failure::Capped));
    fake.behave(Behaviour::FailsGate);
    assert_fails(write(&providers, &Unmetered).await, REJECTED, "disagreed");
    fake.behave(Behaviour::Unsuitable);
    assert_eq!(write(&providers, &Unmetered).await, Err(Failure::Unsuitable));
}
