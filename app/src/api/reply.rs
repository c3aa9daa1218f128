//! What a page or server function says besides its body: its status, its cookies, and where a plain form goes next.

use axum::http::{HeaderValue, StatusCode, header};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use leptos::prelude::use_context;
use leptos_axum::ResponseOptions;
use model::Refusal;
use service::Token;

pub const ACCOUNT_COOKIE: &str = "errata_account";
/// Kept apart from the account's, so that a guest who lends their tablet is still there afterwards.
pub const GUEST_COOKIE: &str = "errata_guest";

/// Names the page that follows a plain form, or holds [`SHOW_RESULT`]. Without it, the form's own page does.
pub const NEXT_PAGE: &str = "errata-next-page";
/// The result is shown once and is not stored, so the form's page is rendered with it.
pub const SHOW_RESULT: &str = "result";

pub fn status(refusal: &Refusal) -> StatusCode {
    StatusCode::from_u16(refusal.kind.http_status()).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
}

/// An empty token removes the cookie.
pub fn token_cookie(name: &str, token: &str, secure: bool) -> String {
    let lifetime = Duration::days(if token.is_empty() { 0 } else { Token::LIFETIME_DAYS });
    Cookie::build((name, token))
        .path("/")
        .http_only(true)
        .same_site(SameSite::Lax)
        .secure(secure)
        .max_age(lifetime)
        .to_string()
}

pub(crate) fn set_status(refusal: &Refusal) {
    if let Some(response) = use_context::<ResponseOptions>() {
        response.set_status(status(refusal));
    }
}

pub(crate) fn set_header(name: &'static str, value: &str) {
    if let (Some(response), Ok(value)) = (use_context::<ResponseOptions>(), HeaderValue::from_str(value)) {
        response.append_header(header::HeaderName::from_static(name), value);
    }
}

pub(super) fn then_show(page: &str) {
    set_header(NEXT_PAGE, page);
}

pub(super) fn set_account(token: &str) {
    set_header("set-cookie", &token_cookie(ACCOUNT_COOKIE, token, super::visit().secure));
}
