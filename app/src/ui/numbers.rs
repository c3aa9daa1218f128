//! Numbers as they are written.

use leptos::prelude::*;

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

/// "1 pupil", "2 pupils".
pub fn counted(count: i64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

pub fn mark_words(mark: f64) -> String {
    match mark {
        1.0.. => "Full".into(),
        ..=0.0 => "None".into(),
        0.5 => "Half".into(),
        _ => format!("{}%", (mark * 100.0).round() as u8),
    }
}
