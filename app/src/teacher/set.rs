//! Making a set: drawing its challenges, looking them over, and giving it a due date.

use leptos::prelude::*;
use model::assignment::{AssignmentKind, Contents, SET_LIMIT, Solved};
use model::catch::Origin;
use model::class::TITLE_LIMIT;
use model::{AssignmentId, ClassId, Difficulty, Subject, TaskId};

use super::paths;
use crate::api::assignment::{AssignSet, DeleteSet, DiscardTask, DrawForSet, get_contents};
use crate::catch::{Corrected, Provenance, TypedTopic};
use crate::ui::{
    Chips, Field, Form, Heading, Live, Markup, Notice, Submission, TaskScreen, browser, hidden, link_row, load_live,
    option, param, press, radio, switch,
};

#[component]
pub fn SetPage() -> impl IntoView {
    load_live(param("assignment"), get_contents, |contents| contents.assignment.due.is_none(), screen)
}

fn screen(live: Live<Contents>) -> impl IntoView {
    let (contents, go_to) = (live.with(Contents::clone), browser::navigator());
    let (id, is_draft, is_set) = (
        contents.assignment.id.clone(),
        contents.assignment.due.is_none(),
        contents.assignment.kind == AssignmentKind::Set,
    );
    let numbered = |contents: &Contents| contents.tasks.iter().cloned().zip(1..).collect();
    let task = move |((task, solved), number): ((TaskId, Solved), usize)| {
        let (title, can_redraw) = (format!("{number} · {}", solved.topic), solved.origin != Origin::Teacher);
        view! {
            <section class="stack task">
                <header class="bar">
                    <h2 class="eyebrow">{title}</h2>
                    {is_draft.then(|| view! { <Discard task can_redraw refresh=live.refresh /> })}
                </header>
                <WithKey solved />
            </section>
        }
    };
    let (for_adding, for_assigning) = (contents.clone(), contents.clone());
    let add = move |has_room: bool| (is_draft && has_room).then(|| view! { <Add live contents=for_adding.clone() /> });
    let finish = move |has_tasks: bool| {
        let id = &for_assigning.assignment.id;
        let print = view! {
            <nav class="card" aria-label="Print">
                {link_row(paths::set(id, "/print/worksheet"), "Print the worksheet", "")}
                {link_row(paths::set(id, "/print/answers"), "Print the answer sheet", "")}
            </nav>
        };
        has_tasks.then(|| {
            view! {
                {is_set.then(|| view! { <Assign contents=for_assigning.clone() /> })}
                {print}
            }
        })
    };
    let delete = is_set.then(|| {
        let button = ("button", "Delete it for good, with its marks in the gradebook");
        press::<DeleteSet>(hidden("assignment", id), button, Some("Delete this set"), move |class: ClassId| {
            go_to.run(paths::class(&class, ""))
        })
    });
    view! {
        <TaskScreen back=paths::class(&contents.class, "") label=contents.class_name>
            <Heading text=if is_draft { "A new set".into() } else { contents.assignment.title } />
            {live.rows(numbered, task)}
            {live.part(|contents| contents.tasks.len() < SET_LIMIT, add)}
            {live.part(|contents| !contents.tasks.is_empty(), finish)}
            {delete}
        </TaskScreen>
    }
}

/// A challenge with its correction, whole.
#[component]
pub fn WithKey(solved: Solved) -> impl IntoView {
    let Solved { passage, key, correct_lines, origin, .. } = solved;
    let named = key.as_ref().and_then(|key| passage.options.iter().find(|option| option.id == key.error_type));
    let kind = named.map_or("This one has no mistake.".into(), |option| format!("Kind of mistake: {}", option.name));
    view! {
        <p class="question">
            <Markup text=passage.prompt.clone() />
        </p>
        <Corrected passage key correct_lines accused=None folded=false />
        <p class="hint">{kind}</p>
        <Provenance origin />
    }
    .into_any()
}

#[component]
fn Discard(task: TaskId, can_redraw: bool, refresh: Callback<()>) -> impl IntoView {
    let discard = Submission::<DiscardTask>::new();
    view! {
        <Form of=discard then=refresh class="bar">
            {hidden("task", task)}
            <Notice of=discard.refusal />
            {can_redraw
                .then_some(
                    view! {
                        <button class="quiet" name="redraw" value="true">
                            "Redraw"
                        </button>
                    },
                )}
            <button class="quiet">"Remove"</button>
        </Form>
    }
}

#[component]
fn Add(live: Live<Contents>, contents: Contents) -> impl IntoView {
    let Contents { assignment, topics, subject, can_write, .. } = contents;
    let (draw, form) = (Submission::<DrawForSet>::new(), NodeRef::new());
    let subjects = Subject::ALL.map(|each| radio("subject", each.id(), each.name(), each == subject));
    let levels = Difficulty::ALL.map(|each| radio("difficulty", each.id(), each.name(), each == Difficulty::Beginner));
    let chosen = RwSignal::new(subject);
    let topics = move || {
        topics
            .iter()
            .filter(|topic| topic.subject == chosen.get())
            .map(|topic| option(&topic.id, &topic.name, false))
            .collect_view()
    };
    let counts = |room: usize| {
        (1..=room).map(|count| option(count, count, count == if room == SET_LIMIT { 5 } else { 1 })).collect_view()
    };
    let on_subject = move |_| {
        browser::set_field(form, "topic", "any");
        chosen.set(browser::field(form, "subject").parse().unwrap_or(subject));
    };
    let write = paths::set(&assignment.id, "/write");
    view! {
        <Form of=draw then=live.refresh class="card stack" node_ref=form>
            {hidden("assignment", assignment.id)}
            <h2 class="serif">"Add challenges"</h2>
            <div on:input=on_subject>
                <Chips legend="Subject" even=true>
                    {subjects}
                </Chips>
            </div>
            <Chips legend="Level" even=true>
                {levels}
            </Chips>
            <div class="pair forwards">
                <Field label="Topic">
                    <select name="topic">{option("any", "The class’s topics", true)}{topics}</select>
                </Field>
                <Field label="How many">
                    <select name="count">{live.part(|contents| SET_LIMIT - contents.tasks.len(), counts)}</select>
                </Field>
            </div>
            <TypedTopic typed=draw.typed("typed_topic") can_write />
            <div role="status">
                {move || {
                    (can_write && draw.pending.get())
                        .then_some(
                            view! {
                                <p class="notice calm">"Each appears above when it is ready."<progress></progress></p>
                            },
                        )
                }}
            </div>
            <Notice of=draw.refusal />
            <div class="pair">
                <button class="button ink">"Draw them"</button>
                <a class="button" href=write>
                    "Write my own"
                </a>
            </div>
        </Form>
    }
}

#[component]
fn Assign(contents: Contents) -> impl IntoView {
    let (assign, go_to) = (Submission::<AssignSet>::new(), browser::navigator());
    let (id, is_draft): (AssignmentId, _) = (contents.assignment.id, contents.assignment.due.is_none());
    let results = paths::results(&id, 1);
    view! {
        <Form of=assign then=move |()| go_to.run(results.clone()) class="card stack">
            {hidden("assignment", id)}
            <Field label="Title">
                <input
                    name="title"
                    value=assign.typed("title").unwrap_or(contents.assignment.title)
                    required
                    maxlength=TITLE_LIMIT
                />
            </Field>
            <Field label="Due">
                <input type="datetime-local" name="due" value=contents.due_field required />
            </Field>
            {is_draft
                .then(|| switch(
                    "hold",
                    "Hold the marks",
                    "Nobody sees an answer until you release them, or the set is due.",
                    false,
                ))}
            <Notice of=assign.refusal />
            <button class="button primary">{if is_draft { "Set it for the class" } else { "Save" }}</button>
        </Form>
    }
}
