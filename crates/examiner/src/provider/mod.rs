//! One provider: its settings, what has been learned about it, and a call to it.

mod anthropic;
mod fault;
mod http;
mod key;
mod openai;
mod rest;
mod service;

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use reqwest::Client;
use url::Url;

pub(crate) use fault::{Cause, Fault};
pub use http::client_builder;
pub(crate) use key::ApiKey;
pub(crate) use rest::CoolDown;
pub(crate) use service::Service;

use crate::Meter;
use crate::question::{Question, Role};

/// Room for a model to reason before its short answer.
const TOKEN_LIMIT: u32 = 4000;

#[derive(Debug)]
pub(crate) struct Config {
    pub service: Service,
    pub url: Url,
    pub key: Option<ApiKey>,
    pub writer: String,
    pub verifier: String,
    pub marker: String,
    pub temperature: Option<f64>,
}

#[derive(Debug)]
pub(crate) struct Provider {
    pub config: Config,
    pub cool_down: CoolDown,
    client: Client,
    /// The format that last worked for each model, so that a refused one is paid for once.
    formats: Mutex<HashMap<String, Format>>,
}

/// How JSON is asked for, strictest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Format {
    Schema,
    Object,
    Prompt,
}

enum Ending {
    Finished(String),
    CutShort,
    Refused,
}

/// The meter refused a call.
pub(crate) struct Capped;

impl Config {
    pub fn model(&self, role: Role) -> &str {
        match role {
            Role::Writer => &self.writer,
            Role::Verifier => &self.verifier,
            Role::Marker => &self.marker,
        }
    }

    fn endpoint(&self, path: &str) -> String {
        format!("{}/{path}", self.url.as_str().trim_end_matches('/'))
    }
}

impl Provider {
    pub fn new(config: Config, timeout: Duration, cool_down: Duration) -> reqwest::Result<Self> {
        let client = http::client(&config.url, timeout)?;
        Ok(Self { config, cool_down: CoolDown::new(cool_down), client, formats: Mutex::default() })
    }

    /// The model's answer, asked for in the strictest format that it takes.
    pub async fn ask(
        &self,
        model: &str,
        question: &Question,
        meter: &dyn Meter,
    ) -> Result<Result<String, Fault>, Capped> {
        let mut format = self.formats().get(model).copied().unwrap_or(Format::Schema);
        loop {
            if !meter.spend().await {
                return Err(Capped);
            }
            let answer = self.call(model, question, format).await;
            match (&answer, self.looser(format)) {
                (Err(Fault { cause: Cause::Format, .. }), Some(looser)) => format = looser,
                (Err(_), _) => return Ok(answer),
                (Ok(_), _) => {
                    self.formats().insert(model.to_owned(), format);
                    return Ok(answer);
                }
            }
        }
    }

    fn formats(&self) -> MutexGuard<'_, HashMap<String, Format>> {
        self.formats.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn looser(&self, format: Format) -> Option<Format> {
        match format {
            Format::Schema if self.config.service != Service::Anthropic => Some(Format::Object),
            Format::Schema | Format::Object => Some(Format::Prompt),
            Format::Prompt => None,
        }
    }

    async fn call(&self, model: &str, question: &Question, format: Format) -> Result<String, Fault> {
        let Self { config, client, .. } = self;
        let (request, mut body, ending): (_, _, fn(&_) -> _) = match config.service {
            Service::Anthropic => {
                (anthropic::request(client, config), anthropic::body(question, format), anthropic::ending)
            }
            service => (openai::request(client, config), openai::body(service, question, format), openai::ending),
        };
        body["model"] = model.into();
        if let Some(temperature) = config.temperature {
            body["temperature"] = temperature.into();
        }
        let key = config.key.as_ref();
        let unusable = |why| Err(Fault::new(Cause::Answer, why));
        match ending(&http::exchange(request.json(&body), key).await?) {
            Some(Ending::Finished(text)) if key.is_some_and(|key| key.is_leaked_by(&text)) => {
                unusable("the answer repeats the key")
            }
            Some(Ending::Finished(text)) => Ok(text),
            Some(Ending::CutShort) => unusable("the answer was cut short"),
            Some(Ending::Refused) => unusable("the model refused"),
            None => Err(Fault::new(Cause::Down(None), "the response is not from a chat API")),
        }
    }
}
