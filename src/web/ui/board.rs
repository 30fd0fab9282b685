use askama::{Template, filters::HtmlSafe};

use super::diagram;
use crate::{
    engine::Value,
    play::Keyword,
    rules::{Line, Mark, Outcome, Position, SmallBoard, Square},
    web::i18n::{Text, Words, msg},
};

#[derive(Template)]
#[template(path = "ui/board/board.html", whitespace = "minimize")]
pub struct BoardView {
    words: Words,
    size: usize,
    squares: Vec<SquareView>,
    state: &'static str,
    turn: Option<Mark>,
    lines: Vec<Line>,
    small_boards: Vec<SmallBoardView>,
    /// Whether the last move is the computer's, which is drawn a beat later.
    is_late: bool,
    pub is_celebrating: bool,
    /// Where a keyboard comes onto the board.
    pub entry: Square,
    diagram: Option<String>,
}

impl HtmlSafe for BoardView {}
impl HtmlSafe for Square {}

struct SmallBoardView {
    centre: Square,
    outcome: Option<Outcome>,
    /// The side that may play here now.
    open_to: Option<Mark>,
}

pub struct SquareView {
    at: Square,
    mark: Option<Mark>,
    is_playable: bool,
    is_winning: bool,
    is_last: bool,
    is_fading: bool,
    /// Its place in the order in which the marks will vanish, if that is shown.
    pub order: Option<usize>,
    /// The mark that a failed line of a puzzle would have put here.
    pub ghost: Option<Mark>,
    /// The class of a mark that appears with motion, or of an empty star point.
    class: Option<&'static str>,
    pub is_focused: bool,
    pub is_hinted: bool,
    /// How the small board that it is in has ended.
    closed: Option<Outcome>,
    sends: Option<Destination>,
    /// Which move of the game it was, if that is shown.
    pub number: Option<usize>,
    pub value: Option<SquareValue>,
}

/// Where a move in Ultimate makes the other side play.
#[derive(Clone, Copy)]
enum Destination {
    To(SmallBoard),
    Anywhere,
}

/// What playing on a square leads to.
pub struct SquareValue {
    /// The page hook, which only a proven result has.
    proven: Option<&'static str>,
    text: Text,
    /// Stands for the text in the picture, where squares are small.
    figure: Option<usize>,
}

impl SquareValue {
    pub fn new(words: Words, value: Value, rank: usize) -> Self {
        let worth = words.worth_of(value);
        let (proven, text, figure) = match value {
            Value::Win(_) => (Some("win"), worth, Some(value.turns())),
            Value::Draw => (Some("draw"), worth, None),
            Value::Loss(_) => (Some("loss"), worth, Some(value.turns())),
            Value::Estimate(_) => {
                (None, words.say(msg::SquareEstimate { number: rank, worth: value }), Some(rank))
            }
        };
        Self { proven, text, figure }
    }
}

impl BoardView {
    /// A board on which either side may be played.
    pub fn of(words: Words, position: &Position) -> Self {
        Self::new(words, position, position.outcome(), |at| position.check(at).is_ok())
    }

    pub fn new(
        words: Words,
        position: &Position,
        outcome: Option<Outcome>,
        can_play: impl Fn(Square) -> bool,
    ) -> Self {
        let (deciding, boards) = (position.deciding_squares(), position.small_boards());
        let square = |at: Square| -> SquareView {
            SquareView {
                at,
                mark: position.mark_at(at),
                is_playable: can_play(at),
                is_winning: deciding.contains(&at),
                is_last: position.last_move() == Some(at),
                class: (position.mark_at(at).is_none() && is_star_point(position, at))
                    .then_some("star"),
                is_fading: position.fading() == Some(at),
                order: None,
                ghost: None,
                is_focused: false,
                is_hinted: false,
                closed: boards.and_then(|boards| boards.outcome(SmallBoard::holding(at))),
                sends: destination(position, at),
                number: None,
                value: None,
            }
        };
        Self {
            words,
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
            small_boards: small_boards(position, outcome),
            is_late: false,
            is_celebrating: false,
            entry: entry(position),
            diagram: (position.rules().size() > 3).then(|| diagram::of(position)),
        }
    }

    pub fn square(&mut self, at: Square) -> &mut SquareView {
        &mut self.squares[at.index(self.size)]
    }

    /// Draws the marks of the last turn as arriving, one after the other.
    pub fn animate(&mut self, turn: &[Square]) {
        for (&at, entrance) in turn.iter().zip(["new", "new late"]) {
            self.square(at).class = Some(entrance);
        }
        self.is_late = turn.len() > 1;
    }

    /// Whether there are too many squares to tab through or to keep in mind.
    pub fn is_large(&self) -> bool {
        self.size > 3
    }

    /// What a square says after its name and its mark.
    fn states(&self, square: &SquareView) -> impl Iterator<Item = Text> {
        let words = self.words;
        let closed = square.closed.map(|outcome| match outcome {
            Outcome::Won(winner) => words.say(msg::SquareBoardWon { side: winner }),
            Outcome::Draw => words.square_board_drawn(),
        });
        let states = [
            square.mark.is_none().then(|| words.square_empty()),
            square.number.map(|number| words.say(msg::SquareNumber { number })),
            square.is_last.then(|| words.square_last()),
            square.is_fading.then(|| words.square_fading()),
            square
                .order
                .filter(|_| !square.is_fading)
                .map(|number| words.say(msg::SquareOrder { number })),
            square.is_winning.then(|| words.square_in_line()),
            closed,
            square.is_hinted.then(|| words.square_hint()),
            square.sends.map(|destination| match destination {
                Destination::To(board) => words.say(msg::SquareSends { board }),
                Destination::Anywhere => words.square_frees(),
            }),
        ];
        states.into_iter().flatten()
    }
}

/// The board that must be played in, or else the last move, or else where play begins.
fn entry(position: &Position) -> Square {
    let (size, last) = (position.rules().size(), position.last_move());
    let is_bound = position.small_boards().is_some_and(|boards| boards.required(last).is_some());
    let start = if size > 6 { size / 2 * (size + 1) } else { 0 };
    let required = position.legal_moves().next().filter(|_| is_bound);
    required.or(last).unwrap_or(Square::at(start, size))
}

/// None unless this square of Ultimate can still be played, now or later.
fn destination(position: &Position, at: Square) -> Option<Destination> {
    let (boards, home) = (position.small_boards()?, SmallBoard::holding(at));
    if position.mark_at(at).is_some() || boards.outcome(home).is_some() {
        return None;
    }
    // The move itself may close the board that it points to.
    let after = position.after(at).ok().and_then(|after| after.small_boards().copied());
    Some(after.unwrap_or(*boards).required(Some(at)).map_or(Destination::Anywhere, Destination::To))
}

/// The dots by which the eye finds its way on a large board: the centre, and one in each quarter.
fn is_star_point(position: &Position, at: Square) -> bool {
    let size = position.rules().size();
    let inset = if size < 13 { 2 } else { 3 };
    let lines = [at.col(), at.row()];
    let is_centre = lines.iter().all(|line| 2 * line + 1 == size);
    let is_quarter = lines.iter().all(|&line| line == inset || line + inset + 1 == size);
    size >= 9 && position.small_boards().is_none() && (is_centre || is_quarter)
}

fn small_boards(position: &Position, outcome: Option<Outcome>) -> Vec<SmallBoardView> {
    let Some(boards) = position.small_boards() else { return Vec::new() };
    let small_board = |board: SmallBoard| -> SmallBoardView {
        let is_open =
            outcome.is_none() && boards.check(position.last_move(), board.square(4)).is_ok();
        SmallBoardView {
            centre: board.square(4),
            outcome: boards.outcome(board),
            open_to: is_open.then(|| position.turn()),
        }
    };
    SmallBoard::all().map(small_board).collect()
}
