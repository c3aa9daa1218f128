//! What a teacher sets, and what comes back.

use serde_json::{Value, json};

use crate::models::eventually;
use crate::school::{School, column, innocent_line, text};
use crate::site::Site;

crate::on_both!(
    the_map_and_the_gradebook_agree_with_what_pupils_did,
    held_work_shows_and_moves_nothing_until_it_is_released,
    a_hold_ends_when_the_work_falls_due_and_late_work_is_flagged,
    an_override_moves_the_points_and_can_be_undone,
    a_teacher_sees_nothing_of_the_global_daily_before_playing_it,
    a_teachers_ruling_reaches_only_their_class,
    deleting_a_class_leaves_pupils_their_answers,
    an_answer_on_one_replica_is_announced_on_another,
);

async fn the_map_and_the_gradebook_agree_with_what_pupils_did(site: Site) {
    let school = School::open(&site).await;
    let set = school.set(1, &[]).await;
    let (task, challenge) = (&set.attempts[0], site.challenge(&set.attempts[0]).await);
    let (planted, innocent) = (challenge.key.as_ref().unwrap().line, innocent_line(&challenge));
    let sharp = school.pupil("Zoë").await;
    sharp.answer(task, &[("explanation", "A reason to discuss")]).await;
    let astray = [
        ("line", innocent.as_str()),
        ("first_word", ""),
        ("last_word", ""),
        ("fix", ""),
        ("explanation", "A private reason"),
    ];
    school.pupil("=1+1").await.answer(task, &astray).await;
    school.pupil("Kim").await.answer(task, &[("claim", "none")]).await;
    school.pupil("Absent").await;
    sharp.win("maths").await;

    let results = school.results(&set.id).await;
    let picks = &results["map"]["shown"]["picks"];
    assert_eq!(
        [&picks["lines"][planted], &picks["lines"][innocent.parse::<usize>().unwrap()], &picks["no_mistake"]],
        [1, 1, 1]
    );
    assert_eq!(
        [&picks["correct"], &results["played"]],
        [&json!({ "count": 1, "of": 3 }), &json!({ "count": 3, "of": 4 })]
    );
    let header = "Name,Nickname,Average %,Homework (2999-01-01) %,Homework (2999-01-01) status";
    assert_eq!(
        school.gradebook().await,
        [header, ",'=1+1,0,0,Done", ",Absent,,,Not started", ",Kim,0,0,Done", ",Zoë,100,100,Done"]
    );
    let report = school.ask("progress/report", &[("period", "week")]).await;
    assert_eq!(report["figures"]["correct"], picks["correct"], "practice is no business of the teacher's");
    assert_eq!(school.ask("class/overview", &[]).await["fooled_by"][0]["weeks"][5], picks["correct"]);

    school
        .teacher
        .ok("results/project", &[("attempt", &text(&results["answers"][2]["attempt"])), ("shown", "true")])
        .await;
    let (_, projected) = school.teacher.page(&format!("/project/{}/1", set.id)).await;
    assert!(
        projected.contains("A reason to discuss")
            && !["Zoë", "Absent", "A private reason"].iter().any(|text| projected.contains(text))
    );
}

async fn held_work_shows_and_moves_nothing_until_it_is_released(site: Site) {
    let school = School::open(&site).await;
    let (set, pupil) = (school.set(1, &[("hold", "true")]).await, school.pupil("Sam").await);
    let (task, key) = (&set.attempts[0], site.challenge(&set.attempts[0]).await.key.unwrap());
    let everything = async || {
        let mut all = Vec::new();
        for (endpoint, field) in [
            ("progress/profile", "figures"),
            ("progress/profile", "ratings"),
            ("progress/profile", "achievements"),
            ("progress/profile", "streak"),
            ("account/me", "points"),
            ("account/me", "run"),
        ] {
            all.push(pupil.ok(endpoint, &[]).await[field].take());
        }
        all
    };
    let before = everything().await;
    assert_eq!(pupil.answer(task, &[]).await, (200, Value::Null));
    assert_eq!(pupil.answer(task, &[("claim", "none")]).await, (200, Value::Null));
    assert_eq!(everything().await, before);
    let stored = text(&pupil.ok("progress/history", &[]).await["attempts"][0]["attempt"]);
    for path in [format!("/catch/{task}"), format!("/catch/{stored}"), "/files/data".into(), "/me".into(), "/".into()] {
        let (status, page) = pupil.page(&path).await;
        assert!(status == 200 && !page.contains("correct_lines") && !page.contains(&key.explanation), "{path}");
    }
    assert_eq!(pupil.call("catch/report", &[("attempt", task)]).await.0, 409);
    assert_eq!(school.gradebook().await[1], ",Sam,100,100,Done", "the teacher sees the marks all along");

    for _ in 0..2 {
        school.teacher.ok("results/release", &[("assignment", &set.id)]).await;
    }
    assert_eq!(pupil.ok("catch/round", &[("attempt", task)]).await["reveal"]["points"], 33);
    assert_eq!([pupil.me("points").await, pupil.me("run").await, pupil.me("ranked_points").await], [33, 1, 0]);
    assert_eq!(pupil.ok("learner/today", &[]).await["streak"]["days"], 1);
    site.assert_totals_equal_ledgers().await;
}

async fn a_hold_ends_when_the_work_falls_due_and_late_work_is_flagged(site: Site) {
    let school = School::open(&site).await;
    let (set, early, late) =
        (school.set(1, &[("hold", "true")]).await, school.pupil("Early").await, school.pupil("Late").await);
    early.answer(&set.attempts[0], &[]).await;
    let due_in = async |seconds| {
        let due = (jiff::Timestamp::now() + jiff::SignedDuration::from_secs(seconds)).strftime("%FT%T").to_string();
        school.teacher.call("set/assign", &[("assignment", &set.id), ("title", "Soon"), ("due", &due)]).await.0
    };
    assert_eq!([due_in(-60).await, due_in(8).await], [422, 200]);
    eventually(async || (early.me("points").await == 33).then_some(())).await;
    assert_eq!(late.answer(&set.attempts[0], &[]).await.1["points"], 33);
    assert_eq!(school.gradebook().await[1..], [",Early,100,100,Done", ",Late,100,100,\"Done, late\""]);
}

async fn an_override_moves_the_points_and_can_be_undone(site: Site) {
    let school = School::open(&site).await;
    let (set, pupil) = (school.set(1, &[]).await, school.pupil("Sam").await);
    let first = pupil.answer(&set.attempts[0], &[("fix", "")]).await.1;
    let attempt = text(&school.results(&set.id).await["answers"][0]["attempt"]);
    let give = async |fix| {
        school
            .teacher
            .call("results/override", &[("attempt", &attempt), ("location", "1"), ("diagnosis", "1"), ("fix", fix)])
            .await
            .0
    };
    assert_eq!([give("7").await, give("NaN").await, give("1").await, give("1").await], [422, 422, 200, 200]);
    let reveal = async || pupil.ok("catch/round", &[("attempt", &set.attempts[0])]).await["reveal"].take();
    let revised = reveal().await;
    assert_eq!(
        [&revised["overridden"], &revised["rating"]["to"], &json!(pupil.me("points").await)],
        [&json!(true), &json!(1208), &json!(33)]
    );

    school.teacher.ok("results/restore", &[("attempt", &attempt)]).await;
    assert_eq!(reveal().await, first);
    assert_eq!(site.number("SELECT rating FROM ratings").await, first["rating"]["to"]);
    site.assert_totals_equal_ledgers().await;
}

async fn a_teacher_sees_nothing_of_the_global_daily_before_playing_it(site: Site) {
    let early = site.guest().await;
    let daily = text(&early.ok("catch/daily", &[]).await["attempt"]);
    early.answer(&daily, &[]).await;
    let earned = early.me("points").await;

    let school = School::taught_by(&site, "teacher", &[("daily", "global")]).await;
    early.ok("pupil/join", &[("code", &school.code), ("nickname", "Early")]).await;
    let pupil = school.pupil("Sam").await;
    let round = pupil.ok("catch/daily", &[]).await;
    assert_eq!(round["class"]["class_name"], "8B Maths");
    pupil.answer(&daily, &[("claim", "give_up")]).await;

    let assignment = text(&school.ask("class/overview", &[]).await["assignments"][0]["id"]);
    let hidden = school.results(&assignment).await;
    assert_eq!(
        [&hidden["map"], &hidden["answers"], &hidden["played"]["count"]],
        [&json!({ "play_first": daily }), &json!([]), &json!(1)]
    );
    assert_eq!(school.teacher.call("set/contents", &[("assignment", &assignment)]).await.0, 409);
    assert_eq!(school.teacher.call("daily/aftermath", &[("attempt", &daily)]).await.0, 409);
    assert_eq!(school.ask("class/overview", &[]).await["fooled_by"], json!([]));
    assert_eq!(school.ask("progress/report", &[("period", "all")]).await["figures"]["by_type"], json!([]));

    for _ in 0..2 {
        early.ok("pupil/hand-in", &[("attempt", &text(&round["attempt"]))]).await;
    }
    school.teacher.answer(&daily, &[]).await;
    assert_eq!(column(&school.results(&assignment).await["answers"], "pupil"), ["Early", "Sam"]);
    assert_eq!(early.me("points").await, earned, "handing in earns nothing more");
    let others = early.ok("daily/aftermath", &[("attempt", &daily)]).await;
    assert_eq!(others["picks"]["correct"], json!({ "count": 2, "of": 3 }));
}

#[tokio::test]
async fn a_class_daily_is_the_same_for_the_class_and_keeps_to_its_topics() {
    let site = Site::sqlite();
    let school = School::open(&site).await;
    school.save(&[("daily", "own"), ("subjects[]", "history"), ("topics[]", "medieval")]).await;
    let mut rounds = Vec::new();
    for pupil in [school.pupil("Sam").await, school.pupil("Kim").await] {
        let work = pupil.ok("learner/today", &[]).await["desks"][0]["work"].take();
        assert_eq!(column(&work, "title"), ["History daily"]);
        let attempt = text(&work[0]["tasks"][0]["attempt"]);
        rounds.push(pupil.ok("catch/round", &[("attempt", &attempt)]).await);
        pupil.answer(&attempt, &[("claim", "give_up")]).await;
        assert_eq!(pupil.ok("learner/today", &[]).await["streak"]["days"], 1, "finishing a daily counts");
    }
    assert_eq!((&rounds[0], &rounds[0]["topic"]["id"]), (&rounds[1], &json!("medieval")));
}

#[tokio::test]
async fn a_draft_is_private_holds_ten_and_is_fixed_once_set() {
    let site = Site::sqlite();
    let school = School::open(&site).await;
    let (draft, pupil) = (text(&school.ask("set/new", &[]).await), school.pupil("Sam").await);
    let which = ("assignment", draft.as_str());
    let draw = async |count| {
        school
            .teacher
            .call("set/draw", &[which, ("subject", "maths"), ("difficulty", "advanced"), ("count", count)])
            .await
            .0
    };
    let assign = async || school.teacher.call("set/assign", &[which, ("title", "Ten"), ("due", "2999-01-01")]).await.0;
    assert_eq!([assign().await, draw("11").await, draw("9").await, draw("2").await], [409, 413, 200, 413]);
    let task = text(&school.teacher.ok("set/contents", &[which]).await["tasks"][0][0]);
    let open = async || pupil.call("catch/round", &[("attempt", &format!("task-{task}"))]).await.0;
    assert_eq!([open().await, assign().await, open().await, draw("1").await], [404, 200, 200, 409]);
    assert_eq!(school.teacher.call("set/discard", &[("task", &task)]).await.0, 409);

    let sheet = async |name| school.teacher.page(&format!("/set/{draft}/print/{name}")).await.1;
    assert!(!sheet("worksheet").await.contains("<ins") && sheet("answers").await.contains("<ins"));
}

async fn a_teachers_ruling_reaches_only_their_class(site: Site) {
    let schools = [School::open(&site).await, School::taught_by(&site, "other", &[]).await];
    let sets = [schools[0].set(1, &[]).await, schools[1].set(1, &[]).await];
    // As if both had been drawn the same passage.
    site.query("UPDATE challenges SET fingerprint = 'same' RETURNING id").await;
    let mut pupils = Vec::new();
    for (school, set) in schools.iter().zip(&sets) {
        let pupil = school.pupil("Sam").await;
        pupil.win("maths").await;
        pupil.answer(&set.attempts[0], &[("claim", "none")]).await;
        pupil.ok("catch/report", &[("attempt", &set.attempts[0]), ("reason", "Both dates are given in books")]).await;
        pupils.push(pupil);
    }
    assert_eq!(site.command(&["review"]).unwrap(), "");
    let case = schools[0].ask("class/cases", &[]).await[0].take();
    assert_eq!(case["reports"], json!([["Sam", "Both dates are given in books"]]));
    let (id, uphold) = (text(&case["id"]), ("uphold", "true"));
    assert_eq!(
        schools[1].teacher.call("class/rule", &[("class", &schools[1].class), ("case", &id), uphold]).await.0,
        404
    );
    schools[0].ask("class/rule", &[("case", &id), uphold]).await;

    assert_eq!([pupils[0].me("points").await, pupils[1].me("points").await], [33, 14]);
    assert_eq!([&schools[0].gradebook().await[1], &schools[1].gradebook().await[1]], [",Sam,,,Void", ",Sam,0,0,Done"]);
    assert_eq!(site.number("SELECT COUNT(*) FROM challenges WHERE void AND fingerprint = 'same'").await, 0);
    site.assert_totals_equal_ledgers().await;
}

async fn deleting_a_class_leaves_pupils_their_answers(site: Site) {
    let school = School::open(&site).await;
    let (set, pupil) = (school.set(2, &[("hold", "true")]).await, school.pupil("Sam").await);
    pupil.answer(&set.attempts[0], &[]).await;
    school.teacher.ok("account/delete", &[("password", crate::site::PASSWORD)]).await;
    eventually(async || (pupil.me("points").await == 33).then_some(())).await;
    assert_eq!(site.number("SELECT (SELECT COUNT(*) FROM classes) + (SELECT COUNT(*) FROM seats)").await, 0);
    assert_eq!(site.number("SELECT COUNT(*) FROM challenges").await, 1);
}

async fn an_answer_on_one_replica_is_announced_on_another(site: Site) {
    let school = School::open(&site).await;
    let (set, pupil) = (school.set(1, &[]).await, school.pupil("Sam").await);
    let replica = site.is_shared().then(|| site.replica());
    let mut events = school.teacher.get("/events").send().await.unwrap();
    assert!(str::from_utf8(&events.chunk().await.unwrap().unwrap()).unwrap().contains("data: changed"));
    replica.as_ref().unwrap_or(&site).bearer(&pupil.token).answer(&set.attempts[0], &[]).await;
    assert!(str::from_utf8(&events.chunk().await.unwrap().unwrap()).unwrap().contains("data: changed"));
}

#[tokio::test]
async fn holding_a_daily_part_way_through_keeps_the_puzzle_and_holds_the_rest() {
    let site = Site::sqlite();
    let plan = [("daily", "own"), ("subjects[]", "history")];
    let school = School::taught_by(&site, "teacher", &plan).await;
    let pupil = school.pupil("Sam").await;
    let task = text(&pupil.ok("learner/today", &[]).await["desks"][0]["work"][0]["tasks"][0]["attempt"]);
    school.save(&[plan[0], plan[1], ("hold", "true")]).await;
    assert_eq!(pupil.answer(&task, &[]).await, (200, Value::Null));

    let prompt = site.challenge(&task).await.prompt;
    let topic: String = prompt.chars().take(80).collect();
    let (_, dealt) =
        pupil.call("catch/next", &[("subject", "history"), ("difficulty", "beginner"), ("topic", &topic)]).await;
    assert_ne!(dealt["prompt"], prompt, "practice must not deal a passage whose key is held");
}
