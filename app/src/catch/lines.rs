//! The passage as a choice of lines.

use leptos::prelude::*;
use model::markup::words;
use model::{Passage, PassageKind};

use super::draft::Draft;
use super::highlight;
use crate::ui::{LineText, Sheet, prose_words};

#[component]
pub fn Lines(
    passage: Passage,
    draft: Draft,
    /// The line that a refused plain post had chosen.
    chosen: Option<usize>,
    /// The line being read aloud.
    spoken: Signal<Option<usize>>,
) -> impl IntoView {
    let (kind, columns) = (passage.kind, passage.columns());
    let is_prose = kind == PassageKind::Prose;
    if is_prose {
        highlight::follow_selection(draft);
    }
    let row = move |(line, text): (usize, String)| {
        let word_count = words(&text).len();
        let on_key = move |event| {
            if is_prose {
                highlight::key(draft, line, word_count, &event);
            }
        };
        let shown = if is_prose {
            prose_words(&text, Signal::derive(move || draft.words.get().filter(|_| draft.line.get() == Some(line))))
        } else {
            view! { <LineText kind text /> }.into_any()
        };
        view! {
            <label class="line" class:spoken=move || spoken.get() == Some(line) data-line=line>
                <input type="radio" name="line" value=line checked=chosen == Some(line) on:keydown=on_key />
                <span class="number">{line + 1}</span>
                <span class="text" on:click=move |event| highlight::tap(draft, &event)>
                    {shown}
                </span>
            </label>
        }
    };
    let rows = passage.lines.into_iter().map(|line| line.text).enumerate().map(row).collect_view();
    let ask = match kind {
        PassageKind::Steps => "Tap the first wrong step.",
        PassageKind::Prose => "Tap the words that are wrong.",
        PassageKind::Code => "Tap the line with the bug.",
    };
    view! {
        <fieldset>
            <legend class="hint">{ask}" There may be none."</legend>
            <Sheet kind figure=passage.figure columns>
                <div class="lines">{rows}</div>
            </Sheet>
            {is_prose
                .then_some(
                    view! {
                        <p class="hint keys">
                            "↑ ↓ choose the sentence. ← → choose a word, and Shift adds more."
                        </p>
                    },
                )}
        </fieldset>
    }
}
