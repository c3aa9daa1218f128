//! "Read as …", under the fix.

use leptos::prelude::*;
use model::AttemptId;
use model::catch::Reading;

use super::draft::Draft;
use crate::api::catch::read_fix;
use crate::ui::{Markup, when_typing_stops};

#[component]
pub fn ReadAs(attempt: AttemptId, draft: Draft) -> impl IntoView {
    let reading = when_typing_stops(move || {
        let (line, fix) = (draft.line.get()?, Some(draft.fix.get()).filter(|fix| !fix.trim().is_empty())?);
        Some(read_fix(attempt.clone(), line, draft.words.get(), fix))
    });
    let shown = move || {
        reading.get().and_then(Result::ok).map(|reading| match reading {
            Reading::As(text) => view! {
                "Read as "
                <Markup text />
            }
            .into_any(),
            Reading::Refused(why) => why.into_any(),
        })
    };
    view! {
        <p class="hint reading" id="reading" aria-live="polite">
            {shown}
        </p>
    }
}
