//! What a room and the queue have in common: each is one database row that makes online matches.
//! The store changes that row and its matches in one locked transaction.

use super::{Id, Row, online::OnlineMatch};

pub trait Matchmaker: Row + Clone + PartialEq + Send + Sync + 'static {
    type Action: Send + Sync + 'static;
    type Outcome: Send + Sync + 'static;

    /// What its row is stored and watched by.
    fn id(&self) -> Id;

    /// Grows with every change that a page shows.
    fn version(&self) -> u64;

    /// For how long after its last change it is kept.
    fn days_kept(&self) -> u64;

    /// How it stands at this time, if time alone has changed it.
    fn at(&self, _now: u64) -> Option<Self> {
        None
    }

    /// The visitors who may have to be told, on any page, of how it differs from `before`.
    fn concerns(&self, before: &Self) -> Vec<Id>;

    /// The matches that `apply` has to see.
    fn matches_needed(&self, requests: &[Request<Self::Action>]) -> MatchFilter;

    /// Carries out a request. It may change `matches`, and add new ones.
    fn apply(&mut self, matches: &mut Matches, request: &Request<Self::Action>) -> Self::Outcome;

    /// What it has finished with, to be stored apart in the same transaction.
    fn take_archives(&mut self) -> Vec<Archive> {
        Vec::new()
    }
}

/// A finished tournament, as the rows of its `Summary` and of its `Room`.
pub struct Archive {
    pub number: usize,
    pub summary: String,
    pub record: String,
}

/// Who asks for what, and when.
#[derive(Clone, Copy)]
pub struct Request<Action> {
    pub visitor: Id,
    pub action: Action,
    pub now: u64,
}

pub enum MatchFilter {
    WithIds(Vec<Id>),
    /// Those in which one of these visitors has a seat, and that have changed since a time.
    OfPlayers {
        players: Vec<Id>,
        changed_since: u64,
    },
}

/// Online matches, each with its id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Matches(pub Vec<(Id, OnlineMatch)>);

impl Matches {
    pub fn get(&self, id: Id) -> Option<&OnlineMatch> {
        self.0.iter().find(|(other, _)| *other == id).map(|(_, online)| online)
    }

    pub fn get_mut(&mut self, id: Id) -> Option<&mut OnlineMatch> {
        self.0.iter_mut().find(|(other, _)| *other == id).map(|(_, online)| online)
    }

    /// Gives a new match its id.
    pub(super) fn add(&mut self, online: OnlineMatch) -> Id {
        let id = Id::random();
        self.0.push((id, online));
        id
    }
}
