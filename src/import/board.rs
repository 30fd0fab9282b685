//! Finds the board that a record's moves were played on.

use super::parsed::{ImportError, ParsedRecord};
use crate::rules::{BadMove, Game, Mark, Rules, Square};

/// The column that Go boards leave out.
const I: usize = 8;
const GO_SIZE: usize = 19;
/// Fewer moves than this can obey Ultimate's rule by chance.
const ULTIMATE_EVIDENCE: usize = 4;

pub struct Imported {
    pub game: Game,
    /// How the letters were read, if they could be read in two ways.
    pub letters: Option<Letters>,
    pub resigned: Option<Mark>,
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

pub fn fit(parsed: &ParsedRecord) -> Result<Imported, ImportError> {
    let first = parsed.moves.first().ok_or(ImportError::NoMoves)?;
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
            game.as_ref().ok().map(|game| game.position().outcome().is_some())
        };
        let starts_as_in_go =
            parsed.size.is_none_or(|size| size == GO_SIZE) && Some(*first) == Square::new(10, 9);
        match (evidence(&as_in_go), starts_as_in_go && as_in_go.is_ok())
            > (evidence(&as_written), false)
        {
            true => (as_in_go?, Some(Letters::SkippingI)),
            false => (as_written?, Some(Letters::WithI)),
        }
    } else {
        (as_written?, None)
    };
    let position = game.position();
    let resigned =
        (parsed.ends_in_resignation && position.outcome().is_none()).then(|| position.turn());
    Ok(Imported { game, letters, resigned })
}

fn on_smallest_board(
    parsed: &ParsedRecord,
    moves: &[Square],
    size: Option<usize>,
) -> Result<Game, ImportError> {
    let classic = |size: usize| Rules::classic(size, parsed.win.unwrap_or(Rules::usual_win(size)));
    let ultimate =
        Some(Rules::ULTIMATE).filter(|_| moves.len() >= ULTIMATE_EVIDENCE && parsed.win.is_none());
    let vanishing = Some(Rules::VANISHING).filter(|_| parsed.win.is_none());
    let boards = match size {
        Some(size) => vec![ultimate.filter(|rules| rules.size() == size), classic(size)],
        None => vec![
            classic(3),
            classic(4),
            classic(5),
            vanishing,
            ultimate,
            classic(15),
            classic(GO_SIZE),
        ],
    };
    // If none fits, the last one's reason is given.
    let mut game = Err(ImportError::Win(parsed.win.unwrap_or_default()));
    for rules in boards.into_iter().flatten() {
        game = game.or_else(|_| replay(rules, parsed.starter.unwrap_or(Mark::X), moves));
    }
    game
}

fn replay(rules: Rules, starter: Mark, moves: &[Square]) -> Result<Game, ImportError> {
    let mut game = Game::new(rules, starter);
    for (number, &square) in (1..).zip(moves) {
        game.play(square)
            .map_err(|why| ImportError::Move(BadMove::Illegal { number, square, why }))?;
    }
    Ok(game)
}
