//! `errata review`: the queue of reported challenges and flagged attempts.

use std::io::{self, Write};

use anyhow::Result;
use model::catch::Answer;
use service::{Case, Flagged, Ruling};

use crate::settings::Settings;

#[derive(clap::Subcommand)]
pub enum Decision {
    /// The report is right: void the challenge, and give back what it cost
    Uphold { case: String },
    /// The challenge is sound: close its reports
    Dismiss { case: String },
    /// The contest attempt was honest: put it on its board
    Clear { attempt: String },
}

#[tokio::main]
pub async fn run(decision: Option<Decision>) -> Result<()> {
    let service = super::service(&Settings::from_env()?, crate::content::built_in()?).await?;
    let mut out = io::stdout().lock();
    match decision {
        Some(Decision::Uphold { case }) => {
            writeln!(out, "Voided. Points given back: {}.", service.rule(&case, Ruling::Uphold).await?)?;
        }
        Some(Decision::Dismiss { case }) => {
            service.rule(&case, Ruling::Dismiss).await?;
            writeln!(out, "Dismissed.")?;
        }
        Some(Decision::Clear { attempt }) => {
            service.clear_flag(None, &attempt.into()).await?;
            writeln!(out, "Cleared.")?;
        }
        None => {
            for Flagged { id, contest_id, nickname, score } in service.flagged_sittings().await? {
                let name = nickname.unwrap_or_default();
                writeln!(out, "suspiciously_fast: {name} scored {score} in {contest_id}. `errata review clear {id}`")?;
            }
            let cases = service.open_cases().await?;
            for line in cases.iter().flat_map(describe) {
                // A learner or a model wrote some of this, and it must not drive the terminal.
                writeln!(out, "{}", line.replace(char::is_control, " "))?;
            }
            eprintln!(
                "Open cases: {}. Rule with `errata review uphold CASE` or `errata review dismiss CASE`.",
                cases.len()
            );
        }
    }
    Ok(())
}

fn describe(Case { id, challenge, reports }: &Case) -> Vec<String> {
    let mut lines =
        vec![format!("Case {id}: {}, {}", challenge.family, challenge.difficulty), format!("  {}", challenge.prompt)];
    lines.extend(challenge.lines.iter().zip(1..).map(|(line, number)| format!("  {number}. {line}")));
    lines.push(match &challenge.key {
        Some(key) => {
            format!("  Key: line {}, {}, fix “{}”. {}", key.line + 1, key.error_type, key.fix, key.explanation)
        }
        None => "  Key: no mistake".into(),
    });
    for (reason, answer) in reports {
        let answer = match answer {
            Answer::Mistake(said) => {
                format!("line {}, {}, “{}”, fix “{}”", said.line + 1, said.error_type, said.explanation, said.fix)
            }
            Answer::NoMistake => "no mistake".into(),
            Answer::GaveUp => "gave up".into(),
        };
        lines.push(format!("  Report: “{reason}” (answered: {answer})"));
    }
    lines.push(String::new());
    lines
}
