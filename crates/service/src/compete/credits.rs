//! Charging for attempts, on a site that chooses to. `default_plan` is `None` on any other.

use model::RefusalKind;
use rules::contest::Plan;

use crate::db::{Conn, Json, sql};
use crate::{LearnerId, Result};

/// The balance that is needed, the charge, and the learner's balance.
async fn account(conn: &mut Conn, learner: &LearnerId, default_plan: Option<Plan>) -> Result<(i64, i64, i64)> {
    let Some(default_plan) = default_plan else { return Ok((0, 0, 0)) };
    let account = sql("SELECT plan, credits FROM learners WHERE id = $1").bind(learner);
    let (plan, balance): (Option<Json<Plan>>, i64) = account.optional(conn).await?.unwrap_or((None, 0));
    let (needed, charge) = plan.map_or(default_plan, |Json(plan)| plan).terms();
    Ok((needed, charge, balance))
}

/// What an attempt would cost, in words. `None` if it is free.
pub(super) async fn fee(conn: &mut Conn, learner: &LearnerId, default_plan: Option<Plan>) -> Result<Option<String>> {
    let (needed, charge, balance) = account(conn, learner, default_plan).await?;
    let floor = if needed > charge { format!(", and needs a balance of {needed}") } else { String::new() };
    Ok((charge > 0).then(|| format!("An attempt costs {charge} credit{floor}. You have {balance}.")))
}

/// The charge for an attempt, which is refused if the learner cannot meet it.
pub(super) async fn due(conn: &mut Conn, learner: &LearnerId, default_plan: Option<Plan>) -> Result<i64> {
    let (needed, charge, balance) = account(conn, learner, default_plan).await?;
    if balance < needed {
        return Err(RefusalKind::Forbidden.because(fee(conn, learner, default_plan).await?.unwrap_or_default()).into());
    }
    Ok(charge)
}

/// Goes in the transaction that starts the attempt, with the learner locked. Returns the charge.
pub(super) async fn charge(tx: &mut Conn, learner: &LearnerId, default_plan: Option<Plan>) -> Result<i64> {
    let charge = due(tx, learner, default_plan).await?;
    if charge > 0 {
        sql("UPDATE learners SET credits = credits - $2 WHERE id = $1").bind(learner).bind(charge).run(tx).await?;
    }
    Ok(charge)
}
