//! The first screen.

use leptos::prelude::*;
use model::Level;
use model::account::{AttemptSummary, Choice, DailySummary, Today, Weakness};

use crate::api::learner::get_today;
use crate::catch::{self, DealButton};
use crate::ui::{Glyph, Heading, Icon, Markup, Points, TabScreen, grouped, load};

#[component]
pub fn TodayPage() -> impl IntoView {
    load(|| (), |()| get_today(), screen)
}

fn screen(Today { me, daily, unfinished, weakest }: Today) -> impl IntoView {
    let standing = match (me.answered, me.run) {
        (0, _) => "No account needed".into(),
        (_, 2..) => format!("{} points · {} in a row", grouped(me.points), me.run),
        _ => format!("{} points", grouped(me.points)),
    };
    let daily_is_done = daily.points.is_some();
    view! {
        <TabScreen>
            <header class="bar">
                <span class="wordmark">"Errata"</span>
                <span class="muted">{standing}</span>
            </header>
            <Heading text="Today" class="headline">
                "Something here is wrong. Probably."
            </Heading>
            <Daily daily />
            {unfinished.map(|attempt| view! { <Unfinished attempt /> })}
            {weakest.map(|weakness| view! { <Weakest weakness /> })}
            <section class="card">
                <h2 class="eyebrow">"Practice"</h2>
                <p class="serif">"A confident answer, with one planted mistake. Find it, say why, and fix it."</p>
                <a class="button" class:primary=daily_is_done href="/practice">
                    "Choose a subject"
                </a>
            </section>
        </TabScreen>
    }
}

#[component]
fn Daily(daily: DailySummary) -> impl IntoView {
    let body = match daily.points {
        None => view! {
            <p class="serif">{format!("{}. Everyone gets the same passage today, and one try.", daily.topic)}</p>
            <a class="button primary" href="/daily">
                "Play today’s"
            </a>
        }
        .into_any(),
        Some(points) => view! {
            <a class="bar row" href="/daily">
                <strong class="serif">"Played " <Points of=points /></strong>
                <Onward>"See it"</Onward>
            </a>
            <p class="muted">"There is a new one tomorrow."</p>
        }
        .into_any(),
    };
    view! {
        <section class="card">
            <h2 class="eyebrow">{format!("Daily No. {} · {}", daily.number, daily.subject.name())}</h2>
            {body}
        </section>
    }
}

#[component]
fn Unfinished(attempt: AttemptSummary) -> impl IntoView {
    view! {
        <section class="card">
            <h2 class="eyebrow">{format!("Unfinished · {}", attempt.subject.name())}</h2>
            <a class="bar row" href=catch::path(&attempt.attempt)>
                <strong class="serif">{attempt.topic}</strong>
                <Onward>"Carry on"</Onward>
            </a>
        </section>
    }
}

#[component]
fn Weakest(weakness: Weakness) -> impl IntoView {
    let choice = Choice { subject: weakness.subject, level: Level::Auto, topic: None };
    view! {
        <section class="card">
            <h2 class="eyebrow">{format!("Keeps fooling you · {}", weakness.subject.name())}</h2>
            <DealButton choice class="bar row">
                <strong class="serif">{weakness.name}</strong>
                <Onward>"Practise"</Onward>
            </DealButton>
            <p class="muted">
                <Markup text=weakness.habit />
            </p>
        </section>
    }
}

#[component]
fn Onward(children: Children) -> impl IntoView {
    view! { <span class="onward">{children()}<Icon glyph=Glyph::Forward /></span> }
}
