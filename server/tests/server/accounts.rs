use crate::site::{PASSWORD, Site};

crate::on_both!(
    registering_keeps_the_guests_history_and_revokes_their_token,
    signing_in_merges_only_when_asked,
    a_daily_played_twice_scores_once_after_a_merge,
    tokens_are_revoked_by_a_new_password_or_by_signing_out_everywhere,
    a_recovery_code_works_once,
    an_unknown_name_is_refused_like_a_wrong_password_and_both_are_slowed,
);

const ADA: [(&str, &str); 2] = [("username", "ada"), ("password", PASSWORD)];
const ADA_MERGING: [(&str, &str); 3] = [ADA[0], ADA[1], ("merge", "true")];

async fn registering_keeps_the_guests_history_and_revokes_their_token(site: Site) {
    let guest = site.guest().await;
    guest.win("maths").await;
    let account = guest.signed_in("register", &ADA).await;
    assert_eq!(account.me("points").await, 33);
    assert_eq!(guest.call("account/me", &[]).await.0, 401);

    let second = account.signed_in("register", &[("username", "bea"), ADA[1]]).await;
    assert_eq!([account.me("points").await, second.me("points").await], [33, 0]);
    assert!(site.query("SELECT password_hash FROM learners WHERE username = 'ada'").await.starts_with("$argon2id$"));
}

async fn signing_in_merges_only_when_asked(site: Site) {
    let (account, guest) = (site.account("ada").await, site.guest().await);
    account.win("history").await;
    guest.win("history").await;
    guest.win("code").await;
    account.next("maths", "auto").await;
    let unanswered = guest.next("maths", "auto").await;

    assert_eq!(guest.signed_in("login", &ADA).await.me("points").await, 33);
    assert_eq!(guest.me("points").await, 66);
    let merged = guest.signed_in("login", &ADA_MERGING).await;
    assert_eq!([merged.me("points").await, merged.me("answered").await, merged.me("longest_run").await], [99, 3, 2]);
    assert_eq!(site.number("SELECT SUM(change) FROM ledger WHERE ranked").await, 33);
    assert_eq!(merged.answer(&unanswered, &[]).await.0, 200);
    assert_eq!(guest.call("account/me", &[]).await.0, 401);

    let other = site.account("bea").await;
    other.win("maths").await;
    other.signed_in("login", &ADA_MERGING).await;
    assert_eq!(other.me("points").await, 33, "an account is never merged away");
    site.assert_totals_equal_ledgers().await;
}

async fn a_daily_played_twice_scores_once_after_a_merge(site: Site) {
    let (account, guest) = (site.account("ada").await, site.guest().await);
    for learner in [&account, &guest] {
        learner.ok("catch/daily", &[("date", "2027-01-01")]).await;
        learner.answer("daily-2027-01-01", &[]).await;
    }
    assert_eq!(guest.signed_in("login", &ADA_MERGING).await.me("points").await, 33);
    site.assert_totals_equal_ledgers().await;
}

async fn tokens_are_revoked_by_a_new_password_or_by_signing_out_everywhere(site: Site) {
    let phone = site.account("ada").await;
    let tablet = site.stranger().signed_in("login", &ADA).await;
    assert_eq!(
        phone
            .call("account/password", &[("current_password", "a wrong guess"), ("password", "a new password")])
            .await
            .0,
        401
    );
    let renewed = phone.signed_in("password", &[("current_password", PASSWORD), ("password", "a new password")]).await;
    for old in [&phone, &tablet] {
        assert_eq!(old.call("account/me", &[]).await.0, 401);
    }
    assert_eq!(site.stranger().call("account/login", &ADA).await.0, 401);
    renewed.ok("account/logout", &[("everywhere", "true")]).await;
    assert_eq!(renewed.call("account/me", &[]).await.0, 401);
}

async fn a_recovery_code_works_once(site: Site) {
    let registered = site.stranger().ok("account/register", &ADA).await;
    let recover = [ADA[0], ("code", registered["recovery_code"].as_str().unwrap()), ("password", "a new password")];
    site.stranger().ok("account/recover", &recover).await;
    assert_eq!(site.stranger().call("account/recover", &recover).await.0, 401);
    assert_eq!(site.bearer(registered["token"].as_str().unwrap()).call("account/me", &[]).await.0, 401);
    site.stranger().ok("account/login", &[ADA[0], recover[2]]).await;
}

async fn an_unknown_name_is_refused_like_a_wrong_password_and_both_are_slowed(site: Site) {
    site.account("ada").await;
    let guess =
        async |name| site.stranger().call("account/login", &[("username", name), ("password", "a wrong guess")]).await;
    for tries in 0..=10 {
        let (known, unknown) = (guess("ada").await, guess("nobody").await);
        assert_eq!((known.0, &known), (if tries < 10 { 401 } else { 429 }, &unknown));
    }
    let at_once = futures::future::join_all((0..30).map(|_| guess("bea"))).await;
    assert_eq!(at_once.iter().filter(|reply| reply.0 == 401).count(), 10);
    let recover = [ADA[0], ("code", "a wrong code"), ADA[1]];
    assert_eq!(site.stranger().call("account/recover", &recover).await.0, 401, "recovery has its own count");
}

#[tokio::test]
async fn a_token_from_another_site_is_refused() {
    let (site, elsewhere) = (Site::sqlite(), Site::sqlite());
    assert_eq!(site.bearer(&elsewhere.guest().await.token).call("account/me", &[]).await.0, 401);
}

#[tokio::test]
async fn cookies_are_hidden_from_scripts_and_other_sites() {
    for (url, secure) in [("http://errata.example", false), ("https://errata.example", true)] {
        let site = Site::sqlite_with(&[("ERRATA_PUBLIC_URL", url)]);
        let response = site.stranger().post("/api/account/register").form(&ADA).send().await.unwrap();
        let cookies: Vec<_> =
            response.headers().get_all("set-cookie").iter().map(|cookie| cookie.to_str().unwrap()).collect();
        assert_eq!(cookies.len(), 2);
        for cookie in cookies {
            assert!(cookie.contains("HttpOnly; SameSite=Lax") && cookie.contains("Secure") == secure, "{cookie}");
        }
    }
}
