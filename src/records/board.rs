//! Finds the board that a record's moves were played on.

use super::{
    Record,
    parsed::{ImportError, ParsedRecord, TOURNAMENT_SIZE},
};
use crate::{
    play::EndReason,
    rules::{BadMove, Game, Mark, Rules, Square, VariantKind},
};

/// The column that Go boards leave out.
const I: usize = 8;
const GO_SIZE: usize = 19;
/// Fewer moves than this can obey Ultimate's rule by chance.
const ULTIMATE_EVIDENCE: usize = 4;

pub struct Imported {
    pub record: Record,
    pub reading: Reading,
}

/// What a reader of the game should be told of how its record was taken.
#[derive(Clone, Copy, Default)]
pub struct Reading {
    /// How the letters were read, if they could be read in two ways.
    pub letters: Option<Letters>,
    pub has_foreign_rules: bool,
    /// Whether it was moved from a board that is too large.
    pub is_shifted: bool,
    /// Whether it was the first of several games.
    pub has_more_games: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Letters {
    WithI,
    SkippingI,
}

impl Letters {
    pub fn other(self) -> Self {
        if self == Self::WithI { Self::SkippingI } else { Self::WithI }
    }

    /// Moves that were read this way, as they are when read the other way.
    pub fn reread(self, moves: &[Square]) -> Vec<Square> {
        let reread = |&at: &Square| match (self, at.col()) {
            (Self::WithI, col) if col > I => Square::new(col - 1, at.row()),
            (Self::SkippingI, col) if col >= I => Square::new(col + 1, at.row()),
            _ => Some(at),
        };
        moves.iter().filter_map(reread).collect()
    }
}

pub fn fit(mut parsed: ParsedRecord) -> Result<Imported, ImportError> {
    if let (Some(VariantKind::Renju), Some(size)) = (parsed.variant, parsed.size)
        && size != Rules::RENJU.size()
    {
        return Err(ImportError::RenjuSize(size));
    }
    let is_shifted = parsed.size == Some(TOURNAMENT_SIZE);
    if is_shifted {
        // Its squares keep the names that they have on their own board, if they fit.
        if std::mem::take(&mut parsed.counts_from_top) {
            parsed.moves.iter_mut().for_each(|at| *at = at.upside_down(TOURNAMENT_SIZE));
        }
        let too_large = || ImportError::Board(format!("{TOURNAMENT_SIZE}×{TOURNAMENT_SIZE}"));
        parsed.moves = shifted(&parsed.moves).ok_or_else(too_large)?;
        (parsed.size, parsed.has_letters) = (Some(GO_SIZE), false);
    }
    let parsed = &parsed;
    // A game can be forfeited before its first move.
    if parsed.moves.is_empty() && parsed.size.and(parsed.result.ending(Mark::X)).is_none() {
        return Err(ImportError::NoMoves);
    }
    let as_written = on_smallest_board(parsed, &parsed.moves, parsed.size);
    let uses = |is_column: fn(usize) -> bool| parsed.moves.iter().any(|at| is_column(at.col()));
    let (game, letters) = if parsed.has_letters && uses(|col| col > I) && !uses(|col| col == I) {
        let as_in_go = on_smallest_board(
            parsed,
            &Letters::WithI.reread(&parsed.moves),
            parsed.size.or(Some(GO_SIZE)),
        );
        // A game that ends with its last move, or begins at the centre of a Go board, gives itself away.
        let evidence = |game: &Result<Game, ImportError>| {
            game.as_ref().ok().map(|game| ends_on_the_board(parsed, game))
        };
        let starts_as_in_go = parsed.size.is_none_or(|size| size == GO_SIZE)
            && parsed.moves.first().copied() == Square::new(10, 9);
        match (evidence(&as_in_go), starts_as_in_go && as_in_go.is_ok())
            > (evidence(&as_written), false)
        {
            true => (as_in_go?, Some(Letters::SkippingI)),
            false => (as_written?, Some(Letters::WithI)),
        }
    } else {
        (as_written?, None)
    };
    let ParsedRecord { has_foreign_rules, has_more_games, result, set_up, .. } = *parsed;
    let (stated, set_up) = (result.ending(game.position().turn()), set_up.min(game.cursor()));
    Ok(Imported {
        record: Record { game, set_up, stated, players: parsed.players.clone() },
        reading: Reading { letters, has_foreign_rules, is_shifted, has_more_games },
    })
}

/// Whether the board shows an ending, and the record tells no other.
fn ends_on_the_board(parsed: &ParsedRecord, game: &Game) -> bool {
    let stated = parsed.result.ending(game.position().turn());
    game.position().outcome().is_some_and(|shown| {
        stated.is_none_or(|stated| stated.outcome == shown && stated.reason == EndReason::Other)
    })
}

/// Moves of a 20×20 game on 19×19: one column or one row back, where they use the last.
fn shifted(moves: &[Square]) -> Option<Vec<Square>> {
    let overflow =
        |line: fn(Square) -> usize| usize::from(moves.iter().any(|&at| line(at) >= GO_SIZE));
    let (left, up) = (overflow(Square::col), overflow(Square::row));
    moves
        .iter()
        .map(|at| Square::new(at.col().checked_sub(left)?, at.row().checked_sub(up)?))
        .collect()
}

fn on_smallest_board(
    parsed: &ParsedRecord,
    moves: &[Square],
    size: Option<usize>,
) -> Result<Game, ImportError> {
    let of = |kind: VariantKind, size: usize| {
        Rules::of_kind(kind, size, parsed.win.unwrap_or(Rules::usual_win(size)))
    };
    let (classic, exact) =
        (|size| of(VariantKind::Classic, size), |size| of(VariantKind::Exact, size));
    let is_plain = parsed.win.is_none() && !parsed.has_foreign_rules && parsed.set_up == 0;
    let ultimate = Some(Rules::ULTIMATE).filter(|_| moves.len() >= ULTIMATE_EVIDENCE && is_plain);
    let vanishing = Some(Rules::VANISHING).filter(|_| is_plain);
    // A game that goes on after a line that is too long was played by the exact rule.
    let boards = match (parsed.variant, size) {
        (Some(kind), Some(size)) => vec![of(kind, size)],
        (Some(kind), None) => [3, 4, 5, 15, GO_SIZE].map(|size| of(kind, size)).into(),
        (None, Some(size)) => {
            vec![ultimate.filter(|rules| rules.size() == size), classic(size), exact(size)]
        }
        (None, None) => vec![
            classic(3),
            classic(4),
            classic(5),
            vanishing,
            ultimate,
            classic(15),
            classic(GO_SIZE),
            exact(15),
            exact(GO_SIZE),
        ],
    };
    // If none fits, the last one's reason is given.
    let mut game = Err(ImportError::Win(parsed.win.unwrap_or_default()));
    for rules in boards.into_iter().flatten() {
        game = game.or_else(|_| replay(rules, parsed, moves));
    }
    game
}

fn replay(rules: Rules, parsed: &ParsedRecord, moves: &[Square]) -> Result<Game, ImportError> {
    let mut game = Game::new(rules, parsed.starter.unwrap_or(Mark::X));
    for (number, &written) in (1..).zip(moves) {
        if game.position().foul().is_some() {
            return Err(ImportError::GoesOnAfterFoul { number: number - 1 });
        }
        let square = if parsed.counts_from_top { rules.drawn_at(written) } else { written };
        game.play(square)
            .map_err(|why| ImportError::Move(BadMove::Illegal { rules, number, square, why }))?;
    }
    Ok(game)
}
