//! A teacher's own challenge: a correct text, and then a mistake planted in it.

use leptos::html;
use leptos::prelude::*;
use model::assignment::OwnLine;
use model::guide::GuideEntry;
use model::{AssignmentId, Difficulty, PassageKind, Subject};

use super::paths;
use crate::api::assignment::{WriteForSet, get_contents, preview_lines};
use crate::api::learner::get_guide;
use crate::api::{ApiError, ApiResult};
use crate::ui::{
    Chips, Field, Form, Heading, LineText, Notice, Submission, TaskScreen, browser, hidden, load, option, param, radio,
    when_typing_stops,
};

#[component]
pub fn WritePage() -> impl IntoView {
    let fetch = async |set: AssignmentId| {
        let contents = get_contents(set).await?;
        Ok((contents.assignment.id, contents.subject, get_guide().await?))
    };
    load(param("assignment"), fetch, |(set, subject, types)| view! { <Writing set subject types /> })
}

#[component]
fn Writing(set: AssignmentId, subject: Subject, types: Vec<GuideEntry>) -> impl IntoView {
    let (write, form, go_to) = (Submission::<WriteForSet>::new(), NodeRef::<html::Form>::new(), browser::navigator());
    let (typing, back) = (Trigger::new(), paths::set(&set, ""));
    let field = move |name: &str| {
        typing.track();
        browser::field(form, name)
    };
    let starts_as_steps = subject == Subject::Maths;
    let kind = Memo::new(move |_| match field("kind").as_str() {
        "steps" => PassageKind::Steps,
        "" if starts_as_steps => PassageKind::Steps,
        _ => PassageKind::Prose,
    });
    let (text, chosen) =
        (Memo::new(move |_| field("text")), Memo::new(move |_| field("subject").parse().unwrap_or(subject)));
    let split = when_typing_stops(move || {
        Some(text.get()).filter(|text| !text.trim().is_empty()).map(|text| preview_lines(kind.get(), text))
    });
    let subjects = Subject::ALL.map(|each| radio("subject", each.id(), each.name(), each == subject));
    let levels = Difficulty::ALL.map(|each| radio("difficulty", each.id(), each.name(), each == Difficulty::Beginner));
    let types = move || {
        types
            .iter()
            .filter(|known| known.subjects.contains(&chosen.get()))
            .map(|known| option(&known.id, &known.name, false))
            .collect_view()
    };
    let how = move || match kind.get() {
        PassageKind::Steps => {
            "One step a line, as you would type it: 3(x-2) = 12, x^2, sqrt(5), 3/4. A label can go before a colon."
        }
        _ => {
            "Paste 2 to 15 sentences. A blank line forces a split, and ~ in place of a space prevents one. Put maths in $…$."
        }
    };
    view! {
        <TaskScreen back=back.clone() label="Set">
            <Heading text="Write your own" />
            <p class="notice calm before-wasm">"The preview needs JavaScript, and is loading."</p>
            <Form
                of=write
                then=move |()| go_to.run(back.clone())
                class="stack"
                node_ref=form
                on:input=move |_| typing.notify()
            >
                {hidden("assignment", set)}
                <Chips legend="Subject" even=true>
                    {subjects}
                </Chips>
                <Chips legend="Level" even=true>
                    {levels}
                </Chips>
                <Chips legend="It is" even=true>
                    {radio("kind", "prose", "A text", !starts_as_steps)}
                    {radio("kind", "steps", "Worked steps", starts_as_steps)}
                </Chips>
                <Field label="The question">
                    <input name="question" autocomplete="off" />
                </Field>
                <div>
                    <Field label="1. The correct answer">
                        <textarea name="text" rows="5" required spellcheck="false"></textarea>
                    </Field>
                    <p class="hint">{how}</p>
                </div>
                <Planting split kind field=Callback::new(move |name: String| field(&name)) />
                <Field label="3. What kind of mistake is it?">
                    <select name="error_type">{option("", "I am leaving it correct", true)}{types}</select>
                </Field>
                <Field label="Why is it wrong?">
                    <textarea name="why" rows="2"></textarea>
                </Field>
                <Notice of=write.refusal />
                <button class="button primary">"Add it to the set"</button>
            </Form>
        </TaskScreen>
    }
}

/// Each line in a box of its own, under a preview of whatever is in the box.
#[component]
fn Planting(
    split: RwSignal<Option<ApiResult<Vec<OwnLine>>>>,
    kind: Memo<PassageKind>,
    field: Callback<String, String>,
) -> impl IntoView {
    // Lines stay while the text is briefly unreadable, so that a mistake planted in them is not lost.
    let lines = Memo::new(move |before: Option<&Vec<OwnLine>>| match split.get() {
        Some(Err(_)) => before.cloned().unwrap_or_default(),
        split => split.and_then(Result::ok).unwrap_or_default(),
    });
    let edited = move |place: usize| field.run(format!("edited[{place}]"));
    let all_edited = Memo::new(move |_| (0..lines.read().len()).map(edited).collect::<Vec<_>>().join("\n\n"));
    let previews = when_typing_stops(move || {
        Some(all_edited.get()).filter(|text| !text.trim().is_empty()).map(|text| preview_lines(kind.get(), text))
    });
    let line = move |(place, OwnLine { typed, markup }): (usize, OwnLine)| {
        let correct = typed.clone();
        let is_changed = Memo::new(move |_| !["", &correct].contains(&edited(place).as_str()));
        let shown = Memo::new(move |_| {
            let preview = previews
                .get()
                .filter(|_| is_changed.get())
                .and_then(|lines| Some(lines.ok()?.get(place)?.markup.clone()));
            preview.unwrap_or_else(|| markup.clone())
        });
        // Plain words look the same in the box.
        let preview = move || {
            Some(shown.get()).filter(|text| text.contains(r"\(")).map(|text| {
                view! {
                    <span class="reminder">
                        <LineText kind=kind.get() text />
                    </span>
                }
            })
        };
        view! {
            <label class="field planting" class:changed=is_changed>
                <span class="hint">
                    {move || {
                        format!(
                            "{} {}{}",
                            kind.get().line_name(),
                            place + 1,
                            if is_changed.get() { ", changed" } else { "" },
                        )
                    }}
                </span>
                {preview}
                <textarea name=format!("edited[{place}]") rows="1" required spellcheck="false">
                    {typed}
                </textarea>
            </label>
        }
    };
    let problem = move || {
        split
            .get()?
            .err()
            .or_else(|| previews.get()?.err())
            .map(|ApiError(refusal)| view! { <p class="notice">{refusal.message}</p> })
    };
    view! {
        <fieldset class="stack">
            <legend class="eyebrow">"2. Plant the mistake"</legend>
            <p class="hint">
                {move || {
                    if lines.read().is_empty() {
                        "Your lines will appear here."
                    } else {
                        "Make one line wrong. In worked steps, carry the mistake on through the rest."
                    }
                }}
            </p>
            <div role="status">{problem}</div>
            <For
                each=move || lines.get().into_iter().enumerate()
                key=|(place, line)| (*place, line.typed.clone(), line.markup.clone())
                children=line
            />
        </fieldset>
    }
}
