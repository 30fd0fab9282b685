use std::ops::Range;

use super::{
    Choice, IllegalMove, MARKS_KEPT, Mark, Opening, Position, Rules, Square, Task,
    swap2::{self, CHOICE_STEPS},
};

/// A game's steps and an undo cursor. Steps past the cursor are kept for redo. Without Swap2, each step is a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    starter: Mark,
    opening: Opening,
    moves: Vec<Square>,
    position: Position,
    /// Swap2's, and how many of them are before the cursor.
    choices: Vec<Choice>,
    choices_made: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The player, by the colour that they have at the cursor.
    pub by: Mark,
    pub task: Task,
    pub deed: Deed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// With its index among the moves.
    Move(usize),
    Choice(Choice),
}

impl Game {
    pub fn new(rules: Rules, starter: Mark) -> Self {
        Self {
            starter,
            opening: Opening::Free,
            moves: Vec::new(),
            position: Position::new(rules, starter),
            choices: Vec::new(),
            choices_made: 0,
        }
    }

    pub fn swap2(rules: Rules) -> Self {
        Self { opening: Opening::Swap2, ..Self::new(rules, Mark::X) }
    }

    pub fn replay(rules: Rules, starter: Mark, moves: Vec<Square>) -> Result<Self, IllegalMove> {
        let mut game = Self::new(rules, starter);
        moves.iter().try_for_each(|&square| game.position.play(square))?;
        Ok(Self { moves, ..game })
    }

    /// None if a move is illegal, or the choices do not fit the moves.
    pub fn replay_swap2(rules: Rules, moves: &[Square], choices: &[Choice]) -> Option<Self> {
        let (mut game, mut moves, mut choices) = (Self::swap2(rules), moves.iter(), choices.iter());
        for _ in 0..moves.len() + choices.len() {
            match game.task() {
                Task::Choose => game.choose(*choices.next()?).then_some(())?,
                Task::Place | Task::Move => game.play(*moves.next()?).ok()?,
            }
        }
        Some(game)
    }

    pub fn opening(&self) -> Opening {
        self.opening
    }

    pub fn starter(&self) -> Mark {
        self.starter
    }

    /// The position at the cursor.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// How many moves have been made.
    pub fn cursor(&self) -> usize {
        self.position.moves_made()
    }

    /// The moves on the board.
    pub fn played(&self) -> &[Square] {
        &self.moves[..self.cursor()]
    }

    /// The moves on the board, then those that were undone.
    pub fn moves(&self) -> &[Square] {
        &self.moves
    }

    /// The start, and the position after each move.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut moves = self.moves.iter();
        let start = Position::new(self.position.rules(), self.starter);
        std::iter::successors(Some(start), move |position| position.after(*moves.next()?).ok())
    }

    /// The position after the last move, wherever the cursor is.
    pub fn last_position(&self) -> Position {
        self.positions().last().expect("a game has a start")
    }

    /// The mark that the move with this index places.
    pub fn mover(&self, index: usize) -> Mark {
        if index.is_multiple_of(2) { self.starter } else { self.starter.other() }
    }

    /// The mark that the move with this index removed.
    pub(crate) fn vanished_at(&self, index: usize) -> Option<Square> {
        let earlier =
            index.checked_sub(MARKS_KEPT).filter(|_| self.position.rules().spec().marks_vanish);
        self.moves.get(earlier?).copied()
    }

    /// Those that were made, then those that were undone.
    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    pub fn steps_made(&self) -> usize {
        self.cursor() + self.choices_made
    }

    /// With those that were undone.
    pub fn step_count(&self) -> usize {
        self.moves.len() + self.choices.len()
    }

    pub fn step(&self, step: usize) -> Step {
        let earlier = self.choices_before(step).len();
        let choice = self.choices.get(earlier).filter(|_| CHOICE_STEPS[earlier] == step);
        let deed = choice.map_or(Deed::Move(step - earlier), |&choice| Deed::Choice(choice));
        let (task, by) = self.task_at(step);
        Step { by, task, deed }
    }

    /// The last that a player has made.
    pub fn last_step_of(&self, player: Mark) -> Option<usize> {
        (0..self.steps_made()).rfind(|&step| self.step(step).by == player)
    }

    /// The squares that were played in these steps.
    pub fn squares_in(&self, steps: Range<usize>) -> &[Square] {
        let index = |step: usize| step - self.choices_before(step).len();
        &self.moves[index(steps.start)..index(steps.end)]
    }

    pub fn task(&self) -> Task {
        self.task_at(self.steps_made()).0
    }

    /// Whose task that is. Until Swap2's colours are settled, it need not be the colour of the next stone.
    pub fn player_to_act(&self) -> Mark {
        self.task_at(self.steps_made()).1
    }

    /// The colour that a player has now, given the one that they began with, or the reverse.
    pub fn colour_of(&self, colour: Mark) -> Mark {
        swap2::colour_after(&self.choices[..self.choices_made], colour)
    }

    /// Whether the players have changed colours.
    pub fn is_swapped(&self) -> bool {
        self.colour_of(Mark::X) == Mark::O
    }

    fn task_at(&self, step: usize) -> (Task, Mark) {
        let earlier = self.choices_before(step);
        let in_opening =
            swap2::step_of_opening(step, earlier).filter(|_| self.opening == Opening::Swap2);
        let a_move =
            || (Task::Move, swap2::colour_after(earlier, self.mover(step - earlier.len())));
        let (task, player) = in_opening.unwrap_or_else(a_move);
        (task, self.colour_of(player))
    }

    fn choices_before(&self, step: usize) -> &[Choice] {
        let count = CHOICE_STEPS.iter().filter(|&&at| at < step).count();
        &self.choices[..count.min(self.choices.len())]
    }

    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        if self.task() == Task::Choose {
            return Err(IllegalMove::ChooseFirst);
        }
        self.position.check(square)?;
        self.take_back_from(self.steps_made());
        self.moves.push(square);
        self.position.play(square)
    }

    pub fn allows(&self, choice: Choice) -> bool {
        self.task() == Task::Choose && (choice != Choice::PlaceTwo || self.choices_made == 0)
    }

    /// Says no, and changes nothing, if it is not allowed.
    pub fn choose(&mut self, choice: Choice) -> bool {
        let is_allowed = self.allows(choice);
        if is_allowed {
            self.take_back_from(self.steps_made());
            self.choices.push(choice);
            self.choices_made += 1;
        }
        is_allowed
    }

    /// Removes this step and all after it, for good.
    pub(crate) fn take_back_from(&mut self, step: usize) {
        self.seek(step);
        self.moves.truncate(self.cursor());
        self.choices.truncate(self.choices_made);
    }

    /// Puts the cursor after this many steps, or after the last.
    pub fn seek(&mut self, steps: usize) {
        self.choices_made = self.choices_before(steps).len();
        let cursor = steps - self.choices_made;
        if cursor < self.cursor() {
            self.position = Position::new(self.position.rules(), self.starter);
        }
        for &square in self.moves.iter().take(cursor).skip(self.cursor()) {
            self.position.play(square).expect("a game holds only legal moves");
        }
    }
}
