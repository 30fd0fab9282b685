//! Everything a request can be refused for, with its status and its words.

use actix_web::{HttpResponse, http::StatusCode};
use askama::Template;

use super::{
    assets, form,
    limits::{ADDRESS_BYTES, GAMES_A_MINUTE, GAMES_AT_ONCE, HEADER_BYTES, STREAMS_AN_ADDRESS},
    reply,
    visit::Visit,
};
use crate::{
    engine::Busy,
    play::{BadSetting, Refusal},
    rules::{BadMove, excerpt},
    store::{IDLE_DAYS, StoreError},
};

#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    BadSetting(#[from] BadSetting),
    #[error(transparent)]
    Busy(#[from] Busy),
    #[error("Online games are down for now: {0}. Games on this screen still work.")]
    Store(#[from] StoreError),
    #[error(
        "There is no game at this address. Check the link: a game is deleted after {IDLE_DAYS} idle days."
    )]
    NoSuchGame,
    #[error(
        "Too many new games from your network: the limit is {GAMES_AT_ONCE}, then {GAMES_A_MINUTE} a minute. Try again shortly."
    )]
    TooManyGames,
    #[error(
        "Too many open games from your network: the limit is {STREAMS_AN_ADDRESS}. Close some tabs."
    )]
    TooManyStreams,
    #[error("This server has as many open games as it can hold. Try again shortly.")]
    ServerFull,
    #[error(transparent)]
    BadMove(#[from] BadMove),
    #[error("The step “at” must be a number from 0 to {0}.")]
    NoSuchStep(usize),
    #[error("The tree is drawn only for 3×3: larger ones would not fit on a page.")]
    TreeTooLarge,
    #[error("The address gives a setting more than once.")]
    RepeatedSetting,
    #[error("Type a square first: a letter and a number, like b2.")]
    NothingTyped,
    #[error("“{0}” is not a square. Type a letter and a number, like b2.")]
    NotASquare(String),
    #[error("Your game is kept in a cookie. Allow cookies for this site, then try again.")]
    NoCookie,
    #[error("This site keeps your game in a secure cookie. Open it at {0}, and allow cookies.")]
    NoSecureCookie(String),
    #[error("Your saved game could not be read, so this is a new one.")]
    LostGame,
    #[error("That came from another site, so nothing was changed.")]
    CrossSite,
    #[error("That form was too large: the limit is {} bytes.", form::LIMIT)]
    TooLarge,
    #[error("That address is too long: the limit is {ADDRESS_BYTES} bytes.")]
    LongAddress,
    #[error(
        "That request’s headers are too large: the limit is {HEADER_BYTES} bytes. Clearing cookies may help."
    )]
    LargeHeaders,
    #[error("That form took too long to arrive. Try again.")]
    TooSlow,
    #[error("That form could not be read. Try again from this page.")]
    Unreadable,
    #[error("There is no page at this address.")]
    NotFound,
    #[error("This address does not take that kind of request.")]
    WrongMethod,
}

#[derive(Template)]
#[template(path = "problem.html")]
struct ProblemPage<'a> {
    prefix: &'a str,
    heading: &'a str,
    problem: &'a Problem,
}

impl Problem {
    pub fn not_a_square(text: &str) -> Self {
        match text.trim() {
            "" => Self::NothingTyped,
            text => Self::NotASquare(excerpt(text)),
        }
    }

    pub fn status(&self) -> StatusCode {
        match self {
            Self::Refused(Refusal::Stale) | Self::LostGame => StatusCode::CONFLICT,
            Self::Refused(_) | Self::NothingTyped | Self::NotASquare(_) => {
                StatusCode::UNPROCESSABLE_ENTITY
            }
            Self::BadSetting(_)
            | Self::BadMove(_)
            | Self::NoSuchStep(_)
            | Self::TreeTooLarge
            | Self::RepeatedSetting
            | Self::NoCookie
            | Self::NoSecureCookie(_)
            | Self::Unreadable => StatusCode::BAD_REQUEST,
            Self::TooManyGames | Self::TooManyStreams | Self::ServerFull => {
                StatusCode::TOO_MANY_REQUESTS
            }
            Self::Busy(_) | Self::Store(_) => StatusCode::SERVICE_UNAVAILABLE,
            Self::CrossSite => StatusCode::FORBIDDEN,
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::LongAddress => StatusCode::URI_TOO_LONG,
            Self::LargeHeaders => StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE,
            Self::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Self::NotFound | Self::NoSuchGame => StatusCode::NOT_FOUND,
            Self::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
        }
    }

    /// A page of its own, for when there is no board to show it on.
    pub fn page(&self, visit: &Visit) -> HttpResponse {
        let heading = match self.status() {
            StatusCode::NOT_FOUND => "Not found",
            _ => "That did not work",
        };
        let page = ProblemPage { prefix: visit.site().prefix(), heading, problem: self };
        reply::html(visit, self.status(), &page)
    }
}
