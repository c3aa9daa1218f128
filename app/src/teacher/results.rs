//! An assignment's results, as they arrive.

use leptos::prelude::*;
use model::assignment::{AssignmentKind, PupilResult, Results, Spoiler};
use model::examination::Means;

use super::answers::Answers;
use super::{map, paths};
use crate::api::assignment::{ReleaseMarks, get_results};
use crate::ui::{Card, Heading, Live, TaskScreen, hidden, link_row, load_live, press};

#[component]
pub fn ResultsPage() -> impl IntoView {
    load_live(map::which(), |(assignment, position)| get_results(assignment, position), |_| true, screen)
}

fn screen(live: Live<Results>) -> impl IntoView {
    let shown = live.with(|results| results.projection.clone());
    let (id, title, pager) =
        (shown.assignment.id.clone(), shown.assignment.title.clone(), map::pager(&shown, paths::results));
    let (projector, gradebook) = (paths::projector(&id, shown.position), paths::gradebook(&shown.class));
    let is_readable = matches!(shown.map, Spoiler::Shown(_));
    let edit =
        if shown.assignment.kind == AssignmentKind::Set { "Print it, or change its due date" } else { "Print it" };
    let edit = is_readable.then(|| view! { <div class="card">{link_row(paths::set(&id, ""), edit, "")}</div> });
    let held = move |held: bool| {
        let release =
            press::<ReleaseMarks>(hidden("assignment", &id), ("button", "Release the marks"), None, move |()| {
                live.refresh.run(())
            });
        held.then(|| {
            view! {
                <div class="card alert">
                    <p>"Pupils can’t see the answer or their marks yet."</p>
                    {release}
                </div>
            }
        })
    };
    view! {
        <TaskScreen back=paths::class(&shown.class, "") label=format!("{} · {title}", shown.class_name)>
            <Heading text=title>{live.part(headline, |headline| headline)}</Heading>
            <p class="muted" role="status">
                {live.part(summary, |summary| summary)}
            </p>
            {pager}
            {live.part(|results| results.projection.assignment.held, held)}
            {live.part(|results| results.projection.map.clone(), map::map)}
            {live.part(|results| map::key(&results.projection.map), map::folded_key)}
            {is_readable.then(|| view! { <Answers live /> })}
            <Card title="Who has played">{live.part(|results| results.pupils.clone(), pupils)}</Card>
            <p class="hint">{live.part(|results| results.means, |means| means.map(marked_by))}</p>
            {edit}
            <div class="actions">
                <div class="pair">
                    <a class="button ink" href=projector>
                        "Project it"
                    </a>
                    <a class="button" href=gradebook download>
                        "Export CSV"
                    </a>
                </div>
            </div>
        </TaskScreen>
    }
}

fn headline(Results { projection, .. }: &Results) -> String {
    match &projection.map {
        _ if projection.played.count == 0 => "No answers yet".into(),
        Spoiler::PlayFirst(_) => format!("{} of {} have played", projection.played.count, projection.played.of),
        Spoiler::Shown(map) => {
            let feat = if map.solved.key.is_some() { "caught it" } else { "saw no mistake, rightly" };
            format!("{} of {} {feat}", map.picks.correct.count, map.picks.correct.of)
        }
    }
}

fn summary(Results { projection, .. }: &Results) -> String {
    let waiting = match projection.played.of - projection.played.count {
        _ if projection.played.of == 0 => "Nobody has joined yet.".into(),
        0 => "Everyone has answered.".into(),
        1 => "1 has not answered.".into(),
        waiting => format!("{waiting} have not answered."),
    };
    format!("{waiting} Due {}.", projection.assignment.due.as_deref().unwrap_or("when you set it"))
}

fn marked_by(means: Means) -> &'static str {
    match means {
        Means::Code => "No examiner marked explanations here, for anyone. Diagnosis is the kind of mistake alone.",
        Means::Local => "Everyone’s explanations are marked by this site’s own small AI model.",
        Means::Provider => "Everyone’s explanations are marked by this site’s AI provider.",
    }
}

/// Non-starters come first.
fn pupils(mut pupils: Vec<PupilResult>) -> impl IntoView {
    pupils.sort_by_key(|each| each.standing.answered.count > 0);
    let row = |PupilResult { pupil, standing }| {
        view! {
            <li class="bar row">
                <span>{pupil}<small class:loss=standing.late>{standing.status()}</small></span>
                <strong>{standing.percent.map(|percent| format!("{percent}%"))}</strong>
            </li>
        }
    };
    view! {
        {pupils.is_empty().then_some(view! { <p class="muted">"Pupils appear here as they join."</p> })}
        <ul class="rows standings">{pupils.into_iter().map(row).collect_view()}</ul>
    }
}
