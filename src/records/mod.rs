//! Game records: reads one from elsewhere, and writes one to take away.

mod board;
mod export;
mod list;
mod list_tokens;
mod parsed;
mod piskvork;
mod result;
mod sgf;

pub use board::{Imported, Letters, Reading};
pub use export::export;
pub use parsed::{ImportError, MAX_RECORD_BYTES};

use self::parsed::ParsedRecord;
use crate::{play::Ending, rules::Game};

/// All that a file keeps of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    /// How many of the first moves are stones that were placed without being played.
    pub set_up: usize,
    /// The ending that it tells, whatever the board shows.
    pub stated: Option<Ending>,
    /// X's name and O's. One that it does not give is empty.
    pub players: [String; 2],
}

impl Record {
    pub fn ending(&self) -> Option<Ending> {
        Ending::of(&self.game.last_position(), self.stated)
    }
}

/// Reads the first game of a text.
pub fn read(text: &str) -> Result<Imported, ImportError> {
    if text.contains('\0') {
        return Err(ImportError::NotText);
    }
    // A browser sends each line break as two bytes.
    if text.len() - text.matches("\r\n").count() > MAX_RECORD_BYTES {
        return Err(ImportError::TooLong);
    }
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let parsed = if let Some(tree) = sgf::tree_in(text) {
        sgf::read(tree)?
    } else if let Some(record) = piskvork::record_in(text) {
        piskvork::read(record)?
    } else {
        let parsed = list::read(text)?;
        if let Some(first) = game_on_first_line(text, &parsed) {
            return Ok(first);
        }
        parsed
    };
    board::fit(parsed)
}

/// A first line that is a finished game by itself, in a list that names no board and has more moves.
fn game_on_first_line(text: &str, whole: &ParsedRecord) -> Option<Imported> {
    let first = list::read(text.lines().next()?).ok()?;
    let is_part = whole.size.is_none() && first.moves.len() < whole.moves.len();
    let first = board::fit(ParsedRecord { has_more_games: true, ..first }).ok()?;
    (is_part && first.record.game.position().outcome().is_some()).then_some(first)
}
