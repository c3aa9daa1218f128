//! A duel's result, passage by passage.

use leptos::prelude::*;
use model::DuelId;
use model::duel::{DuelView, Outcome, Shot, SideBySide, Verdict};

use crate::api::duel::Rematch;
use crate::catch;
use crate::ui::{Heading, Points, browser, hidden, press};

#[component]
pub fn Settled(duel: DuelView, outcome: Outcome) -> impl IntoView {
    let Outcome { verdict, by_forfeit, scores, explanations_left_out, passages, rematch } = outcome;
    let (rival, stake, go_to) =
        (duel.rival.map(|rival| rival.name).unwrap_or_default(), duel.terms.stake, browser::navigator());
    let (title, won) = match (verdict, by_forfeit) {
        (Verdict::Won, false) => ("You won.", stake),
        (Verdict::Won, true) => ("You won, by forfeit.", stake),
        (Verdict::Lost, false) => ("You lost.", -stake),
        (Verdict::Lost, true) => ("You forfeited.", -stake),
        (Verdict::Drawn, _) => ("A draw.", 0),
    };
    let cell = |shot: Option<Shot>| match shot {
        Some(Shot { pick, percent }) => view! {
            <td>
                <strong>{format!("{percent}%")}</strong>
                <small>{pick}</small>
            </td>
        }
        .into_any(),
        None => view! {
            <td>
                <small>"Not reached"</small>
            </td>
        }
        .into_any(),
    };
    let row = |(SideBySide { topic, attempt, shots }, number): (SideBySide, usize)| {
        let name = format!("{number}. {topic}");
        let name = match attempt {
            Some(attempt) => view! { <a href=catch::path(&attempt)>{name}</a> }.into_any(),
            None => name.into_any(),
        };
        view! {
            <tr>
                <th scope="row">{name}</th>
                {shots.map(cell)}
            </tr>
        }
    };
    let again = match rematch {
        Some(rematch) => view! {
            <a class="button primary" href=super::path(&rematch)>
                "A rematch is waiting"
            </a>
        }
        .into_any(),
        None => {
            press::<Rematch>(hidden("duel", duel.id), ("button primary", "Rematch"), None, move |rematch: DuelId| {
                go_to.run(super::path(&rematch))
            })
        }
    };
    let score = |score: f64| view! { <td>{format!("{}.{:02}", score as u8, (score * 100.0).round() as u8 % 100)}</td> };
    view! {
        <div class="verdict">
            <Heading text=title />
            {(won != 0).then(|| view! { <Points of=won /> })}
        </div>
        <div class="card">
            <table class="side-by-side">
                <thead>
                    <tr>
                        <td></td>
                        <th scope="col">"You"</th>
                        <th scope="col">{rival}</th>
                    </tr>
                </thead>
                <tbody>
                    <tr class="total">
                        <th scope="row">"Score"</th>
                        {scores.map(score)}
                    </tr>
                    {passages.into_iter().zip(1..).map(row).collect_view()}
                </tbody>
            </table>
        </div>
        <p class="muted">
            "Open a passage to see its answer."
            {explanations_left_out
                .then_some(" The examiner did not finish, so explanations were left out for both of you.")}
        </p>
        <div class="actions">{again}</div>
    }
}
