//! A list of moves, with the tags, numbering, marks and results that people save it with.

use super::{
    list_tokens::{Token, tokens},
    parsed::{ImportError, ParsedRecord},
    result::tells_the_end,
};
use crate::{
    play::Keyword,
    rules::{Mark, Square, VariantKind},
};

/// Swaps of colour, and words between moves or in a result.
const NO_MOVES: [&str; 13] = [
    "white", "black", "swap", "game", "move", "turn", "plays", "result", "by", "on", "out", "of",
    "up",
];
/// A paragraph with fewer moves than this is one turn of a list that is widely spaced.
const SHORTEST_GAME: usize = 3;

pub fn read(text: &str) -> Result<ParsedRecord, ImportError> {
    let tokens = tokens(text);
    let (mut tokens, later_games) = tokens.split_at(end_of_first_game(&tokens));
    let mut parsed = ParsedRecord {
        has_letters: true,
        has_more_games: !later_games.is_empty(),
        ..ParsedRecord::default()
    };
    while let Some(token) = tokens.split_off_first() {
        let (next, black) = (tokens.first(), parsed.black());
        match token {
            Token::Tag { name, value } => read_tag(&mut parsed, name, value)?,
            Token::Score(outcome) => parsed.result.set_outcome(*outcome)?,
            // This is the time that a move took.
            Token::Word(word)
                if word == "time"
                    && next.is_some_and(|it| is_move(it) || matches!(it, Token::Number(_))) => {}
            Token::Word(word) => {
                match parsed.result.read_words(word, next.and_then(Token::word), black)? {
                    0 => read_word(&mut parsed, word)?,
                    used => tokens = &tokens[used - 1..],
                }
            }
            Token::Number(_) | Token::EmptyLine | Token::Divider => {}
        }
    }
    Ok(parsed)
}

/// The index at which a second game begins, or else the number of tokens.
fn end_of_first_game(tokens: &[Token<'_>]) -> usize {
    let is_numbered = tokens.iter().any(|token| matches!(token, Token::Number(_)));
    let is_long = |paragraph: Option<&[Token<'_>]>| {
        paragraph.into_iter().flatten().filter(|token| is_move(token)).count() >= SHORTEST_GAME
    };
    let is_break = |token: &Token<'_>| *token == Token::EmptyLine;
    let (mut moves, mut is_over, mut next_game) = (0, false, None);
    for (index, token) in tokens.iter().enumerate() {
        let (before, after) = tokens.split_at(index);
        match token {
            _ if is_move(token) && (is_over || next_game.is_some()) => {
                return next_game.unwrap_or(index);
            }
            _ if is_move(token) => moves += 1,
            _ if moves == 0 => {}
            Token::Tag { .. } => next_game = next_game.or(Some(index)),
            Token::Word(word) if word == "game" => next_game = next_game.or(Some(index)),
            // The first turn may be numbered twice, as in `1. b2 1... a1`.
            Token::Number(1) if moves >= 2 => next_game = next_game.or(Some(index)),
            Token::Score(_) | Token::Divider => is_over = true,
            Token::Word(word) => is_over |= tells_the_end(word),
            Token::EmptyLine if !is_numbered && is_long(before.rsplit(is_break).next()) => {
                is_over |= is_long(after.split(is_break).find(|it| !it.is_empty()));
            }
            Token::Number(_) | Token::EmptyLine => {}
        }
    }
    tokens.len()
}

fn is_move(token: &Token<'_>) -> bool {
    matches!(token, Token::Word(word) if word.parse::<Square>().is_ok() || marked_square(word).is_some())
}

fn read_tag(parsed: &mut ParsedRecord, name: &str, value: &str) -> Result<(), ImportError> {
    match name.to_ascii_lowercase().as_str() {
        "grid" | "size" | "boardsize" => parsed.set_size(value)?,
        "wincount" => parsed.win = value.parse().ok(),
        "variant" | "rule" | "rules" => parsed.set_rules(value),
        // Only our own lists have this tag, and their letters are ours.
        "first" => (parsed.starter, parsed.has_letters) = (Mark::from_word(value), false),
        "black" => parsed.set_player(parsed.black(), value),
        "white" => parsed.set_player(parsed.black().other(), value),
        "setupmoves" => parsed.set_up = value.parse().unwrap_or(0),
        // PlayOK's: the game's number, then the size. It plays exact five, and has a column i.
        "gametype" if let Some(size) = value.split(',').nth(1) => {
            parsed.set_size(size)?;
            parsed.variant.get_or_insert(VariantKind::Exact);
            parsed.has_letters = false;
        }
        "result" => parsed.result.read_field(value, parsed.black())?,
        // It may hold a player's name, which says nothing.
        "winner" => parsed.result.read_phrase(&format!("{value} wins"), parsed.black())?,
        "termination" => parsed.result.read_phrase(value, parsed.black())?,
        _ => {}
    }
    Ok(())
}

fn read_word(parsed: &mut ParsedRecord, word: &str) -> Result<(), ImportError> {
    match word {
        _ if NO_MOVES.contains(&word) => Ok(()),
        "http" | "https" => Err(ImportError::Link),
        _ if let Some(side) = Mark::from_word(word) => parsed.expect(side),
        _ if let Some((side, square)) = marked_square(word) => {
            parsed.expect(side)?;
            parsed.push(Some(square), word)
        }
        _ => parsed.push(word.parse().ok(), word),
    }
}

/// A move with its side in front, such as `xb2`.
fn marked_square(word: &str) -> Option<(Mark, Square)> {
    let (side, square) = word.split_at_checked(1)?;
    Mark::from_word(side).zip(square.parse().ok()).filter(|_| word.parse::<Square>().is_err())
}
