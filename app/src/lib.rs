//! The components, a folder for each game, and the server functions that they call.

#![recursion_limit = "256"]

mod account;
pub mod api;
mod catch;
#[cfg(feature = "ssr")]
pub mod document;
mod guide;
mod me;
mod today;
mod ui;

use leptos::prelude::*;
use leptos_meta::{Title, provide_meta_context};
use leptos_router::components::{FlatRoutes, Route, Router};
use leptos_router::path;
use model::RefusalKind;

#[cfg(feature = "ssr")]
pub use crate::ui::{Posted, can_typeset};

#[component]
pub fn App() -> impl IntoView {
    provide_meta_context();
    ui::browser::provide();
    catch::provide_dealt();
    let not_found = || view! { <ui::Problem refusal=RefusalKind::NotFound.because("There is no page here.") /> };
    view! {
        <Title formatter=|page| format!("{page} · Errata") />
        <Router>
            <ui::KeepPosted>
                <FlatRoutes fallback=not_found>
                    <Route path=path!("") view=today::TodayPage />
                    <Route path=path!("practice") view=catch::PracticePage />
                    <Route path=path!("catch/:attempt") view=catch::CatchPage />
                    <Route path=path!("daily/:date?") view=catch::DailyPage />
                    <Route path=path!("guide") view=guide::GuidePage />
                    <Route path=path!("me") view=me::MePage />
                    <Route path=path!("register") view=account::RegisterPage />
                    <Route path=path!("sign-in") view=account::SignInPage />
                    <Route path=path!("recover") view=account::RecoverPage />
                    <Route path=path!("password") view=account::PasswordPage />
                </FlatRoutes>
            </ui::KeepPosted>
        </Router>
    }
}
