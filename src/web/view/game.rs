use actix_web::{HttpResponse, http::StatusCode};
use askama::Template;

use super::{
    advice,
    board::BoardView,
    invitation::InvitationView,
    settings::SettingsView,
    status::{self, Narrator, Status},
    study, variant,
};
use crate::{
    coach::Hint,
    play::{Action, Actor, Event, Id, Keyword, Match, Opponent, Record, Settings, Setup},
    rules::{Level, Mark, SmallBoard, Square},
    web::{assets, encoding::Encoding, problem::Problem, reply, table, visit::Visit},
};

/// The part of a game's page that a move changes.
#[derive(Template)]
#[template(path = "game.html", whitespace = "suppress")]
pub struct GameView<'a> {
    visit: &'a Visit,
    prefix: &'a str,
    /// Where the forms are posted.
    address: String,
    current: &'a Match,
    actor: Actor,
    narrator: Narrator<'a>,
    status: Status,
    board: BoardView,
    problem: Option<&'a Problem>,
    /// The record of a new board, which its forms carry until it is the visitor's game.
    setup: Option<String>,
    /// Typed text that was refused, given back to be corrected.
    typed: Option<&'a str>,
    /// What should have focus, where the match alone does not tell.
    pressed: Option<Action>,
    /// How many moves the page already lists.
    kept_moves: usize,
}

#[derive(Template)]
#[template(path = "play.html", whitespace = "suppress")]
struct GamePage<'a> {
    prefix: &'a str,
    game: &'a GameView<'a>,
    settings: SettingsView<'a>,
}

#[derive(Template)]
#[template(path = "fragment.html", whitespace = "suppress")]
struct GameFragment<'a> {
    game: &'a GameView<'a>,
}

impl askama::filters::HtmlSafe for GameView<'_> {}

impl<'a> GameView<'a> {
    pub fn new(visit: &'a Visit, id: Option<Id>, current: &'a Match) -> Self {
        let actor = visit.actor(current);
        let narrator = Narrator::new(current, actor);
        Self {
            visit,
            prefix: visit.site().prefix(),
            current,
            address: visit.site().prefix().to_owned() + &table::path(id),
            actor,
            narrator,
            status: narrator.status(),
            board: board_of(current, actor),
            problem: None,
            setup: None,
            typed: None,
            pressed: None,
            kept_moves: 0,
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

    pub fn hinting(mut self, hint: Option<Hint>) -> Self {
        if let Some(hint) = hint {
            self.status.news = advice::hint(&hint, self.current.game().position());
            self.board.square(hint.square).hinted = true;
            // Focus goes to the square, which brings it into view on a large board.
            self.pressed = Some(Action::Play(hint.square));
        }
        self
    }

    /// Gives back the text and the focus of a form that was refused.
    pub fn restoring(self, pressed: Option<Action>, typed: Option<&'a str>) -> Self {
        Self { pressed, typed, ..self }
    }

    /// Sends only what differs from the match that the page shows.
    pub fn updating(mut self, shown: Option<&Match>) -> Self {
        if let Some(shown) = shown {
            self.board.leave_out_rows_of(&board_of(shown, self.actor));
            self.kept_moves = shown.game().cursor().min(self.current.game().cursor());
        }
        self
    }

    /// The fragment for htmx, or else the whole page.
    pub fn respond(mut self) -> HttpResponse {
        let status = self.problem.map_or(StatusCode::OK, Problem::status);
        if self.visit.wants_fragment() {
            let fragment = GameFragment { game: &self };
            // Compressing a 3×3 reply would cost more than sending it does.
            return match self.is_large() {
                true => reply::html(self.visit, status, &fragment),
                false => reply::encoded(Encoding::Plain, status, &fragment),
            };
        }
        if let Some(Focus::Square(at)) = self.focus() {
            self.board.square(at).focused = true;
        }
        let refused = match self.problem {
            Some(Problem::BadSetting(bad)) => self.visit.query().ok().zip(Some(bad)),
            _ => None,
        };
        let settings = SettingsView::new(self.prefix, self.current.settings(), refused);
        let page = GamePage { prefix: self.prefix, game: &self, settings };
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
            (None, Event::Started | Event::Joined | Event::Rematched) => None,
            (None, Event::Resigned | Event::OfferedRematch) => Some(Focus::Button(Action::Rematch)),
            (None, Event::Played) => {
                let is_own = |&index: &usize| {
                    self.narrator.own.map_or(!self.is_online(), |own| own == game.mover(index))
                };
                Some(Focus::Square(game.moves()[(0..game.cursor()).rfind(is_own)?]))
            }
            (None, Event::Undid) => Some(Focus::Button(Action::Undo)),
            (None, Event::Redid) => Some(Focus::Button(Action::Redo)),
            (None, Event::ResetScore) => Some(Focus::Button(Action::ResetScore)),
        }
    }

    fn can(&self, action: Action) -> bool {
        self.current.check(self.actor, action).is_ok()
    }

    /// The attributes that say whether a button can be used and whether it has focus.
    fn button_state(&self, action: Action) -> &'static str {
        match (self.can(action), self.focus() == Some(Focus::Button(action))) {
            (true, false) => "",
            (true, true) => " autofocus",
            (false, false) => " aria-disabled=\"true\"",
            (false, true) => " aria-disabled=\"true\" autofocus",
        }
    }

    fn is_online(&self) -> bool {
        self.current.seats().is_some()
    }

    /// The link to send, for an inviter who is still waiting.
    fn invitation(&self) -> Option<InvitationView> {
        (self.current.has_free_seat() && self.narrator.own.is_some()).then(|| {
            InvitationView::new(self.visit.site().origin(&self.visit.request) + &self.address)
        })
    }

    fn is_offered_rematch(&self) -> bool {
        self.current.event() == Event::OfferedRematch && self.can(Action::Rematch)
    }

    /// The record of a new board like this one.
    fn empty_board(&self) -> String {
        Setup::empty(self.current.settings(), self.current.game().starter()).to_record()
    }

    /// The end of the review's address. The script fills in the moves that the page already lists.
    fn review_query(&self) -> String {
        let game = self.current.game();
        let Settings { level, rules, .. } = self.current.settings();
        let settings =
            Settings { level, rules, ..Settings::default() }.starting_with(game.starter());
        let query = study::query(settings, &game.played()[self.kept_moves..]);
        if self.kept_moves == 0 {
            query
        } else {
            query.replace("moves=", &format!("moves=keep-{},", self.kept_moves))
        }
    }

    /// Whether there are too many squares to tab through or to keep in mind.
    fn is_large(&self) -> bool {
        self.current.settings().rules.size() > 3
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

fn board_of(current: &Match, actor: Actor) -> BoardView {
    let game = current.game();
    let can_play = |at: Square| -> bool { current.check(actor, Action::Play(at)).is_ok() };
    let mut board = BoardView::new(game.position(), current.outcome(), can_play);
    if matches!(current.event(), Event::Started | Event::Played | Event::Redid) {
        board.introduce(&game.moves()[status::last_turn(current)]);
    }
    board
}

#[derive(PartialEq)]
enum Focus {
    Square(Square),
    Button(Action),
    Typed,
}

const LEVELS: [(Level, &str); 3] =
    [(Level::Easy, "Easy"), (Level::Medium, "Medium"), (Level::Hard, "Hard")];
