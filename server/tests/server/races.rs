use std::collections::BTreeSet;

use futures::future::join_all;

use crate::site::{PASSWORD, Site};

crate::on_both!(
    twenty_submissions_of_one_attempt_count_once,
    twenty_submissions_of_one_daily_count_once,
    twenty_draws_deal_one_passage,
    different_answers_at_once_all_count,
    one_name_goes_to_one_person,
);

/// Half go to a second process, and half of each are a different answer.
async fn submit_twenty_times(site: &Site, token: &str, attempt: &str) {
    let replica = site.replica();
    let senders = [site.bearer(token), replica.bearer(token)];
    let claims: [&[_]; 2] = [&[], &[("claim", "give_up")]];
    let replies = join_all((0..20).map(|turn| senders[turn % 2].answer(attempt, claims[turn / 2 % 2]))).await;
    assert!(replies.iter().all(|reply| *reply == replies[0] && reply.0 == 200), "{replies:?}");
    assert_eq!([senders[0].me("answered").await, site.number("SELECT COUNT(*) FROM ledger").await], [1, 1]);
    site.assert_totals_equal_ledgers().await;
}

async fn twenty_submissions_of_one_attempt_count_once(site: Site) {
    let learner = site.guest().await;
    submit_twenty_times(&site, &learner.token, &learner.next("history", "beginner").await).await;
}

async fn twenty_submissions_of_one_daily_count_once(site: Site) {
    let learner = site.guest().await;
    let rounds = join_all((0..20).map(|_| learner.ok("catch/daily", &[("date", "2027-01-01")]))).await;
    assert!(rounds.iter().all(|round| *round == rounds[0]));
    submit_twenty_times(&site, &learner.token, "daily-2027-01-01").await;
}

async fn twenty_draws_deal_one_passage(site: Site) {
    let learner = site.guest().await;
    let attempts: BTreeSet<_> =
        join_all((0..20).map(|_| learner.next("maths", "beginner"))).await.into_iter().collect();
    assert_eq!((attempts.len(), site.number("SELECT COUNT(*) FROM attempts").await), (1, 1));
}

async fn different_answers_at_once_all_count(site: Site) {
    let learner = site.guest().await;
    join_all(["maths", "science", "history", "code", "writing"].map(|subject| learner.win(subject))).await;
    assert_eq!([learner.me("points").await, learner.me("run").await], [5 * 33, 5]);
    site.assert_totals_equal_ledgers().await;
}

async fn one_name_goes_to_one_person(site: Site) {
    let stranger = site.stranger();
    let register =
        async |name| stranger.call("account/register", &[("username", name), ("password", PASSWORD)]).await.0;
    let mut statuses = join_all(["sam", "Sam", "SAM", "ｓａｍ"].map(register)).await;
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 409, 409, 409]);
}
