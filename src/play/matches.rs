use std::ops::Range;

use super::{
    Action, Actor, EarlyEnd, Event, Id, Opponent, Refusal, Score, Seats, Settings, Setup,
    score::Scoring,
};
use crate::rules::{Difficulty, Game, Mark, Outcome, Square};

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
        Self {
            seats: Some(Seats::of_inviter(inviter)),
            ..Self::new(1, settings, game, Score::default())
        }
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

    /// Whether an online match is over, with nothing on offer.
    pub fn is_at_rest(&self) -> bool {
        let is_offered = self.seats().is_some_and(|seats| seats.wants_rematch.is_some());
        self.event == Event::Cancelled || (self.outcome().is_some() && !is_offered)
    }

    /// Whether an online game is under way, and this visitor is to move.
    pub fn awaits(&self, visitor: Id) -> bool {
        let side = self.seats().and_then(|seats| seats.side_of(visitor));
        side == Some(self.game.position().turn())
            && !self.has_free_seat()
            && self.outcome().is_none()
    }

    pub fn early_end(&self) -> Option<EarlyEnd> {
        self.seats()?.early_end
    }

    pub fn resigned(&self) -> Option<Mark> {
        if let EarlyEnd::Resigned(loser) = self.early_end()? { Some(loser) } else { None }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.early_end().map(EarlyEnd::outcome).or(self.game.position().outcome())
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
            Actor::Visitor(visit) => self.seats()?.side_of(visit.id),
        }
    }

    /// The level at which the computer should now move, if it is to.
    pub fn computer_to_move(&self) -> Option<Difficulty> {
        (self.outcome().is_none() && self.is_computer(self.game.position().turn()))
            .then_some(self.settings.level)
    }

    /// Adds the computer's move to the change that it answers.
    pub fn computer_plays(&mut self, square: Square) -> Result<(), Refusal> {
        self.computer_to_move().ok_or(Refusal::OutOfTurn)?;
        Ok(self.game.play(square)?)
    }

    /// Carries out an action, or changes nothing.
    pub fn apply(&mut self, actor: Actor, action: Action) -> Result<(), Refusal> {
        self.check(actor, action)?;
        let version = self.version.saturating_add(1);
        let event = match (self.seats, actor) {
            (Some(seats), Actor::Visitor(visit)) => {
                Some(self.apply_online(seats, visit, action, version)?)
            }
            _ => self.apply_local(action)?,
        };
        if let Some(event) = event {
            (self.event, self.version) = (event, version);
        }
        Ok(())
    }

    /// None for an action that leaves this match as it is.
    fn apply_local(&mut self, action: Action) -> Result<Option<Event>, Refusal> {
        Ok(Some(match action {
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
            _ => return Ok(None),
        }))
    }

    /// Whether the last change to a local match was this very action.
    pub(super) fn just_did(&self, action: Action) -> bool {
        match (action, self.event) {
            (Action::Play(square), Event::Played) => {
                self.turn_before().is_some_and(|index| self.game.moves()[index] == square)
            }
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
    pub(super) fn turn_before(&self) -> Option<usize> {
        (0..self.game.cursor()).rfind(|&index| !self.is_computer(self.game.mover(index)))
    }

    /// The cursor after the next undone move and the computer's answer to it.
    pub fn turn_after(&self) -> Option<usize> {
        let end = self.game.moves().len();
        (self.game.cursor() + 1..=end)
            .find(|&index| index == end || !self.is_computer(self.game.mover(index)))
    }
}
