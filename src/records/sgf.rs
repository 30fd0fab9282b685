//! SGF. The first variation is the game, Black is X, and `aa` is the top left.
//!
//! Only the main line is read, in one pass. A general parser expands every range of points, as in
//! `TR[aa:ZZ]`, which lets a short text cost seconds.

use super::{
    parsed::{ImportError, ParsedRecord},
    result::reason_named,
};
use crate::{
    play::EndReason,
    rules::{Mark, Outcome, Square},
};

/// A private property of ours, for a reason that `RE` cannot give.
pub const REASON: &str = "TN";

/// Of one colour: half of the largest board.
const MOST_STONES: usize = 200;

/// The game tree, without whatever a mail or a forum has put before it.
pub fn tree_in(text: &str) -> Option<&str> {
    let (start, _) =
        text.match_indices('(').find(|&(at, _)| text[at + 1..].trim_start().starts_with(';'))?;
    Some(&text[start..])
}

/// Gomoku programs disagree on the game's number, so `GM` is not asked for.
pub fn read(tree: &str) -> Result<ParsedRecord, ImportError> {
    let has_more_games = after_tree(tree).and_then(tree_in).is_some();
    let mut parsed =
        ParsedRecord { has_more_games, counts_from_top: true, ..ParsedRecord::default() };
    let properties = main_line(tree).ok_or(ImportError::BrokenSgf)?;
    let first_move = properties.iter().position(|&(name, _)| side_named(name).is_some());
    let (before, game) = properties.split_at(first_move.unwrap_or(properties.len()));
    set_up(&mut parsed, before, game.first().and_then(|&(name, _)| side_named(name)))?;
    for &(name, value) in &properties {
        match (name, side_named(name)) {
            ("SZ", _) => parsed.set_size(value)?,
            ("RU", _) => parsed.set_rules(value),
            ("PB", _) => parsed.set_player(Mark::X, &unescaped(value)),
            ("PW", _) => parsed.set_player(Mark::O, &unescaped(value)),
            ("RE", _) => parsed.result.read_field(value, Mark::X)?,
            (REASON, _) => parsed.result.reason = reason_named(value).or(parsed.result.reason),
            (_, Some(side)) if ["r", "resign"].contains(&value.to_lowercase().as_str()) => {
                parsed.result.set_outcome(Outcome::Won(side.other()))?;
                parsed.result.reason = Some(EndReason::Resignation);
            }
            (_, Some(_)) if ["", "tt"].contains(&value) => {
                return Err(ImportError::OutOfTurn { number: parsed.moves.len() + 1 });
            }
            (_, Some(side)) => {
                parsed.expect(side)?;
                parsed.push(square(value), value)?;
            }
            _ => {}
        }
    }
    let changes_stones = |&(name, _): &(&str, &str)| ["AB", "AW", "AE"].contains(&name);
    if game.iter().any(changes_stones) { Err(ImportError::SetsUp) } else { Ok(parsed) }
}

fn side_named(colour: &str) -> Option<Mark> {
    match colour {
        "B" => Some(Mark::X),
        "W" => Some(Mark::O),
        _ => None,
    }
}

/// Turns the stones that are placed before the first move into moves, taking turns.
fn set_up(
    parsed: &mut ParsedRecord,
    properties: &[(&str, &str)],
    first_mover: Option<Mark>,
) -> Result<(), ImportError> {
    let values =
        |wanted: &'static str| properties.iter().filter(move |it| it.0 == wanted).map(|it| it.1);
    let stones = |name: &'static str| -> Option<Vec<Square>> {
        let all: Vec<Option<Square>> =
            values(name).flat_map(points).take(MOST_STONES + 1).collect();
        all.into_iter().collect::<Option<Vec<Square>>>().filter(|all| all.len() <= MOST_STONES)
    };
    let (black, white) = stones("AB").zip(stones("AW")).ok_or(ImportError::SetsUp)?;
    let mover = first_mover.or(values("PL").find_map(side_named));
    let starter = match (black.len() as isize - white.len() as isize, mover) {
        _ if values("AE").next().is_some() => return Err(ImportError::SetsUp),
        (0, _) => mover.unwrap_or(Mark::X),
        (1, None | Some(Mark::O)) => Mark::X,
        (-1, None | Some(Mark::X)) => Mark::O,
        _ => return Err(ImportError::SetsUp),
    };
    let turns = if starter == Mark::X { [&black, &white] } else { [&white, &black] };
    parsed.set_up = black.len() + white.len();
    parsed.moves = (0..parsed.set_up).map(|index| turns[index % 2][index / 2]).collect();
    parsed.starter = Some(starter);
    Ok(())
}

/// The squares of a point, or of a rectangle such as `aa:cc`. None stands for what is neither.
fn points(value: &str) -> impl Iterator<Item = Option<Square>> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let corners = square(from).zip(square(to));
    let inside = corners.into_iter().flat_map(|(from, to)| {
        (from.row()..=to.row())
            .flat_map(move |row| (from.col()..=to.col()).map(move |col| Square::new(col, row)))
    });
    inside.chain(corners.is_none().then_some(None))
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

/// The text after the bracket that closes the tree.
fn after_tree(mut text: &str) -> Option<&str> {
    let mut depth: usize = 0;
    loop {
        text = &text[text.find(['(', ')', '['])?..];
        match text.as_bytes()[0] {
            b'(' => depth += 1,
            b')' if depth == 1 => return Some(&text[1..]),
            b')' => depth -= 1,
            _ => text = &text[end_of_value(text)?..],
        }
        text = &text[1..];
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

fn unescaped(value: &str) -> String {
    let mut chars = value.chars();
    std::iter::from_fn(|| chars.next().and_then(|c| if c == '\\' { chars.next() } else { Some(c) }))
        .collect()
}

fn square(point: &str) -> Option<Square> {
    let &[col, row] = point.as_bytes() else { return None };
    Square::new(col.wrapping_sub(b'a').into(), row.wrapping_sub(b'a').into())
}
