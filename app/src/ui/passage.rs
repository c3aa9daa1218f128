//! A passage on the page, whether it is being played or corrected.

use leptos::prelude::*;
use model::figure::Figure;
use model::markup::words;
use model::{PassageKind, WordSpan};

use super::Markup;
use super::figure::Diagram;
use super::markup::Code;

/// The card that holds the figure and the lines. Code is sized so that `columns` characters fit across it.
#[component]
pub fn Sheet(kind: PassageKind, figure: Option<Figure>, columns: usize, children: Children) -> impl IntoView {
    let class = match kind {
        PassageKind::Steps => "sheet steps",
        PassageKind::Prose => "sheet prose",
        PassageKind::Code => "sheet program",
    };
    let diagram = figure.map(|figure| view! { <Diagram figure /> });
    view! {
        <div class=class style=format!("--columns:{columns}")>
            {diagram}
            {children()}
        </div>
    }
}

#[component]
pub fn LineText(kind: PassageKind, #[prop(into)] text: String) -> impl IntoView {
    match (kind, text.split_once(r": \(")) {
        (PassageKind::Code, _) => view! { <Code source=text /> }.into_any(),
        (PassageKind::Steps, Some((label, working))) => {
            let (label, working) = (label.to_owned(), format!(r"\({working}"));
            view! {
                <span class="step-label">
                    <Markup text=label />
                </span>
                <Markup text=working />
            }
            .into_any()
        }
        _ => view! { <Markup text /> }.into_any(),
    }
}

/// A sentence word by word, with those in `marked` highlighted.
pub fn prose_words(text: &str, marked: Signal<Option<WordSpan>>) -> AnyView {
    let word = |(number, word): (usize, &str)| {
        let is_marked = move || marked.get().is_some_and(|span| span.contains(number));
        let text = word.to_owned();
        view! {
            <span data-word=number class:marked=is_marked>
                <Markup text />
            </span>
            " "
        }
    };
    words(text).into_iter().enumerate().map(word).collect_view().into_any()
}
