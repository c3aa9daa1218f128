//! Works out who is calling, from their token alone.

use app::api::reply::{ACCOUNT_COOKIE, GUEST_COOKIE, token_cookie};
use app::api::{Visit, ZONE_COOKIE};
use axum::extract::{Request, State};
use axum::http::{HeaderMap, header};
use axum::middleware::Next;
use axum::response::{AppendHeaders, IntoResponse, Response};
use cookie::Cookie;
use model::RefusalKind;
use service::{Caller, LearnerId, Service};

use super::{Refused, Site};

/// Someone with no good cookie becomes a new guest.
pub async fn identify(State(site): State<Site>, mut request: Request, next: Next) -> Result<Response, Refused> {
    let secure = site.public_url.as_ref().is_some_and(|url| url.scheme() == "https");
    let (learner, new_cookie) = match known(&site.service, request.headers()).await? {
        Some(learner) => (learner, None),
        None => {
            let guest = site.service.new_guest()?;
            (guest.learner, Some((header::SET_COOKIE, token_cookie(GUEST_COOKIE, &guest.text, secure))))
        }
    };
    let caller = Caller::new(learner, cookie(request.headers(), ZONE_COOKIE).as_deref());
    request.extensions_mut().insert(Visit { service: site.service, caller, secure });
    Ok((AppendHeaders(new_cookie), next.run(request).await).into_response())
}

async fn known(service: &Service, headers: &HeaderMap) -> Result<Option<LearnerId>, Refused> {
    let authorization = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
    if let Some((_, token)) = authorization.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")) {
        let learner = service.authenticate(token.trim()).await?;
        return Ok(Some(
            learner.ok_or_else(|| RefusalKind::Unauthorised.because("That token is not valid. Sign in again."))?,
        ));
    }
    for token in [ACCOUNT_COOKIE, GUEST_COOKIE].into_iter().filter_map(|name| cookie(headers, name)) {
        if let Some(learner) = service.authenticate(&token).await? {
            return Ok(Some(learner));
        }
    }
    Ok(None)
}

/// Another site on the same host may have set a cookie that is not ASCII, which must not hide ours.
fn cookie(headers: &HeaderMap, name: &str) -> Option<String> {
    let all = headers
        .get_all(header::COOKIE)
        .iter()
        .flat_map(|value| Cookie::split_parse(String::from_utf8_lossy(value.as_bytes())));
    all.flatten().find(|cookie| cookie.name() == name).map(|cookie| cookie.value().to_owned())
}
