//! Who marks a class's writing, and who pays.

use examiner::testing::{Behaviour, Job};
use serde_json::{Value, json};

use crate::models::{VOLCANOES, eventually, marked, with_model};
use crate::school::{School, text};
use crate::site::Site;

crate::on_both!(when_the_provider_fails_one_pupil_it_marks_none);

const BECAUSE: [(&str, &str); 1] = [("explanation", "Wrong because it is.")];

#[tokio::test]
async fn a_pupils_writing_reaches_a_provider_only_if_the_teacher_allows_it() {
    let (site, model) = with_model(Site::sqlite(), &[]).await;
    let school = School::open(&site).await;
    let (set, pupil) = (school.set(1, &[]).await, school.pupil("Sam").await);
    for attempt in [&set.attempts[0], &pupil.planted("history").await.0] {
        assert_eq!(pupil.answer(attempt, &BECAUSE).await.1["overall"], 1.0);
    }
    assert_eq!(pupil.call("catch/next", &[VOLCANOES[0], VOLCANOES[1], ("topic", "zxqv")]).await.0, 404);
    school.save(&[("use_provider", "true")]).await;
    assert_eq!(
        school.pupil("Kim").await.answer(&set.attempts[0], &BECAUSE).await.1["overall"],
        1.0,
        "one means for everyone"
    );
    assert_eq!(model.calls().len(), 0);

    let next = school.set(1, &[]).await;
    pupil.answer(&next.attempts[0], &BECAUSE).await;
    assert_eq!(
        marked(&pupil, &next.attempts[0]).await["opinions"]["explanation"]["given"]["by"]["provider"],
        "test-model"
    );
    assert!(model.calls().iter().all(|call| !call.body.to_string().contains("Sam\"")));
}

async fn when_the_provider_fails_one_pupil_it_marks_none(site: Site) {
    let (site, model) = with_model(site, &[]).await;
    let school = School::open(&site).await;
    school.save(&[("use_provider", "true")]).await;
    let (set, first, second) = (school.set(1, &[]).await, school.pupil("First").await, school.pupil("Second").await);
    let (task, junk) = (&set.attempts[0], [("explanation", "Zebras.")]);
    first.answer(task, &junk).await;
    assert_eq!(marked(&first, task).await["points"], 27);

    model.behave(Behaviour::Down);
    second.answer(task, &junk).await;
    assert_eq!(marked(&second, task).await["points"], 33);
    assert_eq!(
        [&marked(&first, task).await["points"], &school.results(&set.id).await["means"]],
        [&json!(33), &json!("code")]
    );
    eventually(async || (site.number("SELECT COUNT(*) FROM jobs").await == 0).then_some(())).await;
    site.assert_totals_equal_ledgers().await;
}

#[tokio::test]
async fn the_examiner_judges_a_fix_to_a_teachers_own_passage() {
    let (site, _model) = with_model(Site::sqlite(), &[]).await;
    let school = School::open(&site).await;
    school.save(&[("use_provider", "true")]).await;
    let set = text(&school.ask("set/new", &[]).await);
    let which = ("assignment", set.as_str());
    #[rustfmt::skip]
    school.teacher.ok("set/write", &[
        which, ("subject", "history"), ("difficulty", "beginner"), ("kind", "prose"),
        ("text", "Gutenberg worked in Mainz. His Bible\r\nwas printed in Latin."),
        ("edited[0]", "Gutenberg worked in Mainz."), ("edited[1]", "His Bible was printed in German."),
        ("error_type", "swapped-fact"), ("why", "It was the Vulgate."),
    ]).await;
    school.teacher.ok("set/assign", &[which, ("title", "Mine"), ("due", "2999-01-01")]).await;
    let task = format!("task-{}", text(&school.teacher.ok("set/contents", &[which]).await["tasks"][0][0]));
    for (fix, mark, is_examined) in [("latin", 1.0, false), ("because Roman", 1.0, true), ("French", 0.0, true)] {
        let pupil = school.pupil("Sam").await;
        assert_eq!(pupil.ok("catch/round", &[("attempt", &task)]).await["origin"], "teacher");
        pupil.answer(&task, &[("fix", fix)]).await;
        let reveal = marked(&pupil, &task).await;
        assert_eq!(
            (&reveal["marks"]["fix"], reveal["opinions"]["fix"] != Value::Null),
            (&json!(mark), is_examined),
            "{fix}"
        );
    }
}

#[tokio::test]
async fn a_teacher_types_a_topic_with_the_share_that_the_public_cannot_use() {
    let (site, model) = with_model(Site::sqlite(), &[("ERRATA_LLM_CLASS_SHARE", "100")]).await;
    assert_eq!((site.guest().await.call("catch/next", &VOLCANOES).await.0, model.calls().len()), (429, 0));
    let school = School::open(&site).await;
    let set = text(&school.ask("set/new", &[]).await);
    school.teacher.ok("set/draw", &[&VOLCANOES[..], &[("assignment", &set), ("count", "2")]].concat()).await;
    let tasks = school.teacher.ok("set/contents", &[("assignment", &set)]).await["tasks"].take();
    assert_eq!([&tasks[0][1]["origin"], &tasks[1][1]["origin"]], ["model"; 2]);
    assert_ne!(tasks[0][1]["correct_lines"], tasks[1][1]["correct_lines"]);
    assert_eq!(model.calls()[0].job(), Job::Write);
}
