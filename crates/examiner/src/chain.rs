//! Puts a question to each provider in turn.

use std::time::Duration;

use serde::de::DeserializeOwned;
use tokio::time::Instant;

use crate::provider::{Capped, Cause, Fault, Provider};
use crate::question::{self, Question, Role};
use crate::{Failure, Meter};

/// How many times a provider that keeps asking for a short wait is called.
const ROUNDS: usize = 3;

/// An ordered fallback chain.
#[derive(Debug)]
pub struct Providers {
    pub(crate) chain: Vec<Provider>,
    /// How long after its start a question may still wait for a provider that asked it to.
    patience: Duration,
}

pub(crate) struct Answer<T> {
    pub value: T,
    pub model: String,
}

impl Providers {
    pub(crate) fn new(chain: Vec<Provider>, patience: Duration) -> Self {
        Self { chain, patience }
    }

    pub fn is_empty(&self) -> bool {
        self.chain.is_empty()
    }

    /// The first answer that `accept` takes. Nobody is waited for while another provider is free.
    pub(crate) async fn ask<Raw: DeserializeOwned, T>(
        &self,
        role: Role,
        question: &Question,
        meter: &dyn Meter,
        accept: impl Fn(Raw) -> Result<T, String>,
    ) -> Result<Answer<T>, Failure> {
        let deadline = Instant::now() + self.patience;
        let mut queue: Vec<_> = self.chain.iter().map(|provider| (provider, Instant::now())).collect();
        let (mut outages, mut rejection) = (Vec::new(), None);
        for _ in 0..ROUNDS {
            for (provider, ready) in std::mem::take(&mut queue) {
                tokio::time::sleep_until(ready).await;
                let (name, model) = (provider.config.service.name(), provider.config.model(role));
                let mut rest = provider.cool_down.current();
                if let Some(rest) = &rest {
                    outages.push(format!("{name}: {}", rest.why));
                } else {
                    let text = provider.ask(model, question, meter).await.map_err(|Capped| Failure::Capped)?;
                    let read = |text: String| question::read(&text).and_then(&accept);
                    let fault = match text.and_then(|text| read(text).map_err(|why| Fault::new(Cause::Answer, why))) {
                        Ok(value) => return Ok(Answer { value, model: model.to_owned() }),
                        Err(fault) => fault,
                    };
                    tracing::warn!(provider = name, model, ?role, %fault, "a language model call failed");
                    rest = provider.cool_down.start(&fault);
                    match fault.cause {
                        Cause::Answer => rejection = Some(fault.to_string()),
                        _ => outages.push(format!("{name}: {fault}")),
                    }
                }
                let worth_waiting = rest.filter(|rest| rest.was_asked_for && rest.until <= deadline);
                queue.extend(worth_waiting.map(|rest| (provider, rest.until)));
            }
            queue.sort_by_key(|&(_, ready)| ready);
        }
        outages.dedup();
        Err(match rejection {
            Some(why) => Failure::Rejected(why),
            None if self.is_empty() => Failure::Unavailable("none is set".into()),
            None => Failure::Unavailable(outages.join("; ")),
        })
    }
}
