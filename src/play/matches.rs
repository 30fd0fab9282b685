use std::ops::Range;

use super::{
    Action, Actor, Event, Id, Opponent, Refusal, Score, Seats, Settings, Setup, score::Scoring,
};
use crate::rules::{Game, IllegalMove, Level, Mark, Outcome, Square};

/// The game on the board, and the score of those before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    /// Grows with every change. Forms carry it, so that a stale one can be refused.
    pub(super) version: u64,
    pub(super) settings: Settings,
    pub(super) game: Game,
    pub(super) earlier: Score,
    pub(super) scoring: Scoring,
    pub(super) event: Event,
    /// Only an online match has seats.
    pub(super) seats: Option<Seats>,
}

impl Match {
    pub(super) fn new(version: u64, settings: Settings, game: Game, earlier: Score) -> Self {
        Self {
            version,
            settings,
            game,
            earlier,
            scoring: Scoring::Counts,
            event: Event::Started,
            seats: None,
        }
    }

    /// An online match with the inviter as X, and O's seat free.
    pub fn invite(inviter: Id, setup: &Setup) -> Self {
        let settings = Settings { opponent: Opponent::Human, side: Mark::X, ..setup.settings };
        let game = Game::new(settings.rules, setup.game.starter());
        let seats = Seats { x: inviter, o: None, resigned: None, wants_rematch: None };
        Self { seats: Some(seats), ..Self::new(1, settings, game, Score::default()) }
    }

    pub fn version(&self) -> u64 {
        self.version
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn event(&self) -> Event {
        self.event
    }

    pub fn seats(&self) -> Option<&Seats> {
        self.seats.as_ref()
    }

    pub fn has_free_seat(&self) -> bool {
        self.seats().is_some_and(|seats| seats.o.is_none())
    }

    pub fn resigned(&self) -> Option<Mark> {
        self.seats()?.resigned
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.resigned().map(|loser| Outcome::Won(loser.other())).or(self.game.position().outcome())
    }

    /// This game's share is derived, so undo and redo can never count it twice.
    pub fn score(&self) -> Score {
        self.earlier.with(self.outcome().filter(|_| self.scoring == Scoring::Counts))
    }

    pub fn is_practice(&self) -> bool {
        self.scoring == Scoring::Practice
    }

    pub fn is_computer(&self, side: Mark) -> bool {
        self.settings.computer() == Some(side)
    }

    /// The one side that an actor plays, unless they play both or only watch.
    pub fn side_of(&self, actor: Actor) -> Option<Mark> {
        match actor {
            Actor::Owner => self.settings.computer().map(Mark::other),
            Actor::Visitor(id) => self.seats()?.side_of(id),
        }
    }

    /// The level at which the computer should now move, if it is to.
    pub fn computer_to_move(&self) -> Option<Level> {
        (self.outcome().is_none() && self.is_computer(self.game.position().turn()))
            .then_some(self.settings.level)
    }

    /// Adds the computer's move to the change that it answers.
    pub fn computer_plays(&mut self, square: Square) -> Result<(), Refusal> {
        self.computer_to_move().ok_or(Refusal::OutOfTurn)?;
        Ok(self.game.play(square)?)
    }

    /// The one place that decides who may do what.
    pub fn check(&self, actor: Actor, action: Action) -> Result<(), Refusal> {
        let (side, is_over) = (self.side_of(actor), self.outcome().is_some());
        match (action, self.seats()) {
            (Action::Undo, None) => self.turn_before().map(drop).ok_or(Refusal::NothingToUndo),
            (Action::Redo, None) => self.turn_after().map(drop).ok_or(Refusal::NothingToRedo),
            (Action::Hint, None) if is_over => Err(IllegalMove::GameOver.into()),
            (Action::ResetScore | Action::Hint, None) => Ok(()),
            (Action::Begin | Action::Choose(_) | Action::Resume, None) => Ok(()),
            (Action::Undo | Action::Redo | Action::ResetScore | Action::Hint, Some(_))
            | (Action::Begin | Action::Choose(_) | Action::Resume, Some(_)) => {
                Err(Refusal::OnlyLocal)
            }
            (Action::Join | Action::Resign | Action::Rematch, None) => Err(Refusal::OnlyOnline),

            (Action::Join, Some(_)) if side.is_some() => Err(Refusal::AlreadySeated),
            (Action::Join, Some(seats)) => seats.o.map_or(Ok(()), |_| Err(Refusal::SeatTaken)),
            (_, Some(_)) if side.is_none() && self.has_free_seat() => Err(Refusal::NotJoined),
            (_, Some(_)) if side.is_none() => Err(Refusal::Watching),
            (_, Some(_)) if self.has_free_seat() => Err(Refusal::NoOpponent),

            (Action::Rematch, Some(_)) if !is_over => Err(Refusal::NotOver),
            (Action::Rematch, Some(seats)) if seats.wants_rematch == side => {
                Err(Refusal::AlreadyOffered)
            }
            (Action::Play(_) | Action::Resign, _) if is_over => Err(IllegalMove::GameOver.into()),
            (Action::Rematch | Action::Resign, _) => Ok(()),
            (Action::Play(_), _) if side == Some(self.game.position().turn().other()) => {
                Err(Refusal::OutOfTurn)
            }
            (Action::Play(square), _) => Ok(self.game.position().check(square)?),
        }
    }

    /// Carries out an action, or changes nothing.
    pub fn apply(&mut self, actor: Actor, action: Action) -> Result<(), Refusal> {
        self.check(actor, action)?;
        self.event = match action {
            Action::Play(square) => {
                self.game.play(square)?;
                if self.scoring == Scoring::Cleared {
                    self.scoring = Scoring::Counts;
                }
                Event::Played
            }
            Action::Undo => {
                self.game.seek(self.turn_before().unwrap_or_default());
                Event::Undid
            }
            Action::Redo => {
                self.game.seek(self.turn_after().unwrap_or_default());
                Event::Redid
            }
            Action::ResetScore => {
                self.earlier = Score::default();
                if self.outcome().is_some() && !self.is_practice() {
                    self.scoring = Scoring::Cleared;
                }
                Event::ResetScore
            }
            // These leave this match as it is.
            Action::Hint | Action::Begin | Action::Choose(_) | Action::Resume => return Ok(()),
            Action::Join | Action::Resign | Action::Rematch => self.apply_online(actor, action)?,
        };
        self.version = self.version.saturating_add(1);
        Ok(())
    }

    fn apply_online(&mut self, actor: Actor, action: Action) -> Result<Event, Refusal> {
        let (side, score) = (self.side_of(actor), self.score());
        let (Some(seats), Actor::Visitor(id)) = (&mut self.seats, actor) else {
            return Err(Refusal::OnlyOnline);
        };
        Ok(if action == Action::Join {
            seats.o = Some(id);
            Event::Joined
        } else if action == Action::Resign {
            seats.resigned = side;
            Event::Resigned
        } else if seats.wants_rematch.is_none() {
            seats.wants_rematch = side;
            Event::OfferedRematch
        } else {
            (seats.resigned, seats.wants_rematch) = (None, None);
            self.earlier = score;
            self.game = Game::new(self.settings.rules, self.game.starter().other());
            Event::Rematched
        })
    }

    /// Whether the last change was this very action.
    pub(super) fn just_did(&self, actor: Actor, action: Action) -> bool {
        match (action, self.event) {
            (Action::Play(square), Event::Played) => self.turn_before().is_some_and(|index| {
                let is_own =
                    actor == Actor::Owner || self.side_of(actor) == Some(self.game.mover(index));
                is_own && self.game.moves()[index] == square
            }),
            (Action::Choose(level), Event::Started) => self.settings.level == level,
            (Action::Undo, Event::Undid)
            | (Action::Redo, Event::Redid)
            | (Action::ResetScore, Event::ResetScore)
            | (Action::Resume, Event::Resumed) => true,
            _ => false,
        }
    }

    /// Whether a person has moved in this game, even if the move was then undone.
    pub(super) fn is_under_way(&self) -> bool {
        let mut movers = (0..self.game.moves().len()).map(|index| self.game.mover(index));
        self.event != Event::Started && movers.any(|mover| !self.is_computer(mover))
    }

    /// The indices of the last turn's moves: a person's, and the computer's answer.
    pub fn last_turn(&self) -> Range<usize> {
        self.turn_before().unwrap_or(0)..self.game.cursor()
    }

    /// The cursor at which a person last moved.
    fn turn_before(&self) -> Option<usize> {
        (0..self.game.cursor()).rfind(|&index| !self.is_computer(self.game.mover(index)))
    }

    /// The cursor after the next undone move and the computer's answer to it.
    pub fn turn_after(&self) -> Option<usize> {
        let end = self.game.moves().len();
        (self.game.cursor() + 1..=end)
            .find(|&index| index == end || !self.is_computer(self.game.mover(index)))
    }
}
