//! Leaderboards and public profiles.

use leptos::prelude::*;
use model::account::Me;
use model::progress::{Boards, Placing, PublicProfile};

use crate::api::learner::SetPublic;
use crate::api::progress::{get_boards, get_player};
use crate::ui::{Card, Heading, Live, TaskScreen, figures, grouped, hidden, load, load_live, param, press};

#[component]
pub fn BoardsPage() -> impl IntoView {
    load_live(|| (), |()| get_boards(), |_| false, screen)
}

fn screen(live: Live<Boards>) -> impl IntoView {
    let boards = |Boards { me, points, runs }| {
        let board = |title: &'static str, placings: Vec<Placing>| {
            let row = |Placing { rank, username, score }| {
                let href = format!("/player/{}", leptos_router::location::Url::escape(&username));
                let is_me = me.username.as_ref() == Some(&username);
                view! {
                    <a class="bar row placing" class:mine=is_me href=href>
                        <span class="number">{rank}</span>
                        <span>{username}{is_me.then_some(" (you)")}</span>
                        <strong>{grouped(score)}</strong>
                    </a>
                }
            };
            let empty = placings.is_empty().then_some(view! { <p class="muted">"Nobody is on this board yet."</p> });
            let rows = placings.into_iter().map(row).collect_view();
            view! { <Card title>{empty}{rows}</Card> }
        };
        (board("Ranked points", points), board("Longest run", runs))
    };
    view! {
        <TaskScreen back=super::PATH label="Me">
            <Heading text="Leaderboards" />
            <p class="muted">"Only practice counts: passages that you meet for the first time while signed in."</p>
            {live.part(|boards| boards.me.clone(), move |me| view! { <Publicity me refresh=live.refresh /> })}
            {live.part(Boards::clone, boards)}
        </TaskScreen>
    }
}

#[component]
pub fn Publicity(me: Me, refresh: Callback<()>) -> impl IntoView {
    let (state, action) = match me.is_public {
        true => {
            ("You are on the boards. Anyone can see your username and your totals, but never an answer.", "Take me off")
        }
        false => (
            "You are private. If you join, anyone can see your username and your totals, but never an answer.",
            "Put me on the boards",
        ),
    };
    let control = match me.username {
        Some(_) => {
            press::<SetPublic>(hidden("public", !me.is_public), ("button", action), None, move |()| refresh.run(()))
        }
        None => view! {
            <a class="button" href="/register">
                "Make an account to join"
            </a>
        }
        .into_any(),
    };
    view! {
        <Card title=format!("Your ranked points: {}", grouped(me.ranked_points))>
            <p>{state}</p>
            {control}
        </Card>
    }
}

#[component]
pub fn PlayerPage() -> impl IntoView {
    load(param("username"), get_player, |PublicProfile { username, ranked_points, longest_run, correct }| {
        let share = correct.percent().map_or("–".into(), |percent| format!("{percent}%"));
        let totals = [
            ("Ranked points", grouped(ranked_points)),
            ("Longest run", grouped(longest_run)),
            ("Ranked answers", grouped(correct.of)),
            ("Correct", share),
        ];
        view! {
            <TaskScreen back="/boards" label="Leaderboards">
                <Heading text=username />
                {figures(totals)}
                <a class="button primary" href="/practice">
                    "Try to beat it"
                </a>
            </TaskScreen>
        }
    })
}
