//! `errata invite`: a link for one new teacher.

use anyhow::Result;

use crate::settings::Settings;

#[tokio::main]
pub async fn run() -> Result<()> {
    let settings = Settings::from_env()?;
    let path = super::service(&settings, crate::content::built_in()?).await?.invite_teacher().await?;
    let origin =
        settings.public_url.map_or(format!("http://{}", settings.address), |url| url.origin().ascii_serialization());
    println!("{origin}{path}");
    eprintln!("It works once, within 14 days.");
    Ok(())
}
