//! The passage as a proofreader would mark it: the mistake struck through, and the fix beside it.

use leptos::prelude::*;
use model::catch::Correction;
use model::markup::words;
use model::{Passage, PassageKind, WordSpan};

use crate::ui::{LineText, Markup, Sheet};

#[component]
pub fn Corrected(
    passage: Passage,
    key: Option<Correction>,
    correct_lines: Vec<String>,
    /// The line that the learner picked.
    accused: Option<usize>,
    /// Whether sentences that do not bear on the mistake are folded away.
    folded: bool,
) -> impl IntoView {
    let (kind, columns) = (passage.kind, passage.columns());
    let planted = key.as_ref().map(|key| key.line);
    let row = |(line, (shown, correct)): (usize, (String, String))| {
        let (is_planted, is_spoiled) = (planted == Some(line), shown != correct);
        let text = match kind {
            _ if !is_spoiled => view! { <LineText kind text=shown /> }.into_any(),
            PassageKind::Prose => corrected_sentence(&shown, &correct),
            // The label stands once, above the struck working.
            _ => {
                let fix = correct
                    .split_once(r": \(")
                    .filter(|_| kind == PassageKind::Steps)
                    .map(|(_, working)| format!(r"\({working}"));
                let indent = format!("--indent:{}ch", shown.len() - shown.trim_start().len());
                view! {
                    <del style=indent>
                        <LineText kind text=shown />
                    </del>
                    <ins>
                        <LineText kind text=fix.unwrap_or(correct) />
                    </ins>
                }
                .into_any()
            }
        };
        let reason = key.as_ref().filter(|_| is_planted).map(|key| key.explanation.clone());
        view! {
            <li
                class="line"
                class:picked=accused == Some(line)
                class:planted=is_planted
                class:inherited=is_spoiled && !is_planted
            >
                <span class="number">{line + 1}</span>
                <span class="text">
                    {text}
                    {reason
                        .map(|text| {
                            view! {
                                <p class="reason">
                                    <Markup text />
                                </p>
                            }
                        })}
                    {(accused == Some(line) && !is_planted)
                        .then_some(view! { <small class="pick">"Your pick"</small> })}
                </span>
            </li>
        }
    };
    let rows = passage.lines.into_iter().map(|line| line.text).zip(correct_lines).enumerate().map(row).collect_view();
    let unfold = (folded && kind == PassageKind::Prose && planted.or(accused).is_some()).then_some(view! {
        <label class="unfold">
            <input type="checkbox" />
            "Show the whole passage"
        </label>
    });
    view! {
        <Sheet kind figure=passage.figure columns>
            <ol class="lines">{rows}</ol>
            {unfold}
        </Sheet>
    }
}

fn corrected_sentence(shown: &str, correct: &str) -> AnyView {
    let (wrong, right) = WordSpan::changed(shown, correct);
    let all = words(shown);
    let (before, after) = (all[..wrong.first].join(" ") + " ", format!(" {}", all[wrong.last + 1..].join(" ")));
    let (wrong, right) = (wrong.text(shown).unwrap_or_default(), right.text(correct).unwrap_or_default());
    view! {
        <Markup text=before />
        <del>
            <span class="unseen">"Wrong: "</span>
            <Markup text=wrong />
        </del>
        " "
        <ins>
            <span class="unseen">"Right: "</span>
            <Markup text=right />
        </ins>
        <Markup text=after />
    }
    .into_any()
}
