//! Making a class, changing it and deleting it.

use model::class::{DailyKind, Settings, SettingsPage, Sharing, TITLE_LIMIT};
use model::{ClassId, RefusalKind, Subject};

use super::joining::CLASS_CODE_LENGTH;
use super::{Class, seats};
use crate::db::{Conn, sql};
use crate::learner::preferences::some_rest;
use crate::{Caller, Result, Service, codes, links, new_id};

const CLASS_LIMIT: usize = 100;

async fn unused_code(tx: &mut Conn) -> Result<String> {
    loop {
        let code = codes::random(CLASS_CODE_LENGTH);
        let taken = sql("SELECT id FROM classes WHERE code = $1").bind(code.as_str()).optional::<(String,)>(tx).await?;
        // It stands on the classroom wall, so it must not spell anything.
        if taken.is_none() && rules::names::is_decent(&code) {
            return Ok(code);
        }
    }
}

impl Service {
    /// Its daily, if it has one, is set at once, even on a rest day.
    pub async fn create_class(&self, caller: &Caller, settings: Settings) -> Result<ClassId> {
        self.ensure_teacher(caller).await?;
        if Class::all_taught(&mut self.db.read().await?, &caller.learner).await?.len() >= CLASS_LIMIT {
            let why = format!("A teacher can have {CLASS_LIMIT} classes. Delete an old one first.");
            return Err(RefusalKind::TooLarge.because(why).into());
        }
        let (id, zone) = (ClassId::new(new_id()), caller.zone());
        let insert =
            sql("INSERT INTO classes (id, teacher_id, settings, zone, code) VALUES ($1, $2, $3, $4, $5) RETURNING *");
        let insert = insert.bind(&id).bind(&caller.learner).bind_json(&self.checked(settings)?)?;
        let insert = insert.bind(zone.iana_name().unwrap_or("UTC"));
        let class = self.db.write(|tx| Box::pin(async { insert.bind(unused_code(tx).await?).one(tx).await })).await?;
        self.set_daily(&class, caller.now()).await.map(|()| id)
    }

    pub async fn class_settings(&self, caller: &Caller, class: &ClassId) -> Result<SettingsPage> {
        let Class { id, settings, .. } = self.taught(caller, class).await?;
        let (topics, has_provider) = (self.forge.library().topics.clone(), !self.models.providers.is_empty());
        Ok(SettingsPage { id, settings: settings.0, topics, has_provider })
    }

    pub async fn save_class(&self, caller: &Caller, class: &ClassId, settings: Settings) -> Result<()> {
        let before = self.taught(caller, class).await?.settings.0.daily;
        let settings = self.checked(settings)?;
        // The zone is set once, by the first browser to report one, so a teacher who travels moves no due date.
        let save =
            sql("UPDATE classes SET settings = $2, zone = CASE WHEN zone = 'UTC' THEN $3 ELSE zone END WHERE id = $1");
        let save = save.bind(class).bind_json(&settings)?.bind(caller.zone().iana_name().unwrap_or("UTC"));
        self.apply(class, save).await?;
        self.replan_daily(caller, &self.taught(caller, class).await?, &before).await
    }

    fn checked(&self, mut settings: Settings) -> Result<Settings> {
        settings.name = rules::names::label(&settings.name, "class name", TITLE_LIMIT)?;
        some_rest(settings.rest_days)?;
        if let Some(unknown) = settings.topics.iter().find(|topic| self.forge.library().topic(topic).is_none()) {
            return Err(RefusalKind::Unusable.because(format!("The library has no topic “{unknown}”.")).into());
        }
        settings.daily.subjects =
            Subject::ALL.into_iter().filter(|each| settings.daily.subjects.contains(each)).collect();
        if settings.daily.kind == DailyKind::Own && settings.daily.subjects.is_empty() {
            return Err(RefusalKind::Unusable.because("Choose at least one subject for the class’s daily.").into());
        }
        Ok(settings)
    }

    pub async fn sharing(&self, caller: &Caller, class: &ClassId) -> Result<Sharing> {
        let conn = &mut self.db.read().await?;
        let class = Class::taught(conn, caller, class).await?;
        let mut seats = seats::present(conn, &class.id).await?;
        seats.sort_by(|a, b| b.id.cmp(&a.id));
        Ok(Sharing {
            class: class.summary(conn).await?,
            link: links::link(caller, &format!("/join/{}", class.code)),
            code: class.code,
            locked: class.locked,
            nicknames: seats.into_iter().filter_map(|seat| seat.nickname).collect(),
        })
    }

    pub async fn lock_joining(&self, caller: &Caller, class: &ClassId, locked: bool) -> Result<()> {
        self.taught(caller, class).await?;
        self.apply(class, sql("UPDATE classes SET locked = $2 WHERE id = $1").bind(class).bind(locked)).await
    }

    /// The old code and link stop working. Those who have joined stay.
    pub async fn change_code(&self, caller: &Caller, class: &ClassId) -> Result<()> {
        self.taught(caller, class).await?;
        let change = sql("UPDATE classes SET code = $2 WHERE id = $1").bind(class);
        self.change(class, |tx, _| Box::pin(async { change.bind(unused_code(tx).await?).run(tx).await.map(drop) }))
            .await
    }

    /// Pupils keep their own answers, with any held marks released.
    pub async fn delete_class(&self, caller: &Caller, class: &ClassId) -> Result<()> {
        self.taught(caller, class).await?;
        let delete = self.change(class, |tx, class| {
            Box::pin(async move {
                let assignments = sql("SELECT id FROM assignments WHERE class_id = $1").bind(&class.id);
                for (assignment,) in assignments.all::<(String,)>(tx).await? {
                    super::assignment::delete(tx, &assignment.into()).await?;
                }
                for statement in [
                    "DELETE FROM jobs WHERE id = $1",
                    "DELETE FROM deck WHERE class_id = $1",
                    "DELETE FROM papers WHERE sitting_id IN
                     (SELECT sittings.id FROM contests JOIN sittings ON contest_id = contests.id WHERE class_id = $1)",
                    "DELETE FROM sittings WHERE contest_id IN (SELECT id FROM contests WHERE class_id = $1)",
                    "DELETE FROM contests WHERE class_id = $1",
                    "DELETE FROM holders WHERE class_id = $1",
                    "DELETE FROM seats WHERE class_id = $1",
                    "DELETE FROM classes WHERE id = $1",
                ] {
                    sql(statement).bind(&class.id).run(tx).await?;
                }
                Ok(())
            })
        });
        delete.await.inspect(|()| self.bells.ring(crate::jobs::Queue::Marking))
    }
}
