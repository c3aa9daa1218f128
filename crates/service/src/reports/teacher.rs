//! A teacher's rulings on the challenges that they set.

use model::assignment::ClassCase;
use model::{ClassId, RefusalKind};

use super::review::{Ruling, uphold};
use crate::catch::Attempt;
use crate::class::{Class, solved};
use crate::db::{Channel, sql};
use crate::{Caller, LearnerId, Result, Service};

impl Service {
    pub async fn class_cases(&self, caller: &Caller, class: &ClassId) -> Result<Vec<ClassCase>> {
        let conn = &mut self.db.read().await?;
        Class::taught(conn, caller, class).await?;
        let open = sql("SELECT fingerprint, attempt_id, COALESCE(name, nickname, 'A pupil'), reason FROM reports
                        JOIN attempts ON attempts.id = attempt_id LEFT JOIN seats ON seats.id = seat_id
                        WHERE reports.class_id = $1 AND upheld IS NULL ORDER BY fingerprint, at, attempt_id");
        let (mut cases, open) = (Vec::new(), open.bind(class).all::<(String, String, String, String)>(conn).await?);
        for reports in open.chunk_by(|a, b| a.0 == b.0) {
            let Some(attempt) = Attempt::anyones(conn, &reports[0].1.clone().into()).await? else { continue };
            cases.push(ClassCase {
                id: reports[0].0.clone(),
                solved: solved(&attempt.challenge.0, &self.forge.library().taxonomy),
                reports: reports.iter().map(|(.., pupil, reason)| (pupil.clone(), reason.clone())).collect(),
            });
        }
        Ok(cases)
    }

    /// A case here is named after the class's own copy of the challenge, so upholding it voids no other.
    pub async fn rule_for_class(&self, caller: &Caller, class: &ClassId, case: &str, ruling: Ruling) -> Result<()> {
        let (class, case) = (self.taught(caller, class).await?.id, case.to_owned());
        let rule = self.db.write(move |tx| {
            Box::pin(async move {
                let first = sql("SELECT learner_id FROM reports JOIN attempts ON attempts.id = attempt_id
                                 WHERE reports.class_id = $1 AND fingerprint = $2 AND upheld IS NULL
                                 ORDER BY at, attempt_id LIMIT 1");
                let first = first.bind(&class).bind(case.as_str()).optional::<(LearnerId,)>(tx).await?;
                let (first,) = first.ok_or_else(|| RefusalKind::NotFound.because("That report is not open."))?;
                let close = sql("UPDATE reports SET upheld = $2 WHERE fingerprint = $1 AND upheld IS NULL");
                close.bind(case.as_str()).bind(ruling == Ruling::Uphold).run(tx).await?;
                if ruling == Ruling::Uphold {
                    sql("UPDATE challenges SET fingerprint = id WHERE id = $1").bind(case.as_str()).run(tx).await?;
                    uphold(tx, &case, &first).await?;
                }
                Channel::Results(&class).announce(tx).await
            })
        });
        rule.await
    }
}
