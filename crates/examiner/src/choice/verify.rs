//! A second opinion on a question, from a call that sees only what a pupil would.

use material::Question;
use serde::Deserialize;
use serde_json::json;

use crate::question::{Question as Request, Role, numbered, schema};
use crate::{Failure, Meter, Providers, ensure, ensure_fit};

/// The verifier's `analysis` is asked for only to make it think, and is never read.
#[derive(Deserialize)]
struct Review {
    defensible: Vec<usize>,
    fit_topic: bool,
    fit_text: bool,
    self_contained: bool,
}

impl Providers {
    pub(super) async fn verify_question(&self, question: &Question, meter: &dyn Meter) -> Result<(), Failure> {
        let review = self.ask(Role::Verifier, &request(question), meter, Ok::<Review, _>).await?.value;
        ensure_fit(Some(review.fit_topic))?;
        review.agrees(question.answer + 1).map_err(|why| Failure::Rejected(format!("the verifier {why}")))
    }
}

impl Review {
    fn agrees(&self, number: usize) -> Result<(), String> {
        ensure(self.fit_text, "found something unfit for a school")?;
        ensure(self.self_contained, "found a reference to something not shown")?;
        ensure(self.defensible.contains(&number), "disagreed with the key")?;
        ensure(self.defensible.iter().all(|&other| other == number), "found more than one answer")
    }
}

fn request(question: &Question) -> Request {
    Request {
        instructions: include_str!("verifier.txt").into(),
        data: json!({
            "topic": question.topic.name,
            "ages": question.topic.ages,
            "prompt": question.prompt,
            "program": question.program,
            "options": numbered(&question.options),
        }),
        schema: schema::object([
            ("analysis", schema::text()),
            ("defensible", schema::list(schema::integer())),
            ("fit_topic", schema::flag()),
            ("fit_text", schema::flag()),
            ("self_contained", schema::flag()),
        ]),
    }
}
