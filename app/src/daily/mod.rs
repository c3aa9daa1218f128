//! What is around the daily: how others did, and the archive.

use leptos::prelude::*;
use model::daily::{Aftermath, Archive, PastDaily};
use model::days::Streak;
use model::{AttemptId, Passage};

use crate::api::daily::{get_aftermath, get_archive};
use crate::ui::{Card, Crowd, Heading, Points, Shareable, TaskScreen, counted, load, optional_param};

pub const ARCHIVE: &str = "/dailies";

pub fn streak_line(streak: Streak) -> String {
    format!("{}-day streak · {}", streak.days, counted(streak.freezes.into(), "freeze"))
}

/// It is fetched again when `is_marked` turns true.
#[component]
pub fn Others(attempt: AttemptId, passage: Passage, planted: Option<usize>, is_marked: Memo<bool>) -> impl IntoView {
    let aftermath = Resource::new(move || is_marked.get(), move |_| get_aftermath(attempt.clone()));
    let shown = move || {
        let (Aftermath { picks, streak, share }, passage) = (aftermath.get()?.ok()?, passage.clone());
        let summary = match (picks.correct.of, picks.correct.percent()) {
            (players @ 2.., Some(percent)) => format!("{percent}% of {} got it right.", counted(players, "player")),
            _ => "You are the first to play. Look again later.".into(),
        };
        let crowd = (picks.correct.of > 1).then(|| {
            view! {
                <details class="way-out">
                    <summary>"See where they pointed"</summary>
                    <Crowd passage planted picks />
                </details>
            }
        });
        Some(view! {
            <Card title="How others did">
                <p class="serif">{summary}</p>
                {crowd}
                {share.map(|text| view! { <Shareable text label="Share my result" /> })}
                <p class="bar muted">
                    <span>{streak_line(streak)}</span>
                    <a class="quiet" href=ARCHIVE>
                        "Past dailies"
                    </a>
                </p>
            </Card>
        })
    };
    view! { <Transition>{shown}</Transition> }.into_any()
}

#[component]
pub fn ArchivePage() -> impl IntoView {
    load(optional_param("month"), get_archive, archive)
}

fn archive(Archive { name, dailies, earlier, later }: Archive) -> impl IntoView {
    let row = |PastDaily { number, date, day, subject, played, points }| {
        let state = match points {
            Some(points) => view! { <Points of=points /> }.into_any(),
            None => view! { <span class="onward">{if played { "Played" } else { "Play" }}</span> }.into_any(),
        };
        view! {
            <a class="bar row" href=format!("/daily/{date}")>
                <span>{format!("No. {number} · {}", subject.name())}<small>{day}</small></span>
                {state}
            </a>
        }
    };
    let turn = |month: Option<String>, words: &'static str| {
        month.map(|month| {
            view! {
                <a class="quiet" href=format!("{ARCHIVE}/{month}")>
                    {words}
                </a>
            }
        })
    };
    view! {
        <TaskScreen back="/" label="Today">
            <Heading text="Past dailies" />
            <Card title=name>{dailies.into_iter().map(row).collect_view()}</Card>
            <p class="bar">{turn(earlier, "Earlier")}{turn(later, "Later")}</p>
        </TaskScreen>
    }
}
