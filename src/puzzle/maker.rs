//! Finds puzzles in the engine's own games.

use std::collections::HashSet;

use fastrand::Rng;

use super::{
    Attempt, PuzzleSet,
    book::{DAILY, DAYS},
    proof,
};
use crate::{
    engine::{self, Budget, Engine, Value},
    play::Keyword,
    rules::{Difficulty, Game, Mark, Position, Square},
};

/// So that a gomoku board can be taken in at a glance.
const MOST_MARKS_IN_GOMOKU: usize = 36;
/// So that the key is not found by trying. Vanishing has only three, once all its marks are down.
const FEWEST_CHOICES: usize = 4;
/// Most keys in Vanishing are corners, which a solver would learn to guess. One in this many is kept.
const CORNER_ODDS: usize = 8;

/// What the first move is like.
#[derive(Clone, Copy, PartialEq)]
enum Key {
    Any,
    Blocks,
    DoesNotBlock,
    /// Neither a block nor the square that the eye picks.
    Hidden,
}

/// A set's grades: the turns, the key, and how many.
fn grades(set: PuzzleSet) -> Vec<(usize, Key, usize)> {
    let hidden = |turns: &[usize]| -> Vec<(usize, Key, usize)> {
        turns.iter().map(|&each| (each, Key::Hidden, 30 / turns.len())).collect()
    };
    match set {
        PuzzleSet::Three => vec![
            (1, Key::Any, 6),
            (2, Key::Blocks, 8),
            (2, Key::DoesNotBlock, 10),
            (3, Key::DoesNotBlock, 6),
        ],
        PuzzleSet::Vanishing => hidden(&[2, 3, 4, 5, 6]),
        PuzzleSet::Four => hidden(&[2, 3]),
        PuzzleSet::Ultimate => hidden(&[2, 3, 4]),
        PuzzleSet::Gomoku => hidden(&[3, 4]),
    }
}

/// From Monday.
const WEEK: [(PuzzleSet, usize); 7] = [
    (PuzzleSet::Four, 2),
    (PuzzleSet::Vanishing, 3),
    (PuzzleSet::Gomoku, 3),
    (PuzzleSet::Ultimate, 3),
    (PuzzleSet::Vanishing, 4),
    (PuzzleSet::Ultimate, 4),
    (PuzzleSet::Gomoku, 4),
];

/// The text of `book.txt`. The same seed gives the same text.
pub fn make_puzzles(seed: u64) -> String {
    let mut maker =
        Maker { engine: Engine::default(), rng: Rng::with_seed(seed), seen: HashSet::new() };
    let mut book = String::new();
    for &set in PuzzleSet::ALL {
        for (turns, key, count) in grades(set) {
            book.extend((0..count).map(|_| maker.line(set.word(), set, turns, key)));
        }
    }
    for &(set, turns) in WEEK.iter().cycle().take(DAYS) {
        book += &maker.line(DAILY, set, turns, Key::Hidden);
    }
    book
}

struct Maker {
    engine: Engine,
    rng: Rng,
    seen: HashSet<Shape>,
}

/// The size, whether marks stay, and the squares of the side to move and of the other.
type Shape = (usize, bool, [Vec<Square>; 2]);

impl Maker {
    /// Plays games until one holds a puzzle of this grade.
    fn line(&mut self, section: &str, set: PuzzleSet, turns: usize, key: Key) -> String {
        loop {
            let mut game = self.play(set);
            for cursor in (2..game.moves().len()).rev() {
                game.seek(cursor);
                if self.is_promising(game.position(), turns)
                    && is_interesting(&game, turns, key)
                    && self.is_hard_to_guess(game.position(), turns, key)
                    && self.seen.insert(shape(game.position()))
                {
                    return super::book::write(section, set.preset(), turns, game);
                }
            }
        }
    }

    /// In gomoku the proof is slow, and the engine's search spares most of them.
    fn is_promising(&mut self, position: &Position, turns: usize) -> bool {
        if position.rules() != PuzzleSet::Gomoku.preset().rules() {
            return true;
        }
        let best = self.engine.analyse(position, 1, Budget::Nodes(1_000));
        matches!(best[..], [(_, value @ Value::Win(_))] if value.turns() == turns)
    }

    fn is_hard_to_guess(&mut self, position: &Position, turns: usize, key: Key) -> bool {
        if !position.rules().spec().marks_vanish {
            // A block is forced, however many squares are free.
            return key == Key::Blocks || position.legal_moves().count() >= FEWEST_CHOICES;
        }
        let is_corner = |at: Square| at.col() != 1 && at.row() != 1;
        !proof::winning_moves(position, turns).any(is_corner) || self.rng.usize(..CORNER_ODDS) == 0
    }

    /// Between the weaker levels, whose mistakes are what make puzzles.
    fn play(&mut self, set: PuzzleSet) -> Game {
        let (levels, longest) = match set {
            PuzzleSet::Three | PuzzleSet::Four | PuzzleSet::Vanishing => {
                ([Difficulty::Easy, Difficulty::Medium], 16)
            }
            PuzzleSet::Ultimate => ([Difficulty::Easy, Difficulty::Medium], 56),
            PuzzleSet::Gomoku => ([Difficulty::Medium, Difficulty::Tricky], MOST_MARKS_IN_GOMOKU),
        };
        let mut game = Game::new(set.preset().rules(), Mark::X);
        while game.cursor() <= longest {
            let (level, seed) = (levels[self.rng.usize(..levels.len())], self.rng.u64(..));
            let choice = self.engine.play(game.position(), level, Budget::Nodes(0), seed);
            if choice.is_none_or(|square| game.play(square).is_err()) {
                break;
            }
        }
        game
    }
}

fn is_interesting(game: &Game, turns: usize, key: Key) -> bool {
    let position = game.position();
    if (1..turns).any(|fewer| proof::wins_within(position, fewer))
        || !proof::wins_within(position, turns)
    {
        return false;
    }
    let keys: Vec<Square> = proof::winning_moves(position, turns).take(3).collect();
    let blocks = |square: Square| position.completes_line(square, position.turn().other());
    match (key, &keys[..]) {
        (Key::Any, &[_]) => true,
        (Key::Blocks, &[square]) => blocks(square),
        (Key::DoesNotBlock, &[square] | &[square, _]) => !blocks(square),
        (Key::Hidden, &[square]) => {
            let is_obvious = blocks(square)
                || position.completes_line(square, position.turn())
                || (position.small_boards().is_none()
                    && engine::most_appealing(position) == Some(square));
            !is_obvious && has_real_choices(game, turns)
        }
        _ => false,
    }
}

/// Whether the solver has moves to choose from, and is not merely delayed by threats to be blocked.
fn has_real_choices(game: &Game, turns: usize) -> bool {
    let mut attempt = Attempt { game: game.clone(), line: Vec::new(), turns_left: turns };
    let mut forced = 0;
    while let Some(square) = attempt.key().filter(|_| attempt.turns_left > 1) {
        let position = attempt.game.position();
        let is_block = position.small_boards().is_none()
            && position.completes_line(square, position.turn().other());
        forced += usize::from(is_block || position.legal_moves().count() < 3);
        if attempt.play(square) != Ok(None) {
            return false;
        }
    }
    forced <= usize::from(turns >= 4 && game.position().rules().size() <= 4)
}

/// The same for positions that are alike under turns and mirrors.
fn shape(position: &Position) -> Shape {
    let (size, order) = (position.rules().size(), Vec::from_iter(position.vanishing_order()));
    let image = |way: usize| -> [Vec<Square>; 2] {
        let turn = |at: Square| at.transformed(way, size);
        [position.turn(), position.turn().other()].map(|side| {
            let mut squares: Vec<Square> = position.squares_of(side).collect();
            squares.sort_by_key(|&at| (order.iter().position(|&other| other == at), turn(at)));
            squares.into_iter().map(turn).collect()
        })
    };
    (size, order.is_empty(), (0..8).map(image).min().unwrap_or_default())
}
