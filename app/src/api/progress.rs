use leptos::prelude::*;
use model::progress::{Boards, History, Profile, PublicProfile};
use model::report::{Period, Report};
use model::{AttemptId, ClassId};

use super::ApiError;
#[cfg(feature = "ssr")]
use super::{Visit, visit};

#[server(endpoint = "progress/profile")]
pub async fn get_profile() -> Result<Profile, ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.profile(&caller).await?)
}

#[server(endpoint = "progress/history")]
pub async fn get_history(after: Option<AttemptId>) -> Result<History, ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.history(&caller, after.as_ref()).await?)
}

#[server(endpoint = "progress/report")]
pub async fn get_report(period: Period, class: Option<ClassId>) -> Result<Report, ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.progress_report(&caller, class.as_ref(), period).await?)
}

#[server(endpoint = "progress/boards")]
pub async fn get_boards() -> Result<Boards, ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.boards(&caller).await?)
}

#[server(endpoint = "progress/player")]
pub async fn get_player(username: String) -> Result<PublicProfile, ApiError> {
    Ok(visit().service.public_profile(&username).await?)
}
