use leptos::prelude::*;
use model::account::{Menu, Profile, Today};
use model::guide::GuideEntry;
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

#[server(endpoint = "learner/profile")]
pub async fn get_profile() -> Result<Profile, ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.profile(&caller).await?)
}

#[server(endpoint = "learner/year")]
pub async fn set_year(year: Option<SchoolYear>) -> Result<(), ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.set_year(&caller, year).await?)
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
