//! The banner that any page may have, as a request carries it to the layout. The middleware fills it in.

use crate::web::i18n::Text;

#[derive(Clone, Default)]
pub struct Banner {
    pub link: Option<BannerLink>,
    /// The URLs of the rooms and the queue from which another link may yet come.
    pub sources: Vec<String>,
}

#[derive(Clone)]
pub struct BannerLink {
    pub kind: BannerKind,
    pub url: String,
    pub label: Text,
}

/// The most urgent comes first, and only that is shown.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum BannerKind {
    /// A game is waiting for the visitor.
    Call,
    Queue,
    Room,
}

impl Banner {
    pub fn call_link(&self) -> Option<&BannerLink> {
        self.link.as_ref().filter(|link| link.kind == BannerKind::Call)
    }
}

impl BannerKind {
    /// The link's page hook, and its icon.
    pub fn id_and_icon(self) -> (&'static str, &'static str) {
        match self {
            Self::Call => ("my-game", "join"),
            Self::Queue => ("queue", "wait"),
            Self::Room => ("room-news", "people"),
        }
    }
}
