//! The challenges that pupils have reported.

use leptos::prelude::*;
use model::ClassId;
use model::assignment::ClassCase;

use super::paths;
use super::set::WithKey;
use crate::api::class::{RuleOnCase, get_cases};
use crate::ui::{Form, Heading, Live, Notice, Submission, TaskScreen, hidden, load_live, param};

#[component]
pub fn ReviewPage() -> impl IntoView {
    let class = param::<ClassId>("class");
    load_live(class, get_cases, |_| true, move |live| screen(live, class()))
}

fn screen(live: Live<Vec<ClassCase>>, class: ClassId) -> impl IntoView {
    let back = paths::class(&class, "");
    let case = move |ClassCase { id, solved, reports }| {
        let (rule, class) = (Submission::<RuleOnCase>::new(), hidden("class", &class));
        let report = |(pupil, reason): (String, String)| {
            view! {
                <blockquote class="reason-given">
                    <p class="typed">{if reason.is_empty() { "No reason given.".into() } else { reason }}</p>
                    <small>{pupil}</small>
                </blockquote>
            }
        };
        view! {
            <Form of=rule then=live.refresh class="stack task">
                {class}
                {hidden("case", id)}
                <WithKey solved />
                {reports.into_iter().map(report).collect_view()}
                <Notice of=rule.refusal />
                <div class="pair">
                    <button class="button primary" name="uphold" value="true">
                        "They are right"
                    </button>
                    <button class="button" name="uphold" value="false">
                        "It is sound"
                    </button>
                </div>
            </Form>
        }
    };
    let note = |is_empty| match is_empty {
        true => "Nothing is waiting. When a pupil reports a challenge that you set, it comes here.",
        false => {
            "If they are right, the challenge is void for this class. It leaves the gradebook, and costs nobody anything."
        }
    };
    view! {
        <TaskScreen back label="Class">
            <Heading text="Reported by pupils" />
            <p class="muted">{live.part(Vec::is_empty, note)}</p>
            {live.rows(Vec::clone, case)}
        </TaskScreen>
    }
}
