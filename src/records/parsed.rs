use crate::play::Keyword;
use crate::rules::{BadMove, Mark, Rules, Square, VariantKind, excerpt};

/// In bytes.
pub const MAX_RECORD_BYTES: usize = 65_536;

/// Tournaments use a board one wider than our largest, and most of their games would fit on that.
pub const TOURNAMENT_SIZE: usize = 20;

/// Rules that a record names, and that are not played here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ForeignRules {
    Renju,
    Other,
}

/// Who gave up.
#[derive(Clone, Copy)]
pub enum Resigner {
    Named(Mark),
    SideToMove,
}

/// What a record says, before a board has been found for it.
#[derive(Default)]
pub struct ParsedRecord {
    pub size: Option<usize>,
    pub win: Option<usize>,
    pub variant: Option<VariantKind>,
    pub foreign_rules: Option<ForeignRules>,
    pub starter: Option<Mark>,
    pub moves: Vec<Square>,
    /// Whether its columns are letters of the writer's choice, which may skip I.
    pub has_letters: bool,
    /// How many of the first moves are stones that the record places without playing them.
    pub set_up: usize,
    pub resigner: Option<Resigner>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLong,
    NoMoves,
    /// The board, as the record gives it.
    Board(String),
    Win(usize),
    BrokenSgf,
    /// Stones are placed in a way that no turns could reach.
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
        let is_known = |size: &usize| Rules::SIZES.contains(size) || *size == TOURNAMENT_SIZE;
        let size = across.parse().ok().filter(|size| across == down && is_known(size));
        self.size =
            Some(size.ok_or_else(|| ImportError::Board(excerpt(&format!("{across}×{down}"))))?);
        Ok(())
    }

    /// Takes the name of the rules, or the number that Gomocup gives them.
    pub fn set_rules(&mut self, name: &str) {
        let name: String = name.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect();
        let renju = ["renju", "rif", "yamaguchi", "soosyrv", "taraguchi"];
        match name.as_str() {
            // These say nothing of how a line counts.
            "" | "gomoku" | "swap" | "swap2" | "tictactoe" => {}
            "0" | "free" | "freestyle" | "freestylegomoku" => {
                self.variant = Some(VariantKind::Classic)
            }
            "1" | "standard" | "standardgomoku" | "exactfive" => {
                self.variant = Some(VariantKind::Exact)
            }
            "misère" => self.variant = Some(VariantKind::Misere),
            _ if name == "4" || renju.iter().any(|word| name.starts_with(word)) => {
                self.foreign_rules = Some(ForeignRules::Renju)
            }
            _ => match VariantKind::from_word(&name) {
                Some(ours) => self.variant = Some(ours),
                None => self.foreign_rules = Some(ForeignRules::Other),
            },
        }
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
