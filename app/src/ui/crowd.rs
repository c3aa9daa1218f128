//! Where a crowd pointed in a passage.

use leptos::prelude::*;
use model::Passage;
use model::catch::Picks;
use model::report::Tally;

use super::{Glyph, Icon, LineText, meter};

/// `planted` is the wrong line, or `None` for a clean passage. Its bar is the one of class `right`.
#[component]
pub fn Crowd(passage: Passage, planted: Option<usize>, picks: Picks) -> impl IntoView {
    let (kind, everyone) = (passage.kind, picks.correct.of);
    let bar = move |label: AnyView, count: i64, is_right: bool| {
        let percent = Tally { count, of: everyone }.percent().unwrap_or(0);
        let tick = is_right.then(|| {
            view! {
                <span class="tick">
                    <Icon glyph=Glyph::Tick />
                    <span class="unseen">"The right answer: "</span>
                </span>
            }
        });
        meter(
            label,
            view! {
                <small>{format!("{percent}%")}</small>
                {tick}
                {count}
            },
            percent,
            if is_right { "right" } else { "" },
        )
    };
    let line = |(line, (text, count)): (usize, (model::Line, i64))| {
        let label = view! {
            <span class="number">{line + 1}</span>
            <span class="text">
                <LineText kind text=text.text />
            </span>
        };
        bar(label.into_any(), count, planted == Some(line))
    };
    view! {
        <div class="card crowd">
            {passage.lines.into_iter().zip(picks.lines).enumerate().map(line).collect_view()}
            {bar("No mistake".into_any(), picks.no_mistake, planted.is_none())}
            {(picks.gave_up > 0).then(|| bar("Gave up".into_any(), picks.gave_up, false))}
        </div>
    }
    .into_any()
}
