//! One-tap sign-in, which only `errata demo` has.

use app::api::reply::{ACCOUNT_COOKIE, token_cookie};
use axum::Router;
use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Redirect};
use axum::routing::post;

use super::Site;

/// A label, and that person's token.
pub type Sample = (&'static str, String);

pub(super) fn routes(site: &Site) -> Router<Site> {
    if site.samples.is_empty() { Router::new() } else { Router::new().route("/demo/{place}", post(sign_in)) }
}

async fn sign_in(State(site): State<Site>, Path(place): Path<usize>) -> Result<impl IntoResponse, StatusCode> {
    let (_, token) = site.samples.get(place).ok_or(StatusCode::NOT_FOUND)?;
    Ok(([(header::SET_COOKIE, token_cookie(ACCOUNT_COOKIE, token, false))], Redirect::to("/")))
}
