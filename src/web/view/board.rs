use askama::Template;

use super::{advice, variant};
use crate::{
    engine::Value,
    play::Keyword,
    rules::{Line, Mark, Outcome, Position, SmallBoard, Square},
};

#[derive(Template)]
#[template(path = "board.html", whitespace = "suppress")]
pub struct BoardView {
    size: usize,
    squares: Vec<SquareView>,
    state: &'static str,
    turn: Option<Mark>,
    lines: Vec<Line>,
    regions: Vec<Region>,
    /// Whether the last move is the computer's, which is drawn a beat later.
    late: bool,
    /// Rows that the page already shows as they are.
    kept: Vec<usize>,
}

/// A part of the board that is won or lost by itself, three squares each way.
struct Region {
    centre: Square,
    outcome: Option<Outcome>,
    /// The side that may play here now.
    open_to: Option<Mark>,
}

pub struct SquareView {
    at: Square,
    mark: Option<Mark>,
    playable: bool,
    winning: bool,
    last: bool,
    /// The class that makes a mark appear with motion.
    pub entrance: Option<&'static str>,
    pub focused: bool,
    pub hinted: bool,
    /// How the region that it is in has ended.
    closed: Option<Outcome>,
    pub note: Option<Note>,
}

/// What playing on a square leads to.
pub struct Note {
    /// The page hook, which only a proven result has.
    proven: Option<&'static str>,
    /// Left out of the picture where squares are small.
    words: String,
    number: Option<u16>,
}

impl Note {
    pub fn new(value: Value, rank: u16) -> Self {
        let (proven, words, number) = match value {
            Value::Win(moves) => (Some("win"), "win in ".to_owned(), Some(advice::turns(moves))),
            Value::Draw => (Some("draw"), "draw".to_owned(), None),
            Value::Loss(moves) => (Some("loss"), "loss in ".to_owned(), Some(advice::turns(moves))),
            Value::Estimate(_) => {
                (None, format!("estimate: {}, choice ", advice::result(value)), Some(rank))
            }
        };
        Self { proven, words, number }
    }
}

impl BoardView {
    /// A board on which either side may be played.
    pub fn of(position: &Position) -> Self {
        Self::new(position, position.outcome(), |at| position.check(at).is_ok())
    }

    pub fn new(
        position: &Position,
        outcome: Option<Outcome>,
        can_play: impl Fn(Square) -> bool,
    ) -> Self {
        let square = |at: Square| -> SquareView {
            SquareView {
                at,
                mark: position.mark_at(at),
                playable: can_play(at),
                winning: false,
                last: position.last_move() == Some(at),
                entrance: None,
                focused: false,
                hinted: false,
                closed: position
                    .small_boards()
                    .and_then(|boards| boards.outcome(SmallBoard::holding(at))),
                note: None,
            }
        };
        let mut board = Self {
            size: position.rules().size(),
            squares: position.rules().squares().map(square).collect(),
            state: match outcome {
                None => "playing",
                Some(Outcome::Won(Mark::X)) => "x-won",
                Some(Outcome::Won(Mark::O)) => "o-won",
                Some(Outcome::Draw) => "draw",
            },
            turn: outcome.is_none().then(|| position.turn()),
            lines: position.deciding_lines(),
            regions: regions(position, outcome),
            late: false,
            kept: Vec::new(),
        };
        for at in position.deciding_squares() {
            board.square(at).winning = true;
        }
        board
    }

    pub fn square(&mut self, at: Square) -> &mut SquareView {
        &mut self.squares[at.index(self.size)]
    }

    /// Leaves out the rows whose marks the page already has, which keeps a reply on the largest
    /// boards under 4 KB. Their empty squares are all open or all closed, so one word says which.
    pub fn leave_out_rows_of(&mut self, shown: &Self) {
        if self.size < 10 {
            return;
        }
        let look = |square: &SquareView| {
            (square.mark, square.winning, square.last, square.entrance, square.hinted)
        };
        let rows = self.squares.chunks(self.size).zip(shown.squares.chunks(shown.size)).enumerate();
        let same = rows.filter(|(_, (new, old))| new.iter().map(look).eq(old.iter().map(look)));
        self.kept = same.map(|(row, _)| row).collect();
    }

    /// Draws the marks of the last turn as arriving, one after the other.
    pub fn introduce(&mut self, turn: &[Square]) {
        for (&at, entrance) in turn.iter().zip(["new", "new late"]) {
            self.square(at).entrance = Some(entrance);
        }
        self.late = turn.len() > 1;
    }
}

fn regions(position: &Position, outcome: Option<Outcome>) -> Vec<Region> {
    let Some(boards) = position.small_boards() else { return Vec::new() };
    let region = |board: SmallBoard| -> Region {
        let is_open =
            outcome.is_none() && boards.check(position.last_move(), board.square(4)).is_ok();
        Region {
            centre: board.square(4),
            outcome: boards.outcome(board),
            open_to: is_open.then(|| position.turn()),
        }
    };
    SmallBoard::all().map(region).collect()
}

fn is_open(row: &[SquareView]) -> bool {
    row.iter().any(|square| square.playable)
}

impl askama::filters::HtmlSafe for BoardView {}
impl askama::filters::HtmlSafe for Square {}
impl askama::filters::HtmlSafe for Mark {}
