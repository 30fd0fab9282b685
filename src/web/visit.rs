//! One request, with the visitor's signed session.

use std::{
    borrow::Cow,
    convert::Infallible,
    future::{Ready, ready},
};

use actix_session::{
    Session, SessionExt, SessionMiddleware,
    config::{CookieContentSecurity, PersistentSession},
    storage::CookieSessionStore,
};
use actix_web::{
    FromRequest, HttpRequest,
    cookie::{Cookie, Key, SameSite, time::Duration},
    dev::{Payload, ServiceRequest},
    http::{
        Method,
        header::{self, HeaderName, HeaderValue},
    },
    web::Data,
};

use serde::de::DeserializeOwned;

use super::{problem::Problem, server::Shared, site::Site};
use crate::play::{Actor, Id, LocalPlay, Match, Record};

const COOKIE: &str = "tictactoe";
const ID: &str = "id";
const PLAY: &str = "play";
const KEEPS_ROWS: HeaderName = HeaderName::from_static("keeps-rows");
const REQUEST_TYPE: HeaderName = HeaderName::from_static("hx-request-type");

pub fn sessions(key: Key, site: &Site) -> SessionMiddleware<CookieSessionStore> {
    SessionMiddleware::builder(CookieSessionStore::default(), key)
        .cookie_name(COOKIE.to_owned())
        .cookie_content_security(CookieContentSecurity::Signed)
        .cookie_secure(site.is_secure())
        .cookie_same_site(SameSite::Lax)
        .cookie_path(if site.prefix().is_empty() { "/" } else { site.prefix() }.to_owned())
        .session_lifecycle(PersistentSession::default().session_ttl(Duration::days(365)))
        .build()
}

/// One stray byte in another app's cookie would make actix-web read no cookies at all.
pub fn mend_cookies(request: &mut ServiceRequest) {
    let header = request.headers().get(header::COOKIE).map(HeaderValue::as_bytes);
    if let Some(Cow::Owned(mended)) =
        header.filter(|bytes| !bytes.is_ascii()).map(String::from_utf8_lossy)
        && let Ok(value) = HeaderValue::try_from(mended)
    {
        request.headers_mut().insert(header::COOKIE, value);
    }
}

pub struct Visit {
    pub request: HttpRequest,
    session: Session,
}

impl FromRequest for Visit {
    type Error = Infallible;
    type Future = Ready<Result<Self, Infallible>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(Ok(Self { request: request.clone(), session: request.get_session() }))
    }
}

impl Visit {
    pub fn shared(&self) -> &Shared {
        self.request.app_data::<Data<Shared>>().expect("the app is built with what it shares")
    }

    pub fn site(&self) -> &Site {
        &self.shared().site
    }

    /// Whether htmx asks for a fragment. Its history restores need whole pages.
    pub fn wants_fragment(&self) -> bool {
        self.request.headers().get(REQUEST_TYPE).is_some_and(|kind| kind == "partial")
    }

    /// Whether our script has offered to fill in the rows and listed moves that have not changed.
    pub fn keeps_rows(&self) -> bool {
        self.request.headers().contains_key(KEEPS_ROWS) && self.wants_fragment()
    }

    pub fn query<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        serde_urlencoded::from_str(self.request.query_string())
            .map_err(|_| Problem::RepeatedSetting)
    }

    pub fn has_cookie(&self) -> bool {
        let is_ours = |cookie: &Cookie<'_>| cookie.name() == COOKIE;
        !self.session.entries().is_empty()
            || self.request.cookies_raw().is_ok_and(|all| all.iter().any(is_ours))
    }

    /// What the cookie holds, if it is ours and can be read.
    pub fn stored(&self) -> Option<LocalPlay> {
        LocalPlay::from_record(self.session.entries().get(PLAY)?.as_str()?).ok()
    }

    /// What the cookie holds. A newcomer is given one now, so that a later post without it can
    /// be told that cookies are blocked.
    pub fn welcome(&self) -> LocalPlay {
        self.stored().unwrap_or_else(|| {
            self.id();
            self.save(&LocalPlay::default());
            LocalPlay::default()
        })
    }

    /// The visitor's id, which their online seats are tied to.
    pub fn id(&self) -> Id {
        let known = self.session.entries().get(ID).and_then(|id| id.as_str()?.parse().ok());
        known.unwrap_or_else(|| {
            let id = Id::random();
            self.write(ID, id.as_str());
            id
        })
    }

    pub fn actor(&self, current: &Match) -> Actor {
        current.seats().map_or(Actor::Owner, |_| Actor::Visitor(self.id()))
    }

    pub fn save(&self, play: &LocalPlay) {
        self.write(PLAY, &play.to_record());
    }

    /// Starts the cookie's year again, so that it outlasts a game that is just beginning.
    pub fn renew(&self) {
        self.session.renew();
    }

    fn write(&self, name: &str, value: &str) {
        // Another site's post, image or frame arrives without the cookie, and must not replace it.
        let is_visit = || {
            self.request.method() != Method::POST
                && self.request.headers().get("sec-fetch-dest").is_none_or(|to| to == "document")
        };
        if !self.site().is_cross_site(&self.request) || is_visit() {
            self.session.insert(name, value).expect("a string can be serialised");
        }
    }
}
