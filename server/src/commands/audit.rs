use std::io::{self, Write};

use anyhow::{Result, ensure};
use forge::Forge;
use forge::audit::{Audit, LIFT_LIMIT};
use model::{Difficulty, Subject};
use rand::SeedableRng;
use rand::rngs::StdRng;

#[derive(clap::Args)]
pub struct Options {
    /// Draws for each subject and difficulty
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(100..=100_000))]
    draws: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Prints a Markdown table.
pub fn run(options: &Options) -> Result<()> {
    let forge = Forge::new(crate::content::configured()?);
    let mut rng = StdRng::seed_from_u64(options.seed);
    let mut out = io::stdout().lock();
    writeln!(
        out,
        "| Subject | Difficulty | Best blind rule | × chance | Best blind strategy, points | Untidy: planted, clean |"
    )?;
    writeln!(out, "|---|---|---|---|---|---|")?;
    let mut passes = true;
    for subject in Subject::ALL {
        for difficulty in Difficulty::ALL {
            let draws: Vec<_> =
                (0..options.draws).filter_map(|_| forge.draw_fresh(subject, difficulty, &|_| true, &mut rng)).collect();
            let audit = Audit::of(&draws);
            passes &= audit.passes();
            let Audit { best_rule: (rule, lift), best_strategy: (_, points), untidy: (planted, clean) } = audit;
            let (planted, clean) = (planted * 100.0, clean * 100.0);
            writeln!(
                out,
                "| {subject} | {difficulty} | {rule} | {lift:.2} | {points:.1} | {planted:.0}%, {clean:.0}% |"
            )?;
        }
    }
    ensure!(
        passes,
        "The library can be guessed: a rule is over {LIFT_LIMIT} × chance, a strategy gains, or mistakes look untidy."
    );
    Ok(())
}
