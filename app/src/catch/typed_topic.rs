//! A topic of the learner's own.

use gloo_timers::future::TimeoutFuture;
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use model::TopicId;
use model::account::TOPIC_LIMIT;

use crate::api::catch::{NextRound, writing_progress};
use crate::ui::{Submission, browser};

const ASK_EVERY_MS: u32 = 700;

#[component]
pub fn TypedTopic(typed: Option<String>, can_write: bool) -> impl IntoView {
    let (label, hint) = match can_write {
        true => ("Type any topic", "An AI writes it and another checks it. A new topic takes a little while."),
        false => ("Search for a topic", "Such as “Vikings” in history, or “moles” in science."),
    };
    view! {
        <div>
            <label class="field">
                <span class="eyebrow">{label}</span>
                <input name="typed_topic" value=typed maxlength=TOPIC_LIMIT autocomplete="off" enterkeyhint="go" />
            </label>
            <p class="hint">{hint}</p>
        </div>
    }
}

/// How the writing is going, while the form waits for it.
#[component]
pub fn WritingProgress(next: Submission<NextRound>, form: NodeRef<html::Form>) -> impl IntoView {
    let draft = RwSignal::new(None);
    let is_waiting = move || next.pending.try_get_untracked() == Some(true);
    let follow = move || async move {
        let field = |name| browser::field(form, name);
        let (subject, level, topic) = (
            field("subject").parse().ok()?,
            field("difficulty").parse().ok()?,
            ["typed_topic", "topic"].map(field).into_iter().find(|topic| !["", "any"].contains(&topic.trim()))?,
        );
        TimeoutFuture::new(ASK_EVERY_MS).await;
        while is_waiting() {
            draft.try_set(writing_progress(subject, level, TopicId::new(&topic)).await.ok().flatten());
            TimeoutFuture::new(ASK_EVERY_MS).await;
        }
        draft.try_set(None)
    };
    Effect::new(move || {
        if next.pending.get() {
            spawn_local(async move { _ = follow().await });
        }
    });
    let shown = move || {
        let words = match draft.get().filter(|_| next.pending.get())? {
            0 => "Waiting for the writer…".into(),
            1 => "Writing a passage, and checking it…".into(),
            draft => format!("That draft failed our checks. Writing draft {draft} of 3…"),
        };
        Some(view! { <p class="notice calm">{words}<progress></progress></p> })
    };
    view! { <div role="status">{shown}</div> }
}
