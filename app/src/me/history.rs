//! Every past answer. Each opens its reveal.

use leptos::prelude::*;
use model::account::AttemptSummary;
use model::progress::History;

use crate::api::progress::get_history;
use crate::catch;
use crate::ui::{Heading, Points, TaskScreen, load, optional_param};

#[component]
pub fn HistoryPage() -> impl IntoView {
    load(optional_param("after"), get_history, |History { attempts, more_after }| {
        view! {
            <TaskScreen back=super::PATH label="Me">
                <Heading text="Every answer" />
                <div class="card">
                    {attempts
                        .is_empty()
                        .then_some(view! { <p>"Nothing yet. " <a href="/practice">"Find your first mistake."</a></p> })}
                    {rows(attempts)}
                </div>
                {more_after
                    .map(|after| {
                        view! {
                            <a class="button" href=format!("/history/{after}")>
                                "Earlier answers"
                            </a>
                        }
                    })}
            </TaskScreen>
        }
    })
}

pub fn rows(attempts: Vec<AttemptSummary>) -> impl IntoView {
    let row = |AttemptSummary { attempt, subject, topic, difficulty, day, points }| {
        view! {
            <a class="bar row" href=catch::path(&attempt)>
                <span>
                    {topic}
                    <small>
                        {format!("{} · {} · {}", day.unwrap_or_default(), subject.name(), difficulty.name())}
                    </small>
                </span>
                {points.map(|points| view! { <Points of=points /> })}
            </a>
        }
    };
    attempts.into_iter().map(row).collect_view()
}
