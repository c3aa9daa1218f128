//! The marks, the reason and what to do next.

use leptos::prelude::*;
use model::account::Choice;
use model::catch::{Answer, Game, Grade, Marks, Remark, Reveal, Round};
use model::{Level, PassageKind};

use super::DealButton;
use super::correction::Corrected;
use crate::ui::{Glyph, Heading, Icon, Markup, Points, TaskScreen, grouped};

#[component]
pub fn Revealed(round: Round, reveal: Reveal) -> impl IntoView {
    let (back, label) = super::way_back(&round);
    let (choice, next) = match round.game {
        Game::Practice(choice) => (choice, "Next passage"),
        Game::Daily { .. } => (Choice { subject: round.subject, level: Level::Auto, topic: None }, "Keep practising"),
    };
    let (verdict, points, marks, kind) = (verdict(&reveal), reveal.points, reveal.marks, round.passage.kind);
    view! {
        <TaskScreen back label>
            <div class="verdict">
                <Heading text=verdict />
                <Points of=points />
            </div>
            <ThreeMarks marks />
            <p class="question">
                <Markup text=round.passage.prompt.clone() />
            </p>
            <Corrected passage=round.passage reveal=reveal.clone() />
            <Reasons reveal=reveal.clone() kind />
            <Footnotes reveal />
            <div class="actions">
                <DealButton choice class="button ink">
                    {next}
                </DealButton>
            </div>
        </TaskScreen>
    }
}

fn verdict(reveal: &Reveal) -> &'static str {
    match (&reveal.key, &reveal.answer, reveal.grade) {
        (None, Answer::NoMistake, _) => "Right. No mistake.",
        (None, ..) => "This one was clean.",
        (_, Answer::GaveUp, _) => "Here it is.",
        (.., Grade::Correct) => "Caught it.",
        (.., Grade::Partial) => "Nearly.",
        _ if reveal.marks.location > 0.0 => "Right place.",
        _ => "It slipped past.",
    }
}

#[component]
fn ThreeMarks(marks: Marks) -> impl IntoView {
    let mark = |(name, mark): (&'static str, f64)| {
        let (class, glyph, words) = match mark {
            1.0.. => ("gain", Some(Glyph::Tick), "Full".to_owned()),
            ..=0.0 => ("loss", Some(Glyph::Cross), "None".into()),
            0.5 => ("", None, "Half".into()),
            _ => ("", None, format!("{}%", (mark * 100.0).round() as u8)),
        };
        view! {
            <div class="card">
                <dt class="eyebrow">{name}</dt>
                <dd class=class>{glyph.map(|glyph| view! { <Icon glyph /> })}{words}</dd>
            </div>
        }
    };
    view! {
        <dl class="marks">
            {[("Location", marks.location), ("Diagnosis", marks.diagnosis), ("Fix", marks.fix)].map(mark)}
        </dl>
    }
}

#[component]
fn Reasons(reveal: Reveal, kind: PassageKind) -> impl IntoView {
    let title = reveal.lesson.as_ref().map_or("Why".into(), |lesson| format!("Why · {}", lesson.name));
    let why =
        reveal.key.map_or("Nothing was planted. About one passage in six is clean.".into(), |key| key.explanation);
    let remark = reveal.remark.map(|remark| view! { <p class="muted">{remark_text(remark)}</p> });
    let habit = reveal.lesson.map(|lesson| view! { <p class="muted">"Next time: " <Markup text=lesson.habit /></p> });
    let theirs = match reveal.answer {
        Answer::Mistake(said) if !(said.explanation.is_empty() && said.fix.is_empty()) => Some(view! {
            <h2 class="eyebrow">"You said"</h2>
            <p class="typed" hidden=said.explanation.is_empty()>
                {said.explanation.clone()}
            </p>
            <p class="typed muted" hidden=said.fix.is_empty()>
                "Fix: "
                <span class:mono=kind == PassageKind::Code>{said.fix.clone()}</span>
            </p>
        }),
        _ => None,
    };
    view! {
        <section class="card">
            <h2 class="eyebrow">{title}</h2>
            <p>
                <Markup text=why />
            </p>
            {remark}
            {habit}
            {theirs}
        </section>
    }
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
    let rated = reveal.lesson.map_or("Clean passages".into(), |lesson| lesson.name);
    let rating = reveal.rating.map_or("Seen before, so no rating moves.".into(), |moved| {
        format!("{rated}: {} → {}", grouped(moved.from), grouped(moved.to))
    });
    let guide = reveal.key.map_or("/guide".into(), |key| format!("/guide#{}", key.error_type));
    view! {
        <p class="bar muted">
            <span>{rating}</span>
            <a class="quiet" href=guide>
                "Field guide"
            </a>
        </p>
        {(reveal.change != reveal.points).then_some(view! { <p class="hint">"Your total never goes below 0."</p> })}
    }
}
