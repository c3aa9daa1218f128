//! Checks each provider for the operator.

use futures::future::join_all;
use serde::Deserialize;
use serde_json::json;
use tokio::time::Instant;

use crate::provider::{Cause, Fault, Provider, Service};
use crate::question::{self, Question, Role, schema};
use crate::{Providers, Unmetered};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    /// The provider and the model.
    pub what: String,
    /// An error says how to mend it.
    pub result: Result<String, String>,
}

#[derive(Deserialize)]
struct Echo {
    #[serde(rename = "echo")]
    _echo: String,
}

impl Providers {
    /// Makes one tiny real call to each provider and distinct model, whether or not it is cooling down.
    pub async fn diagnose(&self) -> Vec<Diagnosis> {
        join_all(self.chain.iter().map(diagnose)).await.concat()
    }
}

/// One model at a time, because a local server holds only one.
async fn diagnose(provider: &Provider) -> Vec<Diagnosis> {
    let (config, mut diagnoses) = (&provider.config, Vec::<Diagnosis>::new());
    for model in [Role::Writer, Role::Verifier, Role::Marker].map(|role| config.model(role)) {
        let what = format!("{} ({model})", config.service.name());
        if diagnoses.iter().all(|done| done.what != what) {
            let started = Instant::now();
            let result = match probe(provider, model).await {
                Ok(()) => Ok(format!("answered in {:.1} s", started.elapsed().as_secs_f64())),
                Err(fault) => Err(format!("{fault}; {}", advice(config.service, fault.cause))),
            };
            diagnoses.push(Diagnosis { what, result });
        }
    }
    diagnoses
}

async fn probe(provider: &Provider, model: &str) -> Result<(), Fault> {
    let question = Question {
        instructions: "Copy the `echo` field of the message.".into(),
        data: json!({ "echo": "ready" }),
        schema: schema::object([("echo", schema::text())]),
    };
    let text = provider.ask(model, &question, &Unmetered).await.map_err(|_| Fault::new(Cause::Request, "capped"))??;
    question::read::<Echo>(&text).map(drop).map_err(|why| Fault::new(Cause::Answer, why))
}

fn advice(service: Service, cause: Cause) -> String {
    let (key, url, model) = (service.key_setting(), service.setting("URL"), service.setting("MODEL"));
    match cause {
        Cause::Key => format!("set {key} to a valid key"),
        Cause::Credit => format!("add credit to the account that {key} belongs to"),
        Cause::Model => format!("set {model}, or the role's own model, to one that the provider has, and check {url}"),
        Cause::Format | Cause::Answer => format!("set {model} to a model that can answer in JSON"),
        Cause::Request => format!("check {key}, {url} and {model}"),
        Cause::Down(Some(wait)) => format!("it is busy, so try again in {} s", wait.as_secs().max(1)),
        Cause::Down(None) => format!("try again, check that {url} can be reached, or raise ERRATA_LLM_TIMEOUT"),
    }
}
