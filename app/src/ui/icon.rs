use leptos::prelude::*;

#[derive(Clone, Copy)]
pub enum Glyph {
    Back,
    Calendar,
    Cross,
    Flag,
    Forward,
    Pause,
    Pen,
    People,
    Person,
    Speaker,
    Tick,
}

#[component]
pub fn Icon(glyph: Glyph) -> impl IntoView {
    let path = match glyph {
        Glyph::Back => "M20 12H5m6-6-6 6 6 6",
        Glyph::Calendar => "M6 5h12q2 0 2 2v11q0 2-2 2H6q-2 0-2-2V7q0-2 2-2M4 10h16M8 3v4m8-4v4",
        Glyph::Cross => "M6 6l12 12M18 6 6 18",
        Glyph::Flag => "M5 21V4h14l-3 4.5 3 4.5H5",
        Glyph::Forward => "M4 12h15m-6-6 6 6-6 6",
        Glyph::Pause => "M9 5v14m6-14v14",
        Glyph::Pen => "M4 20l1-5L16 4l4 4L9 19z",
        Glyph::People => "M9 5a3 3 0 1 0 0 7 3 3 0 0 0 0-7M2 20c1-7 13-7 14 0M16 5c4 1 4 6 0 7m2 3c2 1 3 2 4 5",
        Glyph::Person => "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 21c2-8 14-8 16 0",
        Glyph::Speaker => "M4 10v4h3l5 4V6l-5 4zm12-1q2 3 0 6m3-9q4 6 0 12",
        Glyph::Tick => "M5 13l5 5 9-11",
    };
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=path />
        </svg>
    }
}
