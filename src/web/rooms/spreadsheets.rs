//! A tournament's results as a CSV file, whose headings are for programs, or as a sheet of a workbook, for people.

use std::collections::BTreeSet;

use rust_xlsxwriter::{Format, Workbook, XlsxError};

use crate::{
    play::{
        matchmaking::Matches,
        room::{GameResult, Guest, Room, Standing},
    },
    puzzle::Day,
    rules::fold_to_ascii,
    web::i18n::{Text, Words, msg},
};

/// Without it, Excel does not read the file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub struct Sheet {
    number: usize,
    began_at: Option<u64>,
    standings: Vec<Standing>,
    /// Those in which anybody has a result.
    rounds: BTreeSet<usize>,
}

impl Sheet {
    pub fn of(room: &Room, matches: &Matches) -> Self {
        let standings = room.standings(matches);
        let rounds =
            standings.iter().flat_map(|it| &it.guest.games).map(|game| game.round).collect();
        Self { number: room.tournament, began_at: room.began_at, standings, rounds }
    }

    /// A guest's opponent and result in each round. They are words, since a spreadsheet would take `1-0` for a date.
    fn games_of(&self, words: Words, guest: &Guest) -> impl Iterator<Item = Text> {
        self.rounds.iter().flat_map(move |&round| {
            let game = guest.games.iter().find(|game| game.round == round);
            let cells = game.map(|game| {
                let result = match game.result {
                    GameResult::Win => words.result_win(),
                    GameResult::Draw => words.result_draw(),
                    GameResult::Loss => words.result_loss(),
                    GameResult::Absent => words.result_absent(),
                };
                [words.player_name(game.opponent), result]
            });
            cells.unwrap_or_default()
        })
    }
}

/// A label is the room's of today, also in an earlier tournament.
fn label_of<'a>(room: &'a Room, guest: &Guest) -> &'a str {
    room.with_badge(guest.badge).map_or("", |guest| guest.label.as_str())
}

/// Puts an apostrophe wherever a spreadsheet could begin a formula. Some begin a new cell at a semicolon.
fn without_formula(label: &str) -> String {
    let guard = |cell: &str| -> String {
        let first = cell.trim_start_matches([' ', '"']).chars().next().map(fold_to_ascii);
        if matches!(first, Some('=' | '+' | '-' | '@')) {
            format!("'{cell}")
        } else {
            cell.to_owned()
        }
    };
    Vec::from_iter(label.split(';').map(guard)).join(";")
}

/// `labelled` is the room whose labels are the last column, if there is to be one.
pub fn to_csv(words: Words, sheet: &Sheet, labelled: Option<&Room>) -> csv::Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    let totals = ["place", "player", "points", "buchholz"].map(String::from);
    let of_rounds = sheet
        .rounds
        .iter()
        .flat_map(|round| ["opponent", "result"].map(|part| format!("round_{round}_{part}")));
    writer.write_record(
        totals.into_iter().chain(of_rounds).chain(labelled.map(|_| "label".to_owned())),
    )?;
    for Standing { place, guest, points, opponents_points } in &sheet.standings {
        let name = words.badge_name(guest.badge).to_owned();
        let totals = [place.to_string(), name, points.to_string(), opponents_points.to_string()];
        let label = labelled.map(|room| without_formula(label_of(room, guest)));
        writer.write_record(
            totals.into_iter().chain(sheet.games_of(words, guest).map(String::from)).chain(label),
        )?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}

pub fn to_workbook(
    words: Words,
    sheets: impl Iterator<Item = Sheet>,
    labelled: &Room,
) -> Result<Vec<u8>, XlsxError> {
    let (mut workbook, bold) = (Workbook::new(), Format::new().set_bold());
    for sheet in sheets {
        let date = sheet.began_at.map(|at| format!(" ({})", Day::at(at))).unwrap_or_default();
        let page = workbook.add_worksheet();
        page.set_name(format!(
            "{}{date}",
            words.say(msg::TournamentNumber { number: sheet.number })
        ))?;
        page.set_right_to_left(words.is_right_to_left()).set_freeze_panes(1, 3)?;

        let totals = [
            words.column_place(),
            words.column_badge(),
            words.column_label(),
            words.column_points(),
            words.column_buchholz(),
        ];
        let of_rounds = sheet.rounds.iter().flat_map(|&number| {
            [words.say(msg::ColumnOpponent { number }), words.say(msg::ColumnResult { number })]
        });
        page.write_row_with_format(0, 0, totals.into_iter().chain(of_rounds), &bold)?;
        for (row, Standing { place, guest, points, opponents_points }) in
            (1..).zip(&sheet.standings)
        {
            page.write(row, 0, *place as u64)?;
            page.write_row(row, 1, [words.badge_name(guest.badge), label_of(labelled, guest)])?;
            page.write_row(row, 3, [*points as u64, *opponents_points as u64])?;
            page.write_row(row, 5, sheet.games_of(words, guest))?;
        }
        page.autofit();
    }
    workbook.save_to_buffer()
}
