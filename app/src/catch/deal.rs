//! Asking for a passage and going to it.

use leptos::prelude::*;
use model::account::Choice;
use model::catch::Round;
use model::{AttemptId, TopicId};

use super::typed_topic::WritingProgress;
use crate::api::catch::{NextRound, PutAside};
use crate::ui::{Form, Notice, Submission, browser};

/// The round that has just been dealt, so that its page need not fetch it again.
#[derive(Clone, Copy)]
pub(super) struct Dealt(StoredValue<Option<Round>>);

pub fn provide_dealt() {
    provide_context(Dealt(StoredValue::new(None)));
}

impl Dealt {
    pub fn get() -> Self {
        expect_context()
    }

    pub fn take(self, attempt: &AttemptId) -> Option<Round> {
        self.0.try_update_value(|dealt| dealt.take_if(|round| round.attempt == *attempt))?
    }
}

pub(super) fn opener() -> Callback<Round> {
    let (dealt, go_to) = (Dealt::get(), browser::navigator());
    Callback::new(move |round: Round| {
        let path = super::path(&round.attempt);
        dealt.0.set_value(Some(round));
        go_to.run(path);
    })
}

/// A button that deals a passage for a choice already made.
#[component]
pub fn DealButton(choice: Choice, class: &'static str, children: Children) -> impl IntoView {
    let (next, form) = (Submission::<NextRound>::new(), NodeRef::new());
    view! {
        <Form of=next then=opener() class="deal" node_ref=form>
            <input type="hidden" name="subject" value=choice.subject.id() />
            <input type="hidden" name="difficulty" value=choice.level.id() />
            <input type="hidden" name="topic" value=choice.topic.as_ref().map(TopicId::to_string) />
            <WritingProgress next form />
            <Notice of=next.refusal />
            <button class=class>{children()}</button>
        </Form>
    }
}

#[component]
pub(super) fn NotLearned(attempt: AttemptId, topic: String) -> impl IntoView {
    let put_aside = Submission::<PutAside>::new();
    let (open, go_to) = (opener(), browser::navigator());
    let then = move |round: Option<Round>| {
        round.map_or_else(|| go_to.run(crate::me::SETTINGS.into()), |round| open.run(round))
    };
    view! {
        <Form of=put_aside then=then>
            <input type="hidden" name="attempt" value=attempt.to_string() />
            <details class="way-out">
                <summary>"Not learned this yet"</summary>
                <button class="button">{format!("Switch off “{topic}”. It’s free.")}</button>
            </details>
            <Notice of=put_aside.refusal />
        </Form>
    }
}
