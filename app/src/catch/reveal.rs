//! The marks, the reason and what to do next.

use leptos::prelude::*;
use model::account::Choice;
use model::catch::{Answer, Game, Grade, Marks, Remark, Reveal, Round};
use model::{ErrorTypeId, Level, Passage, PassageKind};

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
    let remarks = remarks(&round.passage, &reveal);
    view! {
        <TaskScreen back label>
            <div class="verdict">
                <Heading text=verdict />
                <Points of=points />
            </div>
            <ThreeMarks marks />
            {remarks.into_iter().map(|remark| view! { <p class="muted">{remark}</p> }).collect_view()}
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
        _ if reveal.remark == Some(Remark::Inherited) => "It starts earlier.",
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
    let clean = "Nothing was planted. About one passage in six is clean.";
    let (title, lesson) = reveal.lesson.map_or(("No mistake".into(), clean.into()), |lesson| {
        (format!("To catch it next time · {}", lesson.name), lesson.habit)
    });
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
                <Markup text=lesson />
            </p>
            {theirs}
        </section>
    }
}

/// Why marks were lost.
fn remarks(passage: &Passage, reveal: &Reveal) -> Vec<String> {
    let mut remarks = Vec::from_iter(reveal.remark.map(|remark| remark_text(remark).to_owned()));
    if let (Answer::Mistake(said), Some(key), true) = (&reveal.answer, &reveal.key, reveal.marks.location > 0.0) {
        if reveal.marks.location < 1.0 {
            remarks.push("Right sentence. Mark the exact words for full marks.".into());
        }
        let name =
            |id: &ErrorTypeId| passage.options.iter().find(|option| option.id == *id).map_or("", |option| &option.name);
        if said.error_type != key.error_type && reveal.marks.diagnosis < 1.0 {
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
    let rating = reveal.rating.map_or("Seen before, so no rating moves.".into(), |moved| {
        format!("{rated} rating: {} → {}", grouped(moved.from), grouped(moved.to))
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
