//! What the cookie holds, and how one game takes the place of another.

use super::LocalEvent;
use crate::{
    play::{First, Match, NewBoard, Opponent, Preset, Score, Settings, score::Scoring},
    rules::{Difficulty, Game, Mark, Outcome},
};

/// How far ahead of this server's clock another's may be, in milliseconds.
const CLOCK_SKEW: u64 = 60 * 60 * 1000;

/// Everything a visitor has played on their own screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LocalPlay {
    pub current: Match,
    pub event: LocalEvent,
    /// The version with which the current game began.
    pub(in crate::play) began: u64,
    /// The score against the other kind of opponent. Against the computer, the visitor is X here.
    pub(in crate::play) other_score: Score,
    /// The result of the last finished game before this one.
    pub(in crate::play) last_outcome: Option<Outcome>,
    /// The last unfinished game that another replaced.
    pub(in crate::play) saved: Option<SavedGame>,
    /// The levels that were beaten before this game.
    pub(in crate::play) beaten: Vec<(Preset, Difficulty)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub settings: Settings,
    pub(in crate::play) game: Game,
    pub(in crate::play) scoring: Scoring,
}

impl Default for LocalPlay {
    fn default() -> Self {
        let settings = Settings::default();
        let game = Game::new(settings.rules, Mark::X);
        Self {
            current: Match::new(0, settings, game, Score::default()),
            event: LocalEvent::Started,
            began: 0,
            other_score: Score::default(),
            last_outcome: None,
            saved: None,
            beaten: Vec::new(),
        }
    }
}

impl LocalPlay {
    /// The visitor's side, unless they play both.
    pub fn own_side(&self) -> Option<Mark> {
        self.current.settings.computer().map(Mark::other)
    }

    /// The empty board of the game after this one.
    pub fn next_board(&self, settings: Settings) -> NewBoard {
        let starter = match (settings.first, self.current.outcome().or(self.last_outcome)) {
            (First::X, _) => Mark::X,
            (First::O, _) => Mark::O,
            (First::Alternate, _) if self.current.version == 0 => Mark::X,
            (First::Alternate, _) => self.current.game.starter().other(),
            (First::Winner, Some(Outcome::Won(winner))) => winner,
            (First::Winner, _) if fastrand::bool() => Mark::X,
            (First::Winner, _) => Mark::O,
        };
        NewBoard::empty(settings, starter)
    }

    /// The version for a new board drawn at `now`, in milliseconds.
    ///
    /// A clock, unlike a counter, tells a board drawn before another tab began a game from one
    /// drawn while that game's first reply, with its cookie, was still on its way.
    pub fn next_version(&self, now: u64) -> u64 {
        now.max(self.current.next_version())
    }

    /// How often the current game has changed since it began, or was brought back.
    pub fn changes(&self) -> u64 {
        self.current.version.saturating_sub(self.began)
    }

    pub fn saved(&self) -> Option<&SavedGame> {
        self.saved.as_ref()
    }

    /// Whether the game on the board may well have replaced the saved one by mistake.
    pub fn may_want_saved(&self) -> bool {
        let is_fresh = self.changes() <= 3 && self.event != LocalEvent::Resumed;
        let is_further_on = |saved: &SavedGame| {
            self.current.is_practice() || saved.game.moves().len() >= self.current.game.cursor()
        };
        is_fresh && self.saved.as_ref().is_some_and(is_further_on)
    }

    pub fn has_beaten(&self, preset: Preset, level: Difficulty) -> bool {
        self.beaten.contains(&(preset, level)) || self.victory() == Some((preset, level))
    }

    /// Leaves the current game for the new board that a form was drawn on. Says no, and changes
    /// nothing, if another game has begun since.
    #[must_use]
    pub fn take_up(&mut self, board: NewBoard, form_version: u64, now: u64) -> bool {
        // A review is not a view of the visitor's game, so it cannot be out of date.
        let is_overtaken = form_version <= self.began && !board.is_practice;
        if is_overtaken || form_version > self.next_version(now).saturating_add(CLOCK_SKEW) {
            return false;
        }
        self.start(board, now.max(form_version));
        true
    }

    pub(super) fn choose_level(&mut self, level: Difficulty, now: u64) {
        let settings =
            Settings { level: level.on(self.current.settings.rules), ..self.current.settings };
        // A board that nobody has played on does not use up a turn to start.
        let board = match self.is_under_way() || self.current.is_practice() {
            true => self.next_board(settings),
            false => NewBoard::empty(settings, self.current.game.starter()),
        };
        self.start(board, now);
    }

    pub(super) fn resume(&mut self, now: u64) {
        if let Some(SavedGame { settings, game, scoring }) = self.saved.take() {
            self.replace(settings, game, now);
            (self.current.scoring, self.event) = (scoring, LocalEvent::Resumed);
        }
    }

    pub fn start(&mut self, mut board: NewBoard, now: u64) {
        // A review says who started that game, not how the visitor likes it chosen.
        if board.is_practice {
            board.settings.first = self.current.settings.first;
        }
        self.replace(board.settings, board.game, now);
        if board.is_practice {
            self.current.scoring = Scoring::Practice;
        }
    }

    /// Keeps what the current game has come to, and puts another on the board.
    fn replace(&mut self, settings: Settings, game: Game, now: u64) {
        let mut score = with_visitor_as_x(self.current.score(), self.current.settings);
        if settings.opponent != self.current.settings.opponent {
            std::mem::swap(&mut score, &mut self.other_score);
        }
        self.beaten.extend(self.victory().filter(|victory| !self.beaten.contains(victory)));
        self.last_outcome = self.current.outcome().or(self.last_outcome);
        self.began = self.next_version(now);
        let next = Match::new(self.began, settings, game, with_visitor_as_x(score, settings));
        let is_worth_saving = self.is_under_way() && self.current.outcome().is_none();
        let old = std::mem::replace(&mut self.current, next);
        self.event = LocalEvent::Started;
        if is_worth_saving {
            self.saved =
                Some(SavedGame { settings: old.settings, game: old.game, scoring: old.scoring });
        }
    }

    /// Whether a person has moved in this game, even if the move was then undone.
    fn is_under_way(&self) -> bool {
        let game = &self.current.game;
        let mut movers = (0..game.moves().len()).map(|index| game.mover(index));
        self.event != LocalEvent::Started && movers.any(|mover| !self.current.is_computer(mover))
    }

    /// The level that the current game has beaten. Like the score, it goes if the win is undone.
    fn victory(&self) -> Option<(Preset, Difficulty)> {
        let Settings { opponent, level, side, rules, .. } = self.current.settings;
        let has_won = opponent == Opponent::Computer
            && self.current.outcome() == Some(Outcome::Won(side))
            && !self.current.is_practice();
        Preset::of(rules).filter(|_| has_won).map(|preset| (preset, level))
    }
}

/// Turns a match's score into the visitor's, or back, so that their wins follow a change of side.
fn with_visitor_as_x(score: Score, settings: Settings) -> Score {
    if settings.computer() == Some(Mark::X) { score.swapped() } else { score }
}
