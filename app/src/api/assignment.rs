#![expect(clippy::too_many_arguments, reason = "a server function's arguments are its form's fields")]

use leptos::prelude::*;
use model::assignment::{Contents, OwnLine, Projection, Results};
use model::{AssignmentId, AttemptId, ClassId, Difficulty, ErrorTypeId, Level, PassageKind, Subject, TaskId, TopicId};

use super::ApiError;
#[cfg(feature = "ssr")]
use super::{Visit, reply, visit};
#[cfg(feature = "ssr")]
use crate::teacher::paths;

#[server(endpoint = "set/new")]
pub async fn new_set(class: ClassId) -> Result<AssignmentId, ApiError> {
    let Visit { service, caller, .. } = visit();
    let set = service.new_set(&caller, &class).await?;
    reply::then_show(&paths::set(&set, ""));
    Ok(set)
}

#[server(endpoint = "set/contents")]
pub async fn get_contents(assignment: AssignmentId) -> Result<Contents, ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.contents(&caller, &assignment).await?)
}

#[server(endpoint = "set/draw")]
pub async fn draw_for_set(
    assignment: AssignmentId,
    subject: Subject,
    difficulty: Level,
    topic: Option<TopicId>,
    typed_topic: Option<TopicId>,
    count: usize,
) -> Result<(), ApiError> {
    let Visit { service, caller, .. } = visit();
    let choice = super::catch::choice(subject, difficulty, topic, typed_topic);
    Ok(service.draw_for_set(&caller, &assignment, choice, count).await?)
}

#[server(endpoint = "set/discard")]
pub async fn discard_task(task: TaskId, #[server(default)] redraw: bool) -> Result<(), ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.discard(&caller, &task, redraw).await?)
}

#[server(endpoint = "set/preview")]
pub async fn preview_lines(kind: PassageKind, text: String) -> Result<Vec<OwnLine>, ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.preview_lines(&caller, kind, &text).await?)
}

#[server(endpoint = "set/write")]
pub async fn write_for_set(
    assignment: AssignmentId,
    subject: Subject,
    difficulty: Difficulty,
    kind: PassageKind,
    #[server(default)] question: String,
    text: String,
    #[server(default)] edited: Vec<String>,
    error_type: Option<ErrorTypeId>,
    #[server(default)] why: String,
) -> Result<(), ApiError> {
    let Visit { service, caller, .. } = visit();
    let written = model::assignment::OwnPassage { subject, difficulty, kind, question, text, edited, error_type, why };
    service.write_for_set(&caller, &assignment, written).await?;
    reply::then_show(&paths::set(&assignment, ""));
    Ok(())
}

#[server(endpoint = "set/assign")]
pub async fn assign_set(
    assignment: AssignmentId,
    title: String,
    due: String,
    #[server(default)] hold: bool,
) -> Result<(), ApiError> {
    let Visit { service, caller, .. } = visit();
    service.assign(&caller, &assignment, &title, &due, hold).await?;
    reply::then_show(&paths::results(&assignment, 1));
    Ok(())
}

#[server(endpoint = "set/delete")]
pub async fn delete_set(assignment: AssignmentId) -> Result<ClassId, ApiError> {
    let Visit { service, caller, .. } = visit();
    let class = service.delete_set(&caller, &assignment).await?;
    reply::then_show(&paths::class(&class, ""));
    Ok(class)
}

#[server(endpoint = "results/get")]
pub async fn get_results(assignment: AssignmentId, position: Option<usize>) -> Result<Results, ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.results(&caller, &assignment, position.unwrap_or(1)).await?)
}

#[server(endpoint = "results/projection")]
pub async fn get_projection(assignment: AssignmentId, position: Option<usize>) -> Result<Projection, ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.projection(&caller, &assignment, position.unwrap_or(1)).await?)
}

#[server(endpoint = "results/release")]
pub async fn release_marks(assignment: AssignmentId) -> Result<(), ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.release(&caller, &assignment).await?)
}

#[server(endpoint = "results/project")]
pub async fn project_reason(attempt: AttemptId, shown: bool) -> Result<(), ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.project_reason(&caller, &attempt, shown).await?)
}

#[server(endpoint = "results/override")]
pub async fn override_marks(attempt: AttemptId, location: f64, diagnosis: f64, fix: f64) -> Result<(), ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.override_marks(&caller, &attempt, Some(model::catch::Marks { location, diagnosis, fix })).await?)
}

#[server(endpoint = "results/restore")]
pub async fn restore_marks(attempt: AttemptId) -> Result<(), ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.override_marks(&caller, &attempt, None).await?)
}
