//! Advice on what to do next, from a report's figures.

use model::report::{Advice, Audience, Figures};
use serde::Deserialize;
use serde_json::json;

use crate::question::{Question, Role, schema};
use crate::{Failure, Meter, Providers, ensure};

const STEP_LIMIT: usize = 300;

#[derive(Deserialize)]
struct Steps {
    steps: Vec<String>,
}

impl Providers {
    pub async fn advise(&self, figures: &Figures, audience: Audience, meter: &dyn Meter) -> Result<Advice, Failure> {
        let reader = match audience {
            Audience::Learner => "one learner aged 12 to 19. Speak to them",
            Audience::Teacher => "a school class. Speak to its teacher",
        };
        let question = Question {
            instructions: format!(
                "In a game, learners find the one planted mistake in a passage (location), say what is wrong \
                 (diagnosis) and put it right (fix). A false alarm accuses a passage that had no mistake. These are the \
                 results of {reader}, in plain British English. Give one to three kind, specific next steps, each of at \
                 most two sentences. Write no numbers, since the figures are printed beside your advice, and no markup."
            ),
            data: json!({ "results": figures }),
            schema: schema::object([("steps", schema::list(schema::text()))]),
        };
        let answer = self.ask(Role::Marker, &question, meter, Steps::checked).await?;
        Ok(Advice { steps: answer.value, by: Some(answer.model) })
    }
}

impl Steps {
    fn checked(self) -> Result<Vec<String>, String> {
        let steps: Vec<_> =
            self.steps.iter().map(|step| step.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
        let fits = |step: &String| (1..=STEP_LIMIT).contains(&step.chars().count());
        ensure((1..=3).contains(&steps.len()) && steps.iter().all(fits), "the advice is too short or too long")?;
        // No figure in a report may come from a model.
        let has_figure =
            |step: &String| step.contains(char::is_numeric) || step.contains("percent") || step.contains("per cent");
        ensure(!steps.iter().any(has_figure), "the advice holds a figure").map(|()| steps)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn advice_with_a_figure_in_it_is_void() {
        let checked = |step: &str| Steps { steps: vec![step.into()] }.checked().ok();
        assert_eq!(checked(" Check each\nsign. "), Some(vec!["Check each sign.".into()]));
        assert_eq!(["You caught 90%.", "You miss forty per cent.", ""].map(checked), [None, None, None]);
    }
}
