//! Joining a class, by its code or its link.

use leptos::prelude::*;
use model::pupil::{Door, Entry, NICKNAME_LIMIT};
use model::{ClassId, Refusal};

use crate::api::ApiError;
use crate::api::pupil::{GetDoor, JoinClass, LeaveClass, get_door};
use crate::teacher::paths;
use crate::ui::{Field, Form, Heading, Notice, Submission, TaskScreen, browser, hidden, load, optional_param, press};

#[component]
pub fn JoinPage() -> impl IntoView {
    // A link that has stopped working leads to the box for a code, with the reason.
    let fetch = async |code: Option<String>| match code {
        Some(code) => Ok(get_door(code).await.map_err(|ApiError(refusal)| Some(refusal))),
        None => Ok(Err(None)),
    };
    load(optional_param("code"), fetch, |door| {
        let body = door.map_or_else(
            |refusal| view! { <Code refusal /> }.into_any(),
            |door| view! { <Threshold door /> }.into_any(),
        );
        view! {
            <TaskScreen back="/" label="Errata">
                {body}
            </TaskScreen>
        }
    })
}

#[component]
fn Code(refusal: Option<Refusal>) -> impl IntoView {
    let (find, go_to) = (Submission::<GetDoor>::new(), browser::navigator());
    if let Some(refusal) = refusal.filter(|_| find.refusal.read_untracked().is_none()) {
        #[cfg(feature = "ssr")]
        crate::api::reply::set_status(&refusal);
        find.refusal.set(Some(refusal));
    }
    view! {
        <Heading text="Join a class" />
        <Form of=find then=move |door: Door| go_to.run(super::join_path(&door.code)) page="/join".into() class="stack">
            <Field label="The code from your teacher">
                <input
                    class="mono code"
                    name="code"
                    required
                    maxlength="200"
                    autocomplete="off"
                    autocapitalize="characters"
                    spellcheck="false"
                    enterkeyhint="go"
                />
            </Field>
            <Notice of=find.refusal />
            <button class="button primary">"Find my class"</button>
        </Form>
    }
}

#[component]
fn Threshold(door: Door) -> impl IntoView {
    let Door { class, class_name, code, entry } = door;
    let (join, go_to) = (Submission::<JoinClass>::new(), browser::navigator());
    let form = |code: String, fields: AnyView, label: &'static str| {
        view! {
            <Form of=join then=move |class: ClassId| go_to.run(super::path(&class)) class="stack">
                {hidden("code", code)}
                {fields}
                <Notice of=join.refusal />
                <button class="button primary">{label}</button>
            </Form>
        }
        .into_any()
    };
    let body = match entry {
        Entry::Open(offered) => {
            let select_all = |event: leptos::ev::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
            let nickname = view! {
                <Field label="Your nickname">
                    <input
                        name="nickname"
                        value=join.typed("nickname").unwrap_or(offered)
                        maxlength=NICKNAME_LIMIT
                        autocomplete="off"
                        enterkeyhint="go"
                        on:focus=select_all
                    />
                </Field>
                <p class="hint">
                    "Keep this one or type your own. Your teacher sees it, and the work that you do for this class."
                </p>
            };
            form(code, nickname.into_any(), "Join")
        }
        Entry::Restores(nickname) => {
            let whose = nickname.map_or("This code is for a seat kept for you.".into(), |name| {
                format!("This code is for {name}’s seat.")
            });
            form(code, view! { <p>{whose}" It works once."</p> }.into_any(), "Take my seat")
        }
        Entry::Seated(nickname) => view! {
            <p class="serif">"You are already in, as "<strong>{nickname}</strong>"."</p>
            <a class="button primary" href=super::path(&class)>
                "See my work"
            </a>
            {press::<
                LeaveClass,
            >(
                hidden("class", &class),
                ("button", "Give up this seat, and join as someone else"),
                Some("That isn’t me"),
                |()| _ = window().location().reload(),
            )}
        }
        .into_any(),
        Entry::Teacher => view! {
            <p>"You teach this class. A pupil who opens this link picks a nickname, and is in."</p>
            <a class="button primary" href=paths::class(&class, "")>
                "Go to the class"
            </a>
        }
        .into_any(),
    };
    view! {
        <Heading text=class_name />
        {body}
    }
}
