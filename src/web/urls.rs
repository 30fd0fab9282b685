//! The links that any page may need. `routes` has the other end of each. Links that hold a
//! feature's own state are in that feature's `links.rs`.

use std::{
    fmt::{Display, Write},
    sync::Arc,
};

use askama::filters::Safe;

use super::assets::{self, Asset};
use crate::{
    play::{Badge, Code, EarlyEnd, EndReason, Ending, Id, Keyword, Match, Preset, Settings},
    puzzle::PuzzleId,
    rules::{Game, Mark, Rules, Square, write_moves},
};

/// Names and values for the end of a URL, or for a form's hidden fields. None needs escaping.
pub type QueryFields = Vec<(&'static str, String)>;

#[derive(Clone)]
pub struct Urls {
    /// What goes in front of every path: empty, or like `/ttt`.
    prefix: Arc<str>,
    icons: Arc<str>,
    /// From the link that led to this page.
    came_from: Option<WayBack>,
    /// The field `back` of this page's links. It is passed on, unless somebody plays at this page.
    onward: Option<String>,
}

/// Where Back to play leads, and the field of a link that says so.
#[derive(Clone)]
pub struct WayBack {
    pub url: String,
    pub field: String,
}

impl Urls {
    pub fn under(prefix: &str) -> Self {
        let icons = format!("{prefix}/static/{}", assets::ICONS.name).into();
        Self { prefix: prefix.into(), icons, came_from: None, onward: None }
    }

    pub fn coming_from(&self, came_from: Option<WayBack>) -> Self {
        let onward = came_from.as_ref().map(|back| back.field.clone());
        Self { came_from, onward, ..self.clone() }
    }

    pub fn lead_back_by(&mut self, field: Option<String>) {
        self.onward = field;
    }

    /// Where the visitor was playing, if that was not the front page.
    pub fn came_from(&self) -> Option<String> {
        self.came_from.as_ref().map(|back| self.own(&back.url))
    }

    pub fn back_to_play(&self) -> String {
        self.came_from().unwrap_or_else(|| self.home())
    }

    /// A link to a page that has a Back to play.
    pub fn onward(&self, url: impl AsRef<str>) -> String {
        with_query(url.as_ref().to_owned(), &back_field(self.onward.as_ref()))
    }

    /// A link to another state of this page, which keeps its way back.
    pub fn staying(&self, url: String) -> String {
        with_query(url, &self.staying_fields())
    }

    /// The same for a form.
    pub fn staying_fields(&self) -> QueryFields {
        back_field(self.came_from.as_ref().map(|back| &back.field))
    }

    pub fn home(&self) -> String {
        self.to("/")
    }

    pub fn asset(&self, asset: &Asset) -> String {
        self.to("/static/") + asset.name
    }

    /// A page names it many times, and neither a prefix nor a file's name has anything to escape.
    pub fn icons(&self) -> Safe<&str> {
        Safe(&self.icons)
    }

    pub fn new_game(&self, settings: Settings) -> String {
        with_query(self.new_game_form(), &settings.to_query())
    }

    pub fn new_game_form(&self) -> String {
        self.to("/new")
    }

    /// A new board counts as the front page, which it becomes.
    pub fn is_same_page(&self, url: &str, other: &str) -> bool {
        let is_front = |url: &str| ["/", "/new"].contains(&self.without_prefix(path_of(url)));
        path_of(url) == path_of(other) || (is_front(url) && is_front(other))
    }

    /// The position at which the visitor's practice game began.
    pub fn practice_again(&self) -> String {
        self.staying(self.new_game_form() + "?practice=again")
    }

    /// The visitor's game, with a hint for as long as it has this version.
    pub fn hint(&self, version: u64) -> String {
        self.staying(format!("{}?hint={version}", self.home()))
    }

    /// The choice of games, for the settings of the board that is shown or else the visitor's own.
    pub fn boards(&self, shown: Option<Settings>) -> String {
        let mut fields = shown.map(Settings::to_query).unwrap_or_default();
        // Tells the default settings from none.
        if shown == Some(Settings::default()) {
            fields.push(("size", Rules::default().size().to_string()));
        }
        self.onward(with_query(self.to("/boards"), &fields))
    }

    /// A URL that a visitor has sent, if it is a path of this site, or else the front page.
    pub fn own(&self, url: &str) -> String {
        let is_plain = url.bytes().all(|c| c.is_ascii_graphic() && c != b'\\');
        if !is_plain || !url.starts_with('/') || url.starts_with("//") {
            return self.home();
        }
        match url.strip_prefix(&*self.prefix) {
            Some(rest) if rest.is_empty() || rest.starts_with(['/', '?']) => url.to_owned(),
            // An older release wrote it as a proxy had passed it on, without the prefix.
            _ => self.to(url),
        }
    }

    pub fn without_prefix<'a>(&self, url: &'a str) -> &'a str {
        url.strip_prefix(&*self.prefix).unwrap_or(url)
    }

    pub fn language_form(&self) -> String {
        self.to("/language")
    }

    pub fn help(&self) -> String {
        self.onward(self.to("/help"))
    }

    pub fn device(&self) -> String {
        self.to("/device")
    }

    /// Games, which says that another device's stars and puzzles are here.
    pub fn after_merging(&self) -> String {
        self.to("/boards?merged=1")
    }

    pub fn rules(&self, game: Preset) -> String {
        self.to("/rules/") + game.word()
    }

    pub fn daily_puzzle(&self) -> String {
        self.to("/puzzle")
    }

    pub fn sitemap(&self) -> String {
        self.to("/sitemap.xml")
    }

    /// A browser fetches it without cookies, so its URL has to name the language.
    pub fn manifest(&self, language: &str) -> String {
        in_language(&self.to("/manifest.webmanifest"), language)
    }

    pub fn app_icon(&self, size: u32) -> String {
        format!("{}{size}.png", self.to("/icons/"))
    }

    /// A picture of the position at the game's cursor.
    pub fn preview(&self, game: &Game) -> String {
        with_query(self.to("/preview.png"), &played_fields(game))
    }

    pub fn live(&self) -> String {
        self.to("/live")
    }

    pub fn lobby(&self) -> String {
        self.to("/games")
    }

    /// An online game, or the visitor's own.
    pub fn game(&self, id: Option<Id>) -> String {
        id.map_or_else(|| self.home(), |id| self.to("/g/") + id.as_str())
    }

    /// A game, with focus in its move field.
    pub fn move_field(&self, id: Option<Id>) -> String {
        self.staying(self.game(id) + "?typed=1")
    }

    /// The private link to a seat.
    pub fn seat(&self, id: Id, key: Id) -> String {
        format!("{}/{key}", self.own_seat(id))
    }

    /// The page that shows a player that link.
    pub fn own_seat(&self, id: Id) -> String {
        self.game(Some(id)) + "/seat"
    }

    /// A match's finished games, from the latest or from one with this number.
    pub fn series(&self, id: Id, from: Option<u64>) -> String {
        let fields = Vec::from_iter(from.map(|number| ("from", number.to_string())));
        with_query(self.game(Some(id)) + "/games", &fields)
    }

    /// The online game that a path of this site belongs to.
    pub fn game_in(path: &str) -> Option<Id> {
        path.rsplit_once("/g/")?.1.split(['/', '?']).next()?.parse().ok()
    }

    /// Where a room's code is sent.
    pub fn rooms_form(&self) -> String {
        self.to("/rooms")
    }

    /// The same, short enough to be read off a wall.
    pub fn room_entry(&self) -> String {
        self.to("/r")
    }

    pub fn room(&self, code: Code) -> String {
        self.to("/r/") + code.as_str()
    }

    /// A guest's game of the latest round.
    pub fn room_game(&self, code: Code) -> String {
        self.room(code) + "/game"
    }

    /// The host's own page.
    pub fn class(&self, code: Code) -> String {
        self.room(code) + "/class"
    }

    pub fn host_link(&self, code: Code, key: Id) -> String {
        format!("{}/host/{key}", self.room(code))
    }

    pub fn badge_link(&self, code: Code, key: Id) -> String {
        format!("{}/badge/{key}", self.room(code))
    }

    /// The page that shows a host one badge's link.
    pub fn badge_page(&self, code: Code, badge: Badge) -> String {
        format!("{}/{}", self.badge_sheet(code), badge.number())
    }

    /// The same for them all, to be printed.
    pub fn badge_sheet(&self, code: Code) -> String {
        self.class(code) + "/badges"
    }

    pub fn tournament(&self, code: Code, number: usize) -> String {
        format!("{}/tournaments/{number}", self.room(code))
    }

    pub fn results(&self, code: Code, tournament: usize) -> String {
        self.tournament(code, tournament) + "/results.csv"
    }

    pub fn workbook(&self, code: Code) -> String {
        self.room(code) + "/results.xlsx"
    }

    pub fn queue_form(&self) -> String {
        self.to("/queue")
    }

    pub fn queue(&self, game: Preset) -> String {
        self.to("/queue/") + game.word()
    }

    pub fn review_form(&self) -> String {
        self.to("/review")
    }

    pub fn review(&self, settings: Settings, moves: &[Square]) -> String {
        self.onward(with_query(self.review_form(), &game_fields(settings, moves)))
    }

    /// The review of a match's game so far.
    pub fn review_of(&self, current: &Match) -> String {
        let (game, Settings { level, side, rules, .. }) = (current.game(), current.settings());
        let settings = Settings { level, side, rules, ..Settings::default() };
        let mut fields = game_fields(settings.starting_with(game.starter()), game.played());
        fields.extend(ending_fields(current.early_end().map(EarlyEnd::ending)));
        self.onward(with_query(self.review_form(), &fields))
    }

    /// The review of a game that is no longer on any board.
    pub fn review_of_game(&self, game: &Game, stated: Option<Ending>) -> String {
        self.onward(with_query(
            self.review_form(),
            &[played_fields(game), ending_fields(stated)].concat(),
        ))
    }

    /// A match's review, which opens at the move that decided the game.
    pub fn turning_point_of(&self, current: &Match) -> String {
        self.review_of(current) + "&seek=turning-point"
    }

    /// Three moves from the end of a game, with all three endings and something to prune.
    pub fn lesson_example(&self) -> String {
        self.onward(self.to("/minimax?moves=c1,b1,a2,b2,b3,c3"))
    }

    pub fn lesson_form(&self) -> String {
        self.to("/minimax")
    }

    pub fn lesson(&self, settings: Settings, moves: &[Square]) -> String {
        self.onward(with_query(self.lesson_form(), &game_fields(settings, moves)))
    }

    pub fn puzzles(&self) -> String {
        self.to("/puzzles")
    }

    pub fn puzzle(&self, name: PuzzleId) -> String {
        match name {
            PuzzleId::Daily(day) => format!("{}/{day}", self.to("/puzzle")),
            PuzzleId::Graded(set, number) => format!("{}/{}/{number}", self.puzzles(), set.word()),
        }
    }

    /// The starts of the URLs that link to others without end. A private page is not among them: it says
    /// `noindex`, which a crawler sees only if it may fetch the page.
    pub fn not_for_crawlers(&self) -> [String; 5] {
        ["/minimax?", "/new?", "/boards?", "/live", "/*back="].map(|path| self.to(path))
    }

    fn to(&self, path: &str) -> String {
        [&*self.prefix, path].concat()
    }
}

fn back_field(value: Option<&String>) -> QueryFields {
    Vec::from_iter(value.map(|value| ("back", value.clone())))
}

fn path_of(url: &str) -> &str {
    url.split('?').next().unwrap_or_default()
}

/// A URL that puts focus on an element, as a plain page needs after a press.
pub fn focusing(url: &str, id: impl Display) -> String {
    format!("{url}#{id}")
}

/// How a review's URL tells an ending that its moves need not show.
pub fn ending_fields(stated: Option<Ending>) -> QueryFields {
    let Some(ending) = stated else { return Vec::new() };
    let mut fields = vec![("winner", winner_word(ending).to_owned())];
    if ending.reason != EndReason::Other {
        fields.push(("reason", ending.reason.word().to_owned()));
    }
    fields
}

pub const NO_WINNER: &str = "none";

pub fn winner_word(ending: Ending) -> &'static str {
    ending.winner().map_or(NO_WINNER, Mark::word)
}

pub fn game_fields(settings: Settings, moves: &[Square]) -> QueryFields {
    let mut fields = settings.to_query();
    fields.push(("moves", write_moves(moves)));
    fields
}

/// A game up to its cursor, with its rules and who started.
pub fn played_fields(game: &Game) -> QueryFields {
    let settings = Settings { rules: game.position().rules(), ..Settings::default() };
    game_fields(settings.starting_with(game.starter()), game.played())
}

/// `url` must have no query.
pub fn in_language(url: &str, tag: &str) -> String {
    format!("{url}?lang={tag}")
}

/// A link for somebody else. A chat app asks for its preview in English, so it names the sender's language, for that alone.
pub fn to_pass_on(origin: &str, url: &str, language: &str) -> String {
    let field = (language != "en").then(|| ("preview", language.to_owned()));
    with_query([origin, url].concat(), &Vec::from_iter(field))
}

pub fn without_language(url: &str) -> String {
    let Some((path, query)) = url.split_once('?') else { return url.to_owned() };
    let fields: Vec<&str> = query.split('&').filter(|field| !field.starts_with("lang=")).collect();
    if fields.is_empty() { path.to_owned() } else { format!("{path}?{}", fields.join("&")) }
}

pub fn with_query(mut url: String, fields: &QueryFields) -> String {
    for (name, value) in fields {
        let joiner = if url.contains('?') { '&' } else { '?' };
        write!(url, "{joiner}{name}={value}").expect("a string takes any text");
    }
    url
}
