//! The teacher's register of seats.

use jiff::SignedDuration;
use model::class::{EXTRA_TIMES, Roster, Seat, SeatCode};
use model::{ClassId, RefusalKind, SeatId};
use rules::names;
use unicode_normalization::UnicodeNormalization;

use super::joining::SEAT_CODE_LENGTH;
use super::{Class, not_found};
use crate::db::{Conn, sql};
use crate::{Caller, Result, Service, codes, links, new_id};

const SEAT_LIMIT: usize = 300;
const SEAT_CODE_LIFE: SignedDuration = SignedDuration::from_hours(7 * 24);

type Row = (String, String, Option<String>, Option<String>, bool, i64);

fn seat((class, id, nickname, name, removed, extra_time): Row) -> (ClassId, Seat) {
    (class.into(), Seat { id: id.into(), nickname, name, removed, extra_time })
}

pub(super) async fn find(conn: &mut Conn, id: &SeatId) -> Result<(ClassId, Seat)> {
    let find = sql("SELECT class_id, id, nickname, name, removed, extra_time FROM seats WHERE id = $1");
    Ok(find.bind(id).optional(conn).await?.map(seat).ok_or_else(not_found)?)
}

/// In the order of their names.
async fn all(conn: &mut Conn, class: &ClassId) -> Result<Vec<Seat>> {
    let all =
        sql("SELECT class_id, id, nickname, name, removed, extra_time FROM seats WHERE class_id = $1 ORDER BY id");
    let mut seats: Vec<_> = all.bind(class).all(conn).await?.into_iter().map(|row| seat(row).1).collect();
    seats.sort_by_cached_key(|seat| seat.label().to_lowercase().nfd().collect::<String>());
    Ok(seats)
}

/// Those that are not removed.
pub(crate) async fn present(conn: &mut Conn, class: &ClassId) -> Result<Vec<Seat>> {
    Ok(all(conn, class).await?.into_iter().filter(|seat| !seat.removed).collect())
}

/// Empty seats, each with any name from the register. The class must be locked.
pub(super) async fn add(tx: &mut Conn, class: &ClassId, names: Vec<Option<String>>) -> Result<Vec<SeatId>> {
    if present(tx, class).await?.len() + names.len() > SEAT_LIMIT {
        return Err(RefusalKind::TooLarge.because(format!("A class has room for {SEAT_LIMIT} pupils.")).into());
    }
    let mut added = Vec::new();
    for name in names {
        let id = SeatId::new(new_id());
        sql("INSERT INTO seats (id, class_id, name) VALUES ($1, $2, $3)")
            .bind(&id)
            .bind(class)
            .bind(name)
            .run(tx)
            .await?;
        added.push(id);
    }
    Ok(added)
}

pub(super) async fn distinct_nickname(tx: &mut Conn, class: &ClassId, seat: &SeatId, wanted: &str) -> Result<String> {
    let others = all(tx, class).await?.into_iter().filter(|other| other.id != *seat);
    Ok(names::distinct(wanted, &others.filter_map(|other| other.nickname).collect::<Vec<_>>()))
}

/// Each takes the duplicate, then the seat that is kept. Where both answered a task, the earlier answer stands.
const MERGE: [&str; 6] = [
    "UPDATE attempts SET seat_id = NULL WHERE seat_id IN ($1, $2) AND EXISTS
     (SELECT 1 FROM attempts AS rival WHERE rival.task_id = attempts.task_id AND rival.seat_id IN ($1, $2)
      AND (rival.answered_at, rival.id) < (attempts.answered_at, attempts.id))",
    "UPDATE attempts SET seat_id = $2 WHERE seat_id = $1",
    "UPDATE sittings SET seat_id = $2 WHERE seat_id = $1",
    "UPDATE holders SET seat_id = $2 WHERE seat_id = $1",
    "UPDATE seats SET nickname = COALESCE(seats.nickname, duplicate.nickname), name = COALESCE(seats.name, duplicate.name),
         extra_time = CASE WHEN duplicate.extra_time > seats.extra_time THEN duplicate.extra_time ELSE seats.extra_time END
     FROM seats AS duplicate WHERE duplicate.id = $1 AND seats.id = $2",
    "DELETE FROM seats WHERE id = $1 AND id <> $2",
];

impl Service {
    pub async fn roster(&self, caller: &Caller, class: &ClassId) -> Result<Roster> {
        let conn = &mut self.db.read().await?;
        let class = Class::taught(conn, caller, class).await?.summary(conn).await?;
        Ok(Roster { seats: all(conn, &class.id).await?, class })
    }

    /// Adds the names that are not there yet, and returns how many that was.
    pub async fn paste_register(&self, caller: &Caller, class: &ClassId, pasted: &str) -> Result<usize> {
        self.taught(caller, class).await?;
        let mut pasted = names::register(pasted)?;
        let paste = self.change(class, |tx, class| {
            Box::pin(async move {
                // One for one, since two pupils may have one name.
                for known in all(tx, &class.id).await?.into_iter().filter_map(|seat| seat.name) {
                    if let Some(place) =
                        pasted.iter().position(|name| caseless::default_caseless_match_str(name, &known))
                    {
                        pasted.remove(place);
                    }
                }
                Ok(add(tx, &class.id, pasted.into_iter().map(Some).collect()).await?.len())
            })
        });
        paste.await
    }

    /// A seat that nobody has taken keeps its name and has no nickname. One that is taken is the other way about.
    pub async fn edit_seat(&self, caller: &Caller, edited: Seat) -> Result<()> {
        let (class, seat) = self.taught_seat(caller, &edited.id).await?;
        if !EXTRA_TIMES.contains(&edited.extra_time) {
            return Err(RefusalKind::Unusable.because("Extra time is 0, 25, 50 or 100 per cent.").into());
        }
        let name = edited.name.map(|name| names::label(&name, "name", names::NAME_LIMIT)).transpose()?;
        let (name, nickname) = match seat.nickname {
            None => (name.or(seat.name), None),
            Some(current) => (name, Some(edited.nickname.map_or(Ok(current), |typed| names::nickname(&typed))?)),
        };
        let edit = self.change(&class, move |tx, class| {
            Box::pin(async move {
                let nickname = match nickname {
                    Some(wanted) => Some(distinct_nickname(tx, &class.id, &seat.id, &wanted).await?),
                    None => None,
                };
                let edit =
                    sql("UPDATE seats SET nickname = COALESCE($2, nickname), name = $3, extra_time = $4 WHERE id = $1");
                edit.bind(&seat.id).bind(nickname).bind(name).bind(edited.extra_time).run(tx).await.map(drop)
            })
        });
        edit.await
    }

    /// A removed seat keeps its work, which comes back with it.
    pub async fn remove_seat(&self, caller: &Caller, seat: &SeatId, removed: bool) -> Result<()> {
        let (class, _) = self.taught_seat(caller, seat).await?;
        let remove = sql("UPDATE seats SET removed = $2, code_digest = NULL WHERE id = $1");
        self.apply(&class, remove.bind(seat).bind(removed)).await?;
        // Nobody can finish it now, and it would stand in the way of their next attempt.
        let abandon = sql("UPDATE sittings SET abandon_at = 0 WHERE seat_id = $1 AND $2").bind(seat).bind(removed);
        self.db.write(|tx| Box::pin(abandon.run(tx))).await?;
        self.sweep_sittings().await
    }

    pub async fn merge_seats(&self, caller: &Caller, duplicate: &SeatId, kept: &SeatId) -> Result<()> {
        let ((class, _), (same_class, _)) =
            (self.taught_seat(caller, duplicate).await?, self.taught_seat(caller, kept).await?);
        if class != same_class || duplicate == kept {
            return Err(RefusalKind::Unusable.because("Choose another seat in the same class.").into());
        }
        let (duplicate, kept) = (duplicate.clone(), kept.clone());
        let merge = self.change(&class, |tx, _| {
            Box::pin(async move {
                // It may itself have been merged a moment ago.
                find(tx, &kept).await?;
                for statement in MERGE {
                    sql(statement).bind(&duplicate).bind(&kept).run(tx).await?;
                }
                Ok(())
            })
        });
        merge.await
    }

    /// It works once, within a week, and replaces any earlier one. With `evict`, whoever has the seat now loses it.
    pub async fn issue_seat_code(&self, caller: &Caller, seat: &SeatId, evict: bool) -> Result<SeatCode> {
        let (class, _) = self.taught_seat(caller, seat).await?;
        let code = codes::grouped(&codes::random(SEAT_CODE_LENGTH));
        let issue = sql("UPDATE seats SET code_digest = $2, code_expires_at = $3 WHERE id = $1 AND NOT removed");
        self.apply(&class, issue.bind(seat).bind(codes::digest(&code)).bind(caller.now() + SEAT_CODE_LIFE)).await?;
        if evict {
            let evict = sql("DELETE FROM holders WHERE seat_id = $1").bind(seat);
            self.change(&class, |tx, _| Box::pin(evict.run(tx))).await?;
        }
        Ok(SeatCode { link: links::link(caller, &format!("/join/{code}")), code })
    }

    async fn taught_seat(&self, caller: &Caller, seat: &SeatId) -> Result<(ClassId, Seat)> {
        let conn = &mut self.db.read().await?;
        let (class, seat) = find(conn, seat).await?;
        Ok((Class::taught(conn, caller, &class).await?.id, seat))
    }
}
