//! What is true only once the wasm is running.

use leptos::prelude::*;
use leptos_router::NavigateOptions;
use leptos_router::hooks::use_navigate;
use wasm_bindgen::JsCast;

#[derive(Clone, Copy)]
struct Hydrated(RwSignal<bool>);

pub fn provide() {
    let hydrated = RwSignal::new(false);
    provide_context(Hydrated(hydrated));
    Effect::new(move || {
        hydrated.set(true);
        report_time_zone();
        // The styles use this to swap a plain form's controls for the richer ones.
        document().body().map(|body| body.set_attribute("data-hydrated", ""));
    });
}

pub fn hydrated() -> Signal<bool> {
    expect_context::<Hydrated>().0.into()
}

/// Goes to a page without a reload.
pub fn navigator() -> Callback<String> {
    let navigate = use_navigate();
    Callback::new(move |path: String| navigate(&path, NavigateOptions::default()))
}

fn report_time_zone() -> Option<()> {
    let options = js_sys::Intl::DateTimeFormat::default().resolved_options();
    let zone = js_sys::Reflect::get(&options, &"timeZone".into()).ok()?.as_string()?;
    let cookie = format!("{}={zone}; Path=/; SameSite=Lax; Max-Age=31536000", crate::api::ZONE_COOKIE);
    document().dyn_into::<web_sys::HtmlDocument>().ok()?.set_cookie(&cookie).ok()
}
