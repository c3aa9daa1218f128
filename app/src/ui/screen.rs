//! The two frames that a screen sits in, and its heading.

use leptos::html;
use leptos::prelude::*;
use leptos_meta::Title;
use leptos_router::components::A;

use super::{Glyph, Icon, browser};

const TABS: [(&str, &str, Glyph); 4] = [
    ("/", "Today", Glyph::Calendar),
    ("/practice", "Practice", Glyph::Pen),
    ("/guide", "Guide", Glyph::Book),
    (crate::me::PATH, "Me", Glyph::Person),
];

/// A screen with the tabs under it.
#[component]
pub fn TabScreen(children: Children) -> impl IntoView {
    let tab = |(href, name, glyph)| {
        view! {
            <A href=href exact=true>
                <Icon glyph />
                {name}
            </A>
        }
    };
    view! {
        <main class="screen with-tabs">{children()}</main>
        <nav class="tabs" aria-label="Main">
            {TABS.map(tab)}
        </nav>
    }
}

/// A screen for one task, with a way back.
#[component]
pub fn TaskScreen(
    back: &'static str,
    #[prop(into)] label: String,
    #[prop(optional, into)] tools: ViewFn,
    children: Children,
) -> impl IntoView {
    view! {
        <main class="screen">
            <header class="bar">
                <a class="eyebrow back" href=back>
                    <Icon glyph=Glyph::Back />
                    <span class="unseen">"Back from "</span>
                    {label}
                </a>
                {tools.run()}
            </header>
            {children()}
        </main>
    }
}

/// The screen's title. It takes the focus when it arrives without a page load, as a new page would.
#[component]
pub fn Heading(
    #[prop(into)] text: String,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let heading = NodeRef::<html::H1>::new();
    if browser::hydrated().get_untracked() {
        heading.on_load(|heading| {
            let _ = request_animation_frame(move || {
                // A link to a part of the page decides for itself what is in view.
                if window().location().hash().is_ok_and(|hash| hash.is_empty()) {
                    let _ = heading.focus();
                    window().scroll_to_with_x_and_y(0.0, 0.0);
                }
            });
        });
    }
    let shown = children.map_or_else(|| text.clone().into_any(), |children| children());
    view! {
        <Title text />
        <h1 class=class tabindex="-1" node_ref=heading>
            {shown}
        </h1>
    }
}

/// A gain or a loss.
#[component]
pub fn Points(of: i64) -> impl IntoView {
    let (class, sign) = if of < 0 { ("points loss", '−') } else { ("points gain", '+') };
    view! { <span class=class>{format!("{sign}{}", of.abs())}<span class="unseen">" points"</span></span> }
}

/// `1240` as "1,240".
pub fn grouped(number: i64) -> String {
    if number.abs() < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number.abs() % 1000)
    }
}
