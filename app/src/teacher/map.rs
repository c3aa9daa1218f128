//! The mistake map, and the projector's view of it.

use leptos::prelude::*;
use leptos_router::components::A;
use model::AssignmentId;
use model::assignment::{MistakeMap, Projection, Spoiler};

use super::paths;
use super::set::WithKey;
use crate::api::assignment::get_projection;
use crate::catch;
use crate::ui::{Card, Crowd, Heading, Live, Markup, TaskScreen, load_live, param};

/// The assignment and the challenge in it that the address names.
pub fn which() -> impl Fn() -> (AssignmentId, Option<usize>) + Copy + Send + Sync {
    let (assignment, position) = (param("assignment"), param::<String>("position"));
    move || (assignment(), position().parse().ok())
}

/// Links to each challenge of a set.
pub fn pager(Projection { assignment, count, .. }: &Projection, path: fn(&AssignmentId, usize) -> String) -> AnyView {
    let link = |position| {
        view! {
            <A href=path(&assignment.id, position) exact=true attr:class="chip">
                {position}
            </A>
        }
    };
    let links = (1..=*count).map(link).collect_view();
    (*count > 1)
        .then(|| {
            view! {
                <nav class="chips pager" aria-label="Challenges">
                    {links}
                </nav>
            }
        })
        .into_any()
}

pub fn map(map: Spoiler<MistakeMap>) -> AnyView {
    let MistakeMap { solved, picks, reasons, void } = match map {
        Spoiler::Shown(map) => map,
        Spoiler::PlayFirst(daily) => {
            return view! {
                <Card title="Your turn first">
                    <p>
                        "Nobody sees the daily’s answer before playing it. Play, and the class’s answers will show here."
                    </p>
                    <a class="button primary" href=catch::path(&daily)>
                        "Play the daily"
                    </a>
                </Card>
            }
            .into_any();
        }
    };
    let line_name = solved.passage.kind.line_name();
    let reason = |(line, reason): (usize, String)| {
        view! {
            <Card title=format!("Worth discussing: {line_name} {}", line + 1)>
                <p class="serif typed">{format!("“{reason}”")}</p>
            </Card>
        }
    };
    view! {
        {void.then_some(view! { <p class="notice">"This challenge is void, and counts for nobody."</p> })}
        <p class="question">
            <Markup text=solved.passage.prompt.clone() />
        </p>
        <Crowd planted=solved.key.map(|key| key.line) passage=solved.passage picks />
        {reasons.into_iter().map(reason).collect_view()}
    }
    .into_any()
}

/// The correction, folded away.
pub fn key(map: &Spoiler<MistakeMap>) -> Option<model::assignment::Solved> {
    if let Spoiler::Shown(map) = map { Some(map.solved.clone()) } else { None }
}

pub fn folded_key(solved: Option<model::assignment::Solved>) -> impl IntoView {
    solved.map(|solved| {
        view! {
            <details class="fold answer-key">
                <summary>"Show the answer"</summary>
                <div class="stack task">
                    <WithKey solved />
                </div>
            </details>
        }
    })
}

#[component]
pub fn ProjectorPage() -> impl IntoView {
    load_live(which(), |(assignment, position)| get_projection(assignment, position), |_| true, projector)
}

/// The styles keep the right answer's bar like the rest until the answer is unfolded.
fn projector(live: Live<Projection>) -> impl IntoView {
    let (back, title, pager) = live.with(|shown| {
        (
            paths::results(&shown.assignment.id, shown.position),
            shown.assignment.title.clone(),
            pager(shown, paths::projector),
        )
    });
    view! {
        <div class="projector">
            <TaskScreen back label=title.clone()>
                <Heading text=title>
                    {live
                        .part(
                            |shown| shown.played,
                            |played| format!("{} of {} have answered", played.count, played.of),
                        )}
                </Heading>
                {pager}
                {live.part(|shown| shown.map.clone(), map)}
                {live.part(|shown| key(&shown.map), folded_key)}
            </TaskScreen>
        </div>
    }
}
