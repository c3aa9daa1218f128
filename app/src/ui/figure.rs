use leptos::prelude::*;
use model::figure::{Figure, Label, Stroke};

#[component]
pub fn Diagram(figure: Figure) -> impl IntoView {
    let stroke = |Stroke { path, pen }| view! { <path d=path class=pen.id() /> };
    let label = |Label { x, y, text }| {
        view! {
            <text x=x y=y>
                {text}
            </text>
        }
    };
    view! {
        <svg
            class="diagram"
            viewBox=format!("0 0 {} {}", Figure::WIDTH, Figure::HEIGHT)
            role="img"
            aria-label=figure.description
        >
            {figure.strokes.into_iter().map(stroke).collect_view()}
            {figure.labels.into_iter().map(label).collect_view()}
        </svg>
    }
}
