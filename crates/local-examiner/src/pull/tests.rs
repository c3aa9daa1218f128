use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::net::TcpListener;

use super::*;
use crate::files::Repository;

const FILE: ModelFile = ModelFile {
    repository: Repository { name: "maker/model", revision: "1234" },
    name: "weights",
    bytes: 5,
    sha256: "2cf24dba5fb0a30e26e83b2ac5b9e29e1b161e5c1fa7425e73043362938b9824",
};
const SOUND: &str = "200 OK\r\ncontent-length: 5\r\n\r\nhello";

/// A hub on loopback that always gives the same response, and a folder to pull into.
struct Hub {
    url: String,
    requests: Arc<AtomicUsize>,
    folder: TempDir,
}

impl Hub {
    async fn answering(response: &'static str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}/", listener.local_addr().unwrap());
        let requests = Arc::new(AtomicUsize::new(0));
        let counter = Arc::clone(&requests);
        tokio::spawn(async move {
            while let Ok((mut stream, _)) = listener.accept().await {
                let mut head = BufReader::new(&mut stream).lines();
                assert_eq!(head.next_line().await.unwrap().unwrap(), "GET /maker/model/resolve/1234/weights HTTP/1.1");
                while head.next_line().await.unwrap().is_some_and(|line| !line.is_empty()) {}
                counter.fetch_add(1, Ordering::SeqCst);
                stream.write_all(format!("HTTP/1.1 {response}").as_bytes()).await.unwrap();
            }
        });
        Self { url, requests, folder: TempDir::new().unwrap() }
    }

    async fn pull(&self) -> Result<Vec<(u64, u64)>, Error> {
        let mut reports = Vec::new();
        pull_from(&self.url, &[FILE], self.folder.path(), |done, total| reports.push((done, total))).await?;
        Ok(reports)
    }

    fn stored(&self) -> Vec<String> {
        let entries = FILE.path(self.folder.path()).parent().unwrap().read_dir().into_iter().flatten();
        entries.map(|entry| std::fs::read_to_string(entry.unwrap().path()).unwrap()).collect()
    }
}

async fn failure(response: &'static str) -> Error {
    let hub = Hub::answering(response).await;
    let error = hub.pull().await.unwrap_err();
    assert!(hub.stored().is_empty(), "something was left behind");
    error
}

#[tokio::test]
async fn fetches_a_file_and_reports_progress() {
    let hub = Hub::answering(SOUND).await;
    let reports = hub.pull().await.unwrap();
    assert_eq!(hub.stored(), ["hello"]);
    assert!(FILE.is_in(hub.folder.path()));
    assert!(reports.is_sorted());
    assert_eq!((reports.first(), reports.last()), (Some(&(0, 5)), Some(&(5, 5))));
}

#[tokio::test]
async fn fetches_once_however_many_pull() {
    let hub = Hub::answering(SOUND).await;
    tokio::try_join!(hub.pull(), hub.pull()).unwrap();
    assert_eq!(hub.pull().await.unwrap().last(), Some(&(5, 5)));
    assert_eq!(hub.requests.load(Ordering::SeqCst), 1);
}

#[tokio::test]
async fn replaces_a_damaged_file() {
    let hub = Hub::answering(SOUND).await;
    hub.pull().await.unwrap();
    std::fs::write(FILE.path(hub.folder.path()), "jello").unwrap();
    hub.pull().await.unwrap();
    assert_eq!(hub.stored(), ["hello"]);
}

#[tokio::test]
async fn refuses_a_bad_checksum() {
    assert!(matches!(failure("200 OK\r\ncontent-length: 5\r\n\r\njello").await, Error::Checksum { .. }));
}

#[tokio::test]
async fn refuses_more_than_it_expects() {
    assert!(matches!(failure("200 OK\r\n\r\nhello and more").await, Error::Checksum { .. }));
}

#[tokio::test]
async fn refuses_a_download_that_is_cut_off() {
    assert!(matches!(failure("200 OK\r\ncontent-length: 5\r\n\r\nhel").await, Error::Download(_)));
}

#[tokio::test]
async fn reports_a_missing_file() {
    let error = failure("404 Not Found\r\ncontent-length: 0\r\n\r\n").await;
    assert!(matches!(error, Error::Download(cause) if cause.status() == Some(reqwest::StatusCode::NOT_FOUND)));
}
