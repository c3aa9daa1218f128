//! The Compete tab.

use leptos::prelude::*;
use model::compete::{Arena, CohortSummary, Curriculum, Schooling};
use model::{SchoolYear, Subject};

use crate::api::compete::{SetSchooling, get_arena};
use crate::ui::{
    Card, Chips, Field, Form, Heading, Live, Notice, Submission, TabScreen, checkbox, grouped, link_row, load_live,
    option, year_options,
};

#[component]
pub fn ArenaPage() -> impl IntoView {
    load_live(|| (), |()| get_arena(), |_| false, screen)
}

fn screen(live: Live<Arena>) -> impl IntoView {
    let Arena { xp, is_teacher, duels, year, schooling, .. } = live.with(Arena::clone);
    let row = |CohortSummary { id, name, is_class }| {
        link_row(super::cohort_path(&id), name, if is_class { "Your class" } else { "" })
    };
    let about = match is_teacher {
        true => "Teachers don’t compete. Open a class to see how its pupils are doing.",
        false => "Ten questions against the clock. Three tries a week, and your best goes on the board.",
    };
    view! {
        <TabScreen>
            <header class="bar">
                <Heading text="Compete" />
                <span class="muted">{format!("{} XP", grouped(xp))}</span>
            </header>
            <Card title="Duel">
                <p class="serif">"Race a friend through the same passages."</p>
                {duels.into_iter().map(crate::duel::row).collect_view()}
                <div class="pair">
                    <a class="button primary" href=crate::duel::LIST>
                        "Start a duel"
                    </a>
                    <a class="button" href="/accept">
                        "I have a code"
                    </a>
                </div>
            </Card>
            <Card title="Contests">
                <p class="serif">{about}</p>
                {live.part(|arena| arena.cohorts.clone(), move |cohorts| cohorts.into_iter().map(row).collect_view())}
            </Card>
            {(!is_teacher).then(|| view! { <Choose year schooling refresh=live.refresh /> })}
        </TabScreen>
    }
}

#[component]
fn Choose(year: SchoolYear, schooling: Schooling, refresh: Callback<()>) -> impl IntoView {
    let save = Submission::<SetSchooling>::new();
    let curricula = Curriculum::ALL.map(|each| option(each.id(), each.name(), each == schooling.curriculum));
    let subjects =
        Subject::ALL.map(|each| checkbox("subjects", each.id(), each.name(), schooling.subjects.contains(&each)));
    view! {
        <details class="fold card">
            <summary>"Change my year or subjects"</summary>
            <Form of=save then=refresh class="stack">
                <Field label="Age">
                    <select name="year">{year_options(Some(year))}</select>
                </Field>
                <Field label="Curriculum">
                    <select name="curriculum">{curricula}</select>
                </Field>
                <Chips legend="Subjects" even=true>
                    {subjects}
                </Chips>
                <Notice of=save.refusal />
                <button class="button">"Show my contests"</button>
            </Form>
        </details>
    }
}
