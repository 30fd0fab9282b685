use super::{First, Match, Refusal, Score, Settings, Setup, score::Scoring};
use crate::rules::{Game, Mark, Outcome};

/// How far ahead of this server's clock another's may be, in milliseconds.
const CLOCK_SKEW: u64 = 60 * 60 * 1000;

/// Everything a visitor has played on their own screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LocalPlay {
    pub current: Match,
    /// The version with which the current game began.
    pub(super) began: u64,
    /// The score against the other kind of opponent.
    pub(super) other_score: Score,
    /// The result of the last finished game before this one.
    pub(super) last_outcome: Option<Outcome>,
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
        }
    }
}

impl LocalPlay {
    /// The empty board of the game after this one. `toss` starts where nothing else decides.
    pub fn next_setup(&self, settings: Settings, toss: Mark) -> Setup {
        let starter = match (settings.first, self.current.outcome().or(self.last_outcome)) {
            (First::X, _) => Mark::X,
            (First::O, _) => Mark::O,
            (First::Alternate, _) if self.current.version == 0 => Mark::X,
            (First::Alternate, _) => self.current.game.starter().other(),
            (First::Winner, Some(Outcome::Won(winner))) => winner,
            (First::Winner, _) => toss,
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

    /// Leaves the current game for a board drawn at version `drawn`, unless another game has
    /// begun since.
    pub fn begin(&mut self, setup: Setup, drawn: u64, now: u64) -> Result<(), Refusal> {
        // A review is not a view of the visitor's game, so it cannot be out of date.
        let is_overtaken = drawn <= self.began && !setup.is_practice;
        if is_overtaken || drawn > self.next_version(now).saturating_add(CLOCK_SKEW) {
            return Err(Refusal::Stale);
        }
        self.replace(setup, self.next_version(now.max(drawn)));
        Ok(())
    }

    /// How things would be on a new board.
    pub fn preview(mut self, setup: Setup, now: u64) -> Self {
        self.replace(setup, self.next_version(now));
        self
    }

    fn replace(&mut self, mut setup: Setup, version: u64) {
        // A review says who started that game, not how the visitor likes it chosen.
        if setup.is_practice {
            setup.settings.first = self.current.settings.first;
        }
        let mut score = self.current.score();
        if setup.settings.opponent != self.current.settings.opponent {
            std::mem::swap(&mut score, &mut self.other_score);
        }
        self.last_outcome = self.current.outcome().or(self.last_outcome);
        self.began = version;
        self.current = Match::new(version, setup.settings, setup.game, score);
        if setup.is_practice {
            self.current.scoring = Scoring::Practice;
        }
    }
}
