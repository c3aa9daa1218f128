//! A second opinion on both versions of a draft. Each call is asked the same thing, and neither sees the key.

use std::collections::BTreeSet;

use material::Challenge;
use serde::Deserialize;
use serde_json::json;

use crate::question::{Question, Role, numbered, schema};
use crate::{Failure, Meter, Providers, ensure};

/// The verifier's `analysis` and each `problem` are asked for only to make it think, and are never read.
#[derive(Deserialize)]
struct Review {
    faults: Vec<Flagged>,
    fit_topic: bool,
    fit_text: bool,
    self_contained: bool,
}

#[derive(Deserialize)]
struct Flagged {
    line: usize,
}

impl Providers {
    pub(super) async fn verify(&self, challenge: &Challenge, line: usize, meter: &dyn Meter) -> Result<(), Failure> {
        let versions = [("clean", &challenge.correct_lines, None), ("planted", &challenge.lines, Some(line + 1))];
        for (version, lines, planted) in versions {
            let review = self.ask(Role::Verifier, &question(challenge, lines), meter, Ok::<Review, _>).await?.value;
            if !review.fit_topic {
                return Err(Failure::Unsuitable);
            }
            review
                .agrees(planted)
                .map_err(|why| Failure::Rejected(format!("the verifier {why} in the {version} text")))?;
        }
        Ok(())
    }
}

impl Review {
    fn agrees(&self, planted: Option<usize>) -> Result<(), String> {
        ensure(self.fit_text, "found something unfit for a school")?;
        ensure(self.self_contained, "found a reference to something not shown")?;
        let found: BTreeSet<_> = self.faults.iter().map(|fault| fault.line).collect();
        ensure(planted.is_none_or(|line| found.contains(&line)), "missed the mistake")?;
        found.into_iter().try_for_each(|line| ensure(Some(line) == planted, format!("faulted line {line}")))
    }
}

fn question(challenge: &Challenge, lines: &[String]) -> Question {
    let topic = &challenge.topic;
    let fault = schema::object([("line", schema::integer()), ("problem", schema::text())]);
    Question {
        instructions: include_str!("verifier.txt").into(),
        data: json!({ "topic": topic.name, "ages": topic.ages, "prompt": challenge.prompt, "lines": numbered(lines) }),
        schema: schema::object([
            ("analysis", schema::text()),
            ("faults", schema::list(fault)),
            ("fit_topic", schema::flag()),
            ("fit_text", schema::flag()),
            ("self_contained", schema::flag()),
        ]),
    }
}
