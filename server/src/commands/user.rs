//! `errata user`: what the operator can do to an account.

use anyhow::Result;
use service::Plan;

use crate::settings::Settings;

#[derive(clap::Subcommand)]
pub enum Change {
    /// Put an account on a plan: unlimited, paid or none
    Plan { username: String, plan: Plan },
    /// Add credits to an account
    Grant { username: String, credits: u32 },
    /// Print a new password and recovery code, and sign the account out everywhere
    ResetPassword { username: String },
}

#[tokio::main]
pub async fn run(change: Change) -> Result<()> {
    let service = super::service(&Settings::from_env()?, crate::content::built_in()?).await?;
    match change {
        Change::Plan { username, plan } => service.set_plan(&username, plan).await?,
        Change::Grant { username, credits } => {
            println!("Balance: {}", service.grant_credits(&username, credits).await?)
        }
        Change::ResetPassword { username } => {
            let (password, recovery_code) = service.reset_password(&username).await?;
            println!("Password: {password}\nRecovery code: {recovery_code}");
        }
    }
    Ok(())
}
