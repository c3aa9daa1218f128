//! Asking the server about what is being typed.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;

/// How long typing must stop before the server is asked.
const PAUSE_MS: u32 = 200;

/// The reply to the latest question. `question` gives `None` while there is nothing to ask.
pub fn when_typing_stops<T, Reply>(question: impl Fn() -> Option<Reply> + 'static) -> RwSignal<Option<T>>
where
    T: Send + Sync + 'static,
    Reply: Future<Output = T> + 'static,
{
    let (reply, latest) = (RwSignal::new(None), StoredValue::new(0_u32));
    Effect::new(move || {
        latest.update_value(|turn| *turn += 1);
        let turn = latest.get_value();
        let is_latest = move || latest.try_get_value() == Some(turn);
        let Some(asking) = question() else { return reply.set(None) };
        spawn_local(async move {
            TimeoutFuture::new(PAUSE_MS).await;
            if is_latest() {
                let answer = asking.await;
                if is_latest() {
                    reply.set(Some(answer));
                }
            }
        });
    });
    reply
}
