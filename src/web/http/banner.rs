//! The banner that any page may have, as a request carries it to the layout. The middleware fills it in.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::{play::Id, web::i18n::Text};

#[derive(Clone, Default)]
pub struct Banner {
    /// At most one from a room or the queue, and then one for the visitor's other matches.
    pub links: Vec<BannerLink>,
    /// Whether anything may yet call the visitor, so that the page needs a live connection.
    pub is_live: bool,
    /// Whether that may be something which the page does not show. It then has a place ready, so that nothing moves.
    pub keeps_room: bool,
}

#[derive(Clone, Hash)]
pub struct BannerLink {
    pub kind: BannerKind,
    pub url: String,
    pub label: Text,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum BannerKind {
    /// A room or the queue has this game for the visitor.
    Paired(Id),
    Queue,
    SittingOut {
        round: usize,
    },
    RoomNews,
    /// Another of their matches wants them.
    Match,
    /// The same, on the front page or beside a paired game.
    WaitingGames,
}

impl Banner {
    pub fn paired_link(&self) -> Option<&BannerLink> {
        self.links.iter().find(|link| link.game().is_some())
    }

    pub fn stamp(&self) -> u64 {
        stamp(&self.links)
    }
}

impl BannerLink {
    /// The game that a room or the queue has made.
    pub fn game(&self) -> Option<Id> {
        if let BannerKind::Paired(id) = self.kind { Some(id) } else { None }
    }
}

impl BannerKind {
    /// The most urgent is the lowest.
    pub fn rank(self) -> usize {
        match self {
            Self::Paired(_) => 0,
            Self::Queue => 1,
            Self::SittingOut { .. } => 2,
            Self::RoomNews | Self::Match | Self::WaitingGames => 3,
        }
    }

    /// The link's page hook, and its icon.
    pub fn id_and_icon(self) -> (&'static str, &'static str) {
        match self {
            Self::Paired(_) => ("my-game", "join"),
            Self::Queue => ("queue", "wait"),
            Self::SittingOut { .. } | Self::RoomNews => ("room-news", "people"),
            Self::Match => ("my-game", "online"),
            Self::WaitingGames => ("waiting-games", "online"),
        }
    }
}

/// A number that differs when what a page shows does. Servers of one release agree on it.
pub fn stamp(shown: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    shown.hash(&mut hasher);
    hasher.finish()
}
