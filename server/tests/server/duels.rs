//! Duels, from the invitation to the payout.

use examiner::testing::Behaviour;
use futures::future::join_all;
use serde_json::{Value, json};

use crate::models::{eventually, with_model};
use crate::school::{column, text};
use crate::site::{Actor, Fields, Site};

crate::on_both!(
    both_get_the_same_passages_and_no_key_until_it_is_settled,
    a_stake_is_paid_once_whichever_ending_wins_the_race,
    one_of_many_who_accept_at_once_gets_the_seat,
    the_sweep_ends_what_nobody_is_looking_at,
    a_mark_still_pending_after_a_minute_is_left_out_for_both,
    an_outage_takes_no_time_from_a_duel,
);

pub struct Duel<'a> {
    pub id: String,
    pub players: [Actor<'a>; 2],
}

impl<'a> Duel<'a> {
    /// Three history passages between two guests who have 33 points each.
    pub async fn lobby(site: &'a Site, terms: Fields<'_>) -> Self {
        let players = [site.guest().await, site.guest().await];
        for player in &players {
            player.answer(&player.next("maths", "beginner").await, &[]).await;
        }
        let (id, code) = invite(&players[0], terms).await;
        players[1].ok("duel/accept", &[("code", &code)]).await;
        Self { id, players }
    }

    pub async fn started(site: &'a Site, terms: Fields<'_>) -> Self {
        let duel = Self::lobby(site, terms).await;
        join_all([0, 1, 0, 1].map(|side| duel.ask(side, "duel/ready"))).await;
        duel
    }

    pub async fn ask(&self, side: usize, endpoint: &str) -> Value {
        self.players[side].ok(endpoint, &[("duel", &self.id)]).await
    }

    pub fn attempt(&self, position: usize) -> String {
        format!("duel-{}-{position}", self.id)
    }

    async fn outcome(&self, side: usize) -> Value {
        self.ask(side, "duel/get").await["stage"]["settled"].take()
    }
}

pub async fn invite(host: &Actor<'_>, terms: Fields<'_>) -> (String, String) {
    let usual = [("subject", "history"), ("difficulty", "beginner"), ("passages", "3")];
    let id = text(&host.ok("duel/host", &[&usual, terms].concat()).await);
    let code = text(&host.ok("duel/get", &[("duel", &id)]).await["stage"]["inviting"]["code"]);
    (id, code)
}

async fn both_get_the_same_passages_and_no_key_until_it_is_settled(site: Site) {
    let duel = Duel::lobby(&site, &[("stake", "10")]).await;
    let [host, guest] = &duel.players;
    duel.ask(0, "duel/ready").await;
    assert_eq!(host.call("catch/round", &[("attempt", &duel.attempt(0))]).await.0, 409, "not until both are ready");
    duel.ask(1, "duel/ready").await;
    let views = [duel.ask(0, "duel/get").await, duel.ask(1, "duel/get").await];
    assert_eq!(views[0]["stage"]["playing"], views[1]["stage"]["playing"]);
    assert!((350_000..=360_000).contains(&views[0]["remaining_ms"].as_i64().unwrap()));
    assert_eq!(host.call("catch/round", &[("attempt", &duel.attempt(1))]).await.0, 409, "no looking ahead");

    for position in 0..3 {
        let attempt = duel.attempt(position);
        assert_eq!(host.answer(&attempt, &[("explanation", "A message for my rival")]).await, (200, Value::Null));
    }
    let challenge = site.challenge(&duel.attempt(0)).await;
    let (_, searched) = host
        .call(
            "catch/next",
            &[
                ("subject", "history"),
                ("difficulty", "beginner"),
                ("topic", &challenge.prompt.chars().take(80).collect::<String>()),
            ],
        )
        .await;
    assert_ne!(searched["prompt"], challenge.prompt, "practice must not deal a duel's passage");
    for path in [format!("/duel/{}", duel.id), format!("/catch/{}", duel.attempt(0))] {
        assert!(!host.page(&path).await.1.contains("correct_lines"), "{path}");
    }
    assert_eq!([host.me("points").await, host.me("run").await], [23, 1]);
    assert_eq!(duel.ask(1, "duel/get").await["rival"]["answered"], 3);

    guest.answer(&duel.attempt(0), &[]).await;
    for position in 1..3 {
        guest.answer(&duel.attempt(position), &[("claim", "give_up")]).await;
    }
    let lost = duel.outcome(1).await;
    assert_eq!([&lost["verdict"], &lost["scores"]], [&json!("lost"), &json!([0.33, 1.0])]);
    assert!(!lost.to_string().contains("A message"));
    assert_eq!([host.me("points").await, guest.me("points").await], [33 + 3 * 33 + 10, 33 + 33 - 2 * 19 - 10]);
    assert!(host.ok("catch/round", &[("attempt", &duel.attempt(0))]).await["reveal"]["rating"].is_object());
    assert_eq!(column(&host.ok("duel/list", &[]).await["duels"], "verdict"), ["won"]);

    let (one, other) = tokio::join!(duel.ask(0, "duel/rematch"), duel.ask(1, "duel/rematch"));
    assert_eq!((&one, &guest.ok("duel/get", &[("duel", &text(&other))]).await["stage"]), (&other, &json!("lobby")));
    site.assert_totals_equal_ledgers().await;
}

async fn a_stake_is_paid_once_whichever_ending_wins_the_race(site: Site) {
    let replica = site.replica();
    for round in 0..6 {
        let duel = Duel::started(&site, &[("stake", "33")]).await;
        let elsewhere = replica.bearer(&duel.players[1].token);
        for (player, position) in (0..2).flat_map(|position| duel.players.iter().map(move |player| (player, position)))
        {
            player.answer(&duel.attempt(position), &[]).await;
        }
        let (last, which) = (duel.attempt(2), [("duel", duel.id.as_str())]);
        let finishing =
            join_all([&duel.players[0], &elsewhere, &duel.players[1]].map(|player| player.answer(&last, &[])));
        let forfeiting = join_all(
            [&duel.players[0], &elsewhere].into_iter().take(round % 3).map(|player| player.call("duel/leave", &which)),
        );
        let expiring = async {
            if round >= 3 {
                site.query("UPDATE clock SET ticks = ticks + 400000 RETURNING 'moved'").await;
            }
            elsewhere.call("duel/get", &which).await
        };
        let (finished, forfeited, looked) = tokio::join!(finishing, forfeiting, expiring);
        assert!(
            finished.iter().chain(&forfeited).chain([&looked]).all(|(status, _)| [200, 409].contains(status)),
            "{finished:?} {forfeited:?}"
        );
        assert!(duel.outcome(0).await.is_object());
        let stakes = format!("FROM ledger WHERE id LIKE '{}-%'", duel.id);
        assert_eq!(
            [
                site.number(&format!("SELECT SUM(change) {stakes}")).await,
                site.number(&format!("SELECT SUM(ABS(change)) {stakes}")).await
            ],
            [0, 4 * 33]
        );
    }
    assert_eq!(site.number("SELECT COUNT(*) FROM attempts WHERE held").await, 0);
    site.assert_totals_equal_ledgers().await;
}

async fn one_of_many_who_accept_at_once_gets_the_seat(site: Site) {
    let host = site.guest().await;
    for (passages, stake) in [("2", "0"), ("11", "0"), ("3", "-1"), ("3", "1")] {
        let terms = [("subject", "code"), ("difficulty", "beginner"), ("passages", passages), ("stake", stake)];
        assert_eq!(host.call("duel/host", &terms).await.0, 422);
    }
    let (id, code) = invite(&host, &[]).await;
    let accept = async || site.guest().await.call("duel/accept", &[("code", &code.to_lowercase())]).await.0;
    let statuses = join_all((0..8).map(|_| accept())).await;
    assert!(
        statuses.iter().filter(|&&status| status == 200).count() == 1 && statuses.iter().all(|&status| status < 500),
        "{statuses:?}"
    );
    assert_eq!(site.number(&format!("SELECT COUNT(*) FROM duel_passages WHERE duel_id = '{id}'")).await, 3);
}

#[tokio::test]
async fn every_subject_has_ten_different_passages_for_the_youngest() {
    let site = Site::sqlite();
    let (host, guest) = (site.guest().await, site.guest().await);
    host.ok("learner/year", &[("year", "7")]).await;
    for subject in model::Subject::ALL {
        let id = text(
            &host.ok("duel/host", &[("subject", subject.id()), ("difficulty", "advanced"), ("passages", "10")]).await,
        );
        guest
            .ok("duel/accept", &[("code", &site.query(&format!("SELECT code FROM duels WHERE id = '{id}'")).await)])
            .await;
    }
    assert_eq!(site.number("SELECT COUNT(DISTINCT COALESCE(family, challenge_id)) FROM duel_passages").await, 50);
}

async fn the_sweep_ends_what_nobody_is_looking_at(site: Site) {
    let (idle, timed, untimed) = (
        Duel::lobby(&site, &[]).await,
        Duel::started(&site, &[("stake", "5")]).await,
        Duel::started(&site, &[("seconds", "0")]).await,
    );
    timed.players[1].answer(&timed.attempt(0), &[]).await;
    let stale = json!({ "lobby": { "ready": [false, false], "touched_at": 0 } });
    site.query(&format!("UPDATE duels SET state = '{stale}' WHERE id = '{}' RETURNING id", idle.id)).await;
    // A replica sweeps as it starts.
    let sweep_after = async |minutes: i64, until: &str, expected| {
        site.query(&format!("UPDATE clock SET ticks = ticks + {minutes} * 60000 RETURNING 'moved'")).await;
        let _sweepers = [site.replica(), site.replica()];
        eventually(async || (site.number(until).await == expected).then_some(())).await;
    };
    sweep_after(7, "SELECT COUNT(*) FROM duels WHERE is_live", 1).await;
    assert_eq!(
        [&idle.ask(0, "duel/get").await["stage"], &timed.outcome(1).await["scores"]],
        [&json!("cancelled"), &json!([0.33, 0.0])]
    );
    assert_eq!([timed.players[0].me("points").await, timed.players[1].me("points").await], [28, 71]);

    site.query("UPDATE duels SET delete_at = 0 WHERE delete_at IS NOT NULL RETURNING id").await;
    sweep_after(114, "SELECT COUNT(*) + COUNT(CASE WHEN is_live THEN 1 END) FROM duels", 2).await;
    assert_eq!(untimed.outcome(0).await["verdict"], "drawn");
}

async fn a_mark_still_pending_after_a_minute_is_left_out_for_both(site: Site) {
    let (site, model) = with_model(site, &[]).await;
    let duel = loop {
        let duel = Duel::started(&site, &[]).await;
        if site.challenge(&duel.attempt(0)).await.key.is_some() {
            break duel;
        }
    };
    let play = async |side: usize| {
        for position in 0..3 {
            duel.players[side].answer(&duel.attempt(position), &[("explanation", "Zebras.")]).await;
        }
    };
    play(0).await;
    eventually(async || (site.number("SELECT COUNT(*) FROM jobs").await == 0).then_some(())).await;
    model.behave(Behaviour::Stalls);
    play(1).await;
    assert_eq!(duel.ask(0, "duel/get").await["stage"], "marking");

    let long_closed = json!({ "closed": { "at": 0, "forfeit": null } });
    site.query(&format!("UPDATE duels SET state = '{long_closed}' WHERE id = '{}' RETURNING id", duel.id)).await;
    let outcome = duel.outcome(0).await;
    assert_eq!([&outcome["scores"], &outcome["explanations_left_out"]], [&json!([1.0, 1.0]), &json!(true)]);
}

async fn an_outage_takes_no_time_from_a_duel(site: Site) {
    let duel = Duel::started(&site, &[]).await;
    let (id, token) = (duel.id.clone(), duel.players[0].token.clone());
    let remaining = async |site: &Site| {
        site.bearer(&token).ok("duel/get", &[("duel", &id)]).await["remaining_ms"].as_i64().unwrap()
    };
    let first = remaining(&site).await;
    tokio::time::sleep(std::time::Duration::from_secs(2)).await;
    let before = remaining(&site).await;
    assert!(before < first, "the clock runs");

    // As the database is left by a server that has been down for an hour.
    site.query("UPDATE clock SET beat_at = beat_at - 3600000 RETURNING 'moved'").await;
    let after = remaining(&site.replica()).await;
    assert!((before - 60_000..=before).contains(&after), "{before} then {after}");
}

#[tokio::test]
async fn staking_everything_does_not_make_ranked_losses_free() {
    let site = Site::sqlite();
    let players = [site.account("ada").await, site.guest().await];
    join_all(players.iter().map(|player| player.win("maths"))).await;
    let (id, code) = invite(&players[0], &[("stake", "33")]).await;
    players[1].ok("duel/accept", &[("code", &code)]).await;
    let duel = Duel { id, players };
    let ada = &duel.players[0];
    join_all([0, 1].map(|side| duel.ask(side, "duel/ready"))).await;
    ada.answer(&ada.next("maths", "beginner").await, &[("claim", "give_up")]).await;
    assert_eq!([ada.me("points").await, ada.me("ranked_points").await], [0, 14]);
}
