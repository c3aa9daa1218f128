//! Why a call gave no answer.

use std::time::Duration;

use serde_json::Value;

use super::ApiKey;

const DETAIL_LIMIT: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// Unreachable, slow, overloaded or over its rate limit, with the wait that it asked for.
    Down(Option<Duration>),
    Key,
    Credit,
    Model,
    /// It does not take this way of asking for JSON.
    Format,
    /// It turned down this request, and may well take the next.
    Request,
    /// The model answered, with nothing that can be used.
    Answer,
}

#[derive(Debug, thiserror::Error)]
#[error("{detail}")]
pub(crate) struct Fault {
    pub cause: Cause,
    detail: String,
}

impl Fault {
    pub fn new(cause: Cause, detail: impl Into<String>) -> Self {
        Self { cause, detail: detail.into() }
    }

    /// The fault that a response reports, in its status or anywhere in its body.
    pub(super) fn reported(status: u16, wait: Option<Duration>, body: &Value, key: Option<&ApiKey>) -> Option<Self> {
        let places = [&body["error"], &body[0]["error"], &body["choices"][0]["error"]];
        let is_success = (200..300).contains(&status);
        let error = places.into_iter().find(|error| !error.is_null()).or((!is_success).then_some(&Value::Null))?;
        // An error inside a 200 carries the status that it would have had.
        let status = if is_success { error["code"].as_u64().unwrap_or(500) } else { status.into() };
        let message = error["message"].as_str().or(error.as_str()).unwrap_or_default();
        let words = format!("{message} {} {} {}", error["code"], error["type"], error["param"]).to_lowercase();
        let cause = cause(status, &words, wait.or_else(|| delay_in(error)));
        // A message about a key tends to quote it, masked in ways that cannot all be recognised.
        let message = if cause == Cause::Key { "the key was refused".to_owned() } else { loggable(message, key) };
        Some(Self::new(cause, format!("HTTP {status} {message}").trim_end()))
    }
}

fn cause(status: u64, words: &str, wait: Option<Duration>) -> Cause {
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| words.contains(phrase));
    match status {
        401 => Cause::Key,
        402 => Cause::Credit,
        400 | 429 if says(&["credit balance", "insufficient_quota"]) => Cause::Credit,
        400 if says(&["api key"]) => Cause::Key,
        400 if says(&["json_validate_failed"]) => Cause::Answer,
        400 if says(&["model_decommissioned", "not a valid model"]) => Cause::Model,
        400 | 422 if says(&["schema", "response_format", "response format", "json_object"]) => Cause::Format,
        400 | 422 if says(&["output_config", "output format", "structured output"]) => Cause::Format,
        404 if says(&["requested parameters"]) => Cause::Format,
        404 => Cause::Model,
        408 | 429 | 500.. => Cause::Down(wait),
        // This includes 403, which moderation gives to one learner's words and which must not rest the provider.
        _ => Cause::Request,
    }
}

/// Gemini puts its delay in the body.
fn delay_in(error: &Value) -> Option<Duration> {
    seconds(error["details"].as_array()?.iter().find_map(|detail| detail["retryDelay"].as_str())?.strip_suffix('s')?)
}

pub(super) fn seconds(text: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(text.trim().parse().ok()?).ok()
}

/// One short line with no trace of the key.
fn loggable(message: &str, key: Option<&ApiKey>) -> String {
    let words = message.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    let hide = |word| if key.is_some_and(|key| key.is_echoed_by(word)) { "[key]" } else { word };
    words.map(hide).flat_map(|word| word.chars().chain([' '])).take(DETAIL_LIMIT).collect()
}
