//! What a request says about how it is to be answered.

use std::{
    convert::Infallible,
    fmt::Display,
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
    Banner, DailyPuzzle, Metadata, Problem, State, Visitor, compression::Encoding, sealed,
    socket::ConnectionInfo,
};
use crate::web::{
    i18n::Words,
    urls::{Urls, WayBack, to_pass_on},
};

const REQUEST_TYPE: HeaderName = HeaderName::from_static("hx-request-type");

pub struct Context {
    request: HttpRequest,
    urls: Urls,
    pub words: Words,
    pub(super) language_in_url: Option<Words>,
    /// That of whoever passed the link on.
    preview_language: Option<Words>,
}

/// The fields that any page's URL may have.
#[derive(Default, Deserialize)]
struct CommonQuery {
    lang: Option<String>,
    preview: Option<String>,
    back: Option<String>,
}

/// The id of the one element that has focus when a page loads. Templates ask by `page::focus`.
pub struct Focus(String);

impl Focus {
    /// `ids` has spaces between them.
    pub fn is_on(&self, ids: impl Display) -> bool {
        ids.to_string().split(' ').any(|id| id == self.0)
    }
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
        let CommonQuery { lang, preview, back } =
            serde_urlencoded::from_str(request.query_string()).unwrap_or_default();
        let language_in_url = lang.and_then(|tag| Words::for_tag(&tag));
        let chosen = language_in_url.or_else(picked);
        let words = chosen.or_else(|| accepted_language(request)).unwrap_or_else(Words::english);
        let came_from = back.and_then(|field| {
            Some(WayBack { url: sealed::open(Visitor::of(request).known_id(), &field)?, field })
        });
        let urls = State::of(request).urls.coming_from(came_from);
        let preview_language = preview.and_then(|tag| Words::for_tag(&tag));
        Self { request: request.clone(), urls, words, language_in_url, preview_language }
    }

    /// Milliseconds since 1970.
    pub fn now(&self) -> u64 {
        State::of(&self.request).clock.now()
    }

    pub fn urls(&self) -> &Urls {
        &self.urls
    }

    /// The scheme and host by which the visitor knows the site.
    pub fn origin(&self) -> String {
        State::of(&self.request).public_url.origin(&self.request)
    }

    /// For a page at which somebody plays: its links lead back to this URL, or with none to the front page.
    pub fn lead_back_to(&mut self, url: Option<String>) {
        let seal = |url: String| sealed::seal(Visitor::of(&self.request).known_id(), &url);
        self.urls.lead_back_by(url.map(seal));
    }

    /// Only a whole page needs this, since htmx leaves focus where it is.
    pub fn focus(&self, id: Option<impl Display>) {
        if let Some(id) = id.filter(|_| !self.wants_fragment()) {
            self.request.extensions_mut().insert(Focus(id.to_string()));
        }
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

    pub(super) fn daily_puzzle(&self) -> DailyPuzzle {
        DailyPuzzle::of(Visitor::of(&self.request).solved(), self.now())
    }

    /// What a handler has said of the page: its metadata, its banner or its focus.
    pub(super) fn take<T: 'static>(&self) -> Option<T> {
        self.request.extensions_mut().remove()
    }

    /// Only a whole page has metadata, so it is not made for a fragment.
    pub fn describe(&self, metadata: impl FnOnce(Words) -> Metadata) {
        if !self.wants_fragment() {
            let mut metadata = metadata(self.preview_language.unwrap_or(self.words));
            if let Some(words) = self.preview_language {
                metadata.preview_url = Some(to_pass_on("", &metadata.url, words.tag()));
            }
            self.request.extensions_mut().insert(metadata);
        }
    }

    pub fn set_banner(&self, banner: Banner) {
        self.request.extensions_mut().insert(banner);
    }

    /// For a page that has a `#my-game` of its own.
    pub fn drop_call(&self) {
        if let Some(banner) = self.request.extensions_mut().get_mut::<Banner>() {
            banner.links.retain(|link| link.kind.id_and_icon().0 != "my-game");
        }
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
