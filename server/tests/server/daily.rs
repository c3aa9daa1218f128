use serde_json::Value;

use crate::site::Site;

crate::on_both!(everyone_gets_the_same_daily_and_one_scored_attempt, looking_writes_no_learner);

async fn everyone_gets_the_same_daily_and_one_scored_attempt(site: Site) {
    let (one, other) = (site.account("ada").await, site.guest().await);
    let date = [("date", "2027-01-03")];
    let round = one.ok("catch/daily", &date).await;
    assert_eq!(other.ok("catch/daily", &date).await, round);

    let attempt = round["attempt"].as_str().unwrap();
    let (_, first) = one.answer(attempt, &[]).await;
    assert_eq!(one.answer(attempt, &[("claim", "give_up")]).await.1, first);
    assert_eq!(one.ok("catch/daily", &date).await["reveal"], first);
    assert_eq!([one.me("points").await, one.me("answered").await], [33, 1]);
    assert_eq!(other.ok("catch/daily", &date).await["reveal"], Value::Null);
    assert_eq!(site.number("SELECT COUNT(*) FROM ledger WHERE ranked").await, 0);
}

async fn looking_writes_no_learner(site: Site) {
    for path in ["/", "/daily", "/daily/2027-01-01", "/practice", "/guide", "/me", "/sign-in"] {
        assert_eq!(site.stranger().page(path).await.0, 200, "{path}");
    }
    assert_eq!(site.number("SELECT COUNT(*) FROM learners").await, 0);
}

#[tokio::test]
async fn a_date_that_has_not_begun_has_no_daily() {
    let site = Site::sqlite();
    for date in ["2999-01-01", "2026-12-31", "2027-02-30", "tomorrow"] {
        assert_eq!(site.stranger().page(&format!("/daily/{date}")).await.0, 404, "{date}");
        assert_eq!(
            site.stranger().call("catch/answer", &[("attempt", &format!("daily-{date}")), ("claim", "none")]).await.0,
            404
        );
    }
}

#[tokio::test]
async fn today_is_the_date_where_the_learner_is() {
    let site = Site::sqlite();
    let today = async |zone: &str| {
        let request = site.stranger().post("/api/catch/daily").header("cookie", format!("errata_zone={zone}"));
        request.send().await.unwrap().json::<Value>().await.unwrap()["game"]["daily"]["number"].as_i64().unwrap()
    };
    // These two are always on different dates.
    assert!(today("Pacific/Pago_Pago").await < today("Pacific/Kiritimati").await);
}

#[tokio::test]
async fn a_link_unfurls_and_a_result_is_shared_without_spoiling_anything() {
    let site = Site::sqlite_with(&[("ERRATA_PUBLIC_URL", "https://errata.example")]);
    let learner = site.guest().await;
    let (_, page) = learner.page("/daily/2027-01-03").await;
    for tag in ["Errata Daily No. 3 · History\"", "https://errata.example/daily/2027-01-03/picture.png\""] {
        assert!(page.contains(&format!("<meta content=\"{tag} property=\"og:")), "{tag}");
    }
    let picture = async |date| learner.get(&format!("/daily/{date}/picture.png")).send().await.unwrap();
    assert!(picture("2027-01-03").await.bytes().await.unwrap().starts_with(b"\x89PNG"));
    assert_eq!(picture("2999-01-01").await.status(), 404);

    learner.answer("daily-2027-01-03", &[]).await;
    let shared = learner.ok("daily/aftermath", &[("attempt", "daily-2027-01-03")]).await;
    assert_eq!(
        shared["share"],
        "Errata No. 3 · History\n✅ It didn’t fool me\nhttps://errata.example/daily/2027-01-03"
    );
    let archive = learner.ok("daily/archive", &[("month", "2027-01")]).await;
    let played = archive["dailies"].as_array().unwrap().iter().filter(|daily| daily["played"] == true);
    assert_eq!(played.map(|daily| &daily["number"]).collect::<Vec<_>>(), [3]);
}
