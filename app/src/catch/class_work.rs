//! What is different about a passage that a teacher set.

use leptos::prelude::*;
use model::AttemptId;
use model::catch::{Game, Reveal, Round};
use model::pupil::ForClass;

use crate::api::catch::get_round;
use crate::api::pupil::HandIn;
use crate::pupil;
use crate::ui::{Card, Heading, Live, TaskScreen, hidden, press};

/// Waits for the teacher, and then sets `released`.
#[component]
pub fn Held(round: Round, released: RwSignal<Option<Reveal>>) -> impl IntoView {
    let ((back, label), attempt) = (super::way_back(&round), round.attempt.clone());
    let when = match round.game {
        Game::Duel(_) => "when the duel is over.",
        _ => "when your teacher releases them, or when the work is due.",
    };
    let way_out = view! {
        <a class="button ink" href=back.clone()>
            "Go back"
        </a>
    }
    .into_any();
    let fetch = move || {
        let attempt = attempt.clone();
        async { get_round(attempt).await.map(|round| round.reveal) }
    };
    let reveal = Live::new(None, fetch, Option::is_none);
    Effect::new(move || {
        if let Some(reveal) = reveal.data.get() {
            released.set(Some(reveal));
        }
    });
    view! {
        <TaskScreen back label>
            <Heading text="Handed in" />
            <p class="serif">"Your answer is safe. You will see the marks here "{when}</p>
            <a class="before-wasm" rel="external" href=super::path(&round.attempt)>
                "See if they are out"
            </a>
            <div class="actions">{round.class.map_or(way_out, onward)}</div>
        </TaskScreen>
    }
}

/// The next challenge, or the way back to the class.
pub fn onward(work: ForClass) -> AnyView {
    let (href, words) =
        work.next.map_or((pupil::path(&work.class), "Back to my class"), |next| (super::path(&next), "Next one"));
    view! {
        <a class="button ink" href=href>
            {words}
        </a>
    }
    .into_any()
}

#[component]
pub fn OfferToHandIn(attempt: AttemptId, class_name: String) -> impl IntoView {
    let is_sent = RwSignal::new(false);
    let body = move || match is_sent.get() {
        true => view! { <p role="status">"Handed in."</p> }.into_any(),
        false => view! {
            <p>"This daily has been set for your class. Your teacher can’t see this answer until you hand it in."</p>
            {press::<
                HandIn,
            >(hidden("attempt", &attempt), ("button primary", "Hand it in"), None, move |()| is_sent.set(true))}
        }
        .into_any(),
    };
    view! { <Card title=class_name>{body}</Card> }
}
