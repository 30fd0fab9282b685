use crate::play::{Code, Id, Keyword, Preset};

/// What a page shows. Its visitor need not be called to that.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Front,
    Lobby,
    Game(Id),
    Room(Code),
    Queue(Preset),
    Other,
}

impl Page {
    /// `path` has no public prefix.
    pub fn at(path: &str) -> Self {
        let page = match path.rsplit_once('/') {
            Some(("", "")) => Some(Self::Front),
            Some(("", "games")) => Some(Self::Lobby),
            Some(("/g", id)) => id.parse().ok().map(Self::Game),
            Some(("/r", code)) => code.parse().ok().map(Self::Room),
            Some(("/queue", game)) => Preset::from_word(game).map(Self::Queue),
            _ => None,
        };
        page.unwrap_or(Self::Other)
    }

    /// The row of the database that it is drawn from, if that is always the same one.
    pub fn row(self) -> Option<Id> {
        match self {
            Self::Game(id) => Some(id),
            Self::Room(code) => Some(code.id()),
            Self::Front | Self::Lobby | Self::Queue(_) | Self::Other => None,
        }
    }
}
