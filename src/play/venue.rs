use super::{Action, Actor, Id, LocalPlay, Match, Refusal, Setup, Visit};

/// A match, where it is played, and who is at it.
pub enum Venue {
    Local {
        play: LocalPlay,
        /// The new board that `play` shows, until it is saved as the visitor's game.
        proposal: Option<Box<Setup>>,
    },
    Online {
        id: Id,
        current: Match,
        visit: Visit,
    },
}

impl Venue {
    pub fn local(play: LocalPlay) -> Self {
        Self::Local { play, proposal: None }
    }

    pub fn id(&self) -> Option<Id> {
        match self {
            Self::Local { .. } => None,
            Self::Online { id, .. } => Some(*id),
        }
    }

    pub fn actor(&self) -> Actor {
        match self {
            Self::Local { .. } => Actor::Owner,
            Self::Online { visit, .. } => Actor::Visitor(*visit),
        }
    }

    pub fn current(&self) -> &Match {
        match self {
            Self::Local { play, .. } => &play.current,
            Self::Online { current, .. } => current,
        }
    }

    pub fn current_mut(&mut self) -> &mut Match {
        match self {
            Self::Local { play, .. } => &mut play.current,
            Self::Online { current, .. } => current,
        }
    }

    pub fn proposal(&self) -> Option<&Setup> {
        match self {
            Self::Local { proposal, .. } => proposal.as_deref(),
            Self::Online { .. } => None,
        }
    }

    pub fn check(&self, action: Action) -> Result<(), Refusal> {
        match (self, action) {
            (Self::Local { play, .. }, Action::Resume) if play.shelved().is_none() => {
                Err(Refusal::NothingToResume)
            }
            _ => self.current().check(self.actor(), action),
        }
    }

    /// Makes sure that a form speaks of this match, going to the new board that it was drawn on.
    pub fn catch_up(&mut self, drawn: u64, setup: Option<&Setup>, now: u64) -> Result<(), Refusal> {
        match (self, setup) {
            (Self::Local { play, proposal }, Some(setup)) => {
                play.begin(setup.clone(), drawn, now)?;
                *proposal = Some(Box::new(setup.clone()));
                Ok(())
            }
            (venue, None) if drawn == venue.current().version() => Ok(()),
            _ => Err(Refusal::Stale),
        }
    }

    /// Whether a form is out of date only because it has been sent once already.
    pub fn is_repeat(&self, drawn: u64, setup: Option<&Setup>, action: Action) -> bool {
        let play = match self {
            Self::Local { play, .. } => play,
            Self::Online { current, visit, .. } => return current.has_done(drawn, *visit, action),
        };
        let is_one_behind = match (setup, action) {
            (_, Action::Choose(_) | Action::Resume) => play.changes() == 0,
            (Some(setup), _) => play.changes() == 1 && setup.settings == play.current.settings(),
            (None, _) => play.current.version().checked_sub(1) == Some(drawn),
        };
        is_one_behind && play.current.just_did(action)
    }

    /// Whether a form is out of date in no way that matters to its press.
    pub fn still_means(&self, drawn: u64, action: Action) -> bool {
        self.current().still_means(drawn, action)
    }

    /// Carries out an action, or changes nothing.
    pub fn apply(&mut self, action: Action, now: u64) -> Result<(), Refusal> {
        self.check(action)?;
        let actor = self.actor();
        match (self, action) {
            (Self::Local { play, .. }, Action::Choose(level)) => play.choose(level, now),
            (Self::Local { play, .. }, Action::Resume) => play.resume(now),
            (venue, action) => venue.current_mut().apply(actor, action)?,
        }
        Ok(())
    }
}
