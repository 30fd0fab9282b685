//! SGF. The first variation is the game, Black is X, and `aa` is the top left.
//!
//! Only the main line is read, in one pass. A general parser expands every range of points, as in
//! `TR[aa:ZZ]`, which lets a short text cost seconds.

use super::parsed::{ImportError, ParsedRecord};
use crate::rules::{Mark, Square};

/// The game tree, without whatever a mail or a forum has put before it.
pub fn tree_in(text: &str) -> Option<&str> {
    let (start, _) =
        text.match_indices('(').find(|&(at, _)| text[at + 1..].trim_start().starts_with(';'))?;
    Some(&text[start..])
}

/// Gomoku programs disagree on the game's number, so `GM` is not asked for.
pub fn read(tree: &str) -> Result<ParsedRecord, ImportError> {
    let mut parsed = ParsedRecord::default();
    for (name, value) in main_line(tree).ok_or(ImportError::BrokenSgf)? {
        match name {
            "SZ" => parsed.set_size(value)?,
            "AB" | "AW" => return Err(ImportError::SetsUp),
            "B" | "W" if ["", "tt"].contains(&value) => {
                return Err(ImportError::OutOfTurn { number: parsed.moves.len() + 1 });
            }
            "B" | "W" => {
                parsed.expect(if name == "B" { Mark::X } else { Mark::O })?;
                parsed.push(square(value), value)?;
            }
            _ => {}
        }
    }
    Ok(parsed)
}

/// Each value with its property's name. The first variation of every fork comes first in the text,
/// so the main line ends at the first closing bracket. None if the text is not SGF, or is cut short.
fn main_line(mut text: &str) -> Option<Vec<(&str, &str)>> {
    let (mut values, mut name) = (Vec::new(), None);
    loop {
        text = text.trim_start();
        match text.chars().next()? {
            ')' => return Some(values),
            '(' | ';' => (name, text) = (None, &text[1..]),
            '[' => {
                let end = end_of_value(text)?;
                values.push((name?, text[1..end].trim()));
                text = &text[end + 1..];
            }
            letter if letter.is_ascii_alphabetic() => {
                let (word, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric())?);
                (name, text) =
                    (Some(word), Some(rest.trim_start()).filter(|rest| rest.starts_with('['))?);
            }
            _ => return None,
        }
    }
}

/// The place of the first `]` that no backslash escapes.
fn end_of_value(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    text.bytes().position(|byte| {
        let is_end = byte == b']' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        is_end
    })
}

fn square(point: &str) -> Option<Square> {
    let &[col, row] = point.as_bytes() else { return None };
    Square::new(col.wrapping_sub(b'a').into(), row.wrapping_sub(b'a').into())
}
