//! What a player who cannot see the board may ask about it, and the answers.

use crate::{
    play::Keyword,
    rules::{Direction, Mark, Position, SmallBoard, Square, fold_to_ascii, is_separator},
    web::i18n::{Text, Words, msg, paragraph},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardQuery {
    Help,
    LastMoves,
    Time,
    SquaresOf(Mark),
    /// The row that this square is in.
    Row(Square),
    Column(Square),
    LinesThrough(Square),
}

impl Direction {
    /// The whole line through a square on the drawn board, in reading order.
    fn through(self, square: Square, position: &Position) -> impl Iterator<Item = Square> {
        let rules = position.rules();
        rules
            .squares_as_drawn()
            .filter(move |&other| self.joins(rules.drawn_at(square), rules.drawn_at(other)))
    }

    /// The other squares with which this one can make a line, if there are enough of them.
    fn partners(self, square: Square, position: &Position) -> Option<Vec<Square>> {
        let board_of = |at: Square| position.small_boards().map(|_| SmallBoard::holding(at));
        let is_partner = |&other: &Square| other != square && board_of(other) == board_of(square);
        let partners: Vec<Square> = self.through(square, position).filter(is_partner).collect();
        (partners.len() + 1 >= position.rules().win()).then_some(partners)
    }
}

type Reader = fn(&str) -> Option<BoardQuery>;

impl Words {
    /// The question that a text asks, as people type it. The board's keys ask in English.
    pub fn question(self, text: &str) -> Option<BoardQuery> {
        let is_question_mark = |c: char| ['?', '؟', '¿'].contains(&fold_to_ascii(c));
        let kept =
            text.chars().map(fold_to_ascii).filter(|&c| !is_separator(c) && !is_question_mark(c));
        let letters: String = kept.flat_map(char::to_lowercase).collect();
        if letters.is_empty() {
            return text.contains(is_question_mark).then_some(BoardQuery::Help);
        }
        let side = Mark::from_word(&letters).map(BoardQuery::SquaresOf);
        side.or_else(|| self.asks(&letters)).or_else(|| Self::english().asks(&letters))
    }

    fn asks(self, letters: &str) -> Option<BoardQuery> {
        // Each keyword's forms, and how what goes with it is read.
        let keywords: [(Text, Reader); 8] = [
            (self.ask_black(), |rest| rest.is_empty().then_some(BoardQuery::SquaresOf(Mark::X))),
            (self.ask_white(), |rest| rest.is_empty().then_some(BoardQuery::SquaresOf(Mark::O))),
            (self.ask_time(), |rest| rest.is_empty().then_some(BoardQuery::Time)),
            (self.ask_help(), |rest| rest.is_empty().then_some(BoardQuery::Help)),
            (self.ask_last(), |rest| rest.is_empty().then_some(BoardQuery::LastMoves)),
            (self.ask_row(), |rest| format!("a{rest}").parse().ok().map(BoardQuery::Row)),
            (self.ask_column(), |rest| format!("{rest}-1").parse().ok().map(BoardQuery::Column)),
            (self.ask_lines(), |rest| rest.parse().ok().map(BoardQuery::LinesThrough)),
        ];
        keywords.into_iter().find_map(|(forms, read)| {
            forms.split(' ').find_map(|form| read(besides(form, letters)?))
        })
    }

    pub fn answer(self, question: BoardQuery, position: &Position, last_moves: Text) -> Text {
        let marks_in = |direction: Direction, square: Square| -> Text {
            self.marks_on(direction.through(square, position), position)
        };
        match question {
            BoardQuery::Row(square)
            | BoardQuery::Column(square)
            | BoardQuery::LinesThrough(square)
                if !position.rules().contains(square) =>
            {
                self.say(msg::AnswerOffBoard { to: position.rules().last_square() })
            }
            BoardQuery::Help => self.answer_help(),
            BoardQuery::LastMoves => last_moves,
            // A game that has one answers for itself.
            BoardQuery::Time => self.answer_no_clock(),
            BoardQuery::SquaresOf(side) => self.squares_of(side, position),
            BoardQuery::Row(square) => self.say(msg::AnswerRow {
                number: square.row() + 1,
                list: marks_in(Direction::Across, square),
            }),
            BoardQuery::Column(square) => self.say(msg::AnswerColumn {
                letter: &square.to_string()[..1],
                list: marks_in(Direction::Down, square),
            }),
            BoardQuery::LinesThrough(square) => self.lines_through(square, position),
        }
    }

    pub fn squares_of(self, side: Mark, position: &Position) -> Text {
        let squares: Vec<String> = position.squares_of(side).map(|at| at.to_string()).collect();
        self.say(msg::AnswerSquares {
            count: squares.len(),
            side: self.side(position.rules(), side),
            list: squares.join(&self.list_separator()),
        })
    }

    fn lines_through(self, square: Square, position: &Position) -> Text {
        let itself = match position.mark_at(square) {
            Some(side) => {
                self.say(msg::AnswerSquareHeld { side: self.side(position.rules(), side), square })
            }
            None => self.say(msg::AnswerSquareEmpty { square }),
        };
        let lines = Direction::ALL.into_iter().filter_map(|direction| {
            let partners = direction.partners(square, position)?;
            Some(self.say(msg::AnswerLine { direction, list: self.marks_on(partners, position) }))
        });
        paragraph([itself].into_iter().chain(lines))
    }

    fn marks_on(self, squares: impl IntoIterator<Item = Square>, position: &Position) -> Text {
        let mark = |at: Square| {
            Some(self.say(msg::AnswerMark {
                side: self.side(position.rules(), position.mark_at(at)?),
                square: at,
            }))
        };
        let marks: Vec<Text> = squares.into_iter().filter_map(mark).collect();
        if marks.is_empty() {
            self.answer_no_marks()
        } else {
            marks.join(&self.list_separator()).into()
        }
    }
}

/// What was typed before or after a keyword, or in the place of its `…`.
fn besides<'a>(form: &str, letters: &'a str) -> Option<&'a str> {
    match form.split_once('…') {
        Some((start, end)) => letters.strip_prefix(start)?.strip_suffix(end),
        None => letters.strip_prefix(form).or(letters.strip_suffix(form)),
    }
}
