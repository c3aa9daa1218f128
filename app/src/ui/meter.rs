//! Bars and big numbers.

use leptos::prelude::*;
use model::report::Tally;

/// A labelled bar. The figure beside it says everything that the bar does.
pub fn meter(
    label: impl IntoView + 'static,
    figure: impl IntoView + 'static,
    percent: i64,
    class: &'static str,
) -> AnyView {
    view! {
        <div class=format!("meter {class}")>
            <div class="bar">
                <span>{label.into_any()}</span>
                <strong>{figure.into_any()}</strong>
            </div>
            <div class="track" style=format!("--share:{percent}%")></div>
        </div>
    }
    .into_any()
}

pub fn tally_meter(label: impl ToString, tally: Tally, class: &'static str) -> AnyView {
    let (percent, counts) = (tally.percent().unwrap_or(0), format!("{} of {}", tally.count, tally.of));
    meter(
        label.to_string(),
        view! {
            <small>{counts}</small>
            {format!("{percent}%")}
        },
        percent,
        class,
    )
}

pub fn figures<const N: usize>(figures: [(&'static str, String); N]) -> AnyView {
    let figure = |(name, value): (&'static str, String)| {
        view! {
            <div class="card">
                <dt class="eyebrow">{name}</dt>
                <dd>{value}</dd>
            </div>
        }
    };
    view! { <dl class="figures">{Vec::from(figures.map(figure))}</dl> }.into_any()
}
