#![expect(clippy::too_many_arguments, reason = "a server function's arguments are its form's fields")]

use leptos::prelude::*;
use model::assignment::ClassCase;
use model::class::{DailyKind, Link, Overview, SettingsPage, Sharing, Teaching};
#[cfg(feature = "ssr")]
use model::class::{DailyPlan, Settings};
use model::{ClassId, Difficulty, SchoolYear, Subject, TopicId};

use super::ApiError;
#[cfg(feature = "ssr")]
use super::{Visit, reply, visit};
#[cfg(feature = "ssr")]
use crate::teacher::paths;

#[server(endpoint = "teacher/classes")]
pub async fn get_teaching() -> Result<Teaching, ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.teaching(&caller).await?)
}

#[server(endpoint = "teacher/start")]
pub async fn become_teacher(invitation: Option<String>) -> Result<(), ApiError> {
    let Visit { service, caller, .. } = visit();
    service.become_teacher(&caller, &invitation.unwrap_or_default()).await?;
    reply::then_show(paths::CLASSES);
    Ok(())
}

#[server(endpoint = "teacher/invite")]
pub async fn invite_colleague() -> Result<Link, ApiError> {
    let Visit { service, caller, .. } = visit();
    reply::then_show(reply::SHOW_RESULT);
    Ok(service.invite_colleague(&caller).await?)
}

#[server(endpoint = "class/create")]
pub async fn create_class(
    name: String,
    year: SchoolYear,
    daily: Option<DailyKind>,
    #[server(default)] subjects: Vec<Subject>,
    difficulty: Option<Difficulty>,
) -> Result<ClassId, ApiError> {
    let Visit { service, caller, .. } = visit();
    let (kind, difficulty) = (daily.unwrap_or(DailyKind::Off), difficulty.unwrap_or(Difficulty::Beginner));
    let (daily, rest_days) = (DailyPlan { kind, subjects, difficulty, hold: false }, model::days::RestDays::WEEKEND);
    let settings = Settings { name, year, topics: Vec::new(), daily, rest_days, use_provider: false };
    let class = service.create_class(&caller, settings).await?;
    reply::then_show(&paths::class(&class, "/share"));
    Ok(class)
}

#[server(endpoint = "class/settings")]
pub async fn get_settings(class: ClassId) -> Result<SettingsPage, ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.class_settings(&caller, &class).await?)
}

#[server(endpoint = "class/save")]
pub async fn save_class(
    class: ClassId,
    name: String,
    year: SchoolYear,
    daily: DailyKind,
    #[server(default)] subjects: Vec<Subject>,
    difficulty: Difficulty,
    #[server(default)] hold: bool,
    #[server(default)] topics: Vec<TopicId>,
    #[server(default)] rest_days: Vec<u8>,
    #[server(default)] use_provider: bool,
) -> Result<(), ApiError> {
    let Visit { service, caller, .. } = visit();
    let (daily, rest_days) = (DailyPlan { kind: daily, subjects, difficulty, hold }, rest_days.into_iter().collect());
    service.save_class(&caller, &class, Settings { name, year, topics, daily, rest_days, use_provider }).await?;
    reply::then_show(&paths::class(&class, ""));
    Ok(())
}

#[server(endpoint = "class/overview")]
pub async fn get_overview(class: ClassId) -> Result<Overview, ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.overview(&caller, &class).await?)
}

#[server(endpoint = "class/sharing")]
pub async fn get_sharing(class: ClassId) -> Result<Sharing, ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.sharing(&caller, &class).await?)
}

#[server(endpoint = "class/lock")]
pub async fn lock_joining(class: ClassId, locked: bool) -> Result<(), ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.lock_joining(&caller, &class, locked).await?)
}

#[server(endpoint = "class/new-code")]
pub async fn change_code(class: ClassId) -> Result<(), ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.change_code(&caller, &class).await?)
}

#[server(endpoint = "class/cases")]
pub async fn get_cases(class: ClassId) -> Result<Vec<ClassCase>, ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.class_cases(&caller, &class).await?)
}

#[server(endpoint = "class/rule")]
pub async fn rule_on_case(class: ClassId, case: String, uphold: bool) -> Result<(), ApiError> {
    let Visit { service, caller, .. } = visit();
    let ruling = if uphold { service::Ruling::Uphold } else { service::Ruling::Dismiss };
    Ok(service.rule_for_class(&caller, &class, &case, ruling).await?)
}

#[server(endpoint = "class/delete")]
pub async fn delete_class(class: ClassId) -> Result<(), ApiError> {
    let Visit { service, caller, .. } = visit();
    service.delete_class(&caller, &class).await?;
    reply::then_show(paths::CLASSES);
    Ok(())
}
