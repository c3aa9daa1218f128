//! Server-sent events that say only "something of yours changed".

use std::convert::Infallible;
use std::time::Duration;

use app::api::Visit;
use axum::Extension;
use axum::extract::{Query, State};
use axum::response::IntoResponse;
use axum::response::sse::{Event, KeepAlive, Sse};
use futures::{StreamExt, stream};

use super::{Refused, Site};

/// Thirty answers at once should make a teacher's page load a few times, not thirty.
const LEAST_GAP: Duration = Duration::from_millis(200);

#[derive(serde::Deserialize)]
pub struct Also {
    /// A cohort whose boards are on the page.
    boards: Option<model::ClassId>,
}

/// The first event comes at once, since the page may have missed some while it was not listening.
pub async fn stream(
    State(mut site): State<Site>,
    Extension(visit): Extension<Visit>,
    Query(also): Query<Also>,
) -> Result<impl IntoResponse, Refused> {
    let listener = visit.service.listen(&visit.caller, also.boards.as_ref()).await?;
    let changes = stream::unfold(listener, async |listener| {
        tokio::join!(listener.changed(), tokio::time::sleep(LEAST_GAP));
        Some(((), listener))
    });
    let event = |()| Ok::<_, Infallible>(Event::default().retry(Duration::from_secs(1)).data("changed"));
    let events = stream::iter([()]).chain(changes).map(event).take_until(async move { site.stopping.changed().await });
    // nginx would otherwise hold events back to fill a buffer.
    Ok(([("x-accel-buffering", "no")], Sse::new(events).keep_alive(KeepAlive::default())))
}
