use std::io::{self, BufRead, Write};

use anyhow::{Context, Result};
use material::Item;
use serde::Deserialize;

#[derive(Deserialize)]
struct Line {
    item: Item,
    reply: String,
}

/// Each verdict is written as its line is read, so a script can hold a conversation with it.
pub fn run() -> Result<()> {
    let mut out = io::stdout().lock();
    for (line, number) in io::stdin().lock().lines().zip(1..) {
        let place = || format!("line {number}");
        let line = line.with_context(place)?;
        let json = line.trim_start_matches('\u{feff}').trim();
        if !json.is_empty() {
            let Line { item, reply } = serde_json::from_str(json).with_context(place)?;
            writeln!(out, "{}", serde_json::to_string(&checker::grade(&item, &reply))?)?;
        }
    }
    Ok(())
}
