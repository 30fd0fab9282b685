//! A room's results to download. Only a host's have the labels.

use actix_web::{
    HttpResponse,
    http::header::{CACHE_CONTROL, ContentDisposition, X_CONTENT_TYPE_OPTIONS},
    web::Path,
};

use super::{
    load::FoundRoom,
    spreadsheets::{Sheet, to_csv, to_workbook},
    tournament::TournamentPath,
};
use crate::{
    engine::Priority,
    play::matchmaking::Matches,
    web::http::{Context, Engines, Problem},
};

const WORKBOOK: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

pub async fn csv(
    context: Context,
    found: FoundRoom,
    path: Path<TournamentPath>,
) -> Result<HttpResponse, Problem> {
    let (room, matches) = found.tournament(path.number()?).await?;
    let labelled = found.is_host().then_some(&*found.room);
    let file = to_csv(context.words, &Sheet::of(&room, &matches), labelled)
        .expect("rows of one length, written to memory");
    Ok(download(
        file,
        "text/csv; charset=utf-8",
        format!("room-{}-{}.csv", room.code.as_str(), room.tournament),
    ))
}

pub async fn workbook(
    context: Context,
    engines: Engines,
    found: FoundRoom,
) -> Result<HttpResponse, Problem> {
    found.require_host(&context)?;
    let (words, room, matches) = (context.words, found.room.clone(), found.matches().await?);
    let earlier = found.state.store.earlier_tournaments(room.code, 1..=room.tournament - 1).await?;
    let write = move |_: &mut _, _| {
        let sheets = earlier.iter().map(|room| Sheet::of(room, &Matches::default()));
        to_workbook(words, sheets.chain([Sheet::of(&room, &matches)]), &room)
    };
    let file =
        engines.run(Priority::Review, write).await?.expect("sheets within a workbook's limits");
    Ok(download(file, WORKBOOK, format!("room-{}.xlsx", found.room.code.as_str())))
}

fn download(file: Vec<u8>, media_type: &'static str, name: String) -> HttpResponse {
    HttpResponse::Ok()
        .content_type(media_type)
        .insert_header((X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .insert_header((CACHE_CONTROL, "no-store"))
        .insert_header(ContentDisposition::attachment(name))
        .body(file)
}
