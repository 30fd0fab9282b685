//! What the cookie holds, and how one game takes the place of another.

use super::{LocalEvent, SavedGame, SavedGames};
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
    /// Whether Hint or Undo has helped in the current game.
    pub is_assisted: bool,
    /// The score against the other kind of opponent. Against the computer, the visitor is X here.
    pub(in crate::play) other_score: Score,
    /// The result of the last finished game before this one.
    pub(in crate::play) last_outcome: Option<Outcome>,
    pub saved: SavedGames,
    /// Present while the current game is practice. Formats 1 and 2 did not store it.
    pub(in crate::play) practice: Option<Practice>,
    /// The levels that were beaten before this game.
    pub(in crate::play) beaten: Vec<(Preset, Difficulty)>,
}

/// A game taken up from a review. It leaves the visitor's settings and saved games as they were.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Practice {
    pub(in crate::play) own_settings: Settings,
    /// How many moves the board had when it was taken up.
    pub(in crate::play) start: usize,
}

impl Default for LocalPlay {
    fn default() -> Self {
        let settings = Settings::default();
        let game = Game::new(settings.rules, Mark::X);
        Self {
            current: Match::new(0, settings, game, Score::default()),
            event: LocalEvent::Started,
            began: 0,
            is_assisted: false,
            other_score: Score::default(),
            last_outcome: None,
            saved: SavedGames::default(),
            practice: None,
            beaten: Vec::new(),
        }
    }
}

impl LocalPlay {
    /// The visitor's side, unless they play both.
    pub fn own_side(&self) -> Option<Mark> {
        self.current.settings.computer().map(Mark::other)
    }

    /// The settings that the visitor has chosen, which a practice game does not change.
    pub fn own_settings(&self) -> Settings {
        self.practice.map_or(self.current.settings, |practice| practice.own_settings)
    }

    /// The board on which the current game began, if it is practice.
    pub fn practice_board(&self) -> Option<NewBoard> {
        let Match { settings, game, .. } = &self.current;
        let moves = game.moves().iter().copied().take(self.practice?.start).collect();
        let game = Game::replay(settings.rules, game.starter(), moves).ok()?;
        Some(NewBoard { settings: *settings, game, is_practice: true })
    }

    /// The empty board of the game after this one.
    pub fn next_board(&self, settings: Settings) -> NewBoard {
        let starter = match (settings.first, self.latest_outcome()) {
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

    /// The game that `LocalAction::Resume` brings back.
    pub fn game_to_resume(&self) -> Option<&SavedGame> {
        self.saved.all().get(self.index_to_resume()?)
    }

    /// From practice, that is the game that was left for it.
    pub(super) fn index_to_resume(&self) -> Option<usize> {
        let latest = self.saved.all().first();
        match latest.is_some_and(|saved| saved.is_recent) && self.current.is_practice() {
            true => Some(0),
            false => self.saved.likeliest(self.current.settings.opponent),
        }
    }

    /// Whether the game on the board may well have replaced that one by mistake, or only for a while.
    pub fn may_want_saved(&self) -> bool {
        let is_fresh = self.changes() <= 3 && self.event != LocalEvent::Resumed;
        self.game_to_resume().filter(|saved| saved.is_recent).is_some_and(|saved| {
            self.current.is_practice()
                || (is_fresh && saved.game.moves().len() >= self.current.game.cursor())
        })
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
        if settings == self.current.settings {
            return;
        }
        let board = match self.practice_board() {
            Some(board) => NewBoard { settings, ..board },
            None if self.is_under_way() => self.next_board(settings),
            // A board that nobody has played on does not use up a turn to start.
            None => NewBoard::empty(settings, self.current.game.starter()),
        };
        self.start(board, now);
    }

    pub(super) fn resume(&mut self, index: usize, now: u64) {
        if let Some(SavedGame { settings, game, scoring, is_assisted, .. }) = self.saved.take(index)
        {
            self.start(NewBoard { settings, game, is_practice: scoring == Scoring::Practice }, now);
            (self.current.scoring, self.event) = (scoring, LocalEvent::Resumed);
            self.is_assisted = is_assisted;
        }
    }

    /// Keeps what the current game has come to, and puts another on the board.
    pub fn start(&mut self, NewBoard { settings, game, is_practice }: NewBoard, now: u64) {
        let mut score = with_visitor_as_x(self.current.score(), self.current.settings);
        if settings.opponent != self.current.settings.opponent {
            std::mem::swap(&mut score, &mut self.other_score);
        }
        self.beaten.extend(self.victory().filter(|victory| !self.beaten.contains(victory)));
        self.last_outcome = self.latest_outcome();
        self.save_current();
        // Practice is never saved itself, so the one game that it puts aside always has room.
        if !is_practice {
            self.saved.make_room();
        }
        self.practice = is_practice
            .then(|| Practice { own_settings: self.own_settings(), start: game.cursor() });
        self.began = self.next_version(now);
        self.current = Match::new(self.began, settings, game, with_visitor_as_x(score, settings));
        (self.event, self.is_assisted) = (LocalEvent::Started, false);
        if is_practice {
            self.current.scoring = Scoring::Practice;
        }
    }

    fn save_current(&mut self) {
        let Match { settings, ref game, scoring, .. } = self.current;
        if self.current.is_practice() {
            return;
        }
        if self.current.outcome().is_some() {
            self.saved.stop_offering();
        } else if self.is_under_way() {
            let (game, is_assisted) = (game.clone(), self.is_assisted);
            self.saved.add(SavedGame { settings, game, scoring, is_assisted, is_recent: true });
        }
    }

    /// The result of the last finished game that was not practice.
    fn latest_outcome(&self) -> Option<Outcome> {
        self.current.outcome().filter(|_| !self.current.is_practice()).or(self.last_outcome)
    }

    /// Whether a person has a mark on the board.
    fn is_under_way(&self) -> bool {
        let game = &self.current.game;
        let mut movers = (0..game.cursor()).map(|index| game.mover(index));
        self.event != LocalEvent::Started && movers.any(|mover| !self.current.is_computer(mover))
    }

    /// The level that the current game has beaten without help. Like the score, it goes if the win is undone.
    fn victory(&self) -> Option<(Preset, Difficulty)> {
        let Settings { opponent, level, side, rules, .. } = self.current.settings;
        let has_won = opponent == Opponent::Computer
            && self.current.outcome() == Some(Outcome::Won(side))
            && !self.is_assisted
            && !self.current.is_practice();
        Preset::of(rules).filter(|_| has_won).map(|preset| (preset, level))
    }
}

/// Turns a match's score into the visitor's, or back, so that their wins follow a change of side.
fn with_visitor_as_x(score: Score, settings: Settings) -> Score {
    if settings.computer() == Some(Mark::X) { score.swapped() } else { score }
}
