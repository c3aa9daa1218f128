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

fn lazy<Page: LazyRoute>(_: Page) -> Lazy<Page> {
    Lazy::new()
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
            <Route path=path!("dailies/:month?") view=lazy(Archive) />
            <Route path=path!("guide") view=lazy(Guide) />
            <Route path=path!("me") view=lazy(Me) />
            <Route path=path!("history/:after?") view=lazy(History) />
            <Route path=path!("report/:period") view=lazy(Report) />
            <Route path=path!("report/:period/:class") view=lazy(Report) />
            <Route path=path!("settings") view=lazy(Preferences) />
            <Route path=path!("boards") view=lazy(Boards) />
            <Route path=path!("player/:username") view=lazy(Player) />
            <Route path=path!("register") view=lazy(Register) />
            <Route path=path!("sign-in") view=lazy(SignIn) />
            <Route path=path!("recover") view=lazy(Recover) />
            <Route path=path!("password") view=lazy(Password) />
            <Route path=path!("teach/:invitation?") view=lazy(Classes) />
            <Route path=path!("classes") view=lazy(Classes) />
            <Route path=path!("classes/:class") view=lazy(Class) />
            <Route path=path!("classes/:class/share") view=lazy(Share) />
            <Route path=path!("classes/:class/pupils/:seat?") view=lazy(Pupils) />
            <Route path=path!("classes/:class/settings") view=lazy(Settings) />
            <Route path=path!("classes/:class/review") view=lazy(Review) />
            <Route path=path!("set/:assignment") view=lazy(Set) />
            <Route path=path!("set/:assignment/write") view=lazy(Write) />
            <Route path=path!("set/:assignment/print/:sheet") view=lazy(Worksheet) />
            <Route path=path!("results/:assignment/:position") view=lazy(Results) />
            <Route path=path!("project/:assignment/:position") view=lazy(Projector) />
        </FlatRoutes>
    }
}
