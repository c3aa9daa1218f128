//! A teacher with a class, and the things that tests do in one.

use material::Challenge;
use serde_json::Value;

use crate::site::{Actor, Fields, Site};

pub struct School<'a> {
    pub site: &'a Site,
    pub teacher: Actor<'a>,
    pub class: String,
    pub code: String,
}

/// A set that has been given to the class.
pub struct Set {
    pub id: String,
    /// What a pupil opens each challenge by.
    pub attempts: Vec<String>,
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text")).to_owned()
}

/// One field of each item in a list.
pub fn column(list: &Value, field: &str) -> Vec<Value> {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

impl<'a> School<'a> {
    pub async fn open(site: &'a Site) -> Self {
        Self::taught_by(site, "teacher", &[]).await
    }

    /// A later teacher is invited by the operator.
    pub async fn taught_by(site: &'a Site, username: &str, plan: Fields<'_>) -> Self {
        let teacher = site.account(username).await;
        if teacher.call("teacher/start", &[]).await.0 != 200 {
            teacher.ok("teacher/start", &[("invitation", &site.command(&["invite"]).unwrap())]).await;
        }
        let class = text(&teacher.ok("class/create", &[&[("name", "8B Maths"), ("year", "8")], plan].concat()).await);
        let code = text(&teacher.ok("class/sharing", &[("class", &class)]).await["code"]);
        Self { site, teacher, class, code }
    }

    /// Calls an endpoint about the class, as its teacher.
    pub async fn ask(&self, endpoint: &str, fields: Fields<'_>) -> Value {
        self.teacher.ok(endpoint, &[&[("class", self.class.as_str())], fields].concat()).await
    }

    pub async fn save(&self, changes: Fields<'_>) {
        let usual = [("name", "8B Maths"), ("year", "8"), ("daily", "off"), ("difficulty", "beginner")];
        let kept = usual.into_iter().filter(|(name, _)| changes.iter().all(|change| change.0 != *name));
        self.ask("class/save", &kept.chain(changes.iter().copied()).collect::<Vec<_>>()).await;
    }

    pub async fn pupil(&self, nickname: &str) -> Actor<'a> {
        let pupil = self.site.guest().await;
        pupil.ok("pupil/join", &[("code", &self.code), ("nickname", nickname)]).await;
        pupil
    }

    /// By nickname or by name.
    pub async fn seat(&self, called: &str) -> String {
        let seats = self.ask("seat/list", &[]).await["seats"].take();
        let seat = seats.as_array().unwrap().iter().find(|seat| seat["nickname"] == called || seat["name"] == called);
        text(&seat.unwrap()["id"])
    }

    /// History passages, each with a mistake.
    pub async fn set(&self, count: usize, terms: Fields<'_>) -> Set {
        let id = text(&self.ask("set/new", &[]).await);
        let (which, count) = (("assignment", id.as_str()), count.to_string());
        self.teacher
            .ok("set/draw", &[which, ("subject", "history"), ("difficulty", "beginner"), ("count", &count)])
            .await;
        let tasks = loop {
            let tasks = self.teacher.ok("set/contents", &[which]).await["tasks"].as_array().unwrap().clone();
            let Some(clean) = tasks.iter().find(|task| task[1]["key"].is_null()) else { break tasks };
            self.teacher.ok("set/discard", &[("task", &text(&clean[0])), ("redraw", "true")]).await;
        };
        self.teacher
            .ok("set/assign", &[&[which, ("title", "Homework"), ("due", "2999-01-01T09:00")], terms].concat())
            .await;
        Set { attempts: tasks.iter().map(|task| format!("task-{}", text(&task[0]))).collect(), id }
    }

    pub async fn results(&self, assignment: &str) -> Value {
        self.teacher.ok("results/get", &[("assignment", assignment)]).await
    }

    pub async fn gradebook(&self) -> Vec<String> {
        let file =
            self.teacher.get(&format!("/files/gradebook/{}", self.class)).send().await.unwrap().bytes().await.unwrap();
        let rows = str::from_utf8(&file).unwrap().strip_prefix('\u{feff}').unwrap();
        rows.split_terminator("\r\n").map(String::from).collect()
    }
}

/// Any line but the wrong one.
pub fn innocent_line(challenge: &Challenge) -> String {
    usize::from(challenge.key.as_ref().is_some_and(|key| key.line == 0)).to_string()
}
