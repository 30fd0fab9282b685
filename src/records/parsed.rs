use super::result::StatedResult;
use crate::play::Keyword;
use crate::rules::{BadMove, Mark, Rules, Square, VariantKind, excerpt};

/// In bytes.
pub const MAX_RECORD_BYTES: usize = 65_536;

/// Tournaments use a board one wider than our largest, and most of their games would fit on that.
pub const TOURNAMENT_SIZE: usize = 20;

const MAX_NAME_CHARS: usize = 40;

/// What a record says, before a board has been found for it.
#[derive(Default)]
pub struct ParsedRecord {
    pub size: Option<usize>,
    pub win: Option<usize>,
    pub variant: Option<VariantKind>,
    /// Whether it names rules that are not played here.
    pub has_foreign_rules: bool,
    pub players: [String; 2],
    pub starter: Option<Mark>,
    pub moves: Vec<Square>,
    /// Whether its moves are places counted from the top left, and not the names of squares.
    pub counts_from_top: bool,
    /// Whether its columns are letters of the writer's choice, which may skip I.
    pub has_letters: bool,
    /// How many of the first moves are stones that the record places without playing them.
    pub set_up: usize,
    pub result: StatedResult,
    /// Whether the text goes on to another game.
    pub has_more_games: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLong,
    NoMoves,
    /// The board, as the record gives it.
    Board(String),
    Win(usize),
    /// Renju on a board of this size.
    RenjuSize(usize),
    /// It goes on after the forbidden move with this number.
    GoesOnAfterFoul {
        number: usize,
    },
    BrokenSgf,
    /// It gives two results that differ.
    TwoResults,
    /// A result that cannot be read.
    Result(String),
    /// It is a picture or the like.
    NotText,
    /// It is a link, and not a game.
    Link,
    /// Stones are placed in a way that no turns could reach.
    SetsUp,
    OutOfTurn {
        number: usize,
    },
    Move(BadMove),
}

impl ParsedRecord {
    /// In a list, Black is whoever starts.
    pub fn black(&self) -> Mark {
        self.starter.unwrap_or(Mark::X)
    }

    /// A sign that stands for no name, such as `?`, is dropped.
    pub fn set_player(&mut self, side: Mark, name: &str) {
        if name.contains(char::is_alphanumeric) {
            let printable = name.trim().chars().filter(|c| !c.is_control());
            self.players[side as usize] = printable.take(MAX_NAME_CHARS).collect();
        }
    }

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
        let has = |word: &str| name.contains(word);
        match name.as_str() {
            // These say nothing of how a line counts.
            "" | "gomoku" | "swap" | "tictactoe" => {}
            "misère" => self.variant = Some(VariantKind::Misere),
            _ if let Some(ours) = VariantKind::from_word(&name) => self.variant = Some(ours),
            _ if name == "4" || renju.into_iter().any(has) => {
                self.variant = Some(VariantKind::Renju)
            }
            _ if name == "0" || name == "free" || has("freestyle") => {
                self.variant = Some(VariantKind::Classic)
            }
            _ if name == "1" || has("standard") || has("exactfive") => {
                self.variant = Some(VariantKind::Exact)
            }
            // Clubs open exact five this way.
            _ if has("swap2") => self.variant = self.variant.or(Some(VariantKind::Exact)),
            _ => self.has_foreign_rules = true,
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
