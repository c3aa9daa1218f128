//! Refuses posts from other sites, and sets the headers that every response carries.

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, header};
use axum::middleware::Next;
use axum::response::Response;
use model::RefusalKind;

use super::{Refused, Site};

pub async fn protect(State(site): State<Site>, request: Request, next: Next) -> Result<Response, Refused> {
    if !request.method().is_safe() && is_cross_site(&site, request.headers()) {
        return Err(RefusalKind::Forbidden.because("Another site cannot post to Errata.").into());
    }
    let mut response = next.run(request).await;
    let defaults = [
        (header::CACHE_CONTROL, "no-store"),
        (header::CONTENT_SECURITY_POLICY, "default-src 'none'; frame-ancestors 'none'"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    for (name, value) in defaults {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    Ok(response)
}

/// Browsers send `Sec-Fetch-Site` only over HTTPS or to localhost, and `Origin` always. Scripts send neither.
fn is_cross_site(site: &Site, headers: &HeaderMap) -> bool {
    let header = |name: &str| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    match (header("sec-fetch-site"), header("origin")) {
        (Some(relation), _) => !["same-origin", "none"].contains(&relation),
        (None, Some(origin)) => {
            let is_public = site.public_url.as_ref().is_some_and(|url| url.origin().ascii_serialization() == origin);
            !is_public && origin.split_once("://").is_none_or(|(_, host)| Some(host) != header("host"))
        }
        (None, None) => false,
    }
}
