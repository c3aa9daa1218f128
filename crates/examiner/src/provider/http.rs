//! One HTTP exchange, limited in time and size.

use std::time::Duration;

use jiff::Timestamp;
use jiff::fmt::rfc2822::DateTimeParser;
use reqwest::header::RETRY_AFTER;
use reqwest::{Client, ClientBuilder, RequestBuilder, redirect, retry};
use serde_json::Value;
use url::{Host, Url};

use super::fault::seconds;
use super::{ApiKey, Cause, Fault};

const BODY_LIMIT: usize = 1 << 20;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

/// Use this in place of `Client::builder`, which panics until rustls has been told what cryptography to use.
#[expect(deprecated, reason = "ring has no post-quantum key exchange, but sqlx links it already")]
pub fn client_builder() -> ClientBuilder {
    // An error means that it has been told already.
    let _ = rustls::crypto::ring::default_provider().install_default();
    Client::builder()
}

pub(super) fn client(url: &Url, timeout: Duration) -> reqwest::Result<Client> {
    // A redirect could carry the key elsewhere, and a retry made here would escape the meter.
    let mut builder = client_builder()
        .redirect(redirect::Policy::none())
        .retry(retry::never())
        .connect_timeout(CONNECT_TIMEOUT)
        .timeout(timeout);
    if is_loopback(url) {
        builder = builder.no_proxy();
    }
    if url.scheme() == "http" {
        // A local model must work on a machine that has no CA certificates.
        builder = builder.tls_certs_only([]);
    }
    builder.build()
}

fn is_loopback(url: &Url) -> bool {
    url.host().is_some_and(|host| match host {
        Host::Domain(name) => name == "localhost",
        Host::Ipv4(address) => address.is_loopback(),
        Host::Ipv6(address) => address.is_loopback(),
    })
}

/// The body of a response that reports no error.
pub(super) async fn exchange(request: RequestBuilder, key: Option<&ApiKey>) -> Result<Value, Fault> {
    let mut response = request.send().await.map_err(broken)?;
    let wait = response.headers().get(RETRY_AFTER).and_then(|header| retry_after(header.to_str().ok()?));
    let mut bytes = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(broken)? {
        if bytes.len() + chunk.len() > BODY_LIMIT {
            return Err(Fault::new(Cause::Down(None), "the response is too large"));
        }
        bytes.extend_from_slice(&chunk);
    }
    let body = serde_json::from_slice(&bytes).unwrap_or_default();
    Fault::reported(response.status().as_u16(), wait, &body, key).map_or(Ok(body), Err)
}

fn broken(error: reqwest::Error) -> Fault {
    let detail = match error {
        _ if error.is_connect() => "could not connect",
        _ if error.is_timeout() => "timed out",
        _ => "the connection broke",
    };
    Fault::new(Cause::Down(None), detail)
}

fn retry_after(header: &str) -> Option<Duration> {
    seconds(header).or_else(|| {
        let date = DateTimeParser::new().parse_timestamp(header).ok()?;
        Some(date.duration_since(Timestamp::now()).try_into().unwrap_or_default())
    })
}
