//! The adapter for Anthropic's Messages API.

use reqwest::{Client, RequestBuilder};
use serde_json::{Value, json};

use super::{Config, Ending, Format, TOKEN_LIMIT};
use crate::question::Question;

pub(super) fn request(client: &Client, config: &Config) -> RequestBuilder {
    let request = client.post(config.endpoint("messages")).header("anthropic-version", "2023-06-01");
    match &config.key {
        Some(key) => request.header("x-api-key", key.header()),
        None => request,
    }
}

pub(super) fn body(question: &Question, format: Format) -> Value {
    let mut body = json!({
        "max_tokens": TOKEN_LIMIT,
        "system": question.system(),
        "messages": [{ "role": "user", "content": question.data.to_string() }],
    });
    if format == Format::Schema {
        body["output_config"] = json!({ "format": { "type": "json_schema", "schema": question.schema } });
    }
    body
}

/// Thinking blocks are never read: they name the planted mistake.
pub(super) fn ending(body: &Value) -> Option<Ending> {
    let texts = body["content"].as_array()?.iter().filter(|block| block["type"] == "text");
    Some(match body["stop_reason"].as_str() {
        Some("end_turn") => Ending::Finished(texts.filter_map(|block| block["text"].as_str()).collect()),
        Some("refusal") => Ending::Refused,
        _ => Ending::CutShort,
    })
}
