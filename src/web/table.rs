//! Where the match of a request is kept: in the visitor's cookie, or in the database.

use std::time::UNIX_EPOCH;

use super::{problem::Problem, visit::Visit};
use crate::play::{Id, LocalPlay, Match, Refusal, Setup};

pub enum Table {
    /// `lost` is set when the cookie could not be read, and this is a new one.
    Local {
        play: LocalPlay,
        lost: bool,
    },
    Online {
        id: Id,
        current: Match,
    },
}

impl Table {
    pub async fn load(visit: &Visit) -> Result<Self, Problem> {
        Ok(match (game_id(visit)?, visit.stored()) {
            (Some(id), _) => Self::Online { id, current: stored(visit, id).await? },
            (None, Some(play)) => Self::Local { play, lost: false },
            (None, None) => Self::Local { play: visit.welcome(), lost: true },
        })
    }

    pub fn id(&self) -> Option<Id> {
        match self {
            Self::Local { .. } => None,
            Self::Online { id, .. } => Some(*id),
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

    /// Makes sure that a form speaks of this match, starting the new board that it was drawn on.
    pub fn catch_up(&mut self, version: u64, setup: Option<Setup>) -> Result<(), Problem> {
        match (self, setup) {
            (Self::Local { play, .. }, Some(setup)) => Ok(play.begin(setup, version, now())?),
            (table, None) if version == table.current().version() => Ok(()),
            (Self::Local { lost: true, .. }, _) => Err(Problem::LostGame),
            _ => Err(Refusal::Stale.into()),
        }
    }

    /// Keeps a change. If another request got there first, the table takes its match instead.
    pub async fn save(&mut self, visit: &Visit) -> Result<(), Problem> {
        match self {
            Self::Local { play, .. } => visit.save(play),
            Self::Online { id, current } => {
                if !visit.shared().store.save(*id, current).await? {
                    *current = stored(visit, *id).await?;
                    return Err(Refusal::Stale.into());
                }
            }
        }
        Ok(())
    }
}

/// The online game that the address names, if it is that kind of address.
pub fn game_id(visit: &Visit) -> Result<Option<Id>, Problem> {
    // A link at the end of a sentence often takes the punctuation with it.
    let parse = |id: &str| id.trim_end_matches(|c: char| !c.is_ascii_alphanumeric()).parse();
    visit.request.match_info().get("id").map(parse).transpose().map_err(|()| Problem::NoSuchGame)
}

pub async fn stored(visit: &Visit, id: Id) -> Result<Match, Problem> {
    visit.shared().store.load(id).await?.ok_or(Problem::NoSuchGame)
}

/// The address of an online game, or of the visitor's own.
pub fn path(id: Option<Id>) -> String {
    id.map_or_else(|| "/".to_owned(), |id| format!("/g/{id}"))
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64)
}
