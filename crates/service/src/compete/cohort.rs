//! Who competes together: a class, or a starter cohort, which is a class with no teacher.

use jiff::Timestamp;
use model::class::{DailyKind, DailyPlan, Settings};
use model::compete::{Arena, CohortSummary, Curriculum, Schooling};
use model::days::RestDays;
use model::{ClassId, Difficulty, RefusalKind, SchoolYear, SeatId, Subject, Topic};

use super::not_found;
use crate::class::{Class, Place};
use crate::db::{Conn, Json, sql};
use crate::learner::Learner;
use crate::{Caller, LearnerId, Result, Service, dates, new_id};

const STARTER: &str = "starter-";
/// For a student who has not given theirs.
const USUAL_YEAR: u8 = 9;

#[derive(Clone)]
pub(super) struct Cohort {
    pub id: ClassId,
    pub settings: Settings,
    /// `None` for a starter cohort.
    pub class: Option<Class>,
}

/// What a caller is to a cohort.
pub(super) enum Standing {
    Teacher,
    /// A student has no seat in a starter cohort until they first play in it.
    Student {
        seat: Option<SeatId>,
        extra_time: i64,
    },
}

impl Cohort {
    /// Its id says all that there is to know, so looking at one stores nothing.
    fn starter(curriculum: Curriculum, year: SchoolYear, subject: Subject) -> Self {
        let daily =
            DailyPlan { kind: DailyKind::Off, subjects: vec![subject], difficulty: Difficulty::Beginner, hold: false };
        let name = format!("{} {} · {}", curriculum.year_name(year), subject.name(), curriculum.name());
        let settings =
            Settings { name, year, topics: Vec::new(), daily, rest_days: RestDays::default(), use_provider: false };
        Self { id: format!("{STARTER}{}-{}-{subject}", curriculum.id(), u8::from(year)).into(), settings, class: None }
    }

    fn starter_named(id: &ClassId) -> Option<Self> {
        let mut parts = id.as_str().strip_prefix(STARTER)?.split('-');
        let (curriculum, year) = (parts.next()?.parse().ok()?, parts.next()?.parse::<u8>().ok()?.try_into().ok()?);
        Some(Self::starter(curriculum, year, parts.next()?.parse().ok()?)).filter(|starter| starter.id == *id)
    }

    fn of(class: Class) -> Self {
        Self { id: class.id.clone(), settings: class.settings.0.clone(), class: Some(class) }
    }

    /// Anyone may see a starter cohort. A class is for its teacher and its pupils.
    pub async fn open(conn: &mut Conn, learner: &LearnerId, id: &ClassId) -> Result<(Self, Standing)> {
        if let Some(starter) = Self::starter_named(id) {
            let seat =
                sql("SELECT seat_id FROM holders WHERE learner_id = $1 AND class_id = $2").bind(learner).bind(id);
            let seat = seat.optional::<(String,)>(conn).await?.map(|(seat,)| seat.into());
            return Ok((starter, Standing::Student { seat, extra_time: 0 }));
        }
        if let Some(place) = Place::all(conn, learner).await?.into_iter().find(|place| place.class.id == *id) {
            return Ok((
                Self::of(place.class),
                Standing::Student { seat: Some(place.seat_id), extra_time: place.extra_time },
            ));
        }
        let taught = Class::all_taught(conn, learner).await?.into_iter().find(|class| class.id == *id);
        Ok((Self::of(taught.ok_or_else(not_found)?), Standing::Teacher))
    }

    pub fn summary(&self) -> CohortSummary {
        CohortSummary { id: self.id.clone(), name: self.settings.name.clone(), is_class: self.class.is_some() }
    }

    pub fn suits(&self, topic: &Topic) -> bool {
        topic.ages <= self.settings.year.band()
    }

    /// In the class's time zone, or else the viewer's.
    pub fn moment(&self, caller: &Caller, instant: Timestamp) -> String {
        dates::moment(
            self.class.as_ref().map_or_else(|| caller.zone().to_datetime(instant), |class| class.clock(instant)),
        )
    }

    /// The same lock as a class's, so that seats and weeks stay as they are.
    pub async fn lock(tx: &mut Conn, id: &ClassId) -> Result<()> {
        sql("UPDATE classes SET version = version + 1 WHERE id = $1").bind(id).run(tx).await.map(drop)
    }

    /// Makes a starter cohort's row, if this is its first contest.
    pub async fn store(&self, tx: &mut Conn) -> Result<()> {
        if self.class.is_none() {
            let insert =
                sql("INSERT INTO classes (id, code, settings, zone) VALUES ($1, $1, $2, 'UTC') ON CONFLICT DO NOTHING");
            insert.bind(&self.id).bind_json(&self.settings)?.run(tx).await?;
        }
        Ok(())
    }

    /// A seat in a starter cohort, under a generated name. The learner must be locked.
    pub async fn enrol(&self, tx: &mut Conn, learner: &LearnerId) -> Result<SeatId> {
        let (seat, name) = (SeatId::new(new_id()), rules::names::offered(&mut rand::rng()));
        let insert = sql("INSERT INTO seats (id, class_id, nickname) VALUES ($1, $2, $3)");
        insert.bind(&seat).bind(&self.id).bind(name).run(tx).await?;
        let hold = sql("INSERT INTO holders (learner_id, class_id, seat_id) VALUES ($1, $2, $3)");
        hold.bind(learner).bind(&self.id).bind(&seat).run(tx).await.map(|_| seat)
    }
}

impl Service {
    /// A student's classes, the starter cohorts for their schooling, and any others that they have played in.
    pub async fn arena(&self, caller: &Caller) -> Result<Arena> {
        let duels = self.duels(caller, None).await?.duels.into_iter().filter(|duel| duel.verdict.is_none()).collect();
        let (conn, id) = (&mut self.db.read().await?, &caller.learner);
        let me = Learner::find(conn, id).await?.me();
        let stored = sql("SELECT schooling FROM learners WHERE id = $1 AND schooling IS NOT NULL")
            .bind(id)
            .optional(conn)
            .await?;
        let usual = Schooling { curriculum: Curriculum::British, subjects: Subject::ALL.into() };
        let schooling = stored.map_or(usual, |(Json(schooling),)| schooling);
        let places = Place::all(conn, id).await?;
        let year = me.year.or(places.first().map(|place| place.class.settings.0.year));
        let year = year.or(USUAL_YEAR.try_into().ok()).ok_or_else(not_found)?;

        let mut cohorts: Vec<_> = places.into_iter().map(|place| Cohort::of(place.class)).collect();
        if me.is_teacher {
            cohorts = Class::all_taught(conn, id).await?.into_iter().map(Cohort::of).collect();
        } else {
            cohorts
                .extend(schooling.subjects.iter().map(|&subject| Cohort::starter(schooling.curriculum, year, subject)));
            let held = sql("SELECT class_id FROM holders WHERE learner_id = $1 ORDER BY class_id").bind(id);
            let held =
                held.all::<(String,)>(conn).await?.into_iter().filter_map(|(id,)| Cohort::starter_named(&id.into()));
            let others: Vec<_> = held.filter(|held| cohorts.iter().all(|listed| listed.id != held.id)).collect();
            cohorts.extend(others);
        }
        Ok(Arena {
            xp: me.xp,
            duels,
            is_teacher: me.is_teacher,
            year,
            schooling,
            cohorts: cohorts.iter().map(Cohort::summary).collect(),
        })
    }

    pub async fn set_schooling(&self, caller: &Caller, year: SchoolYear, mut schooling: Schooling) -> Result<()> {
        schooling.subjects = Subject::ALL.into_iter().filter(|subject| schooling.subjects.contains(subject)).collect();
        if schooling.subjects.is_empty() {
            return Err(RefusalKind::Unusable.because("Choose at least one subject.").into());
        }
        let update = sql("UPDATE learners SET school_year = $1, schooling = $2 WHERE id = $3");
        self.prefer(caller, update.bind(i64::from(u8::from(year))).bind_json(&schooling)?).await
    }
}
