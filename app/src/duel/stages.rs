//! A duel's own page, which follows it from the lobby to the result.

use leptos::prelude::*;
use model::catch::Round;
use model::duel::{DuelView, Player, Stage};
use model::report::Tally;

use super::outcome::Settled;
use crate::api::catch::SendAnswer;
use crate::api::duel::{LeaveDuel, ReadyForDuel, get_duel};
use crate::catch::Play;
use crate::ui::{
    Card, Countdown, Heading, LinkToScan, Live, Submission, TaskScreen, hidden, load_live, meter, param, press,
};

#[component]
pub fn DuelPage() -> impl IntoView {
    load_live(
        param("duel"),
        get_duel,
        |duel| duel.stage != Stage::Cancelled,
        |live| live.part(|duel| duel.stage.clone(), move |stage| screen(live, stage)),
    )
}

fn screen(live: Live<DuelView>, stage: Stage) -> AnyView {
    let (id, terms) = live.with(|duel| (duel.id.clone(), duel.terms));
    let body = match stage {
        Stage::Playing(round) => return view! { <Playing live round=*round /> }.into_any(),
        Stage::Inviting { code, link } => view! {
            <Heading text="Invite your rival" />
            <div class="card way-in">
                <p>"They can scan this, open the link, or type this code under Compete. They need no account."</p>
                <p class="mono seat-code">{code}</p>
                <LinkToScan link />
            </div>
            {leave(live, "Call it off", "Cancel this duel")}
        }
        .into_any(),
        Stage::Lobby => view! { <Lobby live /> }.into_any(),
        Stage::Waiting => view! {
            <Heading text="All handed in" />
            <Race live />
            <p class="serif">
                "The answers and marks come when your rival has finished. You can leave, and find them later under Compete."
            </p>
        }
        .into_any(),
        Stage::Marking => view! {
            <Heading text="Marking…" />
            <progress></progress>
            <p class="serif">"This takes a minute at most."</p>
        }.into_any(),
        Stage::Cancelled => view! {
            <Heading text="This duel was called off" />
            <p>"Nobody lost any points."</p>
            <a class="button primary" href=super::LIST>
                "Start another"
            </a>
        }
        .into_any(),
        Stage::Settled(outcome) => view! { <Settled duel=live.with(DuelView::clone) outcome /> }.into_any(),
    };
    view! {
        <TaskScreen back=super::LIST label="Duels">
            {body}
            <p class="hint">{terms.describe()}</p>
            <a class="before-wasm" rel="external" href=super::path(&id)>
                "See if anything has changed"
            </a>
        </TaskScreen>
    }
    .into_any()
}

fn leave(live: Live<DuelView>, ask: &'static str, confirm: &'static str) -> AnyView {
    press::<LeaveDuel>(hidden("duel", live.with(|duel| duel.id.clone())), ("button", confirm), Some(ask), move |()| {
        live.refresh.run(())
    })
}

#[component]
fn Lobby(live: Live<DuelView>) -> impl IntoView {
    let row = |player: Player, whose: &str| {
        view! {
            <p class="bar row">
                <span>{format!("{}{whose}", player.name)}</span>
                <strong class:gain=player.ready>{if player.ready { "Ready" } else { "Not ready" }}</strong>
            </p>
        }
    };
    let players = move |(you, rival): (Player, Option<Player>)| (row(you, " (you)"), rival.map(|rival| row(rival, "")));
    let action = move |is_ready: bool| match is_ready {
        true => view! { <p class="notice calm">"It starts as soon as your rival is ready."</p> }.into_any(),
        false => press::<ReadyForDuel>(
            hidden("duel", live.with(|duel| duel.id.clone())),
            ("button primary", "I’m ready"),
            None,
            move |()| live.refresh.run(()),
        ),
    };
    view! {
        <Heading text="Ready to duel?" />
        <Card title="Players">
            <div class="rows" role="status">
                {live.part(|duel| (duel.you.clone(), duel.rival.clone()), players)}
            </div>
        </Card>
        <p class="serif">"Your score is your average mark, times the share of passages that you finish."</p>
        {leave(live, "Call it off", "Cancel this duel")}
        <div class="actions">{live.part(|duel| duel.you.ready, action)}</div>
    }
}

#[component]
fn Playing(live: Live<DuelView>, round: Round) -> impl IntoView {
    let answer = Submission::<SendAnswer>::insistent();
    Effect::watch(move || answer.output.track(), move |(), _, _| live.refresh.run(()), false);
    view! {
        <Play round answer>
            <Race live />
        </Play>
        <div class="screen forfeit">{leave(live, "Forfeit", "Forfeit. Your rival wins, and takes any stake.")}</div>
    }
}

/// The clock, and how far each player has got.
#[component]
fn Race(live: Live<DuelView>) -> impl IntoView {
    let (passages, is_timed) = live.with(|duel| (duel.terms.passages, duel.remaining_ms.is_some()));
    let bar = move |name: String, answered: usize, class| {
        let percent = Tally { count: answered as i64, of: passages as i64 }.percent().unwrap_or(0);
        meter(name, format!("{answered}/{passages}"), percent, class)
    };
    let remaining_ms = Signal::derive(move || live.data.read().remaining_ms.unwrap_or(0));
    view! {
        <div class="race">
            {live.part(|duel| duel.you.answered, move |answered| bar("You".into(), answered, "ink"))}
            {is_timed.then(|| view! { <Countdown remaining_ms check=live.refresh /> })}
            {live
                .part(
                    |duel| duel.rival.clone(),
                    move |rival| rival.map(|rival| bar(rival.name, rival.answered, "rival")),
                )}
        </div>
    }
}
