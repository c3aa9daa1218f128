//! A class's settings.

use leptos::prelude::*;
use model::class::{self, DailyKind, DailyPlan, Settings, TITLE_LIMIT};
use model::{Difficulty, SchoolYear, Subject, Topic, TopicId};

use super::paths;
use crate::api::class::{DeleteClass, SaveClass, get_settings};
use crate::ui::{
    Chips, Field, Form, Heading, Notice, Submission, TaskScreen, browser, checkbox, hidden, load, param, press, radio,
    rest_day_chips, switch, year_options,
};

#[component]
pub fn SettingsPage() -> impl IntoView {
    load(param("class"), get_settings, screen)
}

fn screen(class::SettingsPage { id, settings, topics, has_provider }: class::SettingsPage) -> impl IntoView {
    let Settings { name, year, topics: chosen, daily, rest_days, use_provider } = settings;
    let (save, go_to, back) = (Submission::<SaveClass>::new(), browser::navigator(), paths::class(&id, ""));
    let provider = match has_provider {
        true => switch(
            "use_provider",
            "Let an outside AI mark writing",
            "What pupils write here, in class work, practice and duels, is sent \
             to this site’s AI provider, with no names. Otherwise it never leaves this site.",
            use_provider,
        ),
        false => hidden("use_provider", use_provider),
    };
    let hold = switch(
        "hold",
        "Hold the daily’s marks",
        "Nobody sees the answer until you release it, or the day ends.",
        daily.hold,
    );
    let delete = press::<DeleteClass>(
        hidden("class", &id),
        ("button", "Delete it for good, with its register, sets and gradebook"),
        Some("Delete this class"),
        move |()| go_to.run(paths::CLASSES.into()),
    );
    view! {
        <TaskScreen back=back.clone() label=name.clone()>
            <Heading text="Class settings" />
            <Form of=save then=move |()| go_to.run(back.clone()) class="stack plan" attr:id="settings">
                {hidden("class", id)}
                <Basics name=Some(name) year=Some(year) />
                <Daily plan=daily />
                <div class="own-daily">{hold}</div>
                <Topics topics chosen />
                <div>
                    {rest_day_chips(rest_days)}
                    <p class="hint spaced">"No daily is set on these days, and missing one spends no freeze."</p>
                </div>
                {provider}
            </Form>
            {delete}
            <div class="actions">
                <Notice of=save.refusal />
                <button class="button primary" form="settings">
                    "Save"
                </button>
            </div>
        </TaskScreen>
    }
}

#[component]
pub fn Basics(name: Option<String>, year: Option<SchoolYear>) -> impl IntoView {
    view! {
        <Field label="Class name">
            <input name="name" value=name required maxlength=TITLE_LIMIT placeholder="8B Maths" autocomplete="off" />
        </Field>
        <Field label="Year">
            <select name="year">{year_options(year.or(SchoolYear::try_from(8).ok()))}</select>
        </Field>
    }
    .into_any()
}

#[component]
pub fn Daily(plan: DailyPlan) -> impl IntoView {
    let kinds = DailyKind::ALL.map(|kind| radio("daily", kind.id(), kind.name(), kind == plan.kind));
    let subject = |each: Subject| checkbox("subjects", each.id(), each.name(), plan.subjects.contains(&each));
    let levels = Difficulty::ALL.map(|each| radio("difficulty", each.id(), each.name(), each == plan.difficulty));
    let subjects = Subject::ALL.map(subject);
    view! {
        <Chips legend="Subjects" even=true>
            {subjects}
        </Chips>
        <Chips legend="A puzzle each school day" even=true>
            {kinds}
        </Chips>
        <div class="own-daily">
            <Chips legend="Its level" even=true>
                {levels}
            </Chips>
        </div>
    }
    .into_any()
}

#[component]
fn Topics(topics: Vec<Topic>, chosen: Vec<TopicId>) -> impl IntoView {
    let subject = |subject: Subject| {
        let own = || topics.iter().filter(move |topic| topic.subject == subject);
        let chip = |topic: &Topic| {
            let label = format!("{} · {}", topic.name, topic.ages.name().trim_start_matches("Ages "));
            checkbox("topics", topic.id.as_str(), &label, chosen.contains(&topic.id))
        };
        let is_narrowed = own().any(|topic| chosen.contains(&topic.id));
        view! {
            <details class="fold" open=is_narrowed>
                <summary>{subject.name()}</summary>
                <div class="chips">{own().map(chip).collect_view()}</div>
            </details>
        }
    };
    let subjects = Subject::ALL.map(subject);
    view! {
        <fieldset>
            <legend class="eyebrow">"Topics"</legend>
            <p class="hint">"In a subject with none chosen, the class gets every topic up to its year."</p>
            {subjects}
        </fieldset>
    }
}
