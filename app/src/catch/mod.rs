//! Catch: choosing a passage, playing it and seeing it corrected.

mod buttons;
mod correction;
mod deal;
mod draft;
mod highlight;
mod lines;
mod play;
mod practice;
mod reading;
mod reveal;

use leptos::prelude::*;
use leptos_router::hooks::use_params_map;
use model::AttemptId;
use model::catch::{Game, Round};

pub use self::deal::{DealButton, provide_dealt};
use self::play::Play;
pub use self::practice::PracticePage;
use self::reveal::Revealed;
use crate::api::catch::{SendAnswer, get_daily, get_round};
use crate::ui::{Submission, load};

pub fn path(attempt: &AttemptId) -> String {
    format!("/catch/{attempt}")
}

#[component]
pub fn CatchPage() -> impl IntoView {
    let (params, dealt) = (use_params_map(), deal::Dealt::get());
    let fetch = move |attempt: AttemptId| {
        let in_hand = dealt.take(&attempt);
        async move {
            match in_hand {
                Some(round) => Ok(round),
                None => get_round(attempt).await,
            }
        }
    };
    load(
        move || AttemptId::new(params.read().get("attempt").unwrap_or_default()),
        fetch,
        |round| view! { <Catch round /> },
    )
}

#[component]
pub fn DailyPage() -> impl IntoView {
    let params = use_params_map();
    load(move || params.read().get("date"), get_daily, |round| view! { <Catch round /> })
}

/// The game itself: the form until it is answered, then the reveal.
#[component]
fn Catch(round: Round) -> impl IntoView {
    let answer = Submission::<SendAnswer>::new();
    move || match answer.output.get().or_else(|| round.reveal.clone()) {
        Some(reveal) => view! { <Revealed round=round.clone() reveal /> }.into_any(),
        None => view! { <Play round=round.clone() answer /> }.into_any(),
    }
}

/// Where a round's back link goes, and what it says.
fn way_back(round: &Round) -> (&'static str, String) {
    match round.game {
        Game::Daily { number } => ("/", format!("Daily No. {number} · {}", round.subject.name())),
        Game::Practice(_) => ("/practice", format!("{} · {}", round.subject.name(), round.difficulty.name())),
    }
}
