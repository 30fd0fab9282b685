use super::{
    Event, First, Match, Opponent, Preset, Refusal, Score, Settings, Setup, score::Scoring,
};
use crate::rules::{Difficulty, Game, Mark, Outcome};

/// How far ahead of this server's clock another's may be, in milliseconds.
const CLOCK_SKEW: u64 = 60 * 60 * 1000;

/// Everything a visitor has played on their own screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LocalPlay {
    pub current: Match,
    /// The version with which the current game began.
    pub(super) began: u64,
    /// The score against the other kind of opponent. Against the computer, the visitor is X here.
    pub(super) other_score: Score,
    /// The result of the last finished game before this one.
    pub(super) last_outcome: Option<Outcome>,
    /// The last unfinished game that another replaced.
    pub(super) shelved: Option<Shelved>,
    /// The levels that were beaten before this game.
    pub(super) beaten: Vec<(Preset, Difficulty)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shelved {
    pub settings: Settings,
    pub(super) game: Game,
    pub(super) scoring: Scoring,
}

impl Default for LocalPlay {
    fn default() -> Self {
        let settings = Settings::default();
        let game = Game::new(settings.rules, Mark::X);
        Self {
            current: Match::new(0, settings, game, Score::default()),
            began: 0,
            other_score: Score::default(),
            last_outcome: None,
            shelved: None,
            beaten: Vec::new(),
        }
    }
}

impl LocalPlay {
    /// The empty board of the game after this one.
    pub fn next_setup(&self, settings: Settings) -> Setup {
        let starter = match (settings.first, self.current.outcome().or(self.last_outcome)) {
            (First::X, _) => Mark::X,
            (First::O, _) => Mark::O,
            (First::Alternate, _) if self.current.version == 0 => Mark::X,
            (First::Alternate, _) => self.current.game.starter().other(),
            (First::Winner, Some(Outcome::Won(winner))) => winner,
            (First::Winner, _) if fastrand::bool() => Mark::X,
            (First::Winner, _) => Mark::O,
        };
        Setup::empty(settings, starter)
    }

    /// The version for a new board drawn at `now`, in milliseconds.
    ///
    /// A clock, unlike a counter, tells a board drawn before another tab began a game from one
    /// drawn while that game's first reply, with its cookie, was still on its way.
    pub fn next_version(&self, now: u64) -> u64 {
        now.max(self.current.version.saturating_add(1))
    }

    /// How often the current game has changed since it began, or was brought back.
    pub fn changes(&self) -> u64 {
        self.current.version.saturating_sub(self.began)
    }

    pub fn shelved(&self) -> Option<&Shelved> {
        self.shelved.as_ref()
    }

    /// Whether the game on the board may well have replaced the shelved one by mistake.
    pub fn may_want_shelved(&self) -> bool {
        let is_fresh = self.changes() <= 3 && self.current.event != Event::Resumed;
        let is_further_on = |shelved: &Shelved| {
            self.current.is_practice() || shelved.game.moves().len() >= self.current.game.cursor()
        };
        is_fresh && self.shelved.as_ref().is_some_and(is_further_on)
    }

    pub fn has_beaten(&self, preset: Preset, level: Difficulty) -> bool {
        self.beaten.contains(&(preset, level)) || self.victory() == Some((preset, level))
    }

    /// Leaves the current game for a board drawn at version `drawn`, unless another game has
    /// begun since.
    pub(super) fn begin(&mut self, setup: Setup, drawn: u64, now: u64) -> Result<(), Refusal> {
        // A review is not a view of the visitor's game, so it cannot be out of date.
        let is_overtaken = drawn <= self.began && !setup.is_practice;
        if is_overtaken || drawn > self.next_version(now).saturating_add(CLOCK_SKEW) {
            return Err(Refusal::Stale);
        }
        self.start(setup, now.max(drawn));
        Ok(())
    }

    pub(super) fn choose(&mut self, level: Difficulty, now: u64) {
        let settings =
            Settings { level: level.on(self.current.settings.rules), ..self.current.settings };
        // A board that nobody has played on does not use up a turn to start.
        let setup = match self.current.is_under_way() || self.current.is_practice() {
            true => self.next_setup(settings),
            false => Setup::empty(settings, self.current.game.starter()),
        };
        self.start(setup, now);
    }

    pub(super) fn resume(&mut self, now: u64) {
        if let Some(Shelved { settings, game, scoring }) = self.shelved.take() {
            self.replace(settings, game, now);
            (self.current.scoring, self.current.event) = (scoring, Event::Resumed);
        }
    }

    pub fn start(&mut self, mut setup: Setup, now: u64) {
        // A review says who started that game, not how the visitor likes it chosen.
        if setup.is_practice {
            setup.settings.first = self.current.settings.first;
        }
        self.replace(setup.settings, setup.game, now);
        if setup.is_practice {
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
        let old = std::mem::replace(&mut self.current, next);
        if old.is_under_way() && old.outcome().is_none() {
            self.shelved =
                Some(Shelved { settings: old.settings, game: old.game, scoring: old.scoring });
        }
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
