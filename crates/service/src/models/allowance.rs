//! Daily caps on calls to providers. They are counted in the database, so they hold across replicas and restarts.

use examiner::Meter;
use futures::future::BoxFuture;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use model::RefusalKind;
use serde::{Deserialize, Serialize};

use crate::db::sql;
use crate::{Error, LearnerId, Service};

/// Everyone who is not working for a class. Anyone can make a guest or an account, so they all share one cap.
const PUBLIC: &str = "public";
const SITE: &str = "site";
/// How many times a learner's cap one person may use for a class, since a teacher has whole sets written.
const IN_CLASS: i64 = 5;

#[derive(Clone, Copy, Debug)]
pub struct CallLimits {
    /// Calls a day for the whole site.
    pub daily: u32,
    /// The percentage of those that the public can never use.
    pub class_share: u32,
    pub per_learner: u32,
}

impl Default for CallLimits {
    fn default() -> Self {
        Self { daily: 1000, class_share: 50, per_learner: 60 }
    }
}

impl CallLimits {
    pub fn public(self) -> i64 {
        i64::from(self.daily) * i64::from(100_u32.saturating_sub(self.class_share)) / 100
    }
}

struct Allowance<'a> {
    service: &'a Service,
    payer: Payer,
}

/// Who a call is made for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Payer {
    pub learner: LearnerId,
    /// Class work may use the share that the public cannot.
    #[serde(default)]
    pub for_class: bool,
}

impl Service {
    pub(crate) fn allowance(&self, payer: Payer) -> impl Meter {
        Allowance { service: self, payer }
    }
}

impl Meter for Allowance<'_> {
    /// A call that cannot be counted is not made.
    fn spend(&self) -> BoxFuture<'_, bool> {
        let limits = self.service.limits.calls;
        let (learner, each) = (&self.payer.learner.0, i64::from(limits.per_learner));
        let mut caps = vec![(SITE.to_owned(), limits.daily.into())];
        if self.payer.for_class {
            // Counted apart, so that a pupil's practice cannot use up the marking of their class work.
            caps.push((format!("{learner} in class"), IN_CLASS * each));
        } else {
            caps.extend([(learner.clone(), each), (PUBLIC.into(), limits.public())]);
        }
        let day = TimeZone::UTC.to_datetime(Timestamp::now()).date().to_string();
        let spent = self.service.db.write(move |tx| {
            Box::pin(async move {
                for (spender, cap) in caps {
                    let count = sql("INSERT INTO model_calls (day, spender, calls) VALUES ($1, $2, 1)
                                     ON CONFLICT (day, spender) DO UPDATE SET calls = model_calls.calls + 1
                                     RETURNING calls");
                    let (calls,): (i64,) = count.bind(day.as_str()).bind(spender).one(tx).await?;
                    if calls > cap {
                        // Failing takes back every count.
                        return Err(RefusalKind::TooManyTries.because("capped").into());
                    }
                }
                sql("DELETE FROM model_calls WHERE day < $1").bind(day).run(tx).await
            })
        });
        Box::pin(async {
            match spent.await {
                Ok(_) => true,
                Err(Error::Refused(_)) => false,
                Err(fault) => {
                    tracing::error!("counting a call: {fault}");
                    false
                }
            }
        })
    }
}
