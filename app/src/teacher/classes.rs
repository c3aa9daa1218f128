//! The Classes tab: becoming a teacher, and making a class.

use leptos::prelude::*;
use leptos_router::hooks::use_location;
use model::class::{ClassSummary, DailyKind, DailyPlan, Teaching};
use model::{ClassId, Difficulty, Subject};

use super::paths;
use super::settings::{Basics, Daily};
use crate::api::class::{BecomeTeacher, CreateClass, InviteColleague, get_teaching};
use crate::ui::{
    Card, Field, Form, Heading, LinkToScan, Live, Notice, Role, Submission, TabScreen, browser, counted, link_row,
    load_live, optional_param,
};

#[component]
pub fn ClassesPage() -> impl IntoView {
    load_live(|| (), |()| get_teaching(), |_| false, screen)
}

fn screen(live: Live<Teaching>) -> impl IntoView {
    let body = move |teaching: Teaching| {
        Role::learn(teaching.is_teacher);
        match teaching.is_teacher {
            true => view! { <Classes classes=teaching.classes /> }.into_any(),
            false => view! { <Welcome teaching refresh=live.refresh /> }.into_any(),
        }
    };
    view! { <TabScreen>{live.part(Teaching::clone, body)}</TabScreen> }
}

#[component]
fn Welcome(teaching: Teaching, refresh: Callback<()>) -> impl IntoView {
    let (start, invitation) = (Submission::<BecomeTeacher>::new(), optional_param::<String>("invitation")());
    let here = use_location().pathname.get_untracked();
    let step = if teaching.is_account {
        let invitation = teaching.needs_invitation.then(|| {
            view! {
                <Field label="Your invitation">
                    <input
                        class="mono"
                        name="invitation"
                        value=invitation
                        required
                        autocomplete="off"
                        spellcheck="false"
                    />
                </Field>
                <p class="hint">"Any teacher on this site can send you one, and so can whoever runs it."</p>
            }
        });
        view! {
            <Form of=start then=refresh class="stack">
                {invitation}
                <Notice of=start.refusal />
                <button class="button primary">"I am a teacher"</button>
            </Form>
        }
        .into_any()
    } else {
        let is_uninvited = teaching.needs_invitation && invitation.is_none();
        view! {
            <p>"First, an account to keep your classes in. It needs no email."</p>
            {is_uninvited
                .then_some(
                    view! {
                        <p class="hint">
                            "You will also need an invitation from a teacher on this site, or from whoever runs it."
                        </p>
                    },
                )}
            <div class="pair">
                <a class="button primary" href=format!("/register?then={here}")>
                    "Sign up"
                </a>
                <a class="button" href=format!("/sign-in?then={here}")>
                    "Sign in"
                </a>
            </div>
        }
        .into_any()
    };
    view! {
        <Heading text="See what your class gets wrong" />
        <p class="serif">
            "Show a code. Pupils join with a nickname and no account, hunt for one planted mistake, \
             and you see where each of them pointed, and why."
        </p>
        {step}
    }
}

#[component]
fn Classes(classes: Vec<ClassSummary>) -> impl IntoView {
    let row = |class: ClassSummary| {
        link_row(paths::class(&class.id, ""), class.name, format!("{} joined", counted(class.joined, "pupil")))
    };
    let body = if classes.is_empty() {
        view! {
            <Heading text="Make your first class" />
            <NewClass />
        }
        .into_any()
    } else {
        view! {
            <Heading text="Classes" />
            <div class="card">{classes.into_iter().map(row).collect_view()}</div>
            <details class="fold card">
                <summary>"Make another class"</summary>
                <NewClass />
            </details>
        }
        .into_any()
    };
    view! {
        {body}
        <Invite />
    }
}

#[component]
fn NewClass() -> impl IntoView {
    let (create, go_to) = (Submission::<CreateClass>::new(), browser::navigator());
    let plan = DailyPlan {
        kind: DailyKind::Own,
        subjects: vec![Subject::Maths],
        difficulty: Difficulty::Beginner,
        hold: false,
    };
    view! {
        <Form of=create then=move |class: ClassId| go_to.run(paths::class(&class, "/share")) class="stack plan">
            <Basics name=create.typed("name") year=None />
            <Daily plan />
            <Notice of=create.refusal />
            <button class="button primary">"Make the class"</button>
        </Form>
    }
}

#[component]
fn Invite() -> impl IntoView {
    let invite = Submission::<InviteColleague>::new();
    let link = move || {
        invite.output.get().map(|link| {
            view! {
                <Card title="An invitation">
                    <p>"It makes one person a teacher, within 14 days."</p>
                    <LinkToScan link />
                </Card>
            }
        })
    };
    view! {
        <Form of=invite>
            <button class="quiet">"Invite another teacher"</button>
            <Notice of=invite.refusal />
        </Form>
        {link}
    }
}
