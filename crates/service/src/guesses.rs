//! Limits on guessing a secret. A whole school may share one address, so only wrong guesses use a limit up.

use std::net::{IpAddr, Ipv6Addr};

use futures::future::BoxFuture;
use jiff::SignedDuration;
use model::RefusalKind;

use crate::db::{Conn, sql};
use crate::{Caller, Result, Service, codes, digest};

const WINDOW: SignedDuration = SignedDuration::from_mins(5);

/// The counts that one guess is held against, each with the wrong guesses that it allows in a [`WINDOW`].
#[derive(Clone)]
pub(crate) struct Guess {
    counts: Vec<(String, i64)>,
    caller: Caller,
}

/// A subscriber is given a whole /64 of IPv6 addresses.
fn network(caller: &Caller) -> String {
    match caller.address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).to_string(),
        address => address.to_string(),
    }
}

impl Service {
    /// `target` names one account's password or recovery code.
    pub(crate) fn guess_at_account(&self, caller: &Caller, target: &str) -> Guess {
        let network = network(caller);
        self.guess(
            caller,
            [(format!("{target} {network}"), 10), (target.into(), 50), (format!("accounts {network}"), 100)],
        )
    }

    /// Looks a typed code up. A code that an address has just tried teaches it nothing, so that is not held against
    /// the address again: a class can all follow one stale link, and a right code goes on working through a flood.
    pub(crate) async fn try_code<T: Send, F>(&self, caller: &Caller, typed: &str, look_up: F) -> Result<Option<T>>
    where
        F: for<'tx> FnOnce(&'tx mut Conn, Caller, String) -> BoxFuture<'tx, Result<Option<T>>> + Send + 'static,
    {
        let (code, network) = (codes::typed(typed), network(caller));
        let mut guess =
            self.guess(caller, [(format!("codes {}", caller.learner.0), 20), (format!("codes {network}"), 100)]);
        let note = sql("INSERT INTO guesses (target, tries, since) VALUES ($1, 0, $2) ON CONFLICT DO NOTHING");
        let note = note.bind(digest([&network, &code])).bind(caller.now());
        let attempt = self.db.write(move |tx| {
            Box::pin(async move {
                if note.run(tx).await? == 0 {
                    guess.counts.truncate(1);
                }
                guess.count(tx).await?;
                let found = look_up(tx, guess.caller.clone(), code).await?;
                if found.is_some() {
                    guess.forgive(tx).await?;
                }
                Ok(found)
            })
        });
        attempt.await
    }

    fn guess<const N: usize>(&self, caller: &Caller, counts: [(String, i64); N]) -> Guess {
        let counts = counts.into_iter().filter(|_| self.limits.guesses).map(|(name, limit)| (digest([&name]), limit));
        Guess { counts: counts.collect(), caller: caller.clone() }
    }
}

impl Guess {
    /// Counted before it is checked, so that guesses made at once cannot all get under a limit. The refusal undoes
    /// the transaction, so one pupil who keeps trying uses up no more of the school's limit.
    pub async fn count(&self, tx: &mut Conn) -> Result<()> {
        let now = self.caller.now();
        for (target, limit) in &self.counts {
            let count =
                sql("INSERT INTO guesses (target, tries, since) VALUES ($1, 1, $2) ON CONFLICT (target) DO UPDATE
                             SET tries = CASE WHEN guesses.since <= $3 THEN 1 ELSE guesses.tries + 1 END,
                                 since = CASE WHEN guesses.since <= $3 THEN $2 ELSE guesses.since END RETURNING tries");
            if count.bind(target.as_str()).bind(now).bind(now - WINDOW).one::<(i64,)>(tx).await?.0 > *limit {
                return Err(RefusalKind::TooManyTries.because("Too many wrong tries. Wait five minutes.").into());
            }
        }
        Ok(())
    }

    /// Takes back the count of a guess that was right.
    pub async fn forgive(&self, tx: &mut Conn) -> Result<()> {
        for (target, _) in &self.counts {
            let forgive = sql("UPDATE guesses SET tries = tries - 1 WHERE target = $1 AND tries > 0");
            forgive.bind(target.as_str()).run(tx).await?;
        }
        Ok(())
    }
}

pub(crate) async fn forget_old(tx: &mut Conn, now: jiff::Timestamp) -> Result<()> {
    sql("DELETE FROM guesses WHERE since <= $1").bind(now - WINDOW).run(tx).await.map(drop)
}
