//! Adds up marked answers.

use jiff::civil::Date;
use material::Taxonomy;
use model::report::Figures;
use rules::report::Group;

use crate::class::Class;
use crate::db::{Conn, Query, sql};
use crate::{LearnerId, Result};

/// The marked answers of the class `$1` since the date `$2`. Those to a global daily that the teacher `$3` has not
/// played are left out, since they would name its error type.
macro_rules! class_answers {
    () => {
        "FROM attempts WHERE class_id = $1 AND local_date >= $2 AND overall IS NOT NULL
         AND seat_id || '' IN (SELECT id FROM seats WHERE class_id = $1 AND NOT removed)
         AND (challenge_id NOT LIKE 'daily-%' OR challenge_id || '' IN
              (SELECT slot FROM attempts AS own WHERE own.learner_id = $3 AND slot IS NOT NULL))"
    };
}
pub(crate) use class_answers;

macro_rules! groups {
    ($answers:expr) => {
        sql(concat!(
            "SELECT subject, difficulty, error_type, COUNT(*), COUNT(CASE WHEN correct THEN 1 END),
                    COUNT(CASE WHEN accused THEN 1 END), COUNT(CASE WHEN location > 0 THEN 1 END),
                    CAST(SUM(location) AS BIGINT), CAST(SUM(diagnosis) AS BIGINT), CAST(SUM(fix) AS BIGINT) ",
            $answers,
            " GROUP BY subject, difficulty, error_type ORDER BY subject, difficulty, error_type"
        ))
    };
}

/// Held marks are left out, and so is a second go at a daily.
pub async fn of_learner(
    conn: &mut Conn,
    learner: &LearnerId,
    since: Option<Date>,
    taxonomy: &Taxonomy,
) -> Result<Figures> {
    let groups = groups!(
        "FROM attempts WHERE learner_id = $1 AND local_date >= $2 AND overall IS NOT NULL AND NOT held AND NOT repeated"
    );
    add_up(conn, groups.bind(learner).bind(first_day(since)), taxonomy).await
}

pub async fn of_class(conn: &mut Conn, class: &Class, since: Option<Date>, taxonomy: &Taxonomy) -> Result<Figures> {
    add_up(conn, groups!(class_answers!()).bind(&class.id).bind(first_day(since)).bind(&class.teacher_id), taxonomy)
        .await
}

fn first_day(since: Option<Date>) -> String {
    since.map(|date| date.to_string()).unwrap_or_default()
}

async fn add_up(conn: &mut Conn, groups: Query, taxonomy: &Taxonomy) -> Result<Figures> {
    let rows = groups.all::<(String, String, _, _, _, _, _, _, _, _)>(conn).await?.into_iter();
    let groups = rows.filter_map(
        |(subject, difficulty, error_type, answers, correct, accused, found, location, diagnosis, fix)| {
            let (subject, difficulty) = (subject.parse().ok()?, difficulty.parse().ok()?);
            Some(Group { subject, difficulty, error_type, answers, correct, accused, found, location, diagnosis, fix })
        },
    );
    Ok(rules::report::figures(&groups.collect::<Vec<_>>(), taxonomy))
}
