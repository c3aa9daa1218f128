use std::io::{self, BufRead, Write};

use anyhow::{Context, Result};
use checker::{Graded, Verdict};
use examiner::Unmetered;
use material::Item;
use model::examination::Means;
use serde::Deserialize;

#[derive(Deserialize)]
struct Line {
    item: Item,
    reply: String,
}

/// Each verdict is written as its line is read, so a script can hold a conversation with it.
#[tokio::main(flavor = "current_thread")]
pub async fn run() -> Result<()> {
    let models = crate::settings::models()?;
    let mut out = io::stdout().lock();
    for (line, number) in io::stdin().lock().lines().zip(1..) {
        let place = || format!("line {number}");
        let line = line.with_context(place)?;
        let json = line.trim_start_matches('\u{feff}').trim();
        if !json.is_empty() {
            let Line { item, reply } = serde_json::from_str(json).with_context(place)?;
            let mut graded = checker::grade(&item, &reply);
            if let (Verdict::Unsure, Some(rubric)) = (graded.verdict, item.rubric())
                && let Some(examination) =
                    models.examine(&[Means::Provider, Means::Local], &rubric, &reply, &Unmetered).await
            {
                graded = Graded::from(&examination);
            }
            writeln!(out, "{}", serde_json::to_string(&graded)?)?;
        }
    }
    Ok(())
}
