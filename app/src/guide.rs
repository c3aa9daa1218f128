//! The field guide to kinds of mistake.

use leptos::html;
use leptos::prelude::*;
use model::Subject;
use model::guide::GuideEntry;

use crate::api::learner::get_guide;
use crate::ui::{Heading, Markup, TabScreen, load};

#[component]
pub fn GuidePage() -> impl IntoView {
    load(|| (), |()| get_guide(), screen)
}

fn screen(entries: Vec<GuideEntry>) -> impl IntoView {
    let filter = |value: &'static str, name: &'static str| {
        view! {
            <label class="chip">
                <input type="radio" name="subject" value=value checked=value == "all" />
                {name}
            </label>
        }
    };
    view! {
        <TabScreen>
            <Heading text="Field guide" />
            <p class="muted">"The ways that confident text goes wrong, and a habit that catches each."</p>
            <div class="guide stack">
                <div class="chips" role="radiogroup" aria-label="Subject">
                    {filter("all", "All")}
                    {Subject::ALL.map(|subject| filter(subject.id(), subject.name()))}
                </div>
                {entries.into_iter().map(|entry| view! { <Entry entry /> }).collect_view()}
            </div>
        </TabScreen>
    }
}

#[component]
fn Entry(entry: GuideEntry) -> impl IntoView {
    let (card, id) = (NodeRef::<html::Article>::new(), entry.id.to_string());
    // The entries arrive after the router has looked for the one that a link names.
    let named = format!("#{id}");
    card.on_load(move |card| {
        let _ = request_animation_frame(move || {
            if window().location().hash().is_ok_and(|hash| hash == named) {
                card.scroll_into_view();
            }
        });
    });
    let list = |name: fn(Subject) -> &'static str, joint| {
        entry.subjects.iter().copied().map(name).collect::<Vec<_>>().join(joint)
    };
    view! {
        <article class="card" id=id data-subject=list(Subject::id, " ") node_ref=card>
            <p class="eyebrow">{list(Subject::name, " · ")}</p>
            <h2 class="serif">{entry.name}</h2>
            <p>
                <Markup text=entry.meaning />
            </p>
            <blockquote class="serif">
                <small class="loss">"Wrong"</small>
                <Markup text=entry.example />
            </blockquote>
            <p class="muted">"To catch it: " <Markup text=entry.habit /></p>
        </article>
    }
}
