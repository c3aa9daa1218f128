use std::io::{self, BufWriter, Write};

use anyhow::{Context, Result};
use forge::Forge;
use model::{Difficulty, Subject, Topic};
use rand::SeedableRng;
use rand::rngs::StdRng;

#[derive(clap::Args)]
pub struct Options {
    /// maths, science, history, code or writing
    #[arg(long)]
    subject: Subject,
    /// beginner, intermediate or advanced
    #[arg(long)]
    difficulty: Difficulty,
    /// One topic, by its id [default: any]
    #[arg(long)]
    topic: Option<String>,
    #[arg(long, default_value_t = 1)]
    count: u64,
    /// The same seed gives the same challenges [default: random]
    #[arg(long)]
    seed: Option<u64>,
}

pub fn run(options: &Options) -> Result<()> {
    let forge = Forge::new(crate::content::configured()?);
    let mut rng = StdRng::seed_from_u64(options.seed.unwrap_or_else(rand::random));
    let allows = |topic: &Topic| options.topic.as_ref().is_none_or(|chosen| chosen == topic.id.as_str());
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    for _ in 0..options.count {
        let challenge = forge.draw_fresh(options.subject, options.difficulty, &allows, &mut rng);
        let challenge = challenge.with_context(|| format!("there is no such topic in {}", options.subject))?;
        serde_json::to_writer(&mut out, &challenge).map_err(io::Error::from)?;
        out.write_all(b"\n")?;
    }
    Ok(out.flush()?)
}
