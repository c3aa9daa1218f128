//! The report on a learner or a class.

use leptos::prelude::*;
use leptos_router::components::A;
use model::ClassId;
use model::report::{Accuracy, Advice, Figures, MeanMark, Period, Report};

use crate::api::progress::get_report;
use crate::teacher::paths;
use crate::ui::{Card, Heading, Live, TaskScreen, load_live, meter, optional_param, param, tally_meter};

pub fn report_path(period: Period, class: Option<&ClassId>) -> String {
    format!("/report/{}{}", period.id(), class.map(|class| format!("/{class}")).unwrap_or_default())
}

#[component]
pub fn ReportPage() -> impl IntoView {
    let (period, class) = (param::<String>("period"), optional_param::<ClassId>("class"));
    load_live(
        move || (period().parse().unwrap_or(Period::Week), class()),
        |(period, class)| get_report(period, class),
        // A model's advice may be on its way.
        |report| report.advice.by.is_none() && report.figures.correct.of > 0,
        move |live| screen(live, class()),
    )
}

fn screen(live: Live<Report>, class: Option<ClassId>) -> impl IntoView {
    let (about, shown, dates) = live.with(|report| (report.about.clone(), report.period, report.dates.clone()));
    let (back, label) =
        class.as_ref().map_or((super::PATH.into(), "Me".into()), |class| (paths::class(class, ""), about));
    let period = |period: Period| {
        view! {
            <A href=report_path(period, class.as_ref()) attr:class="chip">
                {period.name()}
            </A>
        }
    };
    let (periods, pdf) = (Period::ALL.map(period), format!("/files{}", report_path(shown, class.as_ref())));
    let is_for_class = class.is_some();
    view! {
        <TaskScreen back label>
            <Heading text=if is_for_class { "Class report" } else { "My report" } />
            <nav class="chips even" aria-label="Period">
                {periods}
            </nav>
            <p class="muted">{dates}</p>
            {live.part(|report| report.advice.clone(), advice)}
            {live.part(|report| report.figures.clone(), charts)}
            {is_for_class
                .then_some(
                    view! {
                        <p class="hint">"Everyone’s daily counts here only once you have played it yourself."</p>
                    },
                )}
            <div class="actions">
                <a class="button ink" href=pdf download>
                    "Download as a PDF"
                </a>
            </div>
        </TaskScreen>
    }
}

fn advice(Advice { steps, by }: Advice) -> impl IntoView {
    view! {
        <Card title="What to do next">
            {steps.into_iter().map(|step| view! { <p>{step}</p> }).collect_view()}
            {by
                .map(|model| {
                    view! {
                        <small>
                            {format!("Advice from the AI model {model}. The figures are counted from answers.")}
                        </small>
                    }
                })}
        </Card>
    }
}

fn charts(figures: Figures) -> impl IntoView {
    let chart = |title: &'static str, rows: &[Accuracy]| {
        let bars = rows.iter().map(|row| tally_meter(&row.name, row.correct, "ink")).collect_view();
        view! {
            <Card title>
                <div class="meters">{bars}</div>
            </Card>
        }
    };
    (figures.correct.of > 0).then(|| {
        view! {
            {judgement(&figures)}
            {chart("Correct, by subject", &figures.by_subject)}
            {chart("Correct, by difficulty", &figures.by_difficulty)}
            {chart("Correct, by kind of mistake", &figures.by_type)}
        }
    })
}

/// Catches against false alarms, and the three marks compared.
pub fn judgement(figures: &Figures) -> AnyView {
    let tallies = [
        ("Answers correct", figures.correct, "ink"),
        ("Mistakes caught", figures.caught, "right"),
        ("False alarms", figures.false_alarms, ""),
    ];
    let tallies = tallies.map(|(name, tally, class)| tally_meter(name, tally, class));
    let mark = |&MeanMark { mark, percent }| {
        meter(mark.name(), format!("{percent}%"), percent, if figures.costliest == Some(mark) { "" } else { "ink" })
    };
    let marks = figures.marks.iter().map(mark).collect_view();
    let costliest = figures.costliest.map(|mark| format!("{} costs the most: {}.", mark.name(), mark.meaning()));
    let marks = (!figures.marks.is_empty()).then(|| {
        view! {
            <Card title="The three marks">
                <div class="meters">{marks}</div>
                <p class="hint">{costliest}</p>
            </Card>
        }
    });
    view! {
        <Card title="Catches and false alarms">
            <div class="meters">{tallies}</div>
            <p class="hint">"A false alarm accuses a passage that had no mistake."</p>
        </Card>
        {marks}
    }
    .into_any()
}
