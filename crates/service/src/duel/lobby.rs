//! Making a duel, accepting one, and leaving one.

use material::Challenge;
use model::account::Choice;
use model::duel::{Invitation, PASSAGES, SECONDS, Terms};
use model::examination::Means;
use model::{AgeBand, DuelId, Refusal, RefusalKind};
use rules::duel::Duel;
use rules::names;

use super::Record;
use crate::catch::store_challenge;
use crate::db::{Conn, sql};
use crate::learner::{Learner, seen};
use crate::{Caller, LearnerId, Result, Service, clock, codes, new_id};

const CODE_LENGTH: usize = 8;
/// How many unfinished duels one learner may be in.
const LIVE_LIMIT: i64 = 10;

/// The passages and the examiner, which can be chosen only once both players are known.
struct Pairing {
    challenges: Vec<Challenge>,
    means: Means,
}

fn unknown_code() -> Refusal {
    RefusalKind::NotFound.because("That code isn’t for an open duel. Someone else may have taken it.")
}

async fn create(tx: &mut Conn, terms: Terms, now: jiff::Timestamp) -> Result<DuelId> {
    loop {
        let id = DuelId::new(new_id());
        let insert = sql("INSERT INTO duels (id, code, terms, state) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING");
        let insert = insert.bind(&id).bind(codes::random(CODE_LENGTH)).bind_json(&terms)?;
        if insert.bind_json(&Duel::lobby(now.as_millisecond()))?.run(tx).await? > 0 {
            return Ok(id);
        }
    }
}

/// The learner must be locked. A guest is given a name.
async fn seat(tx: &mut Conn, duel: &DuelId, side: i64, id: &LearnerId, name: Option<String>, stake: i64) -> Result<()> {
    let learner = Learner::find(tx, id).await?;
    if learner.points < stake {
        return Err(RefusalKind::Unusable.because(format!("Both players need {stake} points for that stake.")).into());
    }
    let live = sql("SELECT COUNT(*) FROM duellists JOIN duels ON id = duel_id WHERE learner_id = $1 AND is_live");
    if live.bind(id).one::<(i64,)>(tx).await?.0 >= LIVE_LIMIT {
        return Err(RefusalKind::TooManyTries
            .because(format!("Nobody can be in more than {LIVE_LIMIT} unfinished duels."))
            .into());
    }
    let name = name
        .or(learner.username.filter(|name| names::is_decent(name)))
        .unwrap_or_else(|| names::offered(&mut rand::rng()));
    let insert = sql("INSERT INTO duellists (duel_id, side, learner_id, name) VALUES ($1, $2, $3, $4)");
    insert.bind(duel).bind(side).bind(id).bind(name).run(tx).await.map(drop)
}

impl Pairing {
    async fn store(self, tx: &mut Conn, duel: &DuelId) -> Result<()> {
        for (position, challenge) in (0_i64..).zip(&self.challenges) {
            let id = new_id();
            store_challenge(tx, &id, challenge).await?;
            let insert =
                sql("INSERT INTO duel_passages (duel_id, position, challenge_id, family) VALUES ($1, $2, $3, $4)");
            insert.bind(duel).bind(position).bind(id).bind(seen::spoilable(challenge)).run(tx).await?;
        }
        sql("UPDATE duels SET means = $2 WHERE id = $1").bind(duel).bind_json(&self.means)?.run(tx).await.map(drop)
    }
}

impl Service {
    pub async fn host_duel(&self, caller: &Caller, terms: Terms) -> Result<DuelId> {
        if !PASSAGES.contains(&terms.passages)
            || terms.seconds.is_some_and(|each| !SECONDS.contains(&each))
            || terms.stake < 0
        {
            let why =
                "A duel has 3 to 10 passages, 10 to 600 seconds for each if it is timed, and a stake of 0 or more.";
            return Err(RefusalKind::Unusable.because(why).into());
        }
        let (host, now) = (caller.learner.clone(), caller.now());
        let host = self.db.write(move |tx| {
            Box::pin(async move {
                Learner::lock(tx, &host, now).await?;
                let id = create(tx, terms, now).await?;
                seat(tx, &id, 0, &host, None, terms.stake).await.map(|()| id)
            })
        });
        host.await
    }

    pub async fn invitation(&self, caller: &Caller, code: &str) -> Result<Invitation> {
        let record = self.open_duel(caller, code).await?;
        let duel = record.side_of(&caller.learner).ok().map(|_| record.id);
        Ok(Invitation { code: record.code, host: record.players[0].name.clone(), terms: record.terms.0, duel })
    }

    /// Accepting again changes nothing.
    pub async fn accept_duel(&self, caller: &Caller, code: &str) -> Result<DuelId> {
        let Record { id, terms, players, .. } = self.open_duel(caller, code).await?;
        if players.iter().any(|player| player.learner_id == caller.learner) {
            return Ok(id);
        }
        let pairing = self.pair(caller, &players[0].learner_id, terms.0).await?;
        let (guest, now) = (caller.learner.clone(), caller.now());
        let accept = self.change_duel(&id, Some(guest.clone()), move |tx, record| {
            Box::pin(async move {
                let Duel::Lobby { ready, .. } = record.state.0 else { return Err(unknown_code().into()) };
                if record.players.len() > 1 {
                    return record.side_of(&guest).map(drop).map_err(|_| unknown_code().into());
                }
                Learner::lock(tx, &guest, now).await?;
                seat(tx, &record.id, 1, &guest, None, record.terms.0.stake).await?;
                record.state.0 = Duel::Lobby { ready, touched_at: now.as_millisecond() };
                pairing.store(tx, &record.id).await?;
                record.announce(tx).await
            })
        });
        accept.await.map(|()| id)
    }

    pub async fn ready_for_duel(&self, caller: &Caller, id: &DuelId) -> Result<()> {
        let (learner, now) = (caller.learner.clone(), caller.now().as_millisecond());
        let ready = self.change_duel(id, None, move |tx, record| {
            Box::pin(async move {
                let side = record.side_of(&learner)?;
                record.state.0 = record.state.0.with_ready(side, record.terms.0, now, clock::tick(tx).await?);
                Ok(())
            })
        });
        ready.await
    }

    /// Cancels a lobby, or forfeits a running duel.
    pub async fn leave_duel(&self, caller: &Caller, id: &DuelId) -> Result<()> {
        let (learner, now) = (caller.learner.clone(), caller.now().as_millisecond());
        let leave = self.change_duel(id, None, move |_, record| {
            Box::pin(async move {
                record.state.0 = record.state.0.left_by(record.side_of(&learner)?, now);
                Ok(())
            })
        });
        leave.await
    }

    /// A lobby on the same terms, with both players in it. If both ask, they get the same one.
    pub async fn rematch(&self, caller: &Caller, id: &DuelId) -> Result<DuelId> {
        let earlier = Record::find(&mut self.db.read().await?, id).await?;
        let side = earlier.side_of(&caller.learner)?;
        let rival = earlier.players.get(1 - side).filter(|rival| rival.learner_id != caller.learner);
        let (Duel::Settled(_), Some(rival)) = (earlier.state.0, rival) else {
            return Err(RefusalKind::Conflict.because("Only a finished duel can have a rematch.").into());
        };
        let (pairing, now) = (self.pair(caller, &rival.learner_id, earlier.terms.0).await?, caller.now());
        let rematch = self.change_duel(id, None, move |tx, record| {
            Box::pin(async move {
                if record.rematch(tx).await?.is_some() {
                    return Ok(());
                }
                let mut terms = record.terms.0;
                for player in &record.players {
                    let gone = || RefusalKind::Conflict.because("Your rival has deleted their account.");
                    // Whoever lost the stake may not have it again.
                    terms.stake =
                        terms.stake.min(Learner::try_lock(tx, &player.learner_id, now).await?.ok_or_else(gone)?.points);
                }
                let id = create(tx, terms, now).await?;
                for (side, player) in (0..).zip(&record.players) {
                    seat(tx, &id, side, &player.learner_id, Some(player.name.clone()), terms.stake).await?;
                }
                pairing.store(tx, &id).await?;
                sql("UPDATE duels SET rematch_id = $2 WHERE id = $1").bind(&record.id).bind(&id).run(tx).await?;
                record.announce(tx).await
            })
        });
        rematch.await?;
        let rematch = Record::find(&mut self.db.read().await?, id).await?.rematch_id;
        Ok(rematch.ok_or_else(super::not_found)?.into())
    }

    /// Before a learner is deleted.
    pub(crate) async fn leave_all_duels(&self, caller: &Caller) -> Result<()> {
        let live = sql("SELECT id FROM duellists JOIN duels ON id = duel_id WHERE learner_id = $1 AND is_live");
        let live = live.bind(&caller.learner).all::<(String,)>(&mut self.db.read().await?).await?;
        for (id,) in live {
            // One that waits for marks is given no longer.
            let (id, learner, now) = (id.into(), caller.learner.clone(), caller.now().as_millisecond());
            let leave = self.change_duel(&id, None, move |_, record| {
                Box::pin(async move {
                    record.state.0 = match record.state.0.left_by(record.side_of(&learner)?, now) {
                        Duel::Closed { forfeit, .. } => Duel::Closed { at: 0, forfeit },
                        state => state,
                    };
                    Ok(())
                })
            });
            leave.await?;
        }
        Ok(())
    }

    /// Once a duel has two players, its code means nothing to anyone else.
    async fn open_duel(&self, caller: &Caller, code: &str) -> Result<Record> {
        let found = self.try_code(caller, code, |tx, _, code| {
            Box::pin(sql("SELECT id FROM duels WHERE code = $1").bind(code).optional::<(String,)>(tx))
        });
        let (id,) = found.await?.ok_or_else(unknown_code)?;
        let record = Record::find(&mut self.db.read().await?, &id.into()).await?;
        let is_open = record.players.len() == 1 && record.state_at(caller.now(), 0).is_live();
        if is_open || record.side_of(&caller.learner).is_ok() { Ok(record) } else { Err(unknown_code().into()) }
    }

    /// Passages for the younger player's age that the two have seen least, and that neither has open elsewhere.
    async fn pair(&self, caller: &Caller, rival: &LearnerId, terms: Terms) -> Result<Pairing> {
        let choice = Choice { subject: terms.subject, level: terms.difficulty.into(), topic: None };
        let rival_caller = caller.acting_as(rival);
        let (mut hand, theirs) = (self.hand(caller, &choice).await?, self.hand(&rival_caller, &choice).await?);
        (hand.band, hand.off, hand.ratings) = (hand.band.min(theirs.band), Vec::new(), [].into());
        for (family, times) in theirs.seen {
            let seen = hand.seen.entry(family).or_default();
            *seen = times.max(*seen);
        }
        hand.seen.values_mut().filter(|times| **times == seen::OPEN).for_each(|times| *times = forge::WITHHELD);
        let mut challenges = Vec::new();
        while challenges.len() < terms.passages {
            match self.draw(&hand).await {
                Ok(challenge) => {
                    hand.seen.extend(seen::spoilable(&challenge).map(|family| (family.to_owned(), forge::WITHHELD)));
                    challenges.push(challenge);
                }
                Err(crate::Error::Refused(_)) if hand.band < AgeBand::Upper => {
                    hand.band = AgeBand::ALL[hand.band as usize + 1]
                }
                Err(error) => return Err(error),
            }
        }
        let may_send = self.may_send_writing(&caller.learner).await? && self.may_send_writing(rival).await?;
        Ok(Pairing { challenges, means: self.models.best_means(may_send) })
    }
}
