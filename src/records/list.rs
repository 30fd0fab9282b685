//! A list of moves, with the tags, numbering, marks and results that people save it with.

use super::parsed::{ImportError, ParsedRecord, Resigner};
use crate::{
    play::Keyword,
    rules::{Mark, Square, fold_to_ascii, is_separator, split_moves},
};

const RESULTS: [&str; 8] = ["1-0", "0-1", "1/2-1/2", "½-½", "1:0", "0:1", "1–0", "0–1"];
/// Swaps of colour, endings that the board does not show, and words between moves.
const NO_MOVES: [&str; 11] =
    ["white", "black", "swap", "draw", "time", "timeout", "move", "turn", "plays", "by", "on"];
const RESIGNS: [&str; 3] = ["resign", "resigns", "resigned"];
const WINS: [&str; 3] = ["win", "wins", "won"];

pub fn read(text: &str) -> Result<ParsedRecord, ImportError> {
    let mut parsed = ParsedRecord::default();
    let body: String = without_notes(text, &mut parsed)?.chars().map(fold_to_ascii).collect();
    // A list that names one of our variants and says who starts is one that we wrote.
    parsed.has_letters = parsed.variant.is_none() || parsed.starter.is_none();
    let is_kept = |word: &&str| !RESULTS.contains(&word.trim_matches(is_separator));
    let words: Vec<&str> =
        body.split(|c: char| c.is_whitespace() || "#+!?*".contains(c)).filter(is_kept).collect();
    let mut names = split_moves(&words.join(" ")).into_iter().peekable();
    let mut winner: Option<Mark> = None;
    while let Some(name) = names.next() {
        let is_number = |name: &str| name.bytes().all(|c| c.is_ascii_digit());
        let black = parsed.starter.unwrap_or(Mark::X);
        let side = match name.as_str() {
            "black" => Some(black),
            "white" => Some(black.other()),
            word => Mark::from_word(word),
        };
        let mut is_before = |verbs: [&str; 3]| {
            side.is_some() && names.next_if(|next| verbs.contains(&next.as_str())).is_some()
        };
        match name.as_str() {
            _ if is_before(RESIGNS) => parsed.resigner = side.map(Resigner::Named),
            _ if is_before(WINS) => winner = side,
            word if RESIGNS.contains(&word) || word == "resignation" => {
                parsed.resigner =
                    Some(winner.map_or(Resigner::SideToMove, |it| Resigner::Named(it.other())));
            }
            word if NO_MOVES.contains(&word) => {}
            _ if let Some(side) = side => parsed.expect(side)?,
            // Numbering without dots.
            word if is_number(word) && names.peek().is_some_and(|next| !is_number(next)) => {}
            word if let Some((side, square)) = marked_square(word) => {
                parsed.expect(side)?;
                parsed.push(Some(square), word)?;
            }
            word => parsed.push(word.parse().ok(), word)?,
        }
    }
    Ok(parsed)
}

/// A move with its side in front, such as `xb2`.
fn marked_square(word: &str) -> Option<(Mark, Square)> {
    let (side, square) = word.split_at_checked(1)?;
    Mark::from_word(side).zip(square.parse().ok()).filter(|_| word.parse::<Square>().is_err())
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
            "variant" | "rule" | "rules" if is_tag => parsed.set_rules(value),
            "first" if is_tag => parsed.starter = Mark::from_word(value),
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
