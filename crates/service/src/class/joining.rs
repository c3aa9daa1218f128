//! A pupil's way into a class, and out.

use model::pupil::{Door, Entry};
use model::{ClassId, Refusal, RefusalKind, SeatId};
use rules::names;

use super::{Class, Place, seats};
use crate::db::{Channel, Conn, sql};
use crate::learner::Learner;
use crate::{Caller, LearnerId, Result, Service, codes};

pub(super) const CLASS_CODE_LENGTH: usize = 6;
pub(super) const SEAT_CODE_LENGTH: usize = 12;

/// A class, with a seat if the code is for one.
struct Opened {
    class: Class,
    seat: Option<SeatId>,
}

fn unknown_code() -> Refusal {
    RefusalKind::NotFound.because("That code doesn’t open a class. Check it with your teacher.")
}

async fn look_up(conn: &mut Conn, caller: &Caller, code: &str) -> Result<Option<Opened>> {
    if code.len() == CLASS_CODE_LENGTH {
        let class = sql("SELECT * FROM classes WHERE code = $1").bind(code).optional(conn).await?;
        return Ok(class.map(|class| Opened { class, seat: None }));
    }
    let seat = sql("SELECT class_id, id FROM seats WHERE code_digest = $1 AND code_expires_at > $2 AND NOT removed");
    let seat = seat.bind(codes::digest(code)).bind(caller.now()).optional::<(String, String)>(conn).await?;
    let Some((class, seat)) = seat else { return Ok(None) };
    Ok(Some(Opened { class: Class::find(conn, &class.into()).await?, seat: Some(seat.into()) }))
}

impl Opened {
    async fn entry(&self, conn: &mut Conn, learner: &LearnerId) -> Result<Entry> {
        let refuse = |why| Err(RefusalKind::Forbidden.because(why).into());
        let held = sql("SELECT nickname, removed FROM holders JOIN seats ON seats.id = seat_id
                        WHERE learner_id = $1 AND holders.class_id = $2");
        match (&self.seat, held.bind(learner).bind(&self.class.id).optional(conn).await?) {
            _ if self.class.teacher_id == *learner => Ok(Entry::Teacher),
            (Some(seat), _) => Ok(Entry::Restores(seats::find(conn, seat).await?.1.nickname)),
            (None, Some((nickname, false))) => Ok(Entry::Seated(nickname)),
            (None, Some(_)) => refuse("You were taken out of this class. Your teacher can let you back in."),
            (None, None) if self.class.locked => refuse("This class isn’t taking new pupils. Ask your teacher."),
            (None, None) => Ok(Entry::Open(names::offered(&mut rand::rng()))),
        }
    }
}

impl Service {
    pub async fn door(&self, caller: &Caller, code: &str) -> Result<Door> {
        let (code, opened) = (codes::typed(code), self.open(caller, code).await?);
        let entry = opened.entry(&mut self.db.read().await?, &caller.learner).await?;
        Ok(Door { class_name: opened.class.name(), class: opened.class.id, code, entry })
    }

    /// Takes a new seat with a class's code, or an old one with a seat's. Joining again changes nothing.
    pub async fn join(&self, caller: &Caller, code: &str, nickname: Option<&str>) -> Result<ClassId> {
        let class = self.open(caller, code).await?.class.id;
        let nickname = nickname.filter(|typed| !typed.trim().is_empty()).map(names::nickname).transpose()?;
        let nickname = nickname.unwrap_or_else(|| names::offered(&mut rand::rng()));
        let (caller, code) = (caller.clone(), codes::typed(code));
        let join = self.db.write(move |tx| {
            Box::pin(async move {
                Learner::lock(tx, &caller.learner, caller.now()).await?;
                Class::lock(tx, &class).await?;
                // Again, now that neither code can change.
                let opened = look_up(tx, &caller, &code).await?.ok_or_else(unknown_code)?;
                let seat = match (opened.entry(tx, &caller.learner).await?, opened.seat) {
                    (Entry::Teacher, _) => return Err(RefusalKind::Conflict.because("You teach this class.").into()),
                    (Entry::Seated(_), _) => return Ok(class),
                    (_, Some(seat)) => seat,
                    (_, None) => seats::add(tx, &class, vec![None]).await?.remove(0),
                };
                let nickname = seats::distinct_nickname(tx, &class, &seat, &nickname).await?;
                let take = sql("UPDATE seats SET nickname = COALESCE(nickname, $2), code_digest = NULL WHERE id = $1");
                take.bind(&seat).bind(nickname).run(tx).await?;
                let hold = sql("INSERT INTO holders (learner_id, class_id, seat_id) VALUES ($1, $2, $3)
                                ON CONFLICT (learner_id, class_id) DO UPDATE SET seat_id = excluded.seat_id");
                hold.bind(&caller.learner).bind(&class).bind(&seat).run(tx).await?;
                Channel::Results(&class).announce(tx).await.map(|()| class)
            })
        });
        join.await
    }

    /// Gives the seat up on this device or account. It stays in the class if it has work in it, or a name.
    pub async fn leave(&self, caller: &Caller, class: &ClassId) -> Result<()> {
        let seat = Place::find(&mut self.db.read().await?, &caller.learner, class).await?.seat_id;
        let leave =
            sql("DELETE FROM holders WHERE learner_id = $1 AND class_id = $2").bind(&caller.learner).bind(class);
        let tidy = sql(
            "DELETE FROM seats WHERE id = $1 AND name IS NULL AND NOT EXISTS (SELECT 1 FROM holders WHERE seat_id = $1)
                        AND NOT EXISTS (SELECT 1 FROM attempts WHERE seat_id = $1)
                        AND NOT EXISTS (SELECT 1 FROM sittings WHERE seat_id = $1)",
        );
        let leave = self.change(class, move |tx, _| {
            Box::pin(async move {
                leave.run(tx).await?;
                tidy.bind(&seat).run(tx).await.map(drop)
            })
        });
        leave.await
    }

    async fn open(&self, caller: &Caller, code: &str) -> Result<Opened> {
        let opened =
            self.try_code(caller, code, |tx, caller, code| Box::pin(async move { look_up(tx, &caller, &code).await }));
        Ok(opened.await?.ok_or_else(unknown_code)?)
    }
}
