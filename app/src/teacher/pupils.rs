//! The register: who is in the class, and what the teacher can do for each.

use leptos::prelude::*;
use model::class::{EXTRA_TIMES, Roster, Seat, SeatCode};
use model::pupil::NICKNAME_LIMIT;
use model::{ClassId, SeatId};

use super::paths;
use crate::api::seat::{EditSeat, IssueSeatCode, MergeSeats, PasteRegister, RemoveSeat, get_roster};
use crate::ui::{
    Card, Field, Form, Heading, LinkToScan, Live, Notice, Submission, TaskScreen, browser, counted, hidden, load_live,
    option, optional_param, param, press, switch,
};

#[component]
pub fn PupilsPage() -> impl IntoView {
    let (class, seat) = (param::<ClassId>("class"), optional_param::<SeatId>("seat"));
    load_live(
        move || (class(), seat()),
        |(class, _)| get_roster(class),
        |_| true,
        move |live| match seat() {
            Some(seat) => view! { <One live seat /> }.into_any(),
            None => view! { <All live /> }.into_any(),
        },
    )
}

#[component]
fn All(live: Live<Roster>) -> impl IntoView {
    let class = live.with(|roster| roster.class.clone());
    let group = move |title: &'static str, belongs: fn(&Seat) -> bool| {
        let seats = move |roster: &Roster| {
            (roster.class.id.clone(), roster.seats.iter().filter(|seat| belongs(seat)).cloned().collect::<Vec<_>>())
        };
        live.part(seats, move |(class, seats)| {
            let row = |seat: &Seat| {
                let extra =
                    if seat.extra_time > 0 { format!("{}% extra time", seat.extra_time) } else { String::new() };
                crate::ui::link_row(paths::class(&class, &format!("/pupils/{}", seat.id)), seat.label(), extra)
            };
            let rows = seats.iter().map(row).collect_view();
            (!seats.is_empty()).then(|| view! { <Card title=format!("{title} · {}", seats.len())>{rows}</Card> })
        })
    };
    let (paste, form, share) = (Submission::<PasteRegister>::new(), NodeRef::new(), paths::class(&class.id, "/share"));
    let pasted = move |_| {
        browser::set_field(form, "names", "");
        live.refresh.run(());
    };
    let nobody = move |is_empty: bool| {
        is_empty.then(|| view! { <p>"Nobody has joined yet. "<a href=share.clone()>"Show them the code."</a></p> })
    };
    view! {
        <TaskScreen back=paths::class(&class.id, "") label=class.name>
            <Heading text="Pupils" />
            {live.part(|roster| roster.class.joined == 0, nobody)}
            {group("Joined", |seat| seat.nickname.is_some() && !seat.removed)}
            {group("On the register, not matched", |seat| seat.nickname.is_none() && !seat.removed)}
            {group("Removed", |seat| seat.removed)}
            <Form of=paste then=pasted class="card" node_ref=form>
                {hidden("class", class.id)}
                <Field label="Paste your register">
                    <textarea name="names" rows="3" required placeholder="One name a line">
                        {paste.typed("names").unwrap_or_default()}
                    </textarea>
                </Field>
                <p class="hint">"Only you see these names. Open a pupil who has joined to match them to theirs."</p>
                <Notice of=paste.refusal />
                <p role="status">
                    {move || paste.output.get().map(|added| format!("Added {}.", counted(added as i64, "new name")))}
                </p>
                <button class="button">"Add these names"</button>
            </Form>
        </TaskScreen>
    }
}

#[component]
fn One(live: Live<Roster>, seat: SeatId) -> impl IntoView {
    let (list, go_to) = (live.with(|roster| paths::class(&roster.class.id, "/pupils")), browser::navigator());
    let back = list.clone();
    let done = Callback::new(move |()| go_to.run(back.clone()));
    let id = seat.clone();
    let body = move |seat: Option<Seat>| match seat {
        None => view! {
            <Heading text="That seat has gone" />
            <p>"It was merged with another, or its pupil deleted it."</p>
        }
        .into_any(),
        Some(seat) => {
            let (button, ask) = match seat.removed {
                true => (("button primary", "Readmit, with their work"), None),
                false => {
                    (("button", "Remove. Their work is kept, in case you readmit them."), Some("Remove from the class"))
                }
            };
            let remove = press::<RemoveSeat>(
                (hidden("seat", &seat.id), hidden("removed", !seat.removed)),
                button,
                ask,
                move |()| done.run(()),
            );
            let tools = (!seat.removed).then(|| {
                view! {
                    <Edit seat=seat.clone() done />
                    <Merge live seat=seat.clone() done />
                    <Restore seat=seat.id.clone() />
                }
            });
            view! {
                <Heading text=seat.label() />
                {tools}
                {remove}
            }
            .into_any()
        }
    };
    view! {
        <TaskScreen back=list label="Pupils">
            {live.part(move |roster| roster.seats.iter().find(|seat| seat.id == id).cloned(), body)}
        </TaskScreen>
    }
}

#[component]
fn Edit(seat: Seat, done: Callback<()>) -> impl IntoView {
    let edit = Submission::<EditSeat>::new();
    let time = |extra: i64| {
        option(extra, if extra == 0 { "None".into() } else { format!("{extra}%") }, extra == seat.extra_time)
    };
    let times = EXTRA_TIMES.map(time);
    view! {
        <Form of=edit then=done class="card stack">
            {hidden("seat", seat.id)}
            {seat
                .nickname
                .map(|nickname| {
                    view! {
                        <Field label="Nickname">
                            <input name="nickname" value=nickname required maxlength=NICKNAME_LIMIT />
                        </Field>
                    }
                })}
            <Field label="Real name, which only you see">
                <input name="name" value=seat.name autocomplete="off" />
            </Field>
            <Field label="Extra time in timed games">
                <select name="extra_time">{times}</select>
            </Field>
            <p class="hint">"Classmates can’t see extra time."</p>
            <Notice of=edit.refusal />
            <button class="button primary">"Save"</button>
        </Form>
    }
}

#[component]
fn Merge(live: Live<Roster>, seat: Seat, done: Callback<()>) -> impl IntoView {
    let merge = Submission::<MergeSeats>::new();
    let mut others = live.with(|roster| roster.seats.clone());
    others.retain(|other| other.id != seat.id && !other.removed);
    // The likeliest match is a name from the register for a nickname, or a nickname for a name.
    others.sort_by_key(|other| other.nickname.is_some() == seat.nickname.is_some());
    (!others.is_empty()).then(|| {
        view! {
            <Form of=merge then=done class="card">
                {hidden("seat", seat.id)}
                <Field label="This is the same pupil as">
                    <select name="into" required>
                        {option("", "Choose…", true)}
                        {others.iter().map(|other| option(&other.id, other.label(), false)).collect_view()}
                    </select>
                </Field>
                <p class="hint">
                    "The two become one seat, with all of their work. \
                     Where both answered, the first answer stands. This can’t be undone."
                </p>
                <Notice of=merge.refusal />
                <button class="button">"Merge the seats"</button>
            </Form>
        }
    })
}

#[component]
fn Restore(seat: SeatId) -> impl IntoView {
    let issue = Submission::<IssueSeatCode>::new();
    let code = move || {
        issue.output.get().map(|SeatCode { code, link }| {
            view! {
                <div class="way-in stack">
                    <p class="mono seat-code">{code}</p>
                    <LinkToScan link />
                </div>
            }
        })
    };
    view! {
        <Form of=issue class="card">
            {hidden("seat", seat)}
            <h2 class="eyebrow">"On another device"</h2>
            <p>
                "A seat code opens this seat, and nothing else of theirs. \
                 It works once, within a week, wherever a class code does."
            </p>
            {switch(
                "evict",
                "Close it on their other devices",
                "For a lost phone, or a seat that the wrong pupil has.",
                false,
            )}
            {code}
            <Notice of=issue.refusal />
            <button class="button">"Make a seat code"</button>
        </Form>
    }
}
