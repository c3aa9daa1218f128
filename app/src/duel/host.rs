//! Starting a duel, and the learner's past ones.

use leptos::prelude::*;
use model::duel::{DuelSummary, Duels, PASSAGES, USUAL_SECONDS, Verdict};
use model::{Difficulty, DuelId, Subject};

use crate::api::duel::{HostDuel, get_duels};
use crate::ui::{
    Card, Chips, Field, Form, Heading, Notice, Submission, TaskScreen, browser, counted, link_row, load, option,
    optional_param, radio,
};

const TIMES: [(i64, &str); 4] = [(60, "1 min"), (USUAL_SECONDS, "2 min"), (180, "3 min"), (0, "Untimed")];

#[component]
pub fn DuelsPage() -> impl IntoView {
    load(optional_param("after"), get_duels, screen)
}

pub fn row(DuelSummary { id, rival, terms, verdict }: DuelSummary) -> AnyView {
    let how = verdict.map_or("Playing", |verdict| match verdict {
        Verdict::Won => "Beat",
        Verdict::Lost => "Lost to",
        Verdict::Drawn => "Drew with",
    });
    link_row(
        super::path(&id),
        rival.map_or("Waiting for a rival".into(), |rival| format!("{how} {rival}")),
        terms.describe(),
    )
}

fn screen(Duels { points, duels, more_after }: Duels) -> impl IntoView {
    let (past, live): (Vec<_>, Vec<_>) = duels.into_iter().partition(|duel| duel.verdict.is_some());
    let list = |title: &'static str, duels: Vec<DuelSummary>| {
        (!duels.is_empty()).then(|| view! { <Card title>{duels.into_iter().map(row).collect_view()}</Card> })
    };
    view! {
        <TaskScreen back=crate::compete::PATH label="Compete">
            <header class="bar">
                <Heading text="Duel" />
                <a class="quiet" href="/accept">
                    "I have a code"
                </a>
            </header>
            {list("Under way", live)}
            <Host points />
            {list("Finished", past)}
            {more_after
                .map(|after| {
                    view! {
                        <a class="button" href=format!("{}/{after}", super::LIST)>
                            "Earlier duels"
                        </a>
                    }
                })}
        </TaskScreen>
    }
}

#[component]
fn Host(points: i64) -> impl IntoView {
    let (host, go_to) = (Submission::<HostDuel>::new(), browser::navigator());
    let subjects = Subject::ALL.map(|each| radio("subject", each.id(), each.name(), each == Subject::Maths));
    let levels = Difficulty::ALL.map(|each| radio("difficulty", each.id(), each.name(), each == Difficulty::Beginner));
    let times = TIMES.map(|(seconds, name)| radio("seconds", &seconds.to_string(), name, seconds == USUAL_SECONDS));
    view! {
        <Form of=host then=move |duel: DuelId| go_to.run(super::path(&duel)) class="stack">
            <Chips legend="Subject" even=true>
                {subjects}
            </Chips>
            <Chips legend="Difficulty" even=true>
                {levels}
            </Chips>
            <Chips legend="Time for each passage" even=true>
                {times}
            </Chips>
            <div>
                <div class="pair forwards">
                    <Field label="Passages">
                        <select name="passages">
                            {PASSAGES.map(|count| option(count, count, count == 5)).collect_view()}
                        </select>
                    </Field>
                    <Field label="Stake">
                        <input type="number" name="stake" min="0" max=points placeholder="0" inputmode="numeric" />
                    </Field>
                </div>
                <p class="hint spaced">
                    {format!(
                        "You each put in the stake, and the winner takes both. You have {}.",
                        counted(points, "point"),
                    )}
                </p>
            </div>
            <Notice of=host.refusal />
            <button class="button primary">"Invite a rival"</button>
        </Form>
    }
}
