//! Tells open pages that something changed. An event carries nothing, so whoever hears one asks again.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use model::{ClassId, SeatId};
use sqlx::postgres::{PgConnectOptions, PgListener, PgPoolOptions};
use tokio::sync::Notify;

use super::{Conn, sql};
use crate::{LearnerId, Result};

const POSTGRES_CHANNEL: &str = "errata";

pub(crate) enum Channel<'a> {
    Learner(&'a LearnerId),
    /// For everyone who holds the seat.
    Seat(&'a SeatId),
    /// For the teacher and the pupils.
    Class(&'a ClassId),
    /// For the teacher alone.
    Results(&'a ClassId),
    /// For whoever is looking at a cohort's contests.
    Board(&'a ClassId),
}

impl Channel<'_> {
    fn name(&self) -> String {
        match self {
            Self::Learner(id) => format!("learner {}", id.0),
            Self::Seat(id) => format!("seat {id}"),
            Self::Class(id) => format!("class {id}"),
            Self::Results(id) => format!("results {id}"),
            Self::Board(id) => format!("board {id}"),
        }
    }

    /// Listeners on every replica hear of it once the transaction commits.
    pub async fn announce(self, tx: &mut Conn) -> Result<()> {
        match tx {
            Conn::SqliteTx(_, announced) => announced.push(self.name()),
            _ => _ = sql("SELECT pg_notify($1, $2)").bind(POSTGRES_CHANNEL).bind(self.name()).run(tx).await?,
        }
        Ok(())
    }
}

/// This replica's listeners, by channel.
#[derive(Default)]
pub(super) struct Hub(Mutex<HashMap<String, Vec<Arc<Notify>>>>);

pub struct Listener {
    hub: Arc<Hub>,
    channels: Vec<String>,
    bell: Arc<Notify>,
}

impl Hub {
    fn bells(&self) -> MutexGuard<'_, HashMap<String, Vec<Arc<Notify>>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn listen<'a>(self: &Arc<Self>, channels: impl IntoIterator<Item = Channel<'a>>) -> Listener {
        let (channels, bell): (Vec<_>, _) =
            (channels.into_iter().map(|channel| channel.name()).collect(), Arc::default());
        for channel in &channels {
            self.bells().entry(channel.clone()).or_default().push(Arc::clone(&bell));
        }
        Listener { hub: Arc::clone(self), channels, bell }
    }

    pub fn ring(&self, channel: &str) {
        self.bells().get(channel).into_iter().flatten().for_each(|bell| bell.notify_one());
    }

    /// Passes on what every replica announces, this one included. It has a connection of its own.
    pub async fn relay(self: Arc<Self>, options: PgConnectOptions) {
        let pool = PgPoolOptions::new().max_connections(1).connect_lazy_with(options);
        let follow = async || -> Result<(), sqlx::Error> {
            let mut listener = PgListener::connect_with(&pool).await?;
            listener.listen(POSTGRES_CHANNEL).await?;
            // Anything may have changed while there was no connection.
            self.bells().values().flatten().for_each(|bell| bell.notify_one());
            while let Some(notification) = listener.try_recv().await? {
                self.ring(notification.payload());
            }
            Ok(())
        };
        loop {
            if let Err(error) = follow().await {
                tracing::warn!("listening for changes: {error}");
            }
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    }
}

impl Listener {
    /// Waits for a change since the last call. Many changes are one.
    pub async fn changed(&self) {
        self.bell.notified().await;
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let mut bells = self.hub.bells();
        for channel in &self.channels {
            let Some(listening) = bells.get_mut(channel) else { continue };
            listening.retain(|bell| !Arc::ptr_eq(bell, &self.bell));
            if listening.is_empty() {
                bells.remove(channel);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::*;

    #[test]
    fn a_listener_hears_its_own_channels_and_leaves_nothing_behind() {
        let (hub, class) = (Arc::new(Hub::default()), ClassId::new("8B"));
        let pupil = hub.listen([Channel::Class(&class)]);
        hub.ring(&Channel::Results(&class).name());
        assert_eq!(pupil.changed().now_or_never(), None);
        hub.ring(&Channel::Class(&class).name());
        assert_eq!(pupil.changed().now_or_never(), Some(()));
        drop(pupil);
        assert!(hub.bells().is_empty());
    }
}
