use std::time::Duration;

use askama::Template;

use super::{invitation::InviteForm, listed::Listed, picture::Picture};
use crate::{
    play::{Actor, Code, Event, Keyword, MOST_GUESTS, Preset, Room, Setup, Visit},
    rules::{Mark, Position, Rules},
    store::{IDLE_DAYS, INVITATION_DAYS, Listing},
    web::{
        assets,
        urls::Urls,
        words::{Narrator, Text, Words, msg, paragraph},
    },
};

const FINISHED_SHOWN: usize = 20;

/// Invites a friend, and lists a visitor's online matches.
#[derive(Template)]
#[template(path = "online/lobby.html", whitespace = "minimize")]
pub struct LobbyPage<'a> {
    words: Words,
    urls: &'a Urls,
    invite: InviteForm,
    choices: Vec<Choice>,
    unfinished: Vec<Listed>,
    finished: Vec<Listed>,
    /// The room that the visitor was last in, if it is still open.
    pub room: Option<Code>,
}

/// A game that can be picked.
struct Choice {
    /// Empty for the visitor's own board, if that is no preset.
    preset: &'static str,
    picture: Picture,
    name: Text,
    is_chosen: bool,
}

impl<'a> LobbyPage<'a> {
    pub fn new(
        words: Words,
        urls: &'a Urls,
        visit: Visit,
        setup: &Setup,
        matches: &[Listing],
    ) -> Self {
        let shown = matches.iter().filter(|listing| listing.current.event() != Event::Cancelled);
        let (finished, unfinished): (Vec<&Listing>, Vec<&Listing>) =
            shown.partition(|listing| listing.current.is_at_rest());
        let list = |listing: &Listing| listed(words, urls, visit, listing);
        let mut unfinished: Vec<Listed> = unfinished.into_iter().map(list).collect();
        unfinished.sort_by_key(|listed| !listed.is_urgent);
        Self {
            words,
            urls,
            invite: InviteForm::new(setup),
            choices: choices(words, setup.settings.rules),
            unfinished,
            finished: finished.into_iter().take(FINISHED_SHOWN).map(list).collect(),
            room: None,
        }
    }

    fn queues(&self) -> Vec<Choice> {
        Room::QUEUES.map(|preset| Choice::of(self.words, preset, preset == Preset::Three)).into()
    }

    fn note(&self) -> Text {
        self.words
            .say(msg::SeatsNote { count: IDLE_DAYS as usize, limit: INVITATION_DAYS as usize })
    }
}

impl Choice {
    fn of(words: Words, preset: Preset, is_chosen: bool) -> Self {
        let (picture, name) = (Picture::of_preset(preset), words.name_of(preset.rules()));
        Self { preset: preset.word(), picture, name, is_chosen }
    }
}

fn choices(words: Words, own: Rules) -> Vec<Choice> {
    let presets =
        Preset::ALL.iter().map(|&preset| Choice::of(words, preset, preset.rules() == own));
    let custom = Preset::of(own).is_none().then(|| Choice {
        preset: "",
        picture: Picture::of(&Position::new(own, Mark::X)),
        name: words.name_of(own),
        is_chosen: true,
    });
    presets.chain(custom).collect()
}

fn listed(
    words: Words,
    urls: &Urls,
    visit: Visit,
    Listing { id, current, idle }: &Listing,
) -> Listed {
    let narrator = Narrator::new(words, current, Actor::Visitor(visit));
    let name = words.say(msg::GameNamed { text: words.name_of(current.settings().rules) });
    let offerer = current.seats().and_then(|seats| seats.wants_rematch);
    let score = if current.has_free_seat() { Text::default() } else { narrator.score() };
    Listed {
        address: urls.game(Some(*id)),
        picture: Picture::of(current.game().position()),
        headline: paragraph([name, narrator.headline(), narrator.offer()]),
        details: paragraph([narrator.seat(), score, when(words, *idle)]),
        is_urgent: current.awaits(visit.id)
            || offerer.zip(narrator.own).is_some_and(|(offerer, own)| offerer != own),
    }
}

fn when(words: Words, idle: Duration) -> Text {
    match idle.as_secs() as usize / 60 {
        minutes @ ..60 => words.say(msg::MinutesAgo { count: minutes }),
        minutes @ ..1440 => words.say(msg::HoursAgo { count: minutes / 60 }),
        minutes => words.say(msg::DaysAgo { count: minutes / 1440 }),
    }
}
