use leptos::prelude::*;
use model::class::{Roster, SeatCode};
use model::{ClassId, SeatId};

use super::ApiError;
#[cfg(feature = "ssr")]
use super::{Visit, reply, visit};

#[server(endpoint = "seat/list")]
pub async fn get_roster(class: ClassId) -> Result<Roster, ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.roster(&caller, &class).await?)
}

/// Returns how many names were new.
#[server(endpoint = "seat/register")]
pub async fn paste_register(class: ClassId, names: String) -> Result<usize, ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.paste_register(&caller, &class, &names).await?)
}

#[server(endpoint = "seat/edit")]
pub async fn edit_seat(
    seat: SeatId,
    nickname: Option<String>,
    name: Option<String>,
    extra_time: i64,
) -> Result<(), ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.edit_seat(&caller, model::class::Seat { id: seat, nickname, name, removed: false, extra_time }).await?)
}

#[server(endpoint = "seat/remove")]
pub async fn remove_seat(seat: SeatId, removed: bool) -> Result<(), ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.remove_seat(&caller, &seat, removed).await?)
}

#[server(endpoint = "seat/merge")]
pub async fn merge_seats(seat: SeatId, into: SeatId) -> Result<(), ApiError> {
    let Visit { service, caller, .. } = visit();
    Ok(service.merge_seats(&caller, &seat, &into).await?)
}

#[server(endpoint = "seat/code")]
pub async fn issue_seat_code(seat: SeatId, #[server(default)] evict: bool) -> Result<SeatCode, ApiError> {
    let Visit { service, caller, .. } = visit();
    reply::then_show(reply::SHOW_RESULT);
    Ok(service.issue_seat_code(&caller, &seat, evict).await?)
}
