//! The components, a folder for each game, and the server functions that they call.

#![recursion_limit = "256"]

mod account;
pub mod api;
mod catch;
mod daily;
#[cfg(feature = "ssr")]
pub mod document;
mod guide;
mod me;
mod pupil;
mod routes;
mod teacher;
mod today;
mod ui;

use leptos::prelude::*;
use leptos_meta::{Title, provide_meta_context};
use leptos_router::components::Router;

#[cfg(feature = "ssr")]
pub use crate::ui::Posted;

#[component]
pub fn App() -> impl IntoView {
    provide_meta_context();
    ui::browser::provide();
    ui::Role::provide();
    catch::provide_dealt();
    // A page whose code could not be fetched, as when the connection drops or the site has been updated.
    let unreachable = |_| {
        view! {
            <ui::TabScreen>
                <ui::Heading text="That didn’t load" />
                <p>"Check your connection."</p>
                <button class="button primary" on:click=|_| _ = window().location().reload()>
                    "Try again"
                </button>
            </ui::TabScreen>
        }
    };
    view! {
        <Title formatter=|page| format!("{page} · Errata") />
        <Router>
            <ui::KeepPosted>
                <ErrorBoundary fallback=unreachable>
                    <routes::Pages />
                </ErrorBoundary>
            </ui::KeepPosted>
        </Router>
    }
}
