use leptos::prelude::*;
use model::duel::{DuelView, Duels, Invitation};
use model::{Difficulty, DuelId, Subject};

use super::ApiError;
#[cfg(feature = "ssr")]
use super::{Visit, reply, visit};

#[server(endpoint = "duel/list")]
pub async fn get_duels(after: Option<DuelId>) -> Result<Duels, ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.duels(&caller, after.as_ref()).await?)
}

/// `seconds` is for each passage, and 0 is untimed.
#[server(endpoint = "duel/host")]
pub async fn host_duel(
    subject: Subject,
    difficulty: Difficulty,
    passages: usize,
    seconds: Option<i64>,
    #[server(default)] stake: i64,
) -> Result<DuelId, ApiError> {
    let Visit { service, caller, .. } = visit();
    let seconds = Some(seconds.unwrap_or(model::duel::USUAL_SECONDS)).filter(|&seconds| seconds != 0);
    let duel = service.host_duel(&caller, model::duel::Terms { subject, difficulty, passages, seconds, stake }).await?;
    reply::then_show(&crate::duel::path(&duel));
    Ok(duel)
}

#[server(endpoint = "duel/invitation")]
pub async fn get_invitation(code: String) -> Result<Invitation, ApiError> {
    let Visit { service, caller, .. } = visit();
    let invitation = service.invitation(&caller, &code).await?;
    reply::then_show(&format!("/accept/{}", invitation.code));
    Ok(invitation)
}

#[server(endpoint = "duel/accept")]
pub async fn accept_duel(code: String) -> Result<DuelId, ApiError> {
    let Visit { service, caller, .. } = visit();
    let duel = service.accept_duel(&caller, &code).await?;
    reply::then_show(&crate::duel::path(&duel));
    Ok(duel)
}

#[server(endpoint = "duel/get")]
pub async fn get_duel(duel: DuelId) -> Result<DuelView, ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.duel(&caller, &duel).await?)
}

#[server(endpoint = "duel/ready")]
pub async fn ready_for_duel(duel: DuelId) -> Result<(), ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.ready_for_duel(&caller, &duel).await?)
}

#[server(endpoint = "duel/leave")]
pub async fn leave_duel(duel: DuelId) -> Result<(), ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.leave_duel(&caller, &duel).await?)
}

#[server(endpoint = "duel/rematch")]
pub async fn rematch(duel: DuelId) -> Result<DuelId, ApiError> {
    let Visit { service, caller, .. } = visit();
    let rematch = service.rematch(&caller, &duel).await?;
    reply::then_show(&crate::duel::path(&rematch));
    Ok(rematch)
}
