use actix_web::{HttpResponse, http::StatusCode};
use askama::Template;

use super::{
    board::BoardView,
    status::{self, Status},
};
use crate::{
    play::{Action, Event, First, Keyword, Match, Opponent, Record, Settings, Setup},
    rules::{Level, Mark, Square},
    web::{assets, problem::Problem, reply, visit::Visit},
};

/// The part of a game's page that a move changes.
#[derive(Template)]
#[template(path = "game.html", whitespace = "suppress")]
pub struct GameView<'a> {
    visit: &'a Visit,
    prefix: &'a str,
    current: &'a Match,
    status: Status,
    board: BoardView,
    problem: Option<&'a Problem>,
    /// The record of a new board, which its forms carry until it is the visitor's game.
    setup: Option<String>,
    /// Typed text that was refused, given back to be corrected.
    typed: Option<&'a str>,
    /// The action that was refused.
    pressed: Option<Action>,
}

#[derive(Template)]
#[template(path = "play.html", whitespace = "suppress")]
struct GamePage<'a> {
    prefix: &'a str,
    game: &'a GameView<'a>,
    settings: Settings,
}

#[derive(Template)]
#[template(
    source = "<title>{% include \"title.html\" %}</title>{{ game }}",
    ext = "html",
    whitespace = "suppress"
)]
struct GameFragment<'a> {
    game: &'a GameView<'a>,
}

impl askama::filters::HtmlSafe for GameView<'_> {}

impl<'a> GameView<'a> {
    pub fn new(visit: &'a Visit, current: &'a Match) -> Self {
        let game = current.game();
        let can_play = |at: Square| -> bool { current.check(Action::Play(at)).is_ok() };
        let mut board = BoardView::new(game.position(), current.outcome(), can_play);
        if matches!(current.event(), Event::Started | Event::Played | Event::Redid) {
            board.introduce(&game.moves()[status::last_turn(current)]);
        }
        Self {
            visit,
            prefix: visit.site().prefix(),
            current,
            status: Status::of(current),
            board,
            problem: None,
            setup: None,
            typed: None,
            pressed: None,
        }
    }

    pub fn refusing(mut self, problem: &'a Problem) -> Self {
        self.status.news = problem.to_string();
        self.problem = Some(problem);
        self
    }

    pub fn proposing(self, setup: &Setup) -> Self {
        Self { setup: Some(setup.to_record()), ..self }
    }

    /// Gives back the text and the focus of a form that was refused.
    pub fn restoring(self, pressed: Option<Action>, typed: Option<&'a str>) -> Self {
        Self { pressed, typed, ..self }
    }

    /// The fragment for htmx, or else the whole page.
    pub fn respond(mut self) -> HttpResponse {
        let status = self.problem.map_or(StatusCode::OK, Problem::status);
        if self.visit.wants_fragment() {
            return reply::html(self.visit, status, &GameFragment { game: &self });
        }
        if let Some(Focus::Square(at)) = self.focus() {
            self.board.square(at).focused = true;
        }
        let page = GamePage { prefix: self.prefix, game: &self, settings: self.current.settings() };
        reply::html(self.visit, status, &page)
    }

    /// Where focus was before a plain form loaded this page. htmx leaves it there by itself.
    fn focus(&self) -> Option<Focus> {
        if self.visit.wants_fragment() {
            return None;
        }
        let game = self.current.game();
        match (self.pressed, self.current.event()) {
            _ if self.typed.is_some() => Some(Focus::Typed),
            (Some(Action::Play(at)), _) => {
                game.position().rules().contains(at).then_some(Focus::Square(at))
            }
            (Some(action), _) => Some(Focus::Button(action)),
            (None, Event::Started) => None,
            (None, Event::Played) => Some(Focus::Square(game.moves()[self.current.turn_before()?])),
            (None, Event::Undid) => Some(Focus::Button(Action::Undo)),
            (None, Event::Redid) => Some(Focus::Button(Action::Redo)),
            (None, Event::ResetScore) => Some(Focus::Button(Action::ResetScore)),
        }
    }

    /// The attributes that say whether a button can be used and whether it has focus.
    fn button_state(&self, action: Action) -> &'static str {
        match (self.current.check(action).is_ok(), self.focus() == Some(Focus::Button(action))) {
            (true, false) => "",
            (true, true) => " autofocus",
            (false, false) => " aria-disabled=\"true\"",
            (false, true) => " aria-disabled=\"true\" autofocus",
        }
    }

    fn name(&self, side: Mark) -> &'static str {
        status::name(self.current, side)
    }

    fn starts(&self) -> (&'static str, &'static str) {
        let name = self.name(self.current.game().starter());
        (name, status::verb_ending(name))
    }

    fn against_computer(&self) -> bool {
        self.current.settings().opponent == Opponent::Computer
    }

    fn toggled(&self) -> Settings {
        let opponent = if self.against_computer() { Opponent::Human } else { Opponent::Computer };
        Settings { opponent, ..self.current.settings() }
    }

    fn levels(&self) -> [(&'static str, Settings); 3] {
        LEVELS.map(|(level, label)| (label, Settings { level, ..self.current.settings() }))
    }
}

#[derive(PartialEq)]
enum Focus {
    Square(Square),
    Button(Action),
    Typed,
}

const LEVELS: [(Level, &str); 3] =
    [(Level::Easy, "Easy"), (Level::Medium, "Medium"), (Level::Hard, "Hard")];

const FIRSTS: [(First, &str); 4] = [
    (First::X, "X"),
    (First::O, "O"),
    (First::Alternate, "Take turns"),
    (First::Winner, "The last winner"),
];
