//! A game written out as text, such as `b2,a1,c3`.

use super::{
    Game, IllegalMove, Mark, Rules, Square,
    user_input::{fold_to_ascii, is_separator},
};

/// Far more characters than a full 19×19 game needs, however it is spaced.
pub const MAX_LIST_CHARS: usize = 4000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadMove {
    TooLong,
    NotASquare { number: usize, text: String },
    Illegal { rules: Rules, number: usize, square: Square, why: IllegalMove },
}

/// The game up to the first bad move, and that move.
pub fn read_moves(rules: Rules, starter: Mark, text: &str) -> (Game, Option<BadMove>) {
    let mut game = Game::new(rules, starter);
    if text.chars().count() > MAX_LIST_CHARS {
        return (game, Some(BadMove::TooLong));
    }
    let play = |(number, text): (usize, String)| -> Result<(), BadMove> {
        let square = text
            .parse()
            .map_err(|_| BadMove::NotASquare { number, text: super::excerpt(&text) })?;
        game.play(square).map_err(|why| BadMove::Illegal { rules, number, square, why })
    };
    let bad = (1..).zip(split_moves(text)).try_for_each(play).err();
    (game, bad)
}

pub fn write_moves(moves: &[Square]) -> String {
    use std::fmt::Write;
    let mut text = String::with_capacity(4 * moves.len());
    for square in moves {
        write!(text, "{square},").expect("a string takes any text");
    }
    text.pop();
    text
}

/// Splits a list into one piece for each move.
pub fn split_moves(text: &str) -> Vec<String> {
    let text: String = text.chars().map(fold_to_ascii).collect();
    let mut names: Vec<String> = Vec::new();
    for piece in text.split_inclusive(is_separator) {
        let word = piece.trim_end_matches(is_separator);
        let is_number = !word.is_empty() && word.bytes().all(|c| c.is_ascii_digit());
        match names.last_mut() {
            _ if word.is_empty() => {}
            // "b 2"
            Some(letter) if is_number && matches!(letter.as_bytes(), [b'a'..=b'z']) => {
                letter.push_str(word)
            }
            // The numbering in "1. b2 a1 2. c3"
            _ if is_number && piece.ends_with(['.', ')']) => {}
            // "b2a1"
            _ if word.starts_with(|c: char| c.is_ascii_lowercase()) && word.is_ascii() => {
                let squares = word
                    .as_bytes()
                    .chunk_by(|a, b| !(a.is_ascii_digit() && b.is_ascii_lowercase()));
                names.extend(squares.map(|name| String::from_utf8_lossy(name).into_owned()));
            }
            _ => names.push(word.to_owned()),
        }
    }
    names
}
