//! What the cookie holds, and how one game takes the place of another.

use super::{LocalEvent, SavedGame, SavedGames, Scorecards, Star, Stars};
use crate::{
    play::{First, Match, NewBoard, Opponent, OwnResult, Preset, Score, Settings, score::Scoring},
    rules::{Difficulty, Game, Mark, Opening, Outcome, Rules},
};

/// What is left of a cookie's 4,096 bytes when its other parts are at their longest.
const COOKIE_BYTES: usize = 3080;
/// For how many changes a new game offers the way back to the one that it replaced.
const CHANGES_WITH_OFFER: u64 = 3;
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
    /// The result of the last finished game before this one.
    pub(in crate::play) last_outcome: Option<Outcome>,
    pub saved: SavedGames,
    /// Whether the latest of those was left by what may have been a slip, and no game has been finished since.
    pub(in crate::play) is_saved_offered: bool,
    /// Present while the current game is practice. Formats 1 and 2 did not store it.
    pub(in crate::play) practice: Option<Practice>,
    pub(in crate::play) scorecards: Scorecards,
    /// Without the one that the last move has earned.
    pub(in crate::play) earlier_stars: Stars,
    /// The games for which the last action left no room in the cookie.
    pub forgotten: Vec<Rules>,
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
            last_outcome: None,
            saved: SavedGames::default(),
            is_saved_offered: false,
            practice: None,
            scorecards: Scorecards::default(),
            earlier_stars: Stars::default(),
            forgotten: Vec::new(),
        }
    }
}

impl LocalPlay {
    /// The visitor's side, unless they play both.
    pub fn own_side(&self) -> Option<Mark> {
        self.current.settings.computer().map(|side| self.current.game.colour_of(side.other()))
    }

    /// The settings that the visitor has chosen, which a practice game does not change.
    pub fn own_settings(&self) -> Settings {
        self.practice.map_or(self.current.settings, |practice| practice.own_settings)
    }

    /// For Restart and Play again. Two people take turns to open Swap2.
    pub fn settings_for_restart(&self) -> Settings {
        let own = self.own_settings();
        let is_swap2_for_two = (own.opening, own.opponent) == (Opening::Swap2, Opponent::Human);
        if is_swap2_for_two && self.current.outcome().is_some() {
            Settings { side: own.side.other(), ..own }
        } else {
            own
        }
    }

    /// The settings for another game: those that are `shown`, at the level that this game was left at.
    pub fn settings_for(&self, rules: Rules, shown: Settings) -> Settings {
        let in_play = [shown, self.own_settings()]
            .into_iter()
            .find(|settings| settings.rules == rules && settings.opponent == Opponent::Computer);
        let level = in_play.map(|settings| settings.level).or(self.scorecards.level_in(rules));
        let level = level.unwrap_or(shown.level.on(rules));
        // Swap2 and a colour of stones are chosen for one game, on its card.
        let side =
            if shown.rules.has_stones() && rules != shown.rules { Mark::X } else { shown.side };
        Settings { rules, level, side, opening: Opening::Free, ..shown }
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

    /// The game that `LocalAction::Resume` brings back: the last that was left.
    pub fn game_to_resume(&self) -> Option<&SavedGame> {
        self.saved.all().first()
    }

    /// Whether the game on the board may well have replaced that one by mistake, or only for a while.
    pub fn may_want_saved(&self) -> bool {
        self.is_saved_offered
            && (self.current.is_practice() || self.changes() <= CHANGES_WITH_OFFER)
    }

    /// The game on the board as it would be saved, if it is one to come back to.
    pub fn unfinished(&self) -> Option<SavedGame> {
        let Match { settings, ref game, scoring, .. } = self.current;
        let is_kept =
            self.current.outcome().is_none() && !self.current.is_practice() && self.is_under_way();
        is_kept.then(|| SavedGame {
            settings,
            game: game.clone(),
            scoring,
            is_assisted: self.is_assisted,
            is_pinned: false,
        })
    }

    pub fn stars(&self) -> Stars {
        self.earlier_stars.with(self.new_star())
    }

    pub fn add_stars(&mut self, stars: Stars) {
        self.earlier_stars.0 |= stars.0;
    }

    /// The star of the game and the level on the board, whether or not it has been earned.
    pub fn star_at_stake(&self) -> Option<Star> {
        let Settings { opponent, level, rules, .. } = self.current.settings;
        let counts = opponent == Opponent::Computer && !self.current.is_practice();
        Preset::of(rules).filter(|_| counts).map(|game| Star { game, level })
    }

    /// The one that the last move has earned.
    pub fn new_star(&self) -> Option<Star> {
        let result = OwnResult::of(&self.current, self.own_side())?;
        let is_earned = matches!(result, OwnResult::Win | OwnResult::Perfect) && !self.is_assisted;
        self.star_at_stake().filter(|&star| is_earned && !self.earlier_stars.has(star))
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
            (self.is_assisted, self.is_saved_offered) = (is_assisted, false);
        }
    }

    /// Keeps what the current game has come to, and puts another on the board.
    pub fn start(&mut self, NewBoard { settings, game, is_practice }: NewBoard, now: u64) {
        self.put_away_current();
        self.practice = is_practice
            .then(|| Practice { own_settings: self.own_settings(), start: game.cursor() });
        self.began = self.next_version(now);
        self.current = Match::new(self.began, settings, game, self.scorecards.take_score(settings));
        (self.event, self.is_assisted) = (LocalEvent::Started, false);
        if is_practice {
            self.current.scoring = Scoring::Practice;
        }
    }

    fn put_away_current(&mut self) {
        (self.earlier_stars, self.last_outcome) = (self.stars(), self.latest_outcome());
        self.scorecards
            .put_score(self.current.settings, self.current.follow_swap(self.current.score()));
        if self.current.is_practice() || self.current.version == 0 {
            return;
        }
        self.scorecards.note_level(self.current.settings);
        if let Some(unfinished) = self.unfinished() {
            self.saved.add(unfinished);
            self.is_saved_offered = true;
        } else if self.current.outcome().is_some() {
            self.is_saved_offered = false;
        }
    }

    /// Leaves room in the cookie for the game on the board to reach its last move. It is a step of its
    /// own, so that a new board which is left again at once costs nothing.
    pub fn make_room(&mut self) {
        self.saved.keep_two_of_each_game();
        self.forgotten = self.scorecards.trim();
        while self.cookie_bytes_at_most() > COOKIE_BYTES
            && let Some(rules) = self.saved.drop_shortest()
        {
            if !self.forgotten.contains(&rules) {
                self.forgotten.push(rules);
            }
        }
    }

    /// The result of the last finished game that was not practice.
    fn latest_outcome(&self) -> Option<Outcome> {
        self.current.outcome().filter(|_| !self.current.is_practice()).or(self.last_outcome)
    }

    /// Whether a person has played in it.
    fn is_under_way(&self) -> bool {
        self.event != LocalEvent::Started && self.current.turn_before().is_some()
    }
}
