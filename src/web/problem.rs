//! Everything a request can be refused for, as data. `words::problems` says it.

use std::fmt;

use actix_web::{ResponseError, http::StatusCode};

use crate::{
    import::ImportError,
    play::{BadSetting, Code, Refusal, RoomRefusal},
    puzzle::BadDay,
    rules::{BadMove, excerpt},
    store::StoreError,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Refused(Refusal),
    NothingTyped,
    NotASquare(String),

    BadSetting(BadSetting),
    RepeatedSetting,
    BadMove(BadMove),
    Import(ImportError),
    NoSuchStep {
        last: usize,
    },
    TreeTooLarge,
    BadDay(BadDay),
    NoSuchPuzzle,

    NoCookie,
    NoSecureCookie {
        site: String,
    },
    LostGame,

    Busy,
    /// The computer gave no move in an unfinished game, which is a fault in the engine.
    NoMove,
    Store(StoreError),
    TooManyGames,
    TooManySearches,
    TooManyStreams,
    ServerFull,

    InRoom(RoomRefusal),
    NotACode(String),
    NoSuchRoom(Code),
    TooManyGuesses,

    NoSuchGame,
    NotFound,
    WrongMethod,
    CrossSite,
    LargeForm {
        limit: usize,
    },
    LongAddress,
    LargeHeaders,
    SlowForm,
    UnreadableForm,
}

impl Problem {
    pub fn not_a_square(text: &str) -> Self {
        match text.trim() {
            "" => Self::NothingTyped,
            text => Self::NotASquare(excerpt(text)),
        }
    }
}

impl ResponseError for Problem {
    fn status_code(&self) -> StatusCode {
        match self {
            Self::Refused(Refusal::Stale) | Self::LostGame => StatusCode::CONFLICT,
            Self::InRoom(RoomRefusal::OnlyHost) => StatusCode::FORBIDDEN,
            Self::NotACode(_) | Self::NoSuchRoom(_) => StatusCode::NOT_FOUND,
            Self::Refused(_) | Self::InRoom(_) | Self::NothingTyped | Self::NotASquare(_) => {
                StatusCode::UNPROCESSABLE_ENTITY
            }
            Self::BadSetting(_)
            | Self::BadMove(_)
            | Self::NoSuchStep { .. }
            | Self::TreeTooLarge
            | Self::RepeatedSetting
            | Self::NoCookie
            | Self::NoSecureCookie { .. }
            | Self::UnreadableForm => StatusCode::BAD_REQUEST,
            Self::TooManyGames
            | Self::TooManyGuesses
            | Self::TooManySearches
            | Self::TooManyStreams
            | Self::ServerFull => StatusCode::TOO_MANY_REQUESTS,
            Self::NoMove => StatusCode::INTERNAL_SERVER_ERROR,
            Self::Busy | Self::Store(_) => StatusCode::SERVICE_UNAVAILABLE,
            Self::CrossSite => StatusCode::FORBIDDEN,
            Self::LargeForm { .. } | Self::Import(ImportError::TooLong) => {
                StatusCode::PAYLOAD_TOO_LARGE
            }
            Self::LongAddress => StatusCode::URI_TOO_LONG,
            Self::LargeHeaders => StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE,
            Self::SlowForm => StatusCode::REQUEST_TIMEOUT,
            Self::NotFound | Self::NoSuchGame | Self::BadDay(_) | Self::NoSuchPuzzle => {
                StatusCode::NOT_FOUND
            }
            Self::Import(_) => StatusCode::BAD_REQUEST,
            Self::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
        }
    }
}

/// actix-web asks this of an error. No visitor sees it.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl From<Refusal> for Problem {
    fn from(why: Refusal) -> Self {
        Self::Refused(why)
    }
}

impl From<BadSetting> for Problem {
    fn from(why: BadSetting) -> Self {
        Self::BadSetting(why)
    }
}

impl From<StoreError> for Problem {
    fn from(why: StoreError) -> Self {
        Self::Store(why)
    }
}
