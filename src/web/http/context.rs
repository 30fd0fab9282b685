//! What a request says about how it is to be answered.

use std::{
    convert::Infallible,
    future::{Ready, ready},
};

use actix_web::{
    FromRequest, HttpMessage, HttpRequest,
    dev::Payload,
    http::{
        Method,
        header::{self, AcceptLanguage, Header, HeaderName, Quality},
    },
};
use serde::{Deserialize, de::DeserializeOwned};

use super::{
    Banner, BannerKind, Metadata, Problem, State, Visitor, compression::Encoding,
    socket::ConnectionInfo,
};
use crate::web::{i18n::Words, urls::Urls};

const REQUEST_TYPE: HeaderName = HeaderName::from_static("hx-request-type");

pub struct Context {
    request: HttpRequest,
    pub words: Words,
    pub(super) language_in_url: Option<Words>,
}

#[derive(Deserialize)]
struct LanguageQuery {
    lang: Option<String>,
}

impl FromRequest for Context {
    type Error = Infallible;
    type Future = Ready<Result<Self, Infallible>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(Ok(Self::of(request)))
    }
}

impl Context {
    pub fn of(request: &HttpRequest) -> Self {
        let picked = || Words::for_tag(&Visitor::language_of(request)?);
        let language_in_url = language_in_url(request);
        let chosen = language_in_url.or_else(picked);
        let words = chosen.or_else(|| accepted_language(request)).unwrap_or_else(Words::english);
        Self { request: request.clone(), words, language_in_url }
    }

    /// Milliseconds since 1970.
    pub fn now(&self) -> u64 {
        State::of(&self.request).clock.now()
    }

    pub fn urls(&self) -> &Urls {
        &State::of(&self.request).urls
    }

    /// The scheme and host by which the visitor knows the site.
    pub fn origin(&self) -> String {
        State::of(&self.request).public_url.origin(&self.request)
    }

    /// The way back to the game that the visitor was at: a new board that they have just left, an
    /// online game that this URL or the last belongs to, or else their own.
    pub fn back_url(&self) -> String {
        if let Some(from) = self.referrer().filter(|from| self.urls().is_new_board(from)) {
            return self.urls().own(from);
        }
        let id = Urls::game_in(self.request.path()).or_else(|| Urls::game_in(self.referrer()?));
        self.urls().game(id)
    }

    /// The same for a page that explains things, which is opened from a puzzle or a room too.
    pub fn back_url_from_help(&self) -> String {
        let from = self.referrer().filter(|from| self.urls().is_puzzle_or_room(from));
        from.map_or_else(|| self.back_url(), |from| self.urls().own(from))
    }

    /// The path and query of this request, as the visitor sees them.
    pub fn url(&self) -> String {
        let url = self.request.uri().path_and_query().map_or("/", |url| url.as_str());
        [State::of(&self.request).public_url.prefix(), url].concat()
    }

    /// The same of the page that it came from, if that is one of ours.
    pub fn referrer(&self) -> Option<&str> {
        let from = self.request.headers().get(header::REFERER)?.to_str().ok()?;
        from.strip_prefix(&self.origin()).filter(|url| url.starts_with('/'))
    }

    /// The classes by which a page knows that a tap may have led to it. See `second-tap.css`.
    pub fn arrival_classes(&self) -> &'static str {
        match self.referrer() {
            None => "",
            Some(from) if self.urls().is_same_page(from, &self.url()) => "followed same-page",
            Some(_) => "followed",
        }
    }

    /// Keeps a language that the URL names, so that the page's links and forms answer in it too.
    pub(super) fn keep_language(&self) {
        if let Some(words) = self.language_in_url {
            Visitor::of(&self.request).choose_language(words.tag());
        }
    }

    pub(super) fn take_metadata(&self) -> Option<Metadata> {
        self.request.extensions_mut().remove()
    }

    /// Only a whole page has metadata, so it is not made for a fragment.
    pub fn describe(&self, metadata: impl FnOnce() -> Metadata) {
        if !self.wants_fragment() {
            let metadata = metadata();
            self.request.extensions_mut().insert(metadata);
        }
    }

    pub fn banner(&self) -> Banner {
        self.request.extensions().get().cloned().unwrap_or_default()
    }

    pub fn set_banner(&self, banner: Banner) {
        self.request.extensions_mut().insert(banner);
    }

    /// For a page that has a `#my-game` of its own.
    pub fn drop_call(&self) {
        let mut banner = self.banner();
        banner.link.take_if(|link| link.kind == BannerKind::Call);
        self.set_banner(banner);
    }

    /// Whether htmx asks for a fragment. Its history restores need whole pages.
    pub fn wants_fragment(&self) -> bool {
        self.request.headers().get(REQUEST_TYPE).is_some_and(|kind| kind == "partial")
    }

    /// Nobody sees the answer to a HEAD, so it is no sign that a visitor is there.
    pub fn is_head(&self) -> bool {
        self.request.method() == Method::HEAD
    }

    /// Whether its connection had to wait behind many other new ones.
    pub fn came_in_rush(&self) -> bool {
        ConnectionInfo::of(&self.request).came_in_rush
    }

    pub fn encoding(&self) -> Encoding {
        Encoding::quickest(&self.request)
    }

    pub fn is_lynx(&self) -> bool {
        let agent = self.request.headers().get(header::USER_AGENT);
        agent.is_some_and(|agent| agent.as_bytes().starts_with(b"Lynx"))
    }
}

fn language_in_url(request: &HttpRequest) -> Option<Words> {
    let query: LanguageQuery = serde_urlencoded::from_str(request.query_string()).ok()?;
    Words::for_tag(&query.lang?)
}

/// The first of the browser's languages that we speak.
fn accepted_language(request: &HttpRequest) -> Option<Words> {
    let mut accepted = AcceptLanguage::parse(request).ok()?;
    accepted.retain(|language| language.quality > Quality::ZERO);
    accepted.ranked().iter().find_map(|language| Words::for_tag(language.item()?.as_str()))
}

/// The fields of the URL. Ask for `Result<Query<T>, Problem>` to answer a bad one yourself.
pub struct Query<T>(pub T);

impl<T: DeserializeOwned> FromRequest for Query<T> {
    type Error = Problem;
    type Future = Ready<Result<Self, Problem>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let fields = serde_urlencoded::from_str(request.query_string());
        ready(fields.map(Self).map_err(|_| Problem::RepeatedSetting))
    }
}
