//! A list of moves, with the tags, numbering, marks and results that people save it with.

use super::parsed::{ImportError, ParsedRecord};
use crate::rules::{Mark, fold_to_ascii, is_separator, split_moves};

const RESULTS: [&str; 8] = ["1-0", "0-1", "1/2-1/2", "½-½", "1:0", "0:1", "1–0", "0–1"];
/// Swaps of colour, and endings that the board does not show.
const NO_MOVES: [&str; 6] = ["white", "black", "swap", "draw", "time", "timeout"];
const RESIGNATIONS: [&str; 3] = ["resign", "resigns", "resigned"];

pub fn read(text: &str) -> Result<ParsedRecord, ImportError> {
    let mut parsed = ParsedRecord { has_letters: true, ..ParsedRecord::default() };
    let body: String = without_notes(text, &mut parsed)?.chars().map(fold_to_ascii).collect();
    let is_kept = |word: &&str| !RESULTS.contains(&word.trim_matches(is_separator));
    let words: Vec<&str> =
        body.split(|c: char| c.is_whitespace() || "#+!?*".contains(c)).filter(is_kept).collect();
    let mut names = split_moves(&words.join(" ")).into_iter().peekable();
    while let Some(name) = names.next() {
        let is_number = |name: &str| name.bytes().all(|c| c.is_ascii_digit());
        match name.as_str() {
            "x" => parsed.expect(Mark::X)?,
            "o" => parsed.expect(Mark::O)?,
            word if RESIGNATIONS.contains(&word) => parsed.ends_in_resignation = true,
            word if NO_MOVES.contains(&word) => {}
            // Numbering without dots.
            word if is_number(word) && names.peek().is_some_and(|next| !is_number(next)) => {}
            word => parsed.push(word.parse().ok(), word)?,
        }
    }
    Ok(parsed)
}

/// Takes out `{comments}` and `[Name "value"]` tags, noting what the tags say of the board.
fn without_notes(mut text: &str, parsed: &mut ParsedRecord) -> Result<String, ImportError> {
    let mut body = String::new();
    while let Some((before, inside, after)) = first_note(text) {
        body.extend([before, " "]);
        let (name, value) = inside.trim().split_once(char::is_whitespace).unwrap_or((inside, ""));
        let is_tag = name.chars().all(char::is_alphanumeric)
            && value.trim_start().starts_with(['"', '“', '„']);
        let value = value.trim().trim_matches(['"', '“', '”', '„']);
        match name.to_ascii_lowercase().as_str() {
            "grid" | "size" | "boardsize" if is_tag => parsed.set_size(value)?,
            "wincount" if is_tag => parsed.win = value.parse().ok(),
            // PlayOK's: the game's number, then the size.
            "gametype" if is_tag && let Some(size) = value.split(',').nth(1) => {
                parsed.set_size(size)?
            }
            _ if is_tag || text[before.len()..].starts_with('{') => {}
            // Brackets round moves, as a program prints a list.
            _ => body.extend([inside, " "]),
        }
        text = after;
    }
    Ok(body + text)
}

/// What is before the first pair of brackets, inside it, and after it.
fn first_note(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_at(text.find(['[', '{'])?);
    let (inside, after) = rest[1..].split_once(if rest.starts_with('[') { ']' } else { '}' })?;
    Some((before, inside, after))
}
