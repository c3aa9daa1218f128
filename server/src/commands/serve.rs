use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, Result};
use forge::Forge;
use service::{Database, Db, Service};
use tokio::net::TcpListener;
use tokio::signal::unix::{SignalKind, signal};

use crate::settings::{self, Settings};
use crate::{content, http};

#[tokio::main]
pub async fn run() -> Result<()> {
    tracing_subscriber::fmt()
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal())
        .with_max_level(tracing::Level::WARN)
        .init();
    let settings = Settings::from_env()?;
    let (library, sandbox) = (content::configured()?, super::sandbox()?);
    // A program whose tests disagree with its key would mark learners wrongly.
    if let Some(folder) = settings::content_folder()? {
        super::check::verify(
            library.sources.iter().filter(|source| Path::new(&source.path).starts_with(&folder)),
            &sandbox,
        )
        .await?;
    }
    let db = Db::open(&settings.database).await.with_context(|| match &settings.database {
        Database::Sqlite(path) => format!("cannot open {}; check ERRATA_DATA_DIR or DATABASE_URL", path.display()),
        Database::Postgres(_) => "DATABASE_URL: cannot open the database".into(),
    })?;
    let service = Service::start(db, Forge::new(library), sandbox, settings.rate_limits).await?;
    let router = http::router(service, settings.public_url)?;

    let listener = TcpListener::bind(settings.address)
        .await
        .with_context(|| format!("ERRATA_ADDR: cannot listen on {}", settings.address))?;
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    let stop = async move {
        tokio::select! { _ = interrupt.recv() => {}, _ = terminate.recv() => {} }
    };
    eprintln!("Errata is at http://{}", listener.local_addr()?);
    Ok(axum::serve(listener, router).with_graceful_shutdown(stop).await?)
}
