//! A multiple-choice question, as it is asked and as it is worked through.

use leptos::prelude::*;
use model::PassageKind;
use model::catch::Origin;
use model::compete::{Asked, Worked};

use crate::catch::Provenance;
use crate::ui::{Glyph, Icon, LineText, Markup, Sheet};

pub const LETTERS: [&str; 6] = ["A", "B", "C", "D", "E", "F"];

/// The figure and the program that go with a question.
pub fn exhibits(Asked { figure, program, is_ai_written, .. }: &Asked) -> AnyView {
    let (kind, columns) = (PassageKind::Code, program.iter().map(|line| line.chars().count()).max().unwrap_or(0));
    let line = |text: &String| {
        view! {
            <li class="line">
                <LineText kind text=text.clone() />
            </li>
        }
    };
    let (lines, figure) = (program.iter().map(line).collect_view(), figure.clone());
    view! {
        {(figure.is_some() || columns > 0)
            .then(|| {
                view! {
                    <Sheet kind figure columns>
                        <ol class="lines">{lines}</ol>
                    </Sheet>
                }
            })}
        {is_ai_written.then(|| view! { <Provenance origin=Origin::Model /> })}
    }
    .into_any()
}

pub fn worked(Worked { question, answer, chosen, slip, working }: Worked) -> AnyView {
    let option = |(place, text): (usize, &String)| {
        let note = match (place == answer, chosen == Some(place)) {
            (true, is_chosen) => {
                Some(("gain", Glyph::Tick, if is_chosen { "Right, and your answer" } else { "Right" }))
            }
            (false, true) => Some(("loss", Glyph::Cross, "Your answer")),
            (false, false) => None,
        };
        let note = note.map(|(class, glyph, words)| {
            view! {
                <small class=format!("onward {class}")>
                    <Icon glyph />
                    {words}
                </small>
            }
        });
        view! {
            <li class="line" class:answer-line=place == answer>
                <span class="number">{LETTERS.get(place).copied()}</span>
                <span class="text">
                    <span class="option">
                        <Markup text=text.clone() />
                    </span>
                    {note}
                </span>
            </li>
        }
    };
    let options = question.options.iter().enumerate().map(option).collect_view();
    let kind = PassageKind::Steps;
    let steps: Vec<_> = working
        .into_iter()
        .map(|text| {
            view! {
                <p class="serif working">
                    <LineText kind text />
                </p>
            }
        })
        .collect();
    view! {
        <p class="serif asked">
            <Markup text=question.prompt.clone() />
        </p>
        {exhibits(&question)}
        <div class="sheet">
            <ol class="lines">{options}</ol>
        </div>
        {(!slip.is_empty())
            .then(|| {
                view! {
                    <p class="notice">
                        <Markup text=slip />
                    </p>
                }
            })}
        {(!steps.is_empty())
            .then(|| {
                view! {
                    <details class="way-out" open=chosen.is_some_and(|chosen| chosen != answer)>
                        <summary>"The working"</summary>
                        <div class="rows">{steps}</div>
                    </details>
                }
            })}
    }
    .into_any()
}
