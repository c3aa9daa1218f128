//! Teachers, joining, and the register.

use futures::future::join_all;
use serde_json::{Value, json};

use crate::school::{School, column, text};
use crate::site::Site;

crate::on_both!(
    only_the_first_teacher_needs_no_invitation,
    forty_pupils_join_at_once_while_one_mistypes,
    a_seat_code_opens_the_seat_and_nothing_else,
    merged_seats_keep_all_work_and_the_first_answer,
    a_removed_pupil_is_out_until_readmitted,
);

async fn only_the_first_teacher_needs_no_invitation(site: Site) {
    assert_eq!(site.guest().await.call("teacher/start", &[]).await.0, 401);
    let hopefuls = [site.account("ada").await, site.account("bea").await, site.account("cem").await];
    let statuses: Vec<_> = join_all(hopefuls.iter().map(async |each| each.call("teacher/start", &[]).await.0)).await;
    assert_eq!(statuses.iter().filter(|&&status| status == 200).count(), 1, "{statuses:?}");

    let first = statuses.iter().position(|&status| status == 200).unwrap();
    let link = text(&hopefuls[first].ok("teacher/invite", &[]).await["url"]);
    let accept =
        async |step: usize| hopefuls[(first + step) % 3].call("teacher/start", &[("invitation", &link)]).await.0;
    assert_eq!([accept(1).await, accept(2).await], [200, 403]);

    let open = site.replica_with(&[("ERRATA_TEACHERS", "open")]);
    open.account("dee").await.ok("teacher/start", &[]).await;
}

async fn forty_pupils_join_at_once_while_one_mistypes(site: Site) {
    let school = School::open(&site).await;
    let clumsy = async {
        let pupil = site.guest().await;
        for _ in 0..10 {
            assert_eq!(pupil.call("pupil/door", &[("code", "222222")]).await.0, 404);
        }
        let as_typed = format!(" {}-{} ", &school.code[..3].to_lowercase(), &school.code[3..]);
        pupil.ok("pupil/join", &[("code", &as_typed), ("nickname", "Sam")]).await;
        pupil.ok("pupil/join", &[("code", &as_typed), ("nickname", "Someone else")]).await;
    };
    tokio::join!(clumsy, join_all((0..39).map(|_| school.pupil("Sam"))));
    let mut nicknames: Vec<_> =
        column(&school.ask("seat/list", &[]).await["seats"], "nickname").iter().map(text).collect();
    nicknames.dedup();
    assert_eq!((nicknames.len(), nicknames[0].as_str()), (40, "Sam"));
}

#[tokio::test]
async fn codes_cannot_be_guessed_at_speed_and_only_a_proxy_can_say_who_is_asking() {
    let site = Site::sqlite();
    let code = School::open(&site).await.code;
    let guess = async |site: &Site, code: &str, from: &str| {
        let request = site.stranger().post("/api/pupil/door").header("x-forwarded-for", from).form(&[("code", code)]);
        request.send().await.unwrap().status().as_u16()
    };
    let flood = async |site: &Site, real: &str| {
        let statuses =
            join_all((0..130).map(async |n| guess(site, &format!("ZZZ{n:03}"), &format!("10.0.0.{n}, {real}")).await))
                .await;
        statuses.iter().filter(|&&status| status == 404).count()
    };
    assert_eq!((flood(&site, "203.0.113.1").await, guess(&site, &code, "203.0.113.2").await), (100, 429));

    let proxied = site.replica_with(&[("ERRATA_TRUSTED_PROXIES", "127.0.0.0/8, ::1")]);
    assert_eq!(flood(&proxied, "203.0.113.1").await, 100);
    assert_eq!([guess(&proxied, &code, "203.0.113.1").await, guess(&proxied, &code, "203.0.113.2").await], [429, 200]);
}

#[tokio::test]
async fn a_locked_class_and_an_old_code_let_nobody_new_in() {
    let site = Site::sqlite();
    let school = School::open(&site).await;
    let (seated, late) = (school.pupil("Zoë").await, site.guest().await);
    let code = [("code", school.code.as_str())];
    assert_eq!(late.call("pupil/join", &[code[0], ("nickname", "fuck")]).await.0, 422);
    school.ask("class/lock", &[("locked", "true")]).await;
    assert_eq!(late.call("pupil/join", &code).await.0, 403);
    assert_eq!(seated.ok("pupil/door", &code).await["entry"], json!({ "seated": "Zoë" }));
    school.ask("class/lock", &[("locked", "false")]).await;
    school.ask("class/new-code", &[]).await;
    assert_eq!(late.call("pupil/join", &code).await.0, 404);
    assert_eq!(seated.ok("pupil/desk", &[("class", &school.class)]).await["nickname"], "Zoë");
    assert_eq!(school.ask("class/sharing", &[]).await["link"]["reach"], "computer");
}

async fn a_seat_code_opens_the_seat_and_nothing_else(site: Site) {
    let (school, other) = (School::open(&site).await, School::taught_by(&site, "other", &[]).await);
    let (set, phone) = (school.set(2, &[]).await, school.pupil("Sam").await);
    phone.ok("pupil/join", &[("code", &other.code)]).await;
    let private = phone.next("maths", "beginner").await;
    phone.answer(&set.attempts[0], &[]).await;

    let code = text(&school.teacher.ok("seat/code", &[("seat", &school.seat("Sam").await)]).await["code"]);
    let laptop = site.guest().await;
    laptop.ok("pupil/join", &[("code", &code)]).await;
    assert_eq!(site.guest().await.call("pupil/join", &[("code", &code)]).await.0, 404, "it works once");

    let reveal = laptop.ok("catch/round", &[("attempt", &set.attempts[0])]).await["reveal"].take();
    assert_eq!([&reveal["overall"], &reveal["rating"]], [&json!(1.0), &Value::Null]);
    assert_eq!([laptop.me("points").await, laptop.me("answered").await], [0, 0]);
    assert_eq!(laptop.call("catch/round", &[("attempt", &private)]).await.0, 404);
    assert_eq!(laptop.call("pupil/desk", &[("class", &other.class)]).await.0, 404);

    let answers = [&phone, &laptop].into_iter().cycle().take(10).map(|device| device.answer(&set.attempts[1], &[]));
    assert!(join_all(answers).await.iter().all(|(status, _)| *status == 200));
    assert_eq!(site.number("SELECT COUNT(*) FROM attempts WHERE task_id IS NOT NULL").await, 2);
    site.assert_totals_equal_ledgers().await;
}

async fn merged_seats_keep_all_work_and_the_first_answer(site: Site) {
    let school = School::open(&site).await;
    let (set, first, second) = (school.set(2, &[]).await, school.pupil("Sam").await, school.pupil("sam").await);
    first.answer(&set.attempts[0], &[("claim", "give_up")]).await;
    for attempt in &set.attempts {
        second.answer(attempt, &[]).await;
    }
    let register = [("names", "Name\r\nSamuel Ørsted\r\nΔημήτρης Παππάς\r\n")];
    assert_eq!([school.ask("seat/register", &register).await, school.ask("seat/register", &register).await], [2, 0]);
    for (duplicate, kept) in [("sam 2", "Sam"), ("Sam", "Samuel Ørsted")] {
        school
            .teacher
            .ok("seat/merge", &[("seat", &school.seat(duplicate).await), ("into", &school.seat(kept).await)])
            .await;
    }
    assert_eq!(school.gradebook().await[1..], ["Samuel Ørsted,Sam,50,50,Done", "Δημήτρης Παππάς,,,,Not started"]);

    let seat = school.seat("Sam").await;
    school
        .teacher
        .ok("seat/edit", &[("seat", &seat), ("nickname", "Sammy"), ("name", "Samuel Ø"), ("extra_time", "25")])
        .await;
    let classmate = school.pupil("Kim").await;
    for (pupil, nickname, extra_time) in [(&first, "Sammy", 25), (&second, "Sammy", 25), (&classmate, "Kim", 0)] {
        let desk = pupil.ok("pupil/desk", &[("class", &school.class)]).await;
        assert_eq!([&desk["nickname"], &desk["extra_time"]], [&json!(nickname), &json!(extra_time)]);
        assert!(!desk.to_string().contains("Samuel"), "the register is private");
    }
}

async fn a_removed_pupil_is_out_until_readmitted(site: Site) {
    let school = School::open(&site).await;
    let (set, pupil) = (school.set(2, &[]).await, school.pupil("Sam").await);
    pupil.answer(&set.attempts[0], &[]).await;
    let seat = school.seat("Sam").await;
    let remove = async |removed| school.teacher.ok("seat/remove", &[("seat", &seat), ("removed", removed)]).await;

    remove("true").await;
    assert_eq!(pupil.answer(&set.attempts[1], &[]).await.0, 404);
    assert_eq!(pupil.call("pupil/join", &[("code", &school.code)]).await.0, 403);
    assert_eq!(school.results(&set.id).await["played"], json!({ "count": 0, "of": 0 }));
    remove("false").await;
    assert_eq!(school.gradebook().await[1], ",Sam,50,50,Answered 1 of 2");
}

#[tokio::test]
async fn a_whole_class_following_a_stale_link_locks_nobody_out() {
    let site = Site::sqlite();
    let school = School::open(&site).await;
    for _ in 0..110 {
        assert_eq!(site.stranger().call("pupil/door", &[("code", "222222")]).await.0, 404);
    }
    let (gone, lost) = (school.pupil("Gone").await, school.pupil("Sam").await);
    gone.ok("pupil/leave", &[("class", &school.class)]).await;
    assert_eq!(column(&school.ask("seat/list", &[]).await["seats"], "nickname"), ["Sam"]);
    school.teacher.ok("seat/code", &[("seat", &school.seat("Sam").await), ("evict", "true")]).await;
    assert_eq!(lost.call("pupil/desk", &[("class", &school.class)]).await.0, 404);
}
