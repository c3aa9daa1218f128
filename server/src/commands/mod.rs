//! The command line.

mod audit;
mod check;
mod generate;
mod grade;
mod serve;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(name = "errata", version, about)]
pub enum Command {
    /// Serve the site
    Serve,
    /// Print challenges with their keys, one JSON object a line
    Generate(generate::Options),
    /// Mark `{"item", "reply"}` lines from standard input
    Grade,
    /// Check and measure the library
    #[command(subcommand)]
    Content(Content),
    #[command(name = sandbox::WORKER_COMMAND, hide = true)]
    SandboxWorker,
}

#[derive(Subcommand)]
pub enum Content {
    /// Check a folder of passages and programs, or else the library that play would use
    Check { folder: Option<PathBuf> },
    /// Measure whether challenges can be guessed without reading them
    Audit(audit::Options),
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Serve => serve::run(),
            Self::Generate(options) => generate::run(&options),
            Self::Grade => grade::run(),
            Self::Content(Content::Check { folder }) => check::run(folder),
            Self::Content(Content::Audit(options)) => audit::run(&options),
            Self::SandboxWorker => Ok(sandbox::worker::main()?),
        }
    }
}

/// The worker is this same program.
fn sandbox() -> Result<sandbox::Sandbox> {
    Ok(sandbox::Sandbox::new(std::env::current_exe()?))
}
