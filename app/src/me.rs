//! The learner's record and settings.

use leptos::prelude::*;
use model::account::{AttemptSummary, Me, Profile};
use model::{SchoolYear, Topic};

use crate::api::account::SignOut;
use crate::api::learner::{SetYear, SwitchTopicOn, get_profile};
use crate::catch;
use crate::ui::{Form, Heading, Notice, Points, Submission, TabScreen, grouped, load};

pub const PATH: &str = "/me";

#[component]
pub fn MePage() -> impl IntoView {
    let changes = RwSignal::new(0_u32);
    let reload = Callback::new(move |()| *changes.write() += 1);
    load(move || changes.get(), |_| get_profile(), move |profile| view! { <Record profile reload /> })
}

#[component]
fn Record(profile: Profile, reload: Callback<()>) -> impl IntoView {
    let Profile { me, recent, topics_off } = profile;
    let Me { username, year, points, answered, run, longest_run } = me;
    let figure = |(name, value): (&'static str, i64)| {
        view! {
            <div class="card">
                <dt class="eyebrow">{name}</dt>
                <dd>{grouped(value)}</dd>
            </div>
        }
    };
    let figures =
        [("Points", points), ("Answered", answered), ("In a row", run), ("Longest run", longest_run)].map(figure);
    let is_guest = username.is_none();
    view! {
        <TabScreen>
            <Heading text=username.unwrap_or("Playing as a guest".into()) />
            <dl class="figures">{figures}</dl>
            {is_guest.then(|| view! { <KeepIt /> })}
            {(!topics_off.is_empty()).then(|| view! { <TopicsOff topics=topics_off reload /> })}
            <Year year />
            <Recent recent />
            {(!is_guest).then(|| view! { <Account reload /> })}
        </TabScreen>
    }
}

#[component]
fn KeepIt() -> impl IntoView {
    view! {
        <section class="card">
            <h2 class="eyebrow">"Keep your progress"</h2>
            <p>"Only this browser knows it is yours. An account needs no email."</p>
            <div class="pair">
                <a class="button primary" href="/register">
                    "Sign up"
                </a>
                <a class="button" href="/sign-in">
                    "Sign in"
                </a>
            </div>
        </section>
    }
}

#[component]
fn Year(year: Option<SchoolYear>) -> impl IntoView {
    let save = Submission::<SetYear>::new();
    let option = move |each: SchoolYear| {
        let (number, age) = (u8::from(each), each.starting_age());
        view! {
            <option value=number selected=year == Some(each)>
                {format!("Year {number} (age {age}–{})", age + 1)}
            </option>
        }
    };
    view! {
        <Form of=save class="card" on:input=move |_| save.output.set(None)>
            <label class="eyebrow" for="year">
                "School year"
            </label>
            <div class="bar">
                <select id="year" name="year">
                    <option value="">"Not set"</option>
                    {SchoolYear::all().map(option).collect_view()}
                </select>
                <button class="button" aria-live="polite">
                    {move || if save.output.get().is_some() { "Saved" } else { "Save" }}
                </button>
            </div>
            <Notice of=save.refusal />
        </Form>
    }
}

#[component]
fn TopicsOff(topics: Vec<Topic>, reload: Callback<()>) -> impl IntoView {
    let switch = Submission::<SwitchTopicOn>::new();
    let row = |topic: Topic| {
        view! {
            <button class="bar row" name="topic" value=topic.id.to_string()>
                <span>{format!("{} · {}", topic.subject.name(), topic.name)}</span>
                <span class="onward">"Switch on"</span>
            </button>
        }
    };
    view! {
        <Form of=switch then=reload class="card">
            <h2 class="eyebrow">"Not learned yet"</h2>
            {topics.into_iter().map(row).collect_view()}
            <Notice of=switch.refusal />
        </Form>
    }
}

#[component]
fn Recent(recent: Vec<AttemptSummary>) -> impl IntoView {
    let row = |attempt: AttemptSummary| {
        view! {
            <a class="bar row" href=catch::path(&attempt.attempt)>
                <span>
                    {attempt.topic}
                    <small>{format!("{} · {}", attempt.subject.name(), attempt.difficulty.name())}</small>
                </span>
                {attempt.points.map(|points| view! { <Points of=points /> })}
            </a>
        }
    };
    let empty = recent
        .is_empty()
        .then_some(view! { <p>"Nothing yet. " <a href="/practice">"Find your first mistake."</a></p> });
    view! {
        <section class="card recent">
            <h2 class="eyebrow">"Recent answers"</h2>
            {empty}
            {recent.into_iter().map(row).collect_view()}
        </section>
    }
}

#[component]
fn Account(reload: Callback<()>) -> impl IntoView {
    let sign_out = Submission::<SignOut>::new();
    view! {
        <Form of=sign_out then=reload class="card">
            <h2 class="eyebrow">"Account"</h2>
            <a class="bar row" href="/password">
                "Change password or recovery code"
            </a>
            <button class="bar row">"Sign out"</button>
            <button class="bar row" name="everywhere" value="true">
                "Sign out everywhere"
            </button>
            <Notice of=sign_out.refusal />
        </Form>
    }
}
