use askama::Template;

use super::{
    board::BoardView,
    button::Link,
    local::{LocalControls, Offer},
    online::{OnlineControls, Role},
    reminders::Awaiting,
    settings::SettingsForm,
    swappable::swappable,
};
use crate::{
    play::{Action, Ending, Event, Keyword, Match, Place, Record, Refusal, SettingsQuery, Venue},
    rules::{Mark, SmallBoard},
    web::{
        assets,
        press::Turn,
        problem::Problem,
        urls::Urls,
        words::{Narrator, News, Status, Text, Who, Words, msg, paragraph},
    },
};

/// A game, local or online.
#[derive(Template)]
#[template(path = "game/page.html", whitespace = "minimize", blocks = ["title", "game"])]
pub struct GamePage<'a> {
    words: Words,
    urls: &'a Urls,
    current: &'a Match,
    turn: &'a Turn,
    narrator: Narrator<'a>,
    status: Status,
    board: BoardView,
    controls: Controls,
    /// Where the forms are posted.
    address: String,
    /// The record of a new board, which its forms carry until it is the visitor's game.
    proposal: Option<String>,
    is_whole_page: bool,
    focus: Option<Focus>,
    /// Settings that were refused, given back to be corrected.
    correction: Option<SettingsForm<'a>>,
    /// Lead to what awaits the visitor online.
    reminders: Vec<Link>,
}

enum Controls {
    Local(Box<LocalControls>),
    Online(Box<OnlineControls>),
}

#[derive(Clone, Copy, PartialEq)]
enum Focus {
    Control(Action),
    MoveField,
    Wait,
    WayOn,
}

swappable!(GamePage<'_>);

impl<'a> GamePage<'a> {
    /// `origin` gives the scheme and host, for a link that is passed on.
    pub fn new(
        words: Words,
        urls: &'a Urls,
        venue: &'a Venue,
        turn: &'a Turn,
        origin: impl FnOnce() -> String,
    ) -> Self {
        let current = venue.current();
        let narrator = Narrator::new(words, current, venue.actor());
        let (mut status, mut board) = (narrator.status(), board_of(words, venue));
        match turn {
            Turn::Arrived | Turn::Done | Turn::Typed => {}
            Turn::Asked(question) => {
                status = status.answering(words.answer(
                    *question,
                    current.game().position(),
                    narrator.last_moves(),
                ));
            }
            Turn::Hinted(hint) => {
                status.news = words.hint_for(hint, current.game().position());
                board.square(hint.square).is_hinted = true;
            }
            Turn::Refused { why: why @ Problem::Refused(Refusal::Stale), .. } => {
                status = status.catching_up(words.problem(why));
            }
            Turn::Refused { why, .. } => status = status.refusing(words.problem(why)),
        }
        let controls = match venue {
            Venue::Local { play, .. } => {
                Controls::Local(Box::new(LocalControls::new(words, urls, venue, play)))
            }
            Venue::Online { id, visit, .. } => Controls::Online(Box::new(OnlineControls::new(
                words,
                urls,
                venue,
                *id,
                *visit,
                &origin(),
            ))),
        };
        board.is_celebrating = narrator.ending() == Some(Ending::Win)
            && matches!(current.event(), Event::Played | Event::EndedEarly);
        Self {
            words,
            urls,
            current,
            turn,
            narrator,
            status,
            board,
            controls,
            address: urls.game(venue.id()),
            proposal: venue.proposal().map(Record::to_record),
            is_whole_page: false,
            focus: None,
            correction: None,
            reminders: Vec::new(),
        }
    }

    pub fn correcting(self, refused: SettingsQuery) -> Self {
        Self { correction: SettingsForm::refused(self.words, self.urls, refused), ..self }
    }

    pub fn reminding_of(mut self, awaiting: &Awaiting) -> Self {
        if let Some((_, Place::Paired(_))) = awaiting.queue {
            self.status.aside = paragraph([self.status.aside, self.words.go_to_opponent()]);
        }
        Self { reminders: awaiting.links(self.words, self.urls), ..self }
    }

    fn is_queuing(&self) -> bool {
        self.reminders.iter().any(|link| link.id == "queue")
    }

    /// Puts focus back where it was before a plain form loaded this page.
    pub fn into_whole_page(mut self) -> Self {
        self.is_whole_page = true;
        self.focus = match self.turn {
            // The field that was refused takes it.
            _ if self.correction.is_some() => None,
            Turn::Arrived => None,
            Turn::Typed | Turn::Asked(_) | Turn::Refused { typed: Some(_), .. } => {
                Some(Focus::MoveField)
            }
            Turn::Refused { pressed: Some(action), .. } => Some(Focus::Control(*action)),
            Turn::Hinted(hint) => Some(Focus::Control(Action::Play(hint.square))),
            Turn::Refused { .. } | Turn::Done => self.next_focus(),
        };
        if let Some(Focus::Control(Action::Play(at))) = self.focus
            && self.current.settings().rules.contains(at)
        {
            self.board.square(at).is_focused = true;
        }
        self
    }

    /// What the visitor pressed last, or will want next, as far as the match tells.
    fn next_focus(&self) -> Option<Focus> {
        let (current, game) = (self.current, self.current.game());
        let on_board = Some(Focus::Control(Action::Play(self.board.entry)));
        if let Controls::Online(online) = &self.controls {
            match online.role {
                Role::Invited { .. } => return Some(Focus::Control(Action::Join)),
                Role::Bearer { .. } => return Some(Focus::Control(Action::Claim)),
                _ => {}
            }
            let own = self.narrator.own.filter(|_| !current.has_free_seat())?;
            return match current.outcome() {
                Some(_) if online.way_on.is_some() => Some(Focus::WayOn),
                Some(_) => Some(Focus::Control(Action::Rematch)),
                None if own == game.position().turn() => on_board,
                None => Some(Focus::Wait),
            };
        }
        Some(Focus::Control(match current.event() {
            _ if current.version() == 0 => return None,
            Event::Played => Action::Play(*game.moves().get(current.last_turn().start)?),
            Event::Undid => Action::Undo,
            Event::Redid => Action::Redo,
            Event::ResetScore => Action::ResetScore,
            _ => return on_board,
        }))
    }

    fn title(&self) -> Text {
        if self.is_whole_page { self.status.told() } else { self.status.at_a_glance() }
    }

    fn is_focused(&self, action: Action) -> bool {
        self.focus == Some(Focus::Control(action))
    }

    fn has_move_field(&self) -> bool {
        !self.current.has_free_seat() || self.narrator.own.is_some()
    }

    /// Text that was refused, given back to be corrected.
    fn refused_move(&self) -> Option<&str> {
        match self.turn {
            Turn::Refused { typed, .. } => typed.as_deref(),
            _ => None,
        }
    }

    /// Whether focus is on something that is kept under More.
    fn is_more_open(&self) -> bool {
        let is_typing = self.focus == Some(Focus::MoveField) && !self.board.is_large();
        is_typing || self.is_focused(Action::Redo) || self.is_focused(Action::ResetScore)
    }

    /// What a newcomer must know about this game.
    fn notes(&self) -> Text {
        let rules = self.words.unusual_rules(self.current.settings().rules);
        let practice = self.current.is_practice().then(|| self.words.not_scored());
        let players = self.current.table().map(|table| self.words.table_players(table));
        paragraph([players, rules, practice].into_iter().flatten())
    }

    /// The class that gives the page its mood.
    fn mood(&self) -> &'static str {
        match self.narrator.ending() {
            None => "playing",
            Some(Ending::Win) => "won",
            Some(Ending::Loss) => "lost",
            Some(Ending::Draw) => "drawn",
            Some(Ending::Perfect) => "perfect",
        }
    }
}

fn board_of(words: Words, venue: &Venue) -> BoardView {
    let (current, game) = (venue.current(), venue.current().game());
    let mut board = BoardView::new(words, game.position(), current.outcome(), |at| {
        venue.check(Action::Play(at)).is_ok()
    });
    if matches!(current.event(), Event::Started | Event::Played | Event::Redid) {
        board.introduce(&game.moves()[current.last_turn()]);
    }
    board
}
