//! One cohort's contest at one tier.

use leptos::prelude::*;
use model::compete::{ATTEMPTS, ContestView, QUESTIONS, Role, SittingSummary, Ticket, Tier, Week};

use super::board::{board, with_contest};
use super::oversight::Oversight;
use crate::api::compete::StartContest;
use crate::teacher::paths;
use crate::ui::{Card, Heading, Live, TaskScreen, browser, hidden, link_row, press};

#[component]
pub fn ContestPage() -> impl IntoView {
    with_contest(screen)
}

fn screen(live: Live<ContestView>) -> AnyView {
    let ContestView { cohort, tier, seconds, earlier, role, .. } = live.with(ContestView::clone);
    let tab = |each: Tier| {
        view! {
            <a class="chip" href=super::contest_path(&cohort.id, each) aria-current=(each == tier).then_some("page")>
                {each.name()}
            </a>
        }
    };
    let kind = ["Recall", "Application", "Several steps", "3 easy, 4 medium and 3 hard"][tier as usize];
    let (tabs, is_teacher) = (Tier::ALL.map(tab), matches!(role, Role::Teacher { .. }));
    let (back, label) =
        if is_teacher { (paths::class(&cohort.id, ""), "Class") } else { (super::PATH.into(), "Compete") };
    let when = |week: Option<Week>| match week {
        None => "The week starts with the first attempt.".into(),
        Some(Week { closes, is_open: true, .. }) => format!("This week closes {closes}."),
        Some(Week { closes, .. }) => format!("This week closed {closes}."),
    };
    let earlier = earlier.map(|week| {
        view! {
            <a class="quiet" href=format!("{}/{week}", super::contest_path(&cohort.id, tier))>
                "The week before"
            </a>
        }
    });
    let own = move |(role, is_open)| match role {
        Role::Student { sittings, fee } => view! { <Attempts live sittings fee is_open /> }.into_any(),
        Role::Teacher { pupils, topics } => view! { <Oversight live pupils topics /> }.into_any(),
    };
    view! {
        <TaskScreen back label>
            <Heading text=cohort.name />
            <nav class="chips even" aria-label="Difficulty">
                {tabs}
            </nav>
            <p class="muted">
                {format!("{kind}. {QUESTIONS} questions, with {seconds} seconds for each. ")}
                {live.part(|contest| contest.week.clone(), when)}
            </p>
            <Card title="Board">{live.part(|contest| contest.board.clone(), board)}</Card>
            {live.part(|contest| (contest.role.clone(), contest.week.as_ref().is_none_or(|week| week.is_open)), own)}
            {earlier}
        </TaskScreen>
    }
    .into_any()
}

#[component]
fn Attempts(
    live: Live<ContestView>,
    sittings: Vec<SittingSummary>,
    fee: Option<String>,
    is_open: bool,
) -> impl IntoView {
    let ((cohort, tier), go_to) =
        (live.with(|contest| (contest.cohort.id.clone(), contest.tier)), browser::navigator());
    let row = |(sitting, number): (&SittingSummary, usize)| {
        let state = match sitting.score {
            None => "Under way".into(),
            Some(score) => {
                format!("{score} of {QUESTIONS}{}", if sitting.flag.is_some() { ", held off the board" } else { "" })
            }
        };
        link_row(super::sitting_path(&sitting.id), format!("Attempt {number}"), state)
    };
    let action = match sittings.iter().find(|sitting| sitting.score.is_none()) {
        Some(pending) => view! {
            <a class="button primary" href=super::sitting_path(&pending.id)>
                "Carry on"
            </a>
        }
        .into_any(),
        None if !is_open => view! {
            <a class="button primary" href=super::contest_path(&cohort, tier)>
                "Go to this week"
            </a>
        }
        .into_any(),
        None if sittings.len() >= ATTEMPTS => {
            view! { <p class="notice calm">"That is all three for this week. Try another difficulty."</p> }.into_any()
        }
        None => {
            let button = ("button primary", format!("Start attempt {} of {ATTEMPTS}", sittings.len() + 1));
            let open = move |ticket: Ticket| go_to.run(super::sitting_path(&ticket.attempt));
            press::<StartContest>((hidden("cohort", cohort), hidden("tier", tier.id())), button, None, open)
        }
    };
    let rows = sittings.iter().zip(1..).map(row).collect::<Vec<_>>();
    view! {
        {(!rows.is_empty()).then(|| view! { <Card title="Your attempts">{rows}</Card> })}
        {fee.map(|fee| view! { <p class="hint">{fee}</p> })}
        <div class="actions">{action}</div>
    }
}
