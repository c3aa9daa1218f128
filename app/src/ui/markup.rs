use leptos::prelude::*;
use model::markup::{Piece, pieces};
use model::python::{TokenKind, tokens};

use super::maths::Maths;

#[component]
pub fn Markup(#[prop(into)] text: String) -> impl IntoView {
    let piece = |piece| match piece {
        Piece::Text(text) => text.to_owned().into_any(),
        Piece::Maths(tex) => view! { <Maths tex=tex.to_owned() /> }.into_any(),
        Piece::Code(code) => view! { <Code source=code /> }.into_any(),
    };
    pieces(&text).into_iter().map(piece).collect_view()
}

/// Highlighted Python.
#[component]
pub fn Code(#[prop(into)] source: String) -> impl IntoView {
    let token = |(kind, text): (TokenKind, &str)| match kind {
        TokenKind::Name | TokenKind::Space | TokenKind::Symbol => text.to_owned().into_any(),
        _ => view! { <span class=kind.id()>{text.to_owned()}</span> }.into_any(),
    };
    view! { <code>{tokens(&source).map(token).collect_view()}</code> }
}
