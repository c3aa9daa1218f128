//! The adapter for OpenAI-compatible chat completions.

use reqwest::{Client, RequestBuilder};
use serde_json::{Value, json};

use super::{Config, Ending, Format, Service, TOKEN_LIMIT};
use crate::question::Question;

pub(super) fn request(client: &Client, config: &Config) -> RequestBuilder {
    let request = client.post(config.endpoint("chat/completions"));
    match &config.key {
        Some(key) => request.bearer_auth(key.token()),
        None => request,
    }
}

pub(super) fn body(service: Service, question: &Question, format: Format) -> Value {
    let mut body = json!({
        "messages": [
            { "role": "system", "content": question.system() },
            { "role": "user", "content": question.data.to_string() },
        ],
    });
    body[if service == Service::Groq { "max_completion_tokens" } else { "max_tokens" }] = TOKEN_LIMIT.into();
    match format {
        Format::Schema => {
            let schema = json!({ "name": "answer", "strict": true, "schema": question.schema });
            body["response_format"] = json!({ "type": "json_schema", "json_schema": schema });
        }
        Format::Object => body["response_format"] = json!({ "type": "json_object" }),
        Format::Prompt => {}
    }
    if service == Service::OpenRouter {
        body["provider"] = json!({ "require_parameters": true, "data_collection": "deny" });
    }
    body
}

/// The reasoning fields are never read: they name the planted mistake.
pub(super) fn ending(body: &Value) -> Option<Ending> {
    let choice = body["choices"].get(0)?;
    let message = &choice["message"];
    Some(match choice["finish_reason"].as_str() {
        _ if message["refusal"].as_str().is_some_and(|refusal| !refusal.is_empty()) => Ending::Refused,
        Some("content_filter") => Ending::Refused,
        Some("stop") => Ending::Finished(message["content"].as_str().unwrap_or_default().to_owned()),
        _ => Ending::CutShort,
    })
}
