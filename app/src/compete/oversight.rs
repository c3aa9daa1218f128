//! What a teacher sees of their class's contest.

use leptos::prelude::*;
use model::compete::{ContestView, SittingSummary};
use model::report::Accuracy;

use crate::api::compete::{ClearFlag, ReleaseContest};
use crate::ui::{Card, Live, hidden, link_row, press, tally_meter};

#[component]
pub fn Oversight(
    live: Live<ContestView>,
    pupils: Vec<(String, Vec<SittingSummary>)>,
    topics: Vec<Accuracy>,
) -> impl IntoView {
    let (class, tier) = live.with(|contest| (contest.cohort.id.clone(), contest.tier));
    let pupil = move |(name, sittings): (String, Vec<SittingSummary>)| {
        let scores: Vec<_> =
            sittings.iter().map(|each| each.score.map_or("under way".into(), |score| score.to_string())).collect();
        let clear = |sitting: &SittingSummary| {
            let button = ("button", format!("{} was suspiciously fast. Allow it", sitting.score.unwrap_or(0)));
            press::<ClearFlag>(hidden("attempt", &sitting.id), button, None, move |()| live.refresh.run(()))
        };
        view! {
            <li class="row lead">
                <p class="bar">
                    <span>{name}</span>
                    <span class="muted">
                        {if scores.is_empty() { "Not started".into() } else { scores.join(", ") }}
                    </span>
                </p>
                {sittings.iter().filter(|each| each.flag.is_some()).map(clear).collect_view()}
            </li>
        }
    };
    let bars: Vec<_> = topics.iter().map(|topic| tally_meter(&topic.name, topic.correct, "ink")).collect();
    let release = move |open: Option<model::ContestId>| {
        let button = ("button", "End this week now, and show pupils the answers");
        open.map(|contest| {
            press::<ReleaseContest>(hidden("contest", contest), button, Some("Release the worked answers"), move |()| {
                live.refresh.run(())
            })
        })
    };
    view! {
        {(!bars.is_empty())
            .then(|| {
                view! {
                    <Card title="Correct, by topic">
                        <div class="meters">{bars}</div>
                    </Card>
                }
            })}
        <Card title="Each pupil’s attempts">
            <ul class="rows">{pupils.into_iter().map(pupil).collect_view()}</ul>
            <p class="hint">"Pupils find this contest under Compete."</p>
        </Card>
        <div class="card">
            {link_row(format!("/questions/{class}"), "Your own questions", "Use them in place of the library’s")}
        </div>
        {live.part(|contest| contest.week.clone().filter(|week| week.is_open).map(|week| week.contest), release)}
        <div class="actions">
            <a class="button ink" href=format!("/board/{class}/{}", tier.id())>
                "Project the board"
            </a>
        </div>
    }
}
