//! Me, the report, the boards, and a learner's data.

use examiner::testing::Job;
use serde_json::{Value, json};

use crate::models::{eventually, with_model};
use crate::school::{School, column, text};
use crate::site::{PASSWORD, Site};

crate::on_both!(
    me_and_the_report_add_up_what_was_played,
    a_streak_spends_freezes_but_not_on_rest_days,
    boards_list_only_ranked_play_by_those_who_opted_in,
    a_learner_can_take_their_data_and_delete_it,
    history_pages_through_every_answer,
);

async fn me_and_the_report_add_up_what_was_played(site: Site) {
    let learner = site.account("Ζωή").await;
    let (mut planted, mut clean) = (0, 0);
    while planted < 3 || clean < 1 {
        let attempt = learner.next("history", "beginner").await;
        let challenge = site.challenge(&attempt).await;
        if challenge.key.is_some() {
            planted += 1;
            learner.answer(&attempt, &[("fix", "")]).await;
        } else {
            clean += 1;
            learner
                .answer(&attempt, &[("claim", "mistake"), ("line", "0"), ("error_type", challenge.options[0].as_str())])
                .await;
        }
    }
    let profile = learner.ok("progress/profile", &[]).await;
    let figures = &profile["figures"];
    assert_eq!(
        [&figures["caught"], &figures["false_alarms"]],
        [&json!({ "count": planted, "of": planted }), &json!({ "count": clean, "of": clean })]
    );
    assert_eq!(
        (column(&figures["marks"], "percent"), &figures["costliest"]),
        ([100, 100, 0].map(Value::from).into(), &json!("fix"))
    );
    assert_eq!(profile["activity"]["answers"][139], planted + clean);
    assert_eq!(profile["points"]["totals"].as_array().unwrap().last().unwrap(), &profile["me"]["points"]);
    assert_eq!((&profile["achievements"][0], &profile["streak"]["days"]), (&json!("first_catch"), &json!(1)));
    assert_eq!(site.number("SELECT COUNT(*) FROM achievements WHERE achievement LIKE '%first_catch%'").await, 1);

    site.query("UPDATE attempts SET local_date = '2020-01-01' WHERE error_type = 'clean' RETURNING id").await;
    let answers =
        async |period| learner.ok("progress/report", &[("period", period)]).await["figures"]["correct"]["of"].take();
    assert_eq!(
        [answers("day").await, answers("month").await, answers("all").await],
        [planted, planted, planted + clean]
    );
    let pdf = learner.get("/files/report/all").send().await.unwrap();
    assert!(pdf.headers()["content-disposition"].to_str().unwrap().starts_with("attachment; filename*=UTF-8''%CE%96"));
    assert!(pdf.bytes().await.unwrap().starts_with(b"%PDF"));
}

#[tokio::test]
async fn advice_comes_from_rules_at_once_and_from_a_model_when_it_is_written() {
    let (site, model) = with_model(Site::sqlite(), &[]).await;
    let learner = site.account("a-private-name").await;
    for _ in 0..5 {
        learner.answer(&learner.next("maths", "beginner").await, &[("claim", "give_up")]).await;
    }
    let report = async || learner.ok("progress/report", &[("period", "week")]).await;
    let first = report().await;
    assert!(first["advice"]["by"].is_null() && first["advice"]["steps"][0].is_string());
    let later = eventually(async || Some(report().await).filter(|report| report["advice"]["by"] == "test-model")).await;
    assert_eq!(later["figures"], first["figures"]);
    let [call] = &model.calls()[..] else { panic!("the same figures are asked about once") };
    assert!(call.job() == Job::Advise && !call.body.to_string().contains("a-private-name"));
}

async fn a_streak_spends_freezes_but_not_on_rest_days(site: Site) {
    let learner = site.guest().await;
    learner.ok("catch/answer", &[("attempt", "daily-2027-01-01"), ("claim", "give_up")]).await;
    let streak = async || {
        let streak = learner.ok("learner/today", &[]).await["streak"].take();
        [&streak["days"], &streak["freezes"]].map(|number| number.as_i64().unwrap())
    };
    let played = async |days_ago: i64| {
        let date =
            jiff::tz::TimeZone::UTC.to_datetime(jiff::Timestamp::now()).date() - jiff::Span::new().days(days_ago);
        site.query(&format!("UPDATE days SET date = '{date}' RETURNING date")).await;
    };
    assert_eq!(streak().await, [1, 2]);
    played(2).await;
    assert_eq!(streak().await, [1, 1]);
    played(8).await;
    assert_eq!(streak().await[0], 0);

    let days = ["0", "1", "2", "3", "4", "5", "6"].map(|day| ("rest_days[]", day));
    assert_eq!(learner.call("learner/rest-days", &days).await.0, 422);
    learner.ok("learner/rest-days", &days[..4]).await;
    assert_eq!(streak().await[0], 0, "Friday to Sunday were missed");
    learner.ok("pupil/join", &[("code", &School::open(&site).await.code)]).await;
    assert_eq!(streak().await, [1, 1], "a pupil has the weekend too");
}

async fn boards_list_only_ranked_play_by_those_who_opted_in(site: Site) {
    let school = School::open(&site).await;
    let (set, ada, private) = (school.set(1, &[]).await, site.account("Ada").await, site.account("private").await);
    ada.ok("pupil/join", &[("code", &school.code), ("nickname", "Seat")]).await;
    ada.answer(&set.attempts[0], &[]).await;
    ada.ok("catch/daily", &[("date", "2027-01-01")]).await;
    ada.answer("daily-2027-01-01", &[]).await;
    for learner in [&ada, &private] {
        learner.win("maths").await;
    }
    assert_eq!(site.guest().await.call("learner/public", &[("public", "true")]).await.0, 401);
    ada.ok("learner/public", &[("public", "true")]).await;

    let boards = site.stranger().ok("progress/boards", &[]).await;
    let only = |score| json!([{ "rank": 1, "username": "Ada", "score": score }]);
    assert_eq!([&boards["points"], &boards["runs"]], [&only(33), &only(1)]);
    let player = async |name| site.stranger().call("progress/player", &[("username", name)]).await;
    assert_eq!(
        player("ADA").await.1,
        json!({ "username": "Ada", "ranked_points": 33, "longest_run": 1, "correct": { "count": 1, "of": 1 } })
    );
    assert_eq!(player("private").await, player("nobody").await);
    ada.ok("learner/public", &[("public", "false")]).await;
    assert_eq!(player("ada").await.0, 404);
}

async fn a_learner_can_take_their_data_and_delete_it(site: Site) {
    let school = School::open(&site).await;
    let (set, ada) = (school.set(1, &[]).await, site.account("ada").await);
    ada.ok("pupil/join", &[("code", &school.code), ("nickname", "Countess")]).await;
    for attempt in [&set.attempts[0], &ada.planted("maths").await.0] {
        ada.answer(attempt, &[("explanation", "In my own words")]).await;
        ada.ok("catch/report", &[("attempt", attempt), ("reason", "In my own words")]).await;
    }
    let (_, data) = ada.page("/files/data").await;
    assert_eq!(
        serde_json::from_str::<Value>(&data).unwrap()["attempts"].as_array().unwrap().len() as i64,
        ada.me("answered").await
    );
    assert!(data.contains("In my own words") && data.contains("Countess") && !data.contains("argon2"));

    assert_eq!(ada.call("account/delete", &[("password", "a wrong guess")]).await.0, 401);
    ada.ok("account/delete", &[("password", PASSWORD)]).await;
    assert_eq!(ada.call("account/me", &[]).await.0, 401);
    for table in ["attempts", "reports", "ledger", "ratings", "days", "achievements", "holders"] {
        assert_eq!(site.number(&format!("SELECT COUNT(*) FROM {table}")).await, 0, "{table}");
    }
    assert_eq!(school.gradebook().await[1..], [",Deleted pupil,,,Not started"]);
    assert_eq!(site.account("ada").await.me("answered").await, 0);
}

async fn history_pages_through_every_answer(site: Site) {
    let (learner, mut played) = (site.guest().await, Vec::new());
    for _ in 0..53 {
        played.insert(0, learner.next("maths", "beginner").await);
        learner.ok("catch/answer", &[("attempt", &played[0]), ("claim", "none")]).await;
    }
    let first = learner.ok("progress/history", &[]).await;
    let second = learner.ok("progress/history", &[("after", &text(&first["more_after"]))]).await;
    assert_eq!([column(&first["attempts"], "attempt"), column(&second["attempts"], "attempt")].concat(), played);
    assert_eq!(second["more_after"], Value::Null);
}
