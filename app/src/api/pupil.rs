use leptos::prelude::*;
use model::pupil::{Desk, Door};
use model::{AttemptId, ClassId};

use super::ApiError;
#[cfg(feature = "ssr")]
use super::{Visit, reply, visit};

#[server(endpoint = "pupil/door")]
pub async fn get_door(code: String) -> Result<Door, ApiError> {
    let Visit { service, caller, .. } = visit();
    let door = service.door(&caller, &code).await?;
    reply::then_show(&format!("/join/{}", door.code));
    Ok(door)
}

#[server(endpoint = "pupil/join")]
pub async fn join_class(code: String, nickname: Option<String>) -> Result<ClassId, ApiError> {
    let Visit { service, caller, .. } = visit();
    let class = service.join(&caller, &code, nickname.as_deref()).await?;
    reply::then_show(&crate::pupil::path(&class));
    Ok(class)
}

#[server(endpoint = "pupil/desk")]
pub async fn get_desk(class: ClassId) -> Result<Desk, ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.desk(&caller, &class).await?)
}

#[server(endpoint = "pupil/hand-in")]
pub async fn hand_in(attempt: AttemptId) -> Result<(), ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.hand_in(&caller, &attempt).await?)
}

#[server(endpoint = "pupil/leave")]
pub async fn leave_class(class: ClassId) -> Result<(), ApiError> {
    let Visit { service, caller, .. } = visit();
    service.leave(&caller, &class).await?;
    reply::then_show("/join");
    Ok(())
}
