//! The marks, the reason and what to do next.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use model::account::Choice;
use model::catch::{Answer, Game, Grade, Lesson, Marks, Remark, Reveal, Round};
use model::examination::{Opinion, Opinions};
use model::{AttemptId, ErrorOption, ErrorTypeId, Level};

use super::DealButton;
use super::correction::Corrected;
use super::report::Report;
use super::said::Said;
use crate::api::catch::get_round;
use crate::ui::{Glyph, Heading, Icon, Markup, Points, TaskScreen, grouped};

/// The wait before each look at a pending mark grows from the first of these to the second.
const LOOK_AFTER_MS: (u32, u32) = (200, 4000);

#[component]
pub fn Revealed(round: Round, reveal: Reveal) -> impl IntoView {
    let (back, label) = super::way_back(&round);
    let Round { attempt, game, subject, passage, origin, .. } = round;
    let (choice, next) = match game {
        Game::Practice(choice) => (choice, "Next passage"),
        Game::Daily { .. } => (Choice { subject, level: Level::Auto, topic: None }, "Keep practising"),
    };
    // The marks may still change. The correction does not, and nor does a report being typed.
    let latest = RwSignal::new(reveal.clone());
    follow_pending_marks(attempt.clone(), latest);
    let (options, kind, page) = (passage.options.clone(), passage.kind, super::path(&attempt));
    let score = move || {
        let reveal = latest.get();
        let remarks = remarks(&options, &reveal).into_iter().map(|remark| view! { <p class="muted">{remark}</p> });
        let look_again = view! {
            <a class="before-wasm" rel="external" href=page.clone()>
                "See if it is marked"
            </a>
        };
        view! {
            <ThreeMarks marks=reveal.marks opinions=reveal.opinions.clone() />
            {remarks.collect_view()}
            {reveal.points.is_none().then_some(look_again)}
        }
    };
    let said = move || match latest.get() {
        Reveal { answer: Answer::Mistake(said), opinions, .. } => Some(view! { <Said said opinions kind /> }),
        _ => None,
    };
    let (lesson, reported) = (reveal.lesson.clone(), reveal.reported);
    view! {
        <TaskScreen back label>
            <div class="verdict" aria-live="polite">
                <Heading text="Marked">{move || verdict(&latest.read())}</Heading>
                {move || latest.read().points.map(|points| view! { <Points of=points /> })}
            </div>
            {score}
            <p class="question">
                <Markup text=passage.prompt.clone() />
            </p>
            <Corrected passage reveal />
            <super::Provenance origin />
            {said}
            <Habit lesson />
            {move || view! { <Footnotes reveal=latest.get() /> }}
            <Report attempt reported />
            <div class="actions">
                <DealButton choice class="button ink">
                    {next}
                </DealButton>
            </div>
        </TaskScreen>
    }
}

fn follow_pending_marks(attempt: AttemptId, latest: RwSignal<Reveal>) {
    let follow = move |attempt: AttemptId| async move {
        let (mut wait, longest) = LOOK_AFTER_MS;
        while latest.try_with_untracked(|reveal| reveal.opinions.are_pending()) == Some(true) {
            TimeoutFuture::new(wait).await;
            wait = longest.min(wait * 3 / 2);
            let marked = get_round(attempt.clone()).await.ok().and_then(|round| round.reveal);
            if let Some(marked) = marked.filter(|reveal| !reveal.opinions.are_pending()) {
                latest.try_set(marked);
            }
        }
    };
    Effect::new(move || spawn_local(follow(attempt.clone())));
}

fn verdict(reveal: &Reveal) -> &'static str {
    match (&reveal.key, &reveal.answer, reveal.grade) {
        (None, Answer::NoMistake, _) => "Right. No mistake.",
        (None, ..) => "This one was clean.",
        (_, Answer::GaveUp, _) => "Here it is.",
        (.., None) => "Marking…",
        (.., Some(Grade::Correct)) => "Caught it.",
        (.., Some(Grade::Partial)) => "Nearly.",
        _ if reveal.marks.location > 0.0 => "Right place.",
        _ if reveal.remark == Some(Remark::Inherited) => "It starts earlier.",
        _ => "It slipped past.",
    }
}

#[component]
fn ThreeMarks(marks: Marks, opinions: Opinions) -> impl IntoView {
    let mark = |(name, mark): (&'static str, Option<f64>)| {
        let (class, glyph, words) = match mark {
            None => ("muted", None, "Marking…".to_owned()),
            Some(1.0..) => ("gain", Some(Glyph::Tick), "Full".to_owned()),
            Some(..=0.0) => ("loss", Some(Glyph::Cross), "None".into()),
            Some(0.5) => ("", None, "Half".into()),
            Some(mark) => ("", None, format!("{}%", (mark * 100.0).round() as u8)),
        };
        view! {
            <div class="card">
                <dt class="eyebrow">{name}</dt>
                <dd class=class>{glyph.map(|glyph| view! { <Icon glyph /> })}{words}</dd>
            </div>
        }
    };
    let settled = |mark, opinion| (opinion != Some(Opinion::Pending)).then_some(mark);
    let (diagnosis, fix) = (settled(marks.diagnosis, opinions.explanation), settled(marks.fix, opinions.fix));
    view! {
        <dl class="marks">{[("Location", Some(marks.location)), ("Diagnosis", diagnosis), ("Fix", fix)].map(mark)}</dl>
    }
}

#[component]
fn Habit(lesson: Option<Lesson>) -> impl IntoView {
    let clean = "Nothing was planted. About one passage in six is clean.";
    let (title, text) = lesson.map_or(("No mistake".into(), clean.into()), |lesson| {
        (format!("To catch it next time · {}", lesson.name), lesson.habit)
    });
    view! {
        <section class="card">
            <h2 class="eyebrow">{title}</h2>
            <p>
                <Markup text />
            </p>
        </section>
    }
}

/// Why marks were lost.
fn remarks(options: &[ErrorOption], reveal: &Reveal) -> Vec<String> {
    let remark = reveal.remark.filter(|_| reveal.opinions.fix != Some(Opinion::Pending));
    let mut remarks = Vec::from_iter(remark.map(|remark| remark_text(remark).to_owned()));
    if reveal.void {
        remarks.push("We got this one wrong, so it costs you nothing.".into());
    }
    if let (Answer::Mistake(said), Some(key), true) = (&reveal.answer, &reveal.key, reveal.marks.location > 0.0) {
        if reveal.marks.location < 1.0 {
            remarks.push("Right sentence. Mark the exact words for full marks.".into());
        }
        let name = |id: &ErrorTypeId| options.iter().find(|option| option.id == *id).map_or("", |option| &option.name);
        if !reveal.named_fairly {
            remarks.push(format!("You chose “{}”. We call it “{}”.", name(&said.error_type), name(&key.error_type)));
        }
    }
    remarks
}

fn remark_text(remark: Remark) -> &'static str {
    match remark {
        Remark::Inherited => {
            "The step you picked is wrong too, but only because it carries on from the mistake above it."
        }
        Remark::RepairedElsewhere => "You repaired it on another line. The program works, so that counts.",
        Remark::UnlistedFix => "This mistake has no single fix. Yours is not one we listed, so it earns half.",
        Remark::FixFailedTests => "With your fix, the program still fails its tests.",
        Remark::FixRanTooLong => "With your fix, the program never finishes, so it was stopped.",
        Remark::FixUsedTooMuchMemory => "With your fix, the program runs out of memory, so it was stopped.",
    }
}

#[component]
fn Footnotes(reveal: Reveal) -> impl IntoView {
    let rated = reveal.lesson.map_or("Clean passage".into(), |lesson| lesson.name);
    let unmoved = if reveal.void || reveal.points.is_none() { "" } else { "Seen before, so no rating moves." };
    let rating = reveal
        .rating
        .map_or(unmoved.into(), |moved| format!("{rated} rating: {} → {}", grouped(moved.from), grouped(moved.to)));
    let guide = reveal.key.map_or("/guide".into(), |key| format!("/guide#{}", key.error_type));
    view! {
        <p class="bar muted">
            <span>{rating}</span>
            <a class="quiet" href=guide>
                "Field guide"
            </a>
        </p>
        {reveal
            .points
            .is_some_and(|points| points != reveal.change)
            .then_some(view! { <p class="hint">"Your total never goes below 0."</p> })}
    }
}
