//! The visitor's signed cookie.

use std::{
    convert::Infallible,
    future::{Ready, ready},
    str::FromStr,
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
    http::Method,
};

use super::{State, cookie_name::COOKIE, public_url::PublicUrl};
use crate::{
    play::{Code, Id, Keyword, Preset, local::LocalPlay},
    puzzle::{PuzzleId, SolvedPuzzles, Tallies, Tally},
};

const ID: &str = "id";
const PLAY: &str = "play";
const ONLINE: &str = "online";
const SOLVED: &str = "ticks";
const FOLLOWED_ROOMS: &str = "room";
const ROOMS: &str = "rooms";
const TALLIES: &str = "results";
const TRIED: &str = "tried";
const LAST_POST: &str = "last";
const QUEUE: &str = "queue";
const LANGUAGE: &str = "language";

/// How many rooms the cookie lists, and from how many a visitor can be called.
const MAX_ROOMS: usize = 6;
const MAX_FOLLOWED_ROOMS: usize = 3;

pub fn middleware(key: Key, public_url: &PublicUrl) -> SessionMiddleware<CookieSessionStore> {
    SessionMiddleware::builder(CookieSessionStore::default(), key)
        .cookie_name(COOKIE.to_owned())
        .cookie_content_security(CookieContentSecurity::Signed)
        .cookie_secure(public_url.is_secure())
        .cookie_same_site(SameSite::Lax)
        .cookie_path(
            if public_url.prefix().is_empty() { "/" } else { public_url.prefix() }.to_owned(),
        )
        .session_lifecycle(PersistentSession::default().session_ttl(Duration::days(365)))
        .build()
}

/// Whether the request came with our cookie, readable or not.
pub fn has_cookie(request: &HttpRequest) -> bool {
    let is_ours = |cookie: &Cookie<'_>| cookie.name() == COOKIE;
    request.cookies().is_ok_and(|all| all.iter().any(is_ours))
        || request.cookies_raw().is_ok_and(|all| all.iter().any(is_ours))
}

/// Whoever holds the cookie.
pub struct Visitor {
    session: Session,
    may_write: bool,
}

impl FromRequest for Visitor {
    type Error = Infallible;
    type Future = Ready<Result<Self, Infallible>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(Ok(Self::of(request)))
    }
}

impl Visitor {
    pub fn of(request: &HttpRequest) -> Self {
        // Another site's post, image or frame arrives without the cookie, and must not replace it.
        let is_visit = request.method() != Method::POST
            && request.headers().get("sec-fetch-dest").is_none_or(|to| to == "document");
        let may_write = is_visit || !State::of(request).public_url.is_cross_site(request);
        Self { session: request.get_session(), may_write }
    }

    /// What the cookie holds, if it is ours and can be read.
    pub fn play(&self) -> Option<LocalPlay> {
        LocalPlay::from_cookie(self.session.entries().get(PLAY)?.as_str()?)
    }

    /// What the cookie holds. A newcomer is given one now, so that a later post without it can
    /// be told that cookies are blocked.
    pub fn play_or_new(&self) -> LocalPlay {
        self.play().unwrap_or_else(|| {
            self.id();
            self.save(&LocalPlay::default());
            LocalPlay::default()
        })
    }

    pub fn known_id(&self) -> Option<Id> {
        self.read(ID)
    }

    /// What their online seats are tied to.
    pub fn id(&self) -> Id {
        self.known_id().unwrap_or_else(|| {
            let id = Id::random();
            self.write(ID, id.as_str());
            self.write(ONLINE, "no");
            id
        })
    }

    /// Whether the database is worth asking about them. A cookie of format 1 does not say.
    pub fn may_be_called(&self) -> bool {
        let entries = self.session.entries();
        entries.contains_key(ID) && entries.get(ONLINE).is_none_or(|online| online != "no")
    }

    pub fn note_match(&self) {
        if self.session.entries().get(ONLINE).is_none_or(|online| online != "yes") {
            self.write(ONLINE, "yes");
        }
    }

    /// The tag of the language that they have picked.
    pub fn language_of(request: &HttpRequest) -> Option<String> {
        request.get_session().get(LANGUAGE).ok()?
    }

    pub fn choose_language(&self, tag: &str) {
        self.write(LANGUAGE, tag);
    }

    /// The rooms that they opened or entered, the latest first. A cookie of format 2 has only a followed one.
    pub fn rooms(&self) -> Vec<Code> {
        let listed = self.read_codes(ROOMS);
        if listed.is_empty() { self.followed_rooms() } else { listed }
    }

    pub fn note_room(&self, code: Code) {
        self.write_codes(ROOMS, &put_first(code, self.rooms(), MAX_ROOMS));
    }

    /// The rooms that may yet have a game for them.
    pub fn followed_rooms(&self) -> Vec<Code> {
        self.read_codes(FOLLOWED_ROOMS)
    }

    pub fn follow_room(&self, code: Code) {
        self.note_room(code);
        self.note_match();
        self.write_codes(
            FOLLOWED_ROOMS,
            &put_first(code, self.followed_rooms(), MAX_FOLLOWED_ROOMS),
        );
    }

    pub fn unfollow_room(&self, code: Code) {
        self.write_codes(ROOMS, &self.rooms());
        let mut followed = self.followed_rooms();
        followed.retain(|&other| other != code);
        self.write_codes(FOLLOWED_ROOMS, &followed);
    }

    /// Whether this is the digest of the last post that changed their game.
    pub fn has_just_posted(&self, post: u32) -> bool {
        self.read(LAST_POST) == Some(post)
    }

    pub fn note_post(&self, post: u32) {
        self.write(LAST_POST, &post.to_string());
    }

    /// The game for which they may be waiting.
    pub fn queue(&self) -> Option<Preset> {
        Preset::from_word(&self.read::<String>(QUEUE)?)
    }

    pub fn note_queue(&self, game: Option<Preset>) {
        if self.queue() != game {
            self.write(QUEUE, game.map_or("", Preset::word));
        }
    }

    pub fn solved(&self) -> SolvedPuzzles {
        self.read(SOLVED).unwrap_or_default()
    }

    pub fn keep_solved(&self, solved: SolvedPuzzles) {
        self.write(SOLVED, &solved.to_string());
    }

    pub fn tallies(&self) -> Tallies {
        self.read(TALLIES).unwrap_or_default()
    }

    /// Whether a puzzle has cost them a try or a hint, even if its tally has since made room for others.
    pub fn has_tried(&self, puzzle: PuzzleId) -> bool {
        self.tried().has(puzzle)
    }

    fn tried(&self) -> SolvedPuzzles {
        self.read(TRIED).unwrap_or_default()
    }

    pub fn note_tally(&self, puzzle: PuzzleId, tally: Tally) {
        if !tally.is_final() {
            self.write(TRIED, &self.tried().with(puzzle).to_string());
        }
        self.write(TALLIES, &self.tallies().with(puzzle, tally).to_string());
    }

    pub fn save(&self, play: &LocalPlay) {
        self.write(PLAY, &play.to_cookie());
    }

    /// Starts the cookie's year again, so that it outlasts a game that is just beginning.
    pub fn renew(&self) {
        self.session.renew();
    }

    fn read_codes(&self, name: &str) -> Vec<Code> {
        let text: String = self.read(name).unwrap_or_default();
        text.split('.').filter_map(|code| code.parse().ok()).collect()
    }

    fn write_codes(&self, name: &str, codes: &[Code]) {
        if self.read_codes(name) != codes {
            self.write(name, &codes.iter().map(Code::as_str).collect::<Vec<&str>>().join("."));
        }
    }

    fn read<T: FromStr>(&self, name: &str) -> Option<T> {
        self.session.entries().get(name)?.as_str()?.parse().ok()
    }

    fn write(&self, name: &str, value: &str) {
        if self.may_write {
            self.session.insert(name, value).expect("a string can be serialised");
        }
    }
}

fn put_first(code: Code, others: Vec<Code>, limit: usize) -> Vec<Code> {
    let others = others.into_iter().filter(|&other| other != code);
    std::iter::once(code).chain(others).take(limit).collect()
}
