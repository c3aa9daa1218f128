//! Data that follows the server. Its events say only that something changed, and the page asks again.

use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;
use model::{Refusal, RefusalKind};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::EventSource;

use super::{Problem, load};
use crate::api::{ApiError, ApiResult};

const RETRY_AFTER: Duration = Duration::from_secs(3);

/// A page provides this to hear of a cohort's boards too.
#[derive(Clone, Copy)]
pub struct FollowBoards(pub Signal<model::ClassId>);

pub struct Live<T: Send + Sync + 'static> {
    pub data: RwSignal<T>,
    /// Asks again now, as after a form has changed something.
    pub refresh: Callback<()>,
    /// Set once the data is no longer the caller's to see.
    gone: RwSignal<Option<Refusal>>,
}

impl<T: Send + Sync> Clone for Live<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for Live<T> {}

impl<T: Send + Sync> Live<T> {
    /// It listens only while `is_wanted` holds, so that a page with nothing to wait for keeps no connection.
    pub fn new<Fetch: Future<Output = ApiResult<T>> + 'static>(
        first: T,
        fetch: impl Fn() -> Fetch + Send + Sync + 'static,
        is_wanted: fn(&T) -> bool,
    ) -> Self {
        let (data, gone, asked) = (RwSignal::new(first), RwSignal::new(None), StoredValue::new(0_u32));
        let shown = StoredValue::new(0_u32);
        let retry = Trigger::new();
        let refresh = Callback::new(move |()| {
            asked.update_value(|asked| *asked += 1);
            let (turn, reply) = (asked.get_value(), fetch());
            spawn_local(async move {
                let reply = reply.await;
                // Replies can overtake one another.
                if shown.try_get_value().is_none_or(|shown| shown > turn) {
                    return;
                }
                shown.set_value(turn);
                match reply {
                    Ok(latest) => {
                        data.set(latest);
                        gone.maybe_update(|gone| gone.take().is_some());
                    }
                    Err(ApiError(refusal)) if refusal.kind == RefusalKind::NotFound => gone.set(Some(refusal)),
                    Err(_) => later(retry),
                }
            });
        });
        listen(Memo::new(move |_| is_wanted(&data.read())), refresh, retry);
        Self { data, refresh, gone }
    }

    /// Shows one part of the data, and draws it again only when that part changes, so that typing elsewhere is safe.
    pub fn part<U, V>(
        self,
        pick: impl Fn(&T) -> U + Send + Sync + 'static,
        show: impl Fn(U) -> V + Send + Sync + 'static,
    ) -> AnyView
    where
        U: Clone + PartialEq + Send + Sync + 'static,
        V: IntoView + 'static,
    {
        let (part, show) = (Memo::new(move |_| pick(&self.data.read())), Arc::new(show));
        let shown = move || {
            let (part, show) = (part.get(), Arc::clone(&show));
            // The inner closure makes it new elements. The old ones would keep what was ticked, typed or unfolded.
            move || untrack(|| show(part.clone()).into_any())
        };
        shown.into_any()
    }

    /// Shows a list, and draws again only the rows that change.
    pub fn rows<U, V>(
        self,
        pick: impl Fn(&T) -> Vec<U> + Send + 'static,
        show: impl Fn(U) -> V + Clone + Send + 'static,
    ) -> AnyView
    where
        U: Serialize + Send + 'static,
        V: IntoView + 'static,
    {
        let each = move || {
            let mut keyed: Vec<((String, usize), U)> = Vec::new();
            for row in pick(&self.data.read()) {
                let text = serde_json::to_string(&row).unwrap_or_default();
                let twins = keyed.iter().filter(|((other, _), _)| *other == text).count();
                keyed.push(((text, twins), row));
            }
            keyed
        };
        view! { <For each key=|(key, _)| key.clone() children=move |(_, row)| show(row).into_any() /> }.into_any()
    }

    pub fn with<U>(self, read: impl FnOnce(&T) -> U) -> U {
        self.data.with_untracked(read)
    }
}

/// Like [`load`], for a screen that stays up to date.
pub fn load_live<S, T, Fetch, V>(
    source: impl Fn() -> S + Copy + Send + Sync + 'static,
    fetch: impl Fn(S) -> Fetch + Copy + Send + Sync + 'static,
    is_wanted: fn(&T) -> bool,
    screen: impl Fn(Live<T>) -> V + Copy + Send + Sync + 'static,
) -> AnyView
where
    S: Clone + PartialEq + Send + Sync + 'static,
    T: Clone + Serialize + DeserializeOwned + Send + Sync + 'static,
    Fetch: Future<Output = ApiResult<T>> + Send + 'static,
    V: IntoView + 'static,
{
    load(source, fetch, move |first| {
        let source = source();
        let live = Live::new(first, move || fetch(source.clone()), is_wanted);
        move || match live.gone.get() {
            Some(refusal) => view! { <Problem refusal /> }.into_any(),
            None => untrack(|| screen(live).into_any()),
        }
    })
}

/// Closes when dropped.
struct Stream(EventSource, #[expect(dead_code, reason = "they must outlive the stream")] [Closure<dyn Fn()>; 2]);

impl Drop for Stream {
    fn drop(&mut self) {
        self.0.close();
    }
}

/// A hidden tab lets go of its stream, since a browser allows a site only six connections.
fn listen(is_wanted: Memo<bool>, on_change: Callback<()>, reopen: Trigger) {
    let boards = use_context::<FollowBoards>();
    let address =
        move || boards.map_or("/events".into(), |FollowBoards(cohort)| format!("/events?boards={}", cohort.get()));
    Effect::new(move || {
        let handles =
            ["visibilitychange", "online"].map(|event| window_event_listener_untyped(event, move |_| reopen.notify()));
        on_cleanup(move || handles.into_iter().for_each(WindowListenerHandle::remove));
    });
    Effect::new(move |_: Option<Option<Stream>>| {
        reopen.track();
        let source = (is_wanted.get() && !document().hidden()).then(|| EventSource::new(&address()))?.ok()?;
        let failed = source.clone();
        // The browser reconnects by itself after a lost connection, but not after an error from a proxy.
        let on_error = Closure::new(move || {
            if failed.ready_state() == EventSource::CLOSED {
                later(reopen);
            }
        });
        let on_message = Closure::new(move || _ = on_change.try_run(()));
        source.set_onmessage(Some(on_message.as_ref().unchecked_ref()));
        source.set_onerror(Some(on_error.as_ref().unchecked_ref()));
        Some(Stream(source, [on_message, on_error]))
    });
}

fn later(trigger: Trigger) {
    let _ = set_timeout(move || trigger.notify(), RETRY_AFTER);
}
