//! One request, with the visitor's signed session.

use std::{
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
    dev::Payload,
    http::header::HeaderName,
    web::Data,
};

use serde::de::DeserializeOwned;

use super::{problem::Problem, site::Site};
use crate::{
    engine::Pool,
    play::{LocalPlay, Record},
};

const COOKIE: &str = "tictactoe";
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
    pub fn site(&self) -> &Site {
        self.shared()
    }

    pub fn pool(&self) -> &Pool {
        self.shared()
    }

    fn shared<T: 'static>(&self) -> &T {
        self.request.app_data::<Data<T>>().expect("the app is built with everything it shares")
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
            let play = LocalPlay::default();
            // Another site's image or frame arrives without the cookie, and must not replace it.
            let embedded = self.site().is_cross_site(&self.request)
                && self.request.headers().get("sec-fetch-dest").is_some_and(|to| to != "document");
            if !embedded {
                self.session.clear();
                self.save(&play);
            }
            play
        })
    }

    pub fn save(&self, play: &LocalPlay) {
        self.session.insert(PLAY, play.to_record()).expect("a string can be serialised");
    }
}
