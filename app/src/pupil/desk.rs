//! The work that a pupil has been set.

use leptos::prelude::*;
use model::pupil::{Desk, Work};

use crate::api::pupil::{LeaveClass, get_desk};
use crate::catch;
use crate::ui::{Card, Heading, Live, Onward, TabScreen, browser, hidden, link_row, load_live, param, press};

const NOTHING_SET: &str = "Nothing is set just now. New work will appear here by itself.";

#[component]
pub fn DeskPage() -> impl IntoView {
    load_live(param("class"), get_desk, |_| true, screen)
}

fn screen(live: Live<Desk>) -> impl IntoView {
    let (class, go_to) = (live.with(|desk| desk.class.clone()), browser::navigator());
    let contests = crate::compete::cohort_path(&class);
    let who = |desk: &Desk| match desk.extra_time {
        0 => format!("You are in as {}.", desk.nickname),
        extra => format!("You are in as {}, with {extra}% extra time in timed games.", desk.nickname),
    };
    let work = |work: Vec<Work>| match work.is_empty() {
        true => view! {
            <p>{NOTHING_SET}</p>
            <a class="button" href="/practice">
                "Practise while you wait"
            </a>
        }
        .into_any(),
        false => rows(work),
    };
    view! {
        <TabScreen>
            <Heading text=live.with(|desk| desk.class_name.clone()) />
            <p class="muted">{live.part(who, |who| who)}</p>
            <Card title="Your work">{live.part(|desk| desk.work.clone(), work)}</Card>
            <div class="card">{link_row(contests, "Class contests", "Ten timed questions, and a board")}</div>
            {press::<
                LeaveClass,
            >(
                hidden("class", class),
                ("button", "Leave. Only a code from my teacher brings this seat back."),
                Some("Leave this class"),
                move |()| go_to.run("/join".into()),
            )}
        </TabScreen>
    }
}

#[component]
pub fn DeskCard(desk: Desk) -> impl IntoView {
    view! {
        <Card title=desk
            .class_name>
            {desk.work.is_empty().then_some(view! { <p class="muted">{NOTHING_SET}</p> })} {rows(desk.work)}
            <a class="bar row muted" href=super::path(&desk.class)>
                {format!("In as {}", desk.nickname)}
                <Onward>"All work"</Onward>
            </a>
        </Card>
    }
}

/// The first that is unfinished gets the main button.
fn rows(work: Vec<Work>) -> AnyView {
    let first_open = work.iter().position(|work| work.next().is_some());
    let row = |(place, work): (usize, Work)| {
        let (done, count) = (work.tasks.iter().filter(|task| task.answered).count(), work.tasks.len());
        let href = catch::path(work.next().or(work.tasks.first().map(|task| &task.attempt))?);
        let due = if work.overdue {
            format!("Was due {}. You can still do it.", work.due)
        } else {
            format!("Due {}", work.due)
        };
        let (state, action) = match done {
            0 => (due, "Start"),
            _ if done < count => (format!("{done} of {count} done. {due}"), "Carry on"),
            _ if work.held => ("Handed in. The marks come later.".into(), "See it"),
            _ => ("Done".into(), "See marks"),
        };
        let about = view! {
            <span>
                <strong class="serif">{work.title}</strong>
                <small>{state}</small>
            </span>
        };
        Some(match first_open == Some(place) {
            true => view! {
                <div class="row lead">
                    {about}<a class="button primary" href=href>
                        {action}
                    </a>
                </div>
            }
            .into_any(),
            false => view! {
                <a class="bar row" href=href>
                    {about}
                    <Onward>{action}</Onward>
                </a>
            }
            .into_any(),
        })
    };
    work.into_iter().enumerate().filter_map(row).collect_view().into_any()
}
