//! A running server with a database of its own, and the people who call it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;

use material::Challenge;
use reqwest::{Client, RequestBuilder};
use serde_json::Value;
use sqlx::{AssertSqlSafe, Connection, PgConnection, SqliteConnection};
use tempfile::TempDir;

pub const PASSWORD: &str = "three random words";

pub fn errata() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_errata"));
    // Without the local examiner, whatever this machine has, unless a test asks for it.
    command.env_clear().env("ERRATA_MODEL_DIR", "/nonexistent");
    command
}

pub struct Site {
    pub url: String,
    database: String,
    settings: Vec<(String, String)>,
    process: Child,
    client: Client,
    folder: Arc<TempDir>,
}

impl Site {
    pub fn sqlite() -> Self {
        Self::sqlite_with(&[])
    }

    pub fn sqlite_with(settings: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        Self::start(format!("sqlite:{}/errata.db", folder.path().display()), Arc::new(folder), settings)
    }

    pub async fn postgres() -> Self {
        let server = std::env::var("ERRATA_TEST_POSTGRES").expect("run this through scripts/with-postgres.sh");
        let name = format!("test_{}", rand::random::<u64>());
        let mut conn = PgConnection::connect(&server).await.unwrap();
        sqlx::query(AssertSqlSafe(format!("CREATE DATABASE {name}"))).execute(&mut conn).await.unwrap();
        Self::start(format!("{server}&dbname={name}"), Arc::new(TempDir::new().unwrap()), &[])
    }

    /// Whether replicas hear of each other's changes.
    pub fn is_shared(&self) -> bool {
        !self.database.starts_with("sqlite")
    }

    /// Another process on the same database.
    pub fn replica(&self) -> Self {
        self.replica_with(&[])
    }

    pub fn replica_with(&self, settings: Fields) -> Self {
        Self::start(self.database.clone(), Arc::clone(&self.folder), settings)
    }

    /// Runs a command with this site's settings. Both results are its standard output.
    pub fn command(&self, arguments: &[&str]) -> Result<String, String> {
        let mut command = errata();
        let output =
            command.args(arguments).env("DATABASE_URL", &self.database).envs(self.settings.clone()).output().unwrap();
        let printed = String::from_utf8(output.stdout).unwrap();
        if output.status.success() { Ok(printed) } else { Err(printed) }
    }

    /// `errata demo`, with settings that name this site's database.
    pub fn demo(&self) -> Self {
        let folder = self.folder.path().to_str().unwrap();
        Self::run("demo", self.database.clone(), Arc::clone(&self.folder), &[("TMPDIR", folder)])
    }

    fn start(database: String, folder: Arc<TempDir>, settings: Fields) -> Self {
        Self::run("serve", database, folder, settings)
    }

    fn run(subcommand: &str, database: String, folder: Arc<TempDir>, settings: Fields) -> Self {
        let mut command = errata();
        command
            .arg(subcommand)
            .env("ERRATA_ADDR", "127.0.0.1:0")
            .env("DATABASE_URL", &database)
            .envs(settings.iter().copied());
        let mut process = command.stderr(Stdio::piped()).spawn().unwrap();
        let mut log = BufReader::new(process.stderr.take().unwrap()).lines().map_while(Result::ok);
        let greeting = log.next().unwrap();
        std::thread::spawn(|| log.for_each(|line| eprintln!("{line}")));
        let url = greeting.strip_prefix("Errata is at ").expect(&greeting).to_owned();
        let settings = settings.iter().map(|&(name, value)| (name.into(), value.into())).collect();
        let client = examiner::client_builder().no_proxy().redirect(reqwest::redirect::Policy::none()).build().unwrap();
        Self { url, database, settings, process, client, folder }
    }

    /// The one text value that a query gives.
    pub async fn query(&self, sql: &str) -> String {
        let sql = AssertSqlSafe(sql.to_owned());
        if self.database.starts_with("sqlite") {
            sqlx::query_scalar(sql)
                .fetch_one(&mut SqliteConnection::connect(&self.database).await.unwrap())
                .await
                .unwrap()
        } else {
            sqlx::query_scalar(sql).fetch_one(&mut PgConnection::connect(&self.database).await.unwrap()).await.unwrap()
        }
    }

    pub async fn number(&self, sql: &str) -> i64 {
        self.query(&format!("SELECT CAST(({sql}) AS TEXT)")).await.parse().unwrap()
    }

    pub async fn assert_totals_equal_ledgers(&self) {
        let unequal = "SELECT COUNT(*) FROM learners
                       WHERE points <> (SELECT COALESCE(SUM(change), 0) FROM ledger WHERE learner_id = learners.id)";
        assert_eq!(self.number(unequal).await, 0);
    }

    pub async fn challenge(&self, attempt: &str) -> Challenge {
        let duel =
            format!("SELECT challenge_id FROM duel_passages WHERE 'duel-' || duel_id || '-' || position = '{attempt}'");
        let of = |table, id: &str| format!("(SELECT challenge_id FROM {table} WHERE id = '{id}')");
        let ids = format!(
            "'{attempt}', {}, {}, ({duel})",
            of("attempts", attempt),
            of("tasks", attempt.trim_start_matches("task-"))
        );
        serde_json::from_str(&self.query(&format!("SELECT body FROM challenges WHERE id IN ({ids})")).await).unwrap()
    }

    pub fn stranger(&self) -> Actor<'_> {
        self.bearer("")
    }

    pub fn bearer(&self, token: &str) -> Actor<'_> {
        Actor { site: self, token: token.to_owned(), client: self.client.clone() }
    }

    pub async fn guest(&self) -> Actor<'_> {
        let page = self.stranger().get("/guide").send().await.unwrap();
        self.bearer(cookie::Cookie::parse(page.headers()["set-cookie"].to_str().unwrap()).unwrap().value())
    }

    pub async fn account(&self, username: &str) -> Actor<'_> {
        self.stranger().signed_in("register", &[("username", username), ("password", PASSWORD)]).await
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

pub struct Actor<'a> {
    site: &'a Site,
    pub token: String,
    client: Client,
}

pub type Fields<'a> = &'a [(&'a str, &'a str)];

impl<'a> Actor<'a> {
    fn with_token(&self, request: RequestBuilder) -> RequestBuilder {
        if self.token.is_empty() { request } else { request.bearer_auth(&self.token) }
    }

    pub fn get(&self, path: &str) -> RequestBuilder {
        self.with_token(self.client.get(format!("{}{path}", self.site.url)))
    }

    pub fn post(&self, path: &str) -> RequestBuilder {
        self.with_token(self.client.post(format!("{}{path}", self.site.url)))
    }

    pub async fn page(&self, path: &str) -> (u16, String) {
        let response = self.get(path).send().await.unwrap();
        (response.status().as_u16(), response.text().await.unwrap())
    }

    pub async fn call(&self, endpoint: &str, fields: Fields<'_>) -> (u16, Value) {
        let response = self.post(&format!("/api/{endpoint}")).form(fields).send().await.unwrap();
        (response.status().as_u16(), response.json().await.unwrap())
    }

    pub async fn ok(&self, endpoint: &str, fields: Fields<'_>) -> Value {
        let (status, reply) = self.call(endpoint, fields).await;
        assert_eq!(status, 200, "{endpoint} {fields:?}: {reply}");
        reply
    }

    pub async fn signed_in(&self, endpoint: &str, fields: Fields<'_>) -> Actor<'a> {
        self.site.bearer(self.ok(&format!("account/{endpoint}"), fields).await["token"].as_str().unwrap())
    }

    pub async fn me(&self, field: &str) -> i64 {
        self.ok("account/me", &[]).await[field].as_i64().unwrap()
    }

    pub async fn next(&self, subject: &str, difficulty: &str) -> String {
        self.ok("catch/next", &[("subject", subject), ("difficulty", difficulty)]).await["attempt"]
            .as_str()
            .unwrap()
            .to_owned()
    }

    /// Plays until dealt a challenge that `wanted` likes, giving up on the rest.
    pub async fn dealt(&self, subject: &str, wanted: impl Fn(&Challenge) -> bool) -> (String, Challenge) {
        loop {
            let attempt = self.next(subject, "beginner").await;
            let challenge = self.site.challenge(&attempt).await;
            if wanted(&challenge) {
                return (attempt, challenge);
            }
            self.ok("catch/answer", &[("attempt", &attempt), ("claim", "give_up")]).await;
        }
    }

    pub async fn planted(&self, subject: &str) -> (String, Challenge) {
        self.dealt(subject, |challenge| challenge.key.is_some()).await
    }

    /// Sends the perfect answer, with `changes` made to it.
    pub async fn answer(&self, attempt: &str, changes: Fields<'_>) -> (u16, Value) {
        let mut fields = vec![("attempt", attempt.to_owned()), ("claim", "none".into())];
        if let Some(key) = self.site.challenge(attempt).await.key {
            fields[1].1 = "mistake".into();
            fields.extend([
                ("line", key.line.to_string()),
                ("error_type", key.error_type.to_string()),
                ("fix", key.fix),
            ]);
            fields.extend(
                key.words
                    .into_iter()
                    .flat_map(|words| [("first_word", words.first.to_string()), ("last_word", words.last.to_string())]),
            );
        }
        let kept = fields
            .iter()
            .map(|(name, value)| (*name, value.as_str()))
            .filter(|(name, _)| changes.iter().all(|change| change.0 != *name));
        self.call("catch/answer", &kept.chain(changes.iter().copied()).collect::<Vec<_>>()).await
    }

    pub async fn win(&self, subject: &str) -> Value {
        let (status, reveal) = self.answer(&self.next(subject, "beginner").await, &[]).await;
        assert_eq!((status, reveal["overall"].as_f64()), (200, Some(1.0)), "{reveal}");
        reveal
    }
}
