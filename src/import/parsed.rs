use crate::rules::{BadMove, Mark, Rules, Square, excerpt};

/// In bytes.
pub const MAX_RECORD_BYTES: usize = 65_536;

/// What a record says, before a board has been found for it.
#[derive(Default)]
pub struct ParsedRecord {
    pub size: Option<usize>,
    pub win: Option<usize>,
    pub starter: Option<Mark>,
    pub moves: Vec<Square>,
    /// Whether its columns are letters of the writer's choice, which may skip I.
    pub has_letters: bool,
    pub ends_in_resignation: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLong,
    NoMoves,
    /// The board, as the record gives it.
    Board(String),
    Win(usize),
    BrokenSgf,
    SetsUp,
    OutOfTurn {
        number: usize,
    },
    Move(BadMove),
}

impl ParsedRecord {
    /// Takes a size such as `15`, `15x15` or `15:15`.
    pub fn set_size(&mut self, text: &str) -> Result<(), ImportError> {
        let (across, down) = text.split_once(['x', 'X', '×', ':']).unwrap_or((text, text));
        let (across, down) = (across.trim(), down.trim());
        let size = across.parse().ok().filter(|size| across == down && Rules::SIZES.contains(size));
        self.size =
            Some(size.ok_or_else(|| ImportError::Board(excerpt(&format!("{across}×{down}"))))?);
        Ok(())
    }

    /// Takes the next move, or refuses the text that was to have named one.
    pub fn push(&mut self, square: Option<Square>, text: &str) -> Result<(), ImportError> {
        let bad = || BadMove::NotASquare { number: self.moves.len() + 1, text: excerpt(text) };
        self.moves.push(square.ok_or_else(|| ImportError::Move(bad()))?);
        Ok(())
    }

    /// Takes the side that a record names for the next move.
    pub fn expect(&mut self, side: Mark) -> Result<(), ImportError> {
        let starter = if self.moves.len().is_multiple_of(2) { side } else { side.other() };
        match *self.starter.get_or_insert(starter) == starter {
            true => Ok(()),
            false => Err(ImportError::OutOfTurn { number: self.moves.len() + 1 }),
        }
    }
}
