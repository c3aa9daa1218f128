//! The replies that a test can queue.

use std::convert::Infallible;

use axum::body::Body;
use axum::response::Response;
use futures::{StreamExt, stream};
use serde_json::{Value, json};

/// Each is sent in the form of whichever API was called.
#[derive(Clone, Debug)]
pub enum Reply {
    /// Text with a normal finish.
    Says(String),
    /// The same, after reasoning in the API's own field or block.
    ThinksFirst(String),
    /// Text, or none, that the token limit ended.
    CutShort(Option<String>),
    Refusal,
    /// A body that starts and never ends.
    Stall,
    Http {
        status: u16,
        headers: Vec<(&'static str, String)>,
        body: String,
    },
}

impl Reply {
    pub fn says(text: impl ToString) -> Self {
        Self::Says(text.to_string())
    }

    pub fn http(status: u16, body: impl ToString) -> Self {
        Self::Http { status, headers: Vec::new(), body: body.to_string() }
    }

    pub fn error(status: u16, message: &str) -> Self {
        Self::http(status, json!({ "error": { "message": message } }))
    }

    pub fn with_header(status: u16, name: &'static str, value: &str) -> Self {
        Self::Http { status, headers: vec![(name, value.to_owned())], body: String::new() }
    }

    pub(super) fn response(self, is_anthropic: bool) -> Response {
        let completion = |text, reasoning, [finish_reason, stop_reason]: [&str; 2]| {
            let body =
                if is_anthropic { message(text, reasoning, stop_reason) } else { chat(text, reasoning, finish_reason) };
            Response::new(body.to_string().into())
        };
        match self {
            Self::Says(text) => completion(Some(text), None, ["stop", "end_turn"]),
            Self::ThinksFirst(text) => completion(Some(text), Some("Let me see: {}"), ["stop", "end_turn"]),
            Self::CutShort(text) => completion(text, None, ["length", "max_tokens"]),
            Self::Refusal => completion(None, None, ["content_filter", "refusal"]),
            Self::Stall => {
                Response::new(Body::from_stream(stream::iter([Ok::<_, Infallible>("{")]).chain(stream::pending())))
            }
            Self::Http { status, headers, body } => {
                let start = Response::builder().status(status);
                let head = headers.into_iter().fold(start, |head, (name, value)| head.header(name, value));
                head.body(body.into()).expect("a valid response")
            }
        }
    }
}

fn chat(text: Option<String>, reasoning: Option<&str>, finish_reason: &str) -> Value {
    json!({ "choices": [{ "message": { "content": text, "reasoning": reasoning }, "finish_reason": finish_reason }] })
}

fn message(text: Option<String>, reasoning: Option<&str>, stop_reason: &str) -> Value {
    let thinking = reasoning.map(|thinking| json!({ "type": "thinking", "thinking": thinking }));
    let text = text.map(|text| json!({ "type": "text", "text": text }));
    json!({ "content": thinking.into_iter().chain(text).collect::<Vec<_>>(), "stop_reason": stop_reason })
}
