//! Where each pupil is with each assignment. The results screen and the gradebook both read it here.

use std::collections::HashMap;

use model::assignment::Standing;
use model::report::Tally;
use model::{AssignmentId, ClassId, SeatId};

use super::assignment::Assignment;
use crate::Result;
use crate::db::{Conn, sql};

/// One seat's answers to one assignment, added up.
#[derive(Default, sqlx::FromRow)]
struct Sums {
    assignment_id: String,
    seat_id: String,
    answered: i64,
    marked: i64,
    percents: i64,
    finished_at: i64,
}

pub(super) struct Standings {
    sums: HashMap<(AssignmentId, SeatId), Sums>,
    /// How many challenges of each assignment are not void.
    sizes: HashMap<String, i64>,
}

impl Standings {
    /// For one assignment, or for all of the class's.
    pub async fn read(conn: &mut Conn, class: &ClassId, only: Option<&AssignmentId>) -> Result<Self> {
        let of = |statement| sql(statement).bind(class).bind(only.map_or("", AssignmentId::as_str));
        let sums = of("SELECT assignment_id, seat_id, COUNT(*) AS answered, COUNT(overall) AS marked,
                           CAST(COALESCE(SUM(overall), 0) AS BIGINT) AS percents, MAX(answered_at) AS finished_at
                       FROM assignments JOIN tasks ON assignment_id = assignments.id
                       JOIN challenges ON challenges.id = tasks.challenge_id JOIN attempts ON task_id = tasks.id
                       WHERE assignments.class_id = $1 AND $2 IN ('', assignments.id) AND NOT void AND seat_id IS NOT NULL
                       GROUP BY assignment_id, seat_id");
        let sizes = of("SELECT assignment_id, COUNT(*) FROM assignments JOIN tasks ON assignment_id = assignments.id
                        JOIN challenges ON challenges.id = challenge_id
                        WHERE class_id = $1 AND $2 IN ('', assignments.id) AND NOT void GROUP BY assignment_id");
        let keyed = |sums: Sums| ((AssignmentId::new(&sums.assignment_id), SeatId::new(&sums.seat_id)), sums);
        Ok(Self {
            sums: sums.all(conn).await?.into_iter().map(keyed).collect(),
            sizes: sizes.all(conn).await?.into_iter().collect(),
        })
    }

    pub fn of(&self, assignment: &Assignment, seat: &SeatId) -> Standing {
        let (nothing, size) = (Sums::default(), self.sizes.get(assignment.id.as_str()).copied().unwrap_or(0));
        let sums = self.sums.get(&(assignment.id.clone(), seat.clone())).unwrap_or(&nothing);
        let is_marked = sums.answered > 0 && sums.marked == sums.answered;
        Standing {
            answered: Tally { count: sums.answered, of: size },
            percent: Tally { count: sums.percents, of: 100 * size }.percent().filter(|_| is_marked),
            late: assignment.due_at.is_some_and(|due| sums.finished_at > due),
        }
    }
}
