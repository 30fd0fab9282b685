use askama::{Template, filters::HtmlSafe};

use super::{BoardStyle, Crop, board_style::star_points, diagram, lost_by_own_line};
use crate::{
    engine::Value,
    play::Keyword,
    rules::{Foul, Line, Mark, Outcome, Position, Rules, SmallBoard, Square},
    web::i18n::{Text, Words, msg},
};

/// The id of the field in which a move is typed.
pub const MOVE_FIELD: &str = "typed-move";

#[derive(Template)]
#[template(path = "ui/board/board.html", whitespace = "minimize")]
pub struct BoardView {
    words: Words,
    rules: Rules,
    size: usize,
    pub style: BoardStyle,
    /// As they are drawn, from the top left.
    squares: Vec<SquareView>,
    state: &'static str,
    turn: Option<Mark>,
    small_boards: Vec<SmallBoardView>,
    /// What decided the game, which is struck through. Its ends are places on the drawn board.
    lines: Vec<Line>,
    /// Whether those are the loser's, as in misère.
    are_lines_losing: bool,
    /// The part that a phone shows at first.
    pub crop: Option<Crop>,
    /// Whether the last move is the computer's, which is drawn a beat later.
    is_late: bool,
    pub is_celebrating: bool,
    /// Whether it is only to be looked at, and so has no ids or buttons.
    pub is_picture: bool,
    /// Where a keyboard comes onto the board.
    pub entry: Square,
    diagram: Option<String>,
}

impl HtmlSafe for BoardView {}
impl HtmlSafe for Square {}

struct SmallBoardView {
    centre: Square,
    outcome: Option<Outcome>,
    /// Whether the next move may be made here.
    is_open: bool,
    is_winning: bool,
}

pub struct SquareView {
    at: Square,
    mark: Option<Mark>,
    is_playable: bool,
    is_winning: bool,
    is_last: bool,
    /// Why Black would lose by playing here.
    foul: Option<Foul>,
    /// Whether it is the next mark to go of the side to move, or of the other side.
    is_fading: bool,
    is_fading_after: bool,
    /// Its place in the order in which the marks will vanish, if that is shown.
    pub order: Option<usize>,
    /// The mark that a failed line of a puzzle would have put here.
    pub ghost: Option<Mark>,
    /// The classes of a mark that appears with motion.
    entrance: Option<&'static str>,
    pub is_hinted: bool,
    /// Whether it is in the row or the column to which a nudge points.
    pub is_nudged: bool,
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
    is_best: bool,
}

impl SquareView {
    fn class(&self) -> Option<&'static str> {
        // A mark in a small board that has ended is covered by that board's own.
        let is_covered = self.mark.is_some() && self.closed.is_some();
        let state = is_covered.then_some("covered");
        state
            .or(self.is_fading_after.then_some("fading"))
            .or(self.entrance)
            .or(self.is_nudged.then_some("nudged"))
    }
}

impl SquareValue {
    pub fn new(words: Words, value: Value, rank: usize) -> Self {
        let worth = words.worth_of(value);
        let (proven, text, figure) = match value {
            Value::Win(_) => (Some("win"), worth, Some(value.turns())),
            Value::Draw => (Some("draw"), worth, None),
            Value::Loss(_) => (Some("loss"), worth, Some(value.turns())),
            Value::Estimate(_) => (
                None,
                words.say(msg::SquareEstimate { number: rank, prospect: worth }),
                Some(value.percent()),
            ),
        };
        Self { proven, text, figure, is_best: rank == 1 }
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
        let rules = position.rules();
        let drawn = |Line { from, to }| Line { from: rules.drawn_at(from), to: rules.drawn_at(to) };
        let (deciding, boards) = (position.deciding_squares(), position.small_boards());
        let square = |at: Square| -> SquareView {
            SquareView {
                at,
                mark: position.mark_at(at),
                is_playable: can_play(at),
                is_winning: deciding.contains(&at),
                is_last: position.last_move() == Some(at),
                foul: position.foul_at(at, Mark::X).filter(|_| outcome.is_none()),
                entrance: None,
                is_fading: position.fading() == Some(at),
                is_fading_after: position.fading_after() == Some(at),
                order: None,
                ghost: None,
                is_hinted: false,
                is_nudged: false,
                closed: boards.and_then(|boards| boards.outcome(SmallBoard::holding(at))),
                sends: destination(position, at),
                number: None,
                value: None,
            }
        };
        Self {
            words,
            rules,
            size: rules.size(),
            style: BoardStyle::of(rules),
            squares: rules.squares_as_drawn().map(square).collect(),
            state: match outcome {
                None => "playing",
                Some(Outcome::Won(Mark::X)) => "x-won",
                Some(Outcome::Won(Mark::O)) => "o-won",
                Some(Outcome::Draw) => "draw",
            },
            turn: outcome.is_none().then(|| position.turn()),
            small_boards: small_boards(position, outcome),
            lines: position.deciding_lines().into_iter().map(drawn).collect(),
            are_lines_losing: lost_by_own_line(position),
            crop: None,
            is_late: false,
            is_celebrating: false,
            is_picture: false,
            entry: entry(position),
            diagram: (rules.size() > 3).then(|| diagram::of(words, position)),
        }
    }

    pub fn square(&mut self, at: Square) -> &mut SquareView {
        &mut self.squares[self.rules.drawn_at(at).index(self.size)]
    }

    /// Draws the marks of the last turn as arriving, one after the other.
    pub fn animate(&mut self, turn: &[Square]) {
        let entrances = ["new"].into_iter().chain(std::iter::repeat("new late"));
        for (&at, entrance) in turn.iter().zip(entrances) {
            self.square(at).entrance = Some(entrance);
        }
        self.is_late = turn.len() > 1;
    }

    /// Whether there are too many squares to tab through or to keep in mind.
    pub fn is_large(&self) -> bool {
        self.size > 3
    }

    /// The numbers of the small boards that the other side could play in, after a move on this square.
    fn destinations(&self, square: &SquareView) -> Option<String> {
        let is_among = |index: &usize| match square.sends {
            Some(Destination::To(board)) => board.index() == *index,
            Some(Destination::Anywhere) => self.small_boards[*index].outcome.is_none(),
            None => false,
        };
        (square.is_playable && square.sends.is_some()).then(|| {
            (0..self.small_boards.len()).filter(is_among).map(|index| index.to_string()).collect()
        })
    }

    /// What a square says after its name and its mark.
    fn states(&self, square: &SquareView) -> impl Iterator<Item = Text> {
        let words = self.words;
        let closed = square.closed.map(|outcome| match outcome {
            Outcome::Won(winner) => words.say(msg::SquareBoardWon { side: winner.letter() }),
            Outcome::Draw => words.square_board_drawn(),
        });
        let is_next_to_go = square.is_fading || square.is_fading_after;
        let states = [
            square.mark.is_none().then(|| words.square_empty()),
            square.foul.map(|foul| words.say(msg::SquareForbidden { foul })),
            square.number.map(|number| words.say(msg::SquareNumber { number })),
            square.is_last.then(|| words.square_last()),
            is_next_to_go.then(|| words.square_fading()),
            square
                .order
                .filter(|_| !is_next_to_go)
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

fn small_boards(position: &Position, outcome: Option<Outcome>) -> Vec<SmallBoardView> {
    let Some(boards) = position.small_boards() else { return Vec::new() };
    let deciding = position.deciding_squares();
    let small_board = |board: SmallBoard| -> SmallBoardView {
        let is_open =
            outcome.is_none() && boards.check(position.last_move(), board.square(4)).is_ok();
        SmallBoardView {
            centre: board.square(4),
            outcome: boards.outcome(board),
            is_open,
            is_winning: deciding.iter().any(|&at| SmallBoard::holding(at) == board),
        }
    };
    SmallBoard::all().map(small_board).collect()
}
