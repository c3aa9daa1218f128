//! "Read as …", under the fix.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use model::AttemptId;
use model::catch::Reading;

use super::draft::Draft;
use crate::api::catch::read_fix;
use crate::ui::Markup;

/// How long typing must stop before the server is asked.
const PAUSE_MS: u32 = 200;

#[component]
pub fn ReadAs(attempt: AttemptId, draft: Draft) -> impl IntoView {
    let reading = RwSignal::new(None);
    let latest = StoredValue::new(0_u32);
    Effect::new(move || {
        let (line, words, fix, attempt) = (draft.line.get(), draft.words.get(), draft.fix.get(), attempt.clone());
        latest.update_value(|turn| *turn += 1);
        let turn = latest.get_value();
        let is_latest = move || latest.try_get_value() == Some(turn);
        let Some(line) = line.filter(|_| !fix.trim().is_empty()) else { return reading.set(None) };
        spawn_local(async move {
            TimeoutFuture::new(PAUSE_MS).await;
            if is_latest() {
                let read = read_fix(attempt, line, words, fix).await.ok();
                if is_latest() {
                    reading.set(read);
                }
            }
        });
    });
    let shown = move || {
        reading.get().map(|reading| match reading {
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
