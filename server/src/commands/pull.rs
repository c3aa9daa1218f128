use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};

#[tokio::main]
pub async fn run() -> Result<()> {
    let folder = crate::settings::model_folder()?;
    let style = ProgressStyle::with_template("Fetching the local examiner {wide_bar} {bytes}/{total_bytes}")?;
    let bar = ProgressBar::no_length().with_style(style);
    let pulled = local_examiner::pull(&folder, |done, total| {
        bar.set_length(total);
        bar.set_position(done);
    });
    let pulled = pulled.await;
    bar.finish_and_clear();
    pulled
        .context("The local examiner could not be fetched. Errata runs without it; try `errata models pull` again")?;
    eprintln!("The local examiner is in {}", folder.display());
    Ok(())
}
