//! A set on paper. The answers are a page of their own, so that they cannot be printed by accident.

use leptos::prelude::*;
use model::assignment::{Contents, Solved};

use super::paths;
use super::set::WithKey;
use crate::api::assignment::get_contents;
use crate::ui::{Heading, LineText, Markup, Sheet, TaskScreen, load, param};

#[component]
pub fn WorksheetPage() -> impl IntoView {
    let (set, sheet) = (param("assignment"), param::<String>("sheet"));
    load(move || (set(), sheet()), |(set, _)| get_contents(set), move |contents| screen(contents, sheet() == "answers"))
}

fn screen(Contents { class_name, assignment, tasks, .. }: Contents, with_answers: bool) -> impl IntoView {
    let task = move |((_, solved), number): ((_, Solved), usize)| {
        let body = if with_answers { view! { <WithKey solved /> }.into_any() } else { question(solved) };
        view! {
            <section class="stack task">
                <h2 class="eyebrow">{format!("Question {number}")}</h2>
                {body}
            </section>
        }
    };
    let intro = match with_answers {
        true => view! { <p class="muted">{format!("{class_name}. For the teacher.")}</p> }.into_any(),
        false => view! {
            <p class="blanks">
                <span>"Name"</span>
                <span>"Date"</span>
            </p>
            <p class="muted">
                {class_name}
                ". Each of these has one mistake, or none. Ring the first line that goes wrong, say why, and fix it."
            </p>
        }
        .into_any(),
    };
    view! {
        <TaskScreen back=paths::set(&assignment.id, "") label="Set">
            <Heading text=format!("{}{}", assignment.title, if with_answers { ": answers" } else { "" }) />
            <div class="worksheet">{intro}{tasks.into_iter().zip(1..).map(task).collect_view()}</div>
            <div class="actions needs-wasm">
                <button class="button ink" on:click=|_| _ = window().print()>
                    "Print"
                </button>
            </div>
        </TaskScreen>
    }
}

fn question(Solved { passage, .. }: Solved) -> AnyView {
    let (kind, columns) = (passage.kind, passage.columns());
    let line = move |(line, number): (model::Line, usize)| {
        view! {
            <li class="line">
                <span class="number">{number}</span>
                <span class="text">
                    <LineText kind text=line.text />
                </span>
            </li>
        }
    };
    let boxes = passage.options.into_iter().map(|option| option.name).chain(["No mistake".into()]);
    view! {
        <p class="question">
            <Markup text=passage.prompt />
        </p>
        <Sheet kind figure=passage.figure columns>
            <ol class="lines">{passage.lines.into_iter().zip(1..).map(line).collect_view()}</ol>
        </Sheet>
        <p class="boxes">{boxes.map(|name| view! { <span>{name}</span> }).collect_view()}</p>
        <p class="blanks">
            <span>"Why is it wrong?"</span>
        </p>
        <p class="blanks">
            <span>"It should be"</span>
        </p>
    }
    .into_any()
}
