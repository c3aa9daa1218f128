//! Which page is at each address. What a first visit does not need is fetched when it is opened.

use leptos::prelude::*;
use leptos_router::components::{FlatRoutes, Route};
use leptos_router::{Lazy, LazyRoute, lazy_route, path};
use model::RefusalKind;

use crate::{account, catch, daily, guide, me, pupil, teacher, today, ui};

macro_rules! lazy_pages {
    ($($route:ident => $page:path,)*) => {$(
        struct $route;

        #[lazy_route]
        impl LazyRoute for $route {
            fn data() -> Self {
                Self
            }

            fn view(_this: Self) -> AnyView {
                $page().into_any()
            }
        }
    )*};
}

lazy_pages! {
    Archive => daily::ArchivePage,
    Guide => guide::GuidePage,
    Me => me::MePage,
    History => me::HistoryPage,
    Report => me::ReportPage,
    Preferences => me::PreferencesPage,
    Boards => me::BoardsPage,
    Player => me::PlayerPage,
    Register => account::RegisterPage,
    SignIn => account::SignInPage,
    Recover => account::RecoverPage,
    Password => account::PasswordPage,
    Classes => teacher::ClassesPage,
    Class => teacher::ClassPage,
    Share => teacher::SharePage,
    Pupils => teacher::PupilsPage,
    Settings => teacher::SettingsPage,
    Review => teacher::ReviewPage,
    Set => teacher::SetPage,
    Write => teacher::WritePage,
    Worksheet => teacher::WorksheetPage,
    Results => teacher::ResultsPage,
    Projector => teacher::ProjectorPage,
}

#[component]
pub fn Pages() -> impl IntoView {
    let not_found = || view! { <ui::Problem refusal=RefusalKind::NotFound.because("There is no page here.") /> };
    view! {
        <FlatRoutes fallback=not_found>
            <Route path=path!("") view=today::TodayPage />
            <Route path=path!("practice") view=catch::PracticePage />
            <Route path=path!("catch/:attempt") view=catch::CatchPage />
            <Route path=path!("daily/:date?") view=catch::DailyPage />
            <Route path=path!("join/:code?") view=pupil::JoinPage />
            <Route path=path!("class/:class") view=pupil::DeskPage />
            <Route path=path!("dailies/:month?") view=Lazy::<Archive>::new() />
            <Route path=path!("guide") view=Lazy::<Guide>::new() />
            <Route path=path!("me") view=Lazy::<Me>::new() />
            <Route path=path!("history/:after?") view=Lazy::<History>::new() />
            <Route path=path!("report/:period") view=Lazy::<Report>::new() />
            <Route path=path!("report/:period/:class") view=Lazy::<Report>::new() />
            <Route path=path!("settings") view=Lazy::<Preferences>::new() />
            <Route path=path!("boards") view=Lazy::<Boards>::new() />
            <Route path=path!("player/:username") view=Lazy::<Player>::new() />
            <Route path=path!("register") view=Lazy::<Register>::new() />
            <Route path=path!("sign-in") view=Lazy::<SignIn>::new() />
            <Route path=path!("recover") view=Lazy::<Recover>::new() />
            <Route path=path!("password") view=Lazy::<Password>::new() />
            <Route path=path!("teach/:invitation?") view=Lazy::<Classes>::new() />
            <Route path=path!("classes") view=Lazy::<Classes>::new() />
            <Route path=path!("classes/:class") view=Lazy::<Class>::new() />
            <Route path=path!("classes/:class/share") view=Lazy::<Share>::new() />
            <Route path=path!("classes/:class/pupils/:seat?") view=Lazy::<Pupils>::new() />
            <Route path=path!("classes/:class/settings") view=Lazy::<Settings>::new() />
            <Route path=path!("classes/:class/review") view=Lazy::<Review>::new() />
            <Route path=path!("set/:assignment") view=Lazy::<Set>::new() />
            <Route path=path!("set/:assignment/write") view=Lazy::<Write>::new() />
            <Route path=path!("set/:assignment/print/:sheet") view=Lazy::<Worksheet>::new() />
            <Route path=path!("results/:assignment/:position") view=Lazy::<Results>::new() />
            <Route path=path!("project/:assignment/:position") view=Lazy::<Projector>::new() />
        </FlatRoutes>
    }
}
