//! What Today, Practice and Me show.

use model::account::{Me, Menu, Profile, Today, Weakness};

use super::{Learner, achievements, ratings, topics};
use crate::catch::Attempt;
use crate::{Caller, Result, Service};

impl Service {
    pub async fn me(&self, caller: &Caller) -> Result<Me> {
        Ok(Learner::find(&mut self.db.read().await?, &caller.learner).await?.me())
    }

    pub async fn today(&self, caller: &Caller) -> Result<Today> {
        let daily = self.daily_summary(caller).await?;
        let conn = &mut self.db.read().await?;
        let weakest = ratings::weakest(conn, &caller.learner).await?.and_then(|(subject, error_type)| {
            let known = self.forge.library().taxonomy.get(&error_type)?;
            Some(Weakness { subject: subject.parse().ok()?, name: known.name.clone(), habit: known.habit.clone() })
        });
        Ok(Today {
            me: Learner::find(conn, &caller.learner).await?.me(),
            daily,
            unfinished: Attempt::latest_unanswered(conn, &caller.learner).await?.map(Attempt::summary),
            weakest,
        })
    }

    pub async fn menu(&self, caller: &Caller) -> Result<Menu> {
        let conn = &mut self.db.read().await?;
        let learner = Learner::find(conn, &caller.learner).await?;
        Ok(Menu {
            topics: self.forge.library().topics.clone(),
            topics_off: topics::switched_off(conn, &caller.learner).await?,
            year: learner.year(),
            can_write: !self.models.providers.is_empty(),
            last: learner.last_choice.map(|choice| choice.0),
        })
    }

    pub async fn profile(&self, caller: &Caller) -> Result<Profile> {
        let conn = &mut self.db.read().await?;
        let topics_off = topics::switched_off(conn, &caller.learner).await?;
        Ok(Profile {
            me: Learner::find(conn, &caller.learner).await?.me(),
            recent: Attempt::latest_answered(conn, &caller.learner).await?.into_iter().map(Attempt::summary).collect(),
            achievements: achievements::earned(conn, &caller.learner).await?,
            topics_off: topics_off.iter().filter_map(|id| self.forge.library().topic(id)).cloned().collect(),
        })
    }
}
