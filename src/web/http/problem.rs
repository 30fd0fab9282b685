//! Why a request was refused, and the status code that says so.

use std::fmt;

use actix_web::{ResponseError, http::StatusCode};

use crate::{play::BadSetting, store::StoreError, web::i18n::Text};

#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    /// One that only a feature can have, and has put into words in its `messages.rs`.
    Explained {
        status: StatusCode,
        reason: Text,
    },

    /// The form was drawn from an earlier version of the match.
    StaleForm,
    BadSetting(BadSetting),
    RepeatedSetting,

    NoCookie,
    NoSecureCookie {
        site: String,
    },
    /// The cookie could not be read.
    LostGame,

    EngineBusy,
    /// The computer gave no move in an unfinished game, which is a bug in the engine.
    NoMove,
    Store(StoreError),
    TooManyGames {
        limit: usize,
        per_minute: usize,
    },
    TooManySearches {
        limit: usize,
    },
    TooManyStreams {
        limit: usize,
    },
    ServerFull,

    NoSuchGame,
    NotFound,
    WrongMethod,
    CrossSite,
    LargeForm {
        limit: usize,
    },
    LongUrl,
    LargeHeaders,
    SlowForm,
    UnreadableForm,
}

impl Problem {
    /// The request made sense, but the rules do not allow it.
    pub fn not_allowed(reason: Text) -> Self {
        Self::Explained { status: StatusCode::UNPROCESSABLE_ENTITY, reason }
    }

    pub fn bad_request(reason: Text) -> Self {
        Self::Explained { status: StatusCode::BAD_REQUEST, reason }
    }

    pub fn not_found(reason: Text) -> Self {
        Self::Explained { status: StatusCode::NOT_FOUND, reason }
    }
}

impl ResponseError for Problem {
    fn status_code(&self) -> StatusCode {
        match self {
            Self::Explained { status, .. } => *status,
            Self::StaleForm | Self::LostGame => StatusCode::CONFLICT,
            Self::BadSetting(_)
            | Self::RepeatedSetting
            | Self::NoCookie
            | Self::NoSecureCookie { .. }
            | Self::UnreadableForm => StatusCode::BAD_REQUEST,
            Self::TooManyGames { .. }
            | Self::TooManySearches { .. }
            | Self::TooManyStreams { .. }
            | Self::ServerFull => StatusCode::TOO_MANY_REQUESTS,
            Self::NoMove => StatusCode::INTERNAL_SERVER_ERROR,
            Self::EngineBusy | Self::Store(_) => StatusCode::SERVICE_UNAVAILABLE,
            Self::CrossSite => StatusCode::FORBIDDEN,
            Self::LargeForm { .. } => StatusCode::PAYLOAD_TOO_LARGE,
            Self::LongUrl => StatusCode::URI_TOO_LONG,
            Self::LargeHeaders => StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE,
            Self::SlowForm => StatusCode::REQUEST_TIMEOUT,
            Self::NotFound | Self::NoSuchGame => StatusCode::NOT_FOUND,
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
