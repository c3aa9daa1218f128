//! `errata doctor`: tries each thing that a site depends on, and says how to mend what fails.

use anyhow::{Result, anyhow, ensure};
use material::{Rubric, Task};
use model::examination::Finding;
use service::Models;

use crate::settings::{self, Settings};

#[tokio::main]
pub async fn run() -> Result<()> {
    let mut healthy = true;
    let mut say = |what: &str, result: Result<String>| {
        healthy &= result.is_ok();
        match result {
            Ok(state) => println!("ok      {what}: {state}"),
            Err(mend) => println!("FAILED  {what}: {mend:#}"),
        }
    };
    say("Database", database().await);
    match settings::models() {
        Err(error) => say("Providers", Err(error)),
        Ok(models) => {
            say("Providers", providers(&models));
            for diagnosis in models.providers.diagnose().await {
                say(&diagnosis.what, diagnosis.result.map_err(|mend| anyhow!(mend)));
            }
            say("Local examiner", local_examiner(&models).await);
        }
    }
    ensure!(healthy, "Something needs mending.");
    Ok(())
}

async fn database() -> Result<String> {
    super::database(&Settings::from_env()?).await.map(|_| "open and up to date".into())
}

fn providers(models: &Models) -> Result<String> {
    if models.providers.is_empty() {
        return Ok("none, so a typed topic searches the library. To add one, set GROQ_API_KEY, OPENROUTER_API_KEY, \
                   ANTHROPIC_API_KEY or ERRATA_LLM_URL"
            .into());
    }
    let calls = settings::call_limits()?;
    Ok(format!("up to {} calls a day outside classes, and {} for one learner", calls.public(), calls.per_learner))
}

async fn local_examiner(models: &Models) -> Result<String> {
    if !models.local.is_installed() {
        return Ok("not installed, and Errata runs without it. To add it, run `errata models pull`".into());
    }
    let answer = "Warm air is less dense than the cold air around it.";
    let rubric = Rubric { question: "Why does warm air rise?".into(), points: vec![answer.into()], task: Task::Answer };
    let mend = "run `errata models pull` to mend its files";
    let examined = models.local.examine(&rubric, "It has a lower density than cold air.").await;
    let examined = examined.map_err(|error| anyhow!("{error}; {mend}"))?;
    let passed = examined.points.iter().all(|point| matches!(point.finding, Finding::Covered | Finding::Unsure));
    ensure!(passed, "it refused a right answer; {mend}");
    Ok(format!("working, from {}", settings::model_folder()?.display()))
}
