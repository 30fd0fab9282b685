//! A room's results as a CSV file.

use actix_web::{
    HttpResponse,
    http::header::{CACHE_CONTROL, ContentDisposition, X_CONTENT_TYPE_OPTIONS},
};

use super::load::FoundRoom;
use crate::{
    play::room::{GameResult, Standing},
    web::{
        http::{Context, Problem},
        i18n::Words,
    },
};

/// Without it, Excel does not read the file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub async fn download(context: Context, found: FoundRoom) -> Result<HttpResponse, Problem> {
    let standings = found.room.standings(&found.matches().await?);
    let file = to_csv(context.words, &standings).expect("rows of one length, written to memory");
    Ok(HttpResponse::Ok()
        .content_type("text/csv; charset=utf-8")
        .insert_header((X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .insert_header((CACHE_CONTROL, "no-store"))
        .insert_header(ContentDisposition::attachment(format!(
            "room-{}.csv",
            found.room.code.as_str()
        )))
        .body(file))
}

/// Every cell is a whole number or words. A spreadsheet would take `1-0` for a date, and `+1` for a formula.
fn to_csv(words: Words, standings: &[Standing]) -> csv::Result<Vec<u8>> {
    let mut rounds: Vec<usize> = standings
        .iter()
        .flat_map(|standing| &standing.guest.games)
        .map(|game| game.round)
        .collect();
    rounds.sort_unstable();
    rounds.dedup();

    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    let totals = ["place", "player", "points", "buchholz"].map(String::from);
    let of_rounds = rounds
        .iter()
        .flat_map(|round| ["opponent", "result"].map(|part| format!("round_{round}_{part}")));
    writer.write_record(totals.into_iter().chain(of_rounds))?;
    for Standing { place, guest, points, opponents_points } in standings {
        let name = words.player_name(Some(guest.badge)).to_string();
        let totals = [place.to_string(), name, points.to_string(), opponents_points.to_string()];
        let of_rounds = rounds.iter().flat_map(|&round| {
            let game = guest.games.iter().find(|game| game.round == round);
            let cells = game.map(|game| {
                let result = match game.result {
                    GameResult::Win => words.result_win(),
                    GameResult::Draw => words.result_draw(),
                    GameResult::Loss => words.result_loss(),
                    GameResult::Absent => words.result_absent(),
                };
                [words.player_name(game.opponent), result].map(String::from)
            });
            cells.unwrap_or_default()
        });
        writer.write_record(totals.into_iter().chain(of_rounds))?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}
