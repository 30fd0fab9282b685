//! Reads a game that was played elsewhere.

mod board;
mod list;
mod piskvork;
mod sgf;
mod source;

pub use board::{Imported, Letters};
pub use source::{BadRecord, DEEPEST, LONGEST_RECORD};

pub fn read(text: &str) -> Result<Imported, BadRecord> {
    // A browser sends each line break as two bytes.
    if text.len() - text.matches("\r\n").count() > LONGEST_RECORD {
        return Err(BadRecord::TooLong);
    }
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let source = if let Some(tree) = sgf::tree_in(text) {
        sgf::read(tree)?
    } else if let Some(record) = piskvork::record_in(text) {
        piskvork::read(record)?
    } else {
        list::read(text)?
    };
    board::fit(&source)
}
