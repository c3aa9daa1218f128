//! The report, on screen and on paper.

use model::ClassId;
use model::report::{Audience, Period, Report};

use super::figures;
use crate::models::Payer;
use crate::{Caller, Download, Result, Service, dates};

impl Service {
    /// The caller's own, or else that of a class which they teach.
    pub async fn progress_report(&self, caller: &Caller, class: Option<&ClassId>, period: Period) -> Result<Report> {
        let (taxonomy, today) = (&self.forge.library().taxonomy, caller.today());
        let since = period.days().map(|days| dates::days_before(today, days - 1));
        let (about, audience, figures) = match class {
            Some(class) => {
                let class = self.taught(caller, class).await?;
                let figures = figures::of_class(&mut self.db.read().await?, &class, since, taxonomy).await?;
                (class.name(), Audience::Teacher, figures)
            }
            None => {
                let name = self.me(caller).await?.username.unwrap_or_else(|| "Guest".into());
                let figures = figures::of_learner(&mut self.db.read().await?, &caller.learner, since, taxonomy).await?;
                (name, Audience::Learner, figures)
            }
        };
        let dates = match since {
            None => format!("Up to {}", dates::long(today)),
            Some(first) if first == today => dates::long(today),
            Some(first) => format!("{} to {}", dates::long(first), dates::long(today)),
        };
        let payer = Payer { learner: caller.learner.clone(), for_class: class.is_some() };
        Ok(Report { about, audience, period, dates, advice: self.advice(&figures, audience, payer).await?, figures })
    }

    pub async fn printed_report(&self, caller: &Caller, class: Option<&ClassId>, period: Period) -> Result<Download> {
        let report = self.progress_report(caller, class, period).await?;
        let name = format!("{} report {}.pdf", report.about, caller.today());
        Ok(Download { name, bytes: tokio::task::spawn_blocking(move || paper::report(&report)).await?? })
    }
}
