//! Each pupil's answer to one challenge, with the teacher's say in it.

use leptos::prelude::*;
use model::assignment::{PupilAnswer, Results};
use model::catch::{Answer, Marks};
use model::{AttemptId, Passage};

use super::map;
use crate::api::assignment::{OverrideMarks, ProjectReason, RestoreMarks};
use crate::ui::{Card, Field, Form, Live, Notice, Submission, hidden, mark_words, option, press};

#[component]
pub fn Answers(live: Live<Results>) -> impl IntoView {
    let passage = StoredValue::new(live.with(|results| map::key(&results.projection.map)).map(|solved| solved.passage));
    let by_line = |results: &Results| {
        let mut answers = results.answers.clone();
        answers.sort_by_key(|each| if let Answer::Mistake(said) = &each.answer { said.line } else { usize::MAX });
        answers
    };
    let row =
        move |answer| passage.get_value().map(|passage| view! { <OneAnswer answer passage refresh=live.refresh /> });
    let waiting =
        |is_empty: bool| is_empty.then_some(view! { <p class="muted">"Answers appear here as they arrive."</p> });
    view! {
        <Card title="Their reasons">
            {live.part(|results| results.answers.is_empty(), waiting)}{live.rows(by_line, row)}
        </Card>
    }
}

#[component]
fn OneAnswer(answer: PupilAnswer, passage: Passage, refresh: Callback<()>) -> impl IntoView {
    let PupilAnswer { attempt, pupil, answer, marks, overridden, projected } = answer;
    let pick = answer.pick(passage.kind);
    let (pointed, reason, fix) = match answer {
        Answer::NoMistake | Answer::GaveUp => (pick, String::new(), String::new()),
        Answer::Mistake(said) => {
            let kind =
                passage.options.iter().find(|option| option.id == said.error_type).map_or("", |option| &option.name);
            (format!("{pick} · {kind}"), said.explanation, said.fix)
        }
    };
    let project = (!reason.is_empty()).then(|| {
        let button = ("quiet", if projected { "Take off the projector" } else { "Put on the projector" });
        press::<ProjectReason>((hidden("attempt", &attempt), hidden("shown", !projected)), button, None, move |()| {
            refresh.run(())
        })
    });
    let score = marks.map_or("Marking…".into(), |marks| format!("{}%", (marks.overall() * 100.0).round() as u8));
    view! {
        <article class="row pupil-answer">
            <header class="bar">
                <span>
                    <strong>{pupil}</strong>
                    <small>{pointed}</small>
                </span>
                <span class="score">
                    <strong>{score}</strong>
                    {overridden.then_some(view! { <small>"Your mark"</small> })}
                </span>
            </header>
            {(!reason.is_empty()).then(|| view! { <p class="serif typed">{format!("“{reason}”")}</p> })}
            {(!fix.is_empty()).then(|| view! { <p class="muted typed">"Fix: "{fix}</p> })}
            {project}
            <Override attempt marks=marks.unwrap_or(Marks::NONE) overridden refresh />
        </article>
    }
}

#[component]
fn Override(attempt: AttemptId, marks: Marks, overridden: bool, refresh: Callback<()>) -> impl IntoView {
    let save = Submission::<OverrideMarks>::new();
    let select = |label: &'static str, name: &'static str, given: f64| {
        let usual = [1.0, 0.5, 0.0];
        let choices = usual.into_iter().chain(Some(given).filter(|given| !usual.contains(given)));
        let options = choices.map(|mark| option(mark, mark_words(mark), mark == given)).collect_view();
        view! {
            <Field label>
                <select name=name>{options}</select>
            </Field>
        }
    };
    let selects = [
        select("Location", "location", marks.location),
        select("Diagnosis", "diagnosis", marks.diagnosis),
        select("Fix", "fix", marks.fix),
    ];
    let restore = overridden.then(|| {
        press::<RestoreMarks>(hidden("attempt", &attempt), ("quiet", "Go back to Errata’s marks"), None, move |()| {
            refresh.run(())
        })
    });
    view! {
        <details class="way-out">
            <summary>"Change the marks"</summary>
            <Form of=save then=refresh class="stack">
                {hidden("attempt", attempt)}
                <div class="marks">{selects}</div>
                <Notice of=save.refusal />
                <button class="button">"Save these marks"</button>
            </Form>
            {restore}
        </details>
    }
}
