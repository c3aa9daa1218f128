//! Time left, counted from the server's word on how much there is. What the phone thinks the time is does not matter.

use std::time::Duration;

use leptos::prelude::*;

const REDRAW_EVERY: Duration = Duration::from_millis(250);
/// While it shows no time left, the server is asked again after this many redraws.
const ASK_EVERY: u32 = 4;
const LOW_SECONDS: i64 = 10;

/// Only the server can say that time is up, since it gives back any that an outage took. So at zero this calls `check`.
#[component]
pub fn Countdown(#[prop(into)] remaining_ms: Signal<i64>, check: Callback<()>) -> impl IntoView {
    let left = RwSignal::new(remaining_ms.get_untracked());
    Effect::new(move || {
        // The date goes on while a phone is locked, which a performance timer may not.
        let (ends_at, redraws) = (js_sys::Date::now() + remaining_ms.get() as f64, StoredValue::new(0));
        let redraw = move || {
            left.set((ends_at - js_sys::Date::now()).max(0.0) as i64);
            // Asking starts the next question's clock, which must wait until somebody is looking.
            if left.get_untracked() == 0 && !document().hidden() {
                if redraws.get_value() % ASK_EVERY == 0 {
                    check.run(());
                }
                redraws.update_value(|redraws| *redraws += 1);
            }
        };
        left.set(remaining_ms.get());
        if let Ok(timer) = set_interval(redraw, REDRAW_EVERY) {
            on_cleanup(move || timer.clear());
        }
    });
    let seconds = Memo::new(move |_| (left.get() + 999) / 1000);
    let is_low = move || seconds.get() <= LOW_SECONDS;
    view! {
        <strong class="countdown" class:loss=is_low role="timer">
            {move || format!("{}:{:02}", seconds.get() / 60, seconds.get() % 60)}
        </strong>
        <span class="unseen" role="status">
            {move || is_low().then_some("Ten seconds left")}
        </span>
    }
}
