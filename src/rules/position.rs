use super::{
    DIRECTIONS, Foul, IllegalMove, LINES_3X3, Line, LineEffect, MARKS_KEPT, Mark, Outcome,
    RecentMoves, Rules, SmallBoard, SmallBoards, Square,
    renju::{self, REACH, View},
};

/// The marks on a board and whose turn it is. It remembers only the moves that the rules need.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    marks: Vec<Option<Mark>>,
    turn: Mark,
    moves_made: usize,
    last: Option<Square>,
    outcome: Option<Outcome>,
    /// What made the last move forbidden, if it was.
    foul: Option<Foul>,
    small_boards: Option<SmallBoards>,
    /// Empty unless marks vanish.
    recent: RecentMoves,
}

impl Position {
    pub fn new(rules: Rules, starter: Mark) -> Self {
        let marks = vec![None; rules.area()];
        let has_small_boards = rules.spec().line_effect == LineEffect::WinsSmallBoard;
        Self {
            rules,
            marks,
            turn: starter,
            moves_made: 0,
            last: None,
            outcome: None,
            foul: None,
            small_boards: has_small_boards.then(SmallBoards::default),
            recent: RecentMoves::default(),
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Who moves next, or would have if the game is over.
    pub fn turn(&self) -> Mark {
        self.turn
    }

    pub fn filled(&self) -> usize {
        if self.rules.spec().marks_vanish {
            self.moves_made.min(MARKS_KEPT)
        } else {
            self.moves_made
        }
    }

    pub(crate) fn moves_made(&self) -> usize {
        self.moves_made
    }

    /// The marks that will vanish, from the first to go.
    pub(crate) fn vanishing_order(&self) -> impl Iterator<Item = Square> + use<> {
        self.recent.0.into_iter().flatten()
    }

    /// The mark that the next move will remove.
    pub(crate) fn fading(&self) -> Option<Square> {
        self.recent.0[0].filter(|_| self.outcome.is_none())
    }

    /// The same for the side that is not to move.
    pub(crate) fn fading_after(&self) -> Option<Square> {
        self.recent.0[1].filter(|_| self.outcome.is_none())
    }

    pub fn last_move(&self) -> Option<Square> {
        self.last
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn foul(&self) -> Option<Foul> {
        self.foul
    }

    /// Why a side would lose by playing on a square, now or on its next turn.
    pub fn foul_at(&self, square: Square, side: Mark) -> Option<Foul> {
        let applies =
            self.rules.spec().line_rule.restricted() == Some(side) && self.check(square).is_ok();
        applies.then(|| renju::foul_at(square, &|point| self.views_from(point)))?
    }

    /// Black's, in renju.
    pub fn forbidden_points(&self) -> impl Iterator<Item = Square> {
        self.rules.squares().filter(|&at| self.foul_at(at, Mark::X).is_some())
    }

    /// Whether a move of White's makes a four that Black may not block.
    pub fn forces_foul(&self, square: Square) -> bool {
        if self.rules.spec().line_rule.restricted() != Some(self.turn.other()) {
            return false;
        }
        self.after(square).is_ok_and(|next| {
            let mut blocks = next.legal_moves().filter(|&at| next.completes_line(at, self.turn));
            blocks.any(|at| next.foul_at(at, next.turn).is_some())
        })
    }

    fn views_from(&self, point: Square) -> [View; 4] {
        DIRECTIONS.map(|direction| {
            let mut view = View::default();
            for steps in -REACH..=REACH {
                match point.step(direction, steps, self.rules.size()).map(|at| self.mark_at(at)) {
                    Some(None) => {}
                    Some(Some(Mark::X)) => view.black |= 1 << (REACH + steps),
                    Some(Some(Mark::O)) | None => view.blocked |= 1 << (REACH + steps),
                }
            }
            view
        })
    }

    /// Only Ultimate has them.
    pub fn small_boards(&self) -> Option<&SmallBoards> {
        self.small_boards.as_ref()
    }

    pub fn mark_at(&self, square: Square) -> Option<Mark> {
        self.rules.contains(square).then(|| self.marks[square.index(self.rules.size())])?
    }

    /// A side's squares, row by row from a1.
    pub fn squares_of(&self, mark: Mark) -> impl Iterator<Item = Square> {
        self.rules.squares().filter(move |&square| self.mark_at(square) == Some(mark))
    }

    pub fn check(&self, square: Square) -> Result<(), IllegalMove> {
        if self.outcome.is_some() {
            return Err(IllegalMove::GameOver);
        }
        if !self.rules.contains(square) {
            return Err(IllegalMove::OffBoard { square, last: self.rules.last_square() });
        }
        if let Some(boards) = &self.small_boards {
            boards.check(self.last, square)?;
        }
        match self.mark_at(square) {
            Some(by) => Err(IllegalMove::Taken { square, by }),
            None => Ok(()),
        }
    }

    pub fn legal_moves(&self) -> impl Iterator<Item = Square> {
        self.rules.squares().filter(|&square| self.check(square).is_ok())
    }

    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        self.check(square)?;
        let mover = self.turn;
        self.foul = self.foul_at(square, mover);
        self.marks[square.index(self.rules.size())] = Some(mover);
        if self.rules.spec().marks_vanish
            && let Some(oldest) = self.recent.push(square)
        {
            self.marks[oldest.index(self.rules.size())] = None;
        }
        self.moves_made += 1;
        self.last = Some(square);
        self.turn = mover.other();
        if let Some(mut boards) = self.small_boards {
            let board = SmallBoard::holding(square);
            boards.close(board, self.outcome_of(board, mover));
            self.small_boards = Some(boards);
        }
        self.outcome = self.outcome_after(square, mover);
        Ok(())
    }

    /// How the game stands, now that `mover`'s mark is on `square`.
    fn outcome_after(&self, square: Square, mover: Mark) -> Option<Outcome> {
        let winner_by_line = match self.rules.spec().line_effect {
            LineEffect::Wins => mover,
            LineEffect::Loses => mover.other(),
            LineEffect::WinsSmallBoard => return self.small_boards?.game_outcome(mover),
        };
        if self.foul.is_some() {
            Some(Outcome::Won(mover.other()))
        } else if self.lines_through(square, mover).next().is_some() {
            Some(Outcome::Won(winner_by_line))
        } else {
            (self.moves_made == self.rules.move_limit()).then_some(Outcome::Draw)
        }
    }

    /// The position that a move leads to.
    pub fn after(&self, square: Square) -> Result<Self, IllegalMove> {
        let mut next = self.clone();
        next.play(square)?;
        Ok(next)
    }

    /// Whether `mark` on `square` would be part of a full line: in Ultimate, one on its small board.
    pub fn completes_line(&self, square: Square, mark: Mark) -> bool {
        match self.small_boards {
            Some(_) => SmallBoard::holding(square).lines(self, mark, Some(square)).next().is_some(),
            None => {
                let oldest = self.recent.0[usize::from(mark != self.turn)];
                self.lines_through(square, mark)
                    .any(|line| line.squares().all(|at| Some(at) != oldest))
            }
        }
    }

    /// Whether a side could never count this line, because a mark of its own makes it too long.
    pub(crate) fn is_overlong(&self, line: Line, mark: Mark) -> bool {
        self.rules.spoilers(line, mark).any(|at| self.mark_at(at) == Some(mark))
    }

    /// Whether the mark on a square is part of a run that is too long to count.
    pub(crate) fn is_in_overline(&self, square: Square) -> bool {
        self.mark_at(square).is_some_and(|mark| {
            let mut runs = self.runs_through(square, mark);
            runs.any(|(_, length)| length > self.rules.win() && !self.rules.is_line(length, mark))
        })
    }

    /// The lines that ended the game: one move can complete several.
    pub fn deciding_lines(&self) -> Vec<Line> {
        match (self.outcome, self.last, &self.small_boards) {
            (Some(Outcome::Won(winner)), _, Some(boards)) => boards.lines_of(winner).collect(),
            (Some(Outcome::Won(_)), Some(last), _) => {
                self.lines_through(last, self.turn.other()).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The marks that those lines are made of.
    pub fn deciding_squares(&self) -> Vec<Square> {
        let mover = self.turn.other();
        match &self.small_boards {
            Some(boards) => boards
                .rows_of(mover)
                .flatten()
                .flat_map(|board| board.lines(self, mover, None))
                .flatten()
                .collect(),
            None => self.deciding_lines().into_iter().flat_map(Line::squares).collect(),
        }
    }

    /// How a small board stands once `mover` has played in it.
    fn outcome_of(&self, board: SmallBoard, mover: Mark) -> Option<Outcome> {
        let is_full = || (0..9).all(|place| self.mark_at(board.square(place)).is_some());
        let won = board.lines(self, mover, None).next().map(|_| Outcome::Won(mover));
        won.or_else(|| is_full().then_some(Outcome::Draw))
    }

    fn lines_through(&self, square: Square, mark: Mark) -> impl Iterator<Item = Line> {
        let runs = self.runs_through(square, mark);
        runs.filter_map(move |(line, length)| self.rules.is_line(length, mark).then_some(line))
    }

    /// In each direction, the unbroken run of `mark` that a square would be part of, and its length.
    fn runs_through(&self, square: Square, mark: Mark) -> impl Iterator<Item = (Line, usize)> {
        let size = self.rules.size();
        DIRECTIONS.into_iter().map(move |direction| {
            let reach = |way: isize| -> (Square, usize) {
                let (mut end, mut length) = (square, 0);
                while let Some(next) = end.step(direction, way, size)
                    && self.marks[next.index(size)] == Some(mark)
                {
                    (end, length) = (next, length + 1);
                }
                (end, length)
            };
            let ((from, behind), (to, ahead)) = (reach(-1), reach(1));
            (Line { from, to }, behind + 1 + ahead)
        })
    }
}

impl SmallBoard {
    /// The lines that a side holds here, counting `also` as theirs.
    pub fn lines(
        self,
        position: &Position,
        mark: Mark,
        also: Option<Square>,
    ) -> impl Iterator<Item = [Square; 3]> {
        let is_held = move |at: &Square| position.mark_at(*at) == Some(mark) || also == Some(*at);
        let lines = LINES_3X3.into_iter().map(move |triple| triple.map(|place| self.square(place)));
        lines.filter(move |line| line.iter().all(is_held))
    }
}
