use serde_json::json;

use crate::models::{VOLCANOES, with_model};
use crate::site::{Actor, Site};

crate::on_both!(
    upholding_gives_back_what_it_cost_and_rewards_the_first_reporter,
    three_established_accounts_withdraw_a_written_challenge,
);

const DAILY: &str = "daily-2027-01-01";

fn only_case(site: &Site) -> String {
    let queue = site.command(&["review"]).unwrap();
    assert_eq!(queue.matches("Case ").count(), 1, "{queue}");
    queue["Case ".len()..].split(':').next().unwrap().to_owned()
}

async fn upholding_gives_back_what_it_cost_and_rewards_the_first_reporter(site: Site) {
    let [rich, poor, winner, late] = [site.guest().await, site.guest().await, site.guest().await, site.guest().await];
    rich.win("history").await;
    assert_eq!(rich.call("catch/report", &[("attempt", DAILY)]).await.0, 409, "nothing is revealed yet");
    for loser in [&rich, &poor] {
        loser.answer(DAILY, &[("claim", "give_up")]).await;
        for _ in 0..2 {
            loser.ok("catch/report", &[("attempt", DAILY), ("reason", "Line 2 is wrong too.\u{1b}[2J")]).await;
        }
    }
    winner.answer(DAILY, &[]).await;
    let queue = site.command(&["review"]).unwrap();
    assert!(queue.matches("Line 2 is wrong too.").count() == 2 && !queue.contains('\u{1b}'), "{queue}");

    let case = only_case(&site);
    assert_eq!(site.command(&["review", "uphold", &case]).unwrap(), "Voided. Points given back: 19.\n");
    assert!(site.command(&["review", "uphold", &case]).is_err());
    assert_eq!([rich.me("points").await, poor.me("points").await, winner.me("points").await], [33, 0, 33]);
    assert_eq!(site.number("SELECT MIN(rating) FROM ratings").await, 1200);
    let earned = async |learner: &Actor<'_>| {
        learner.ok("progress/profile", &[]).await["achievements"].as_array().unwrap().contains(&json!("proofreader"))
    };
    assert_eq!([earned(&rich).await, earned(&poor).await], [true, false]);

    let (_, reveal) = late.answer(DAILY, &[("claim", "give_up")]).await;
    assert_eq!([&reveal["points"], &reveal["void"]], [&json!(0), &json!(true)]);
    site.assert_totals_equal_ledgers().await;
}

async fn three_established_accounts_withdraw_a_written_challenge(site: Site) {
    // Enough calls for one challenge, so that everyone is dealt the same one.
    let (site, _model) = with_model(site, &[("ERRATA_LLM_DAILY_CALLS", "6")]).await;
    let withdrawn = async || site.number("SELECT COUNT(*) FROM pooled WHERE withdrawn").await;
    let report = async |learner: Actor<'_>| {
        let round = learner.ok("catch/next", &VOLCANOES).await;
        let attempt = round["attempt"].as_str().unwrap();
        learner.answer(attempt, &[("claim", "give_up")]).await;
        learner.ok("catch/report", &[("attempt", attempt)]).await;
    };
    let established = [site.account("ada").await, site.account("bea").await, site.account("cat").await];
    site.query("UPDATE learners SET created_at = 0, answered = 20 RETURNING id").await;
    for newcomer in [site.guest().await, site.guest().await, site.account("new").await] {
        report(newcomer).await;
    }
    for learner in established {
        assert_eq!(withdrawn().await, 0);
        report(learner).await;
    }
    assert_eq!(
        (withdrawn().await, &site.guest().await.ok("catch/next", &VOLCANOES).await["origin"]),
        (1, &json!("built_in"))
    );
    site.command(&["review", "dismiss", &only_case(&site)]).unwrap();
    assert_eq!(withdrawn().await, 0);
}
