//! Fetches the model files.

#[cfg(test)]
mod tests;

use std::fs::TryLockError;
use std::io;
use std::path::Path;
use std::time::Duration;

use reqwest::Client;
use ring::digest::{Context, SHA256};
use tokio::fs::{self, File};
use tokio::io::{AsyncReadExt, AsyncWriteExt};

use crate::Error;
use crate::files::{self, ModelFile};

const HUB: &str = "https://huggingface.co";
const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);
const STALL_TIMEOUT: Duration = Duration::from_secs(120);
const LOCK_POLL: Duration = Duration::from_millis(200);

/// Fetches whichever model files are absent or damaged, from `HF_ENDPOINT` or else Hugging Face, and reports
/// `progress(done_bytes, total_bytes)` over all of them. It needs a Tokio runtime.
pub async fn pull(folder: &Path, progress: impl FnMut(u64, u64)) -> Result<(), Error> {
    let mirror = std::env::var("HF_ENDPOINT").ok().filter(|endpoint| !endpoint.is_empty());
    pull_from(mirror.as_deref().unwrap_or(HUB), &files::ALL, folder, progress).await
}

async fn pull_from(
    hub: &str,
    files: &[ModelFile],
    folder: &Path,
    mut progress: impl FnMut(u64, u64),
) -> Result<(), Error> {
    let total = files.iter().map(|file| file.bytes).sum();
    let mut done = 0;
    progress(done, total);
    for file in files {
        let path = file.path(folder);
        // Checked before locking, so that a complete folder may be read-only.
        if !is_sound(file, &path).await {
            let _lock = lock(folder).await.map_err(Error::file(folder))?;
            // Whoever held the lock may have fetched it meanwhile.
            if !is_sound(file, &path).await {
                install(hub, file, &path, |bytes| progress(done + bytes, total)).await?;
            }
        }
        done += file.bytes;
        progress(done, total);
    }
    Ok(())
}

/// Keeps other pulls out of the folder until it is dropped.
async fn lock(folder: &Path) -> io::Result<std::fs::File> {
    fs::create_dir_all(folder).await?;
    let lock = File::create(folder.join(".lock")).await?.into_std().await;
    loop {
        match lock.try_lock() {
            Ok(()) => return Ok(lock),
            Err(TryLockError::WouldBlock) => tokio::time::sleep(LOCK_POLL).await,
            Err(TryLockError::Error(cause)) => return Err(cause),
        }
    }
}

async fn is_sound(file: &ModelFile, path: &Path) -> bool {
    checksum(path).await.is_ok_and(|found| found == file.sha256)
}

async fn checksum(path: &Path) -> io::Result<String> {
    let mut file = File::open(path).await?;
    let mut digest = Context::new(&SHA256);
    let mut buffer = vec![0; 1 << 20];
    while let read @ 1.. = file.read(&mut buffer).await? {
        digest.update(&buffer[..read]);
    }
    Ok(digest.finish().as_ref().iter().map(|byte| format!("{byte:02x}")).collect())
}

async fn install(hub: &str, file: &ModelFile, path: &Path, progress: impl FnMut(u64)) -> Result<(), Error> {
    let partial = path.with_added_extension("part");
    if let Err(error) = download(file.url(hub), file, &partial, progress).await {
        // It may never have been made, and one left behind is overwritten by the next pull.
        fs::remove_file(&partial).await.ok();
        return Err(error);
    }
    fs::rename(&partial, path).await.map_err(Error::file(path))
}

async fn download(url: String, file: &ModelFile, path: &Path, mut progress: impl FnMut(u64)) -> Result<(), Error> {
    let mut response = client()?.get(&url).send().await?.error_for_status()?;
    let mut output = create(path).await.map_err(Error::file(path))?;
    let mut received = 0;
    while let Some(chunk) = response.chunk().await? {
        received += chunk.len() as u64;
        if received > file.bytes {
            return Err(Error::Checksum { url });
        }
        output.write_all(&chunk).await.map_err(Error::file(path))?;
        progress(received);
    }
    output.flush().await.map_err(Error::file(path))?;
    output.sync_all().await.map_err(Error::file(path))?;
    if is_sound(file, path).await { Ok(()) } else { Err(Error::Checksum { url }) }
}

async fn create(path: &Path) -> io::Result<File> {
    if let Some(parent) = path.parent() {
        fs::create_dir_all(parent).await?;
    }
    File::create(path).await
}

fn client() -> reqwest::Result<Client> {
    // This fails only when the process has a provider already, which will do as well.
    #[allow(deprecated, reason = "ring lacks post-quantum key exchange, and these files are public and checksummed")]
    rustls::crypto::ring::default_provider().install_default().ok();
    Client::builder().connect_timeout(CONNECT_TIMEOUT).read_timeout(STALL_TIMEOUT).build()
}
