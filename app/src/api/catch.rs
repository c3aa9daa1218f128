#![expect(clippy::too_many_arguments, reason = "a server function's arguments are its form's fields")]

use leptos::prelude::*;
use model::catch::{Claim, Reading, Reveal, Round};
use model::{AttemptId, ErrorTypeId, Level, Subject, TopicId, WordSpan};

use super::ApiError;
#[cfg(feature = "ssr")]
use super::{Visit, reply, visit};

#[server(endpoint = "catch/next")]
pub async fn next_round(subject: Subject, difficulty: Level, topic: Option<TopicId>) -> Result<Round, ApiError> {
    let Visit { service, caller, .. } = visit();
    let topic = topic.filter(|topic| topic.as_str() != "any");
    let round = service.next(&caller, model::account::Choice { subject, level: difficulty, topic }).await?;
    reply::then_show(&crate::catch::path(&round.attempt));
    Ok(round)
}

/// "Not learned this yet". Returns another passage, unless every topic is now switched off.
#[server(endpoint = "catch/not-learned")]
pub async fn put_aside(attempt: AttemptId) -> Result<Option<Round>, ApiError> {
    let Visit { service, caller, .. } = visit();
    let round = service.put_aside(&caller, &attempt).await?;
    reply::then_show(&round.as_ref().map_or(crate::me::PATH.into(), |round| crate::catch::path(&round.attempt)));
    Ok(round)
}

#[server(endpoint = "catch/round")]
pub async fn get_round(attempt: AttemptId) -> Result<Round, ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.round(&caller, &attempt).await?)
}

#[server(endpoint = "catch/daily")]
pub async fn get_daily(date: Option<String>) -> Result<Round, ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.daily(&caller, date.as_deref()).await?)
}

#[server(endpoint = "catch/read")]
pub async fn read_fix(
    attempt: AttemptId,
    line: usize,
    words: Option<WordSpan>,
    fix: String,
) -> Result<Reading, ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.read_fix(&caller, &attempt, line, words, &fix).await?)
}

#[server(endpoint = "catch/answer")]
pub async fn send_answer(
    attempt: AttemptId,
    claim: Claim,
    line: Option<usize>,
    first_word: Option<usize>,
    last_word: Option<usize>,
    quote: Option<String>,
    error_type: Option<ErrorTypeId>,
    explanation: Option<String>,
    fix: Option<String>,
) -> Result<Reveal, ApiError> {
    let Visit { service, caller, .. } = visit();
    let form = model::catch::AnswerForm { claim, line, first_word, last_word, quote, error_type, explanation, fix };
    Ok(service.answer(&caller, &attempt, form).await?)
}
