use leptos::prelude::*;
use model::account::{Menu, Today};
use model::guide::GuideEntry;
use model::progress::Preferences;
use model::{SchoolYear, TopicId};

use super::ApiError;
#[cfg(feature = "ssr")]
use super::{Visit, visit};

#[server(endpoint = "learner/today")]
pub async fn get_today() -> Result<Today, ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.today(&caller).await?)
}

#[server(endpoint = "learner/menu")]
pub async fn get_menu() -> Result<Menu, ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.menu(&caller).await?)
}

#[server(endpoint = "learner/preferences")]
pub async fn get_preferences() -> Result<Preferences, ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.preferences(&caller).await?)
}

#[server(endpoint = "learner/year")]
pub async fn set_year(year: Option<SchoolYear>) -> Result<(), ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.set_year(&caller, year).await?)
}

/// `rest_days` count from Monday as 0.
#[server(endpoint = "learner/rest-days")]
pub async fn set_rest_days(#[server(default)] rest_days: Vec<u8>) -> Result<(), ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.set_rest_days(&caller, rest_days.into_iter().collect()).await?)
}

#[server(endpoint = "learner/public")]
pub async fn set_public(public: bool) -> Result<(), ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.set_public(&caller, public).await?)
}

#[server(endpoint = "learner/topic-on")]
pub async fn switch_topic_on(topic: TopicId) -> Result<(), ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.switch_topic_on(&caller, &topic).await?)
}

#[server(endpoint = "guide")]
pub async fn get_guide() -> Result<Vec<GuideEntry>, ApiError> {
    Ok(visit().service.guide())
}
