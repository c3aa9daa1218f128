//! A contest's live board, and the projector's view of it.

use leptos::prelude::*;
use model::ClassId;
use model::compete::{BoardRow, ContestView, QUESTIONS, Tier};

use crate::api::compete::get_contest;
use crate::ui::{FollowBoards, Heading, Live, TaskScreen, load_live, optional_param, param};

/// Loads the contest that the address names, and follows its board.
pub fn with_contest(screen: fn(Live<ContestView>) -> AnyView) -> AnyView {
    let (cohort, tier, week) = (param::<ClassId>("cohort"), param::<String>("tier"), optional_param::<String>("week"));
    provide_context(FollowBoards(Signal::derive(cohort)));
    let which = move || (cohort(), tier().parse().unwrap_or(Tier::Easy), week().and_then(|week| week.parse().ok()));
    load_live(which, |(cohort, tier, week)| get_contest(cohort, tier, week), |_| true, screen)
}

pub fn board(rows: Vec<BoardRow>) -> AnyView {
    let row = |(BoardRow { name, score, is_you }, rank): (BoardRow, usize)| {
        view! {
            <li class="bar row placing" class:mine=is_you>
                <span class="number">{score.map(|_| rank)}</span>
                <span>{name}{is_you.then_some(" (you)")}</span>
                <strong>{score.map_or("–".into(), |score| format!("{score}/{QUESTIONS}"))}</strong>
            </li>
        }
    };
    if rows.is_empty() {
        return view! { <p class="muted">"Nobody has a score yet. A tie goes to whoever gets there first."</p> }
            .into_any();
    }
    view! { <ol class="rows board">{rows.into_iter().zip(1..).map(row).collect_view()}</ol> }.into_any()
}

#[component]
pub fn BoardPage() -> impl IntoView {
    with_contest(|live| {
        let (cohort, tier) = live.with(|contest| (contest.cohort.clone(), contest.tier));
        view! {
            <div class="projector">
                <TaskScreen back=super::contest_path(&cohort.id, tier) label="Contest">
                    <Heading text=format!("{} · {}", cohort.name, tier.name()) />
                    <div class="card">{live.part(|contest| contest.board.clone(), board)}</div>
                </TaskScreen>
            </div>
        }
        .into_any()
    })
}
