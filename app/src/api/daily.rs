use leptos::prelude::*;
use model::AttemptId;
use model::daily::{Aftermath, Archive};

use super::ApiError;
#[cfg(feature = "ssr")]
use super::{Visit, visit};

#[server(endpoint = "daily/aftermath")]
pub async fn get_aftermath(attempt: AttemptId) -> Result<Aftermath, ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.aftermath(&caller, &attempt).await?)
}

#[server(endpoint = "daily/archive")]
pub async fn get_archive(month: Option<String>) -> Result<Archive, ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.archive(&caller, month.as_deref()).await?)
}
