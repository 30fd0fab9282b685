use std::time::Duration;

use askama::Template;

use super::{list_item::ListItem, messages::OnlineNarrator};
use crate::{
    play::{
        Code, Keyword, NewBoard, Preset,
        online::{OnlineEvent, Visit},
        queue::Queue,
        room::MAX_GUESTS,
    },
    rules::{Mark, Position, Rules},
    store::{IDLE_DAYS, INVITATION_DAYS, ListedMatch},
    web::{
        assets,
        i18n::{Text, Words, msg, paragraph},
        ui::{InviteForm, Picture},
        urls::Urls,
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
    choices: Vec<GameOption>,
    unfinished: Vec<ListItem>,
    finished: Vec<ListItem>,
    /// The room that the visitor was last in, if it is still open.
    pub room: Option<Code>,
}

/// A game that can be picked.
struct GameOption {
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
        board: &NewBoard,
        matches: &[ListedMatch],
    ) -> Self {
        let shown = matches.iter().filter(|listing| listing.online.event != OnlineEvent::Cancelled);
        let (finished, unfinished): (Vec<&ListedMatch>, Vec<&ListedMatch>) =
            shown.partition(|listing| listing.online.is_finished());
        let list = |listing: &ListedMatch| list_item(words, urls, visit, listing);
        let mut unfinished: Vec<ListItem> = unfinished.into_iter().map(list).collect();
        unfinished.sort_by_key(|listed| !listed.is_urgent);
        Self {
            words,
            urls,
            invite: InviteForm::new(board),
            choices: choices(words, board.settings.rules),
            unfinished,
            finished: finished.into_iter().take(FINISHED_SHOWN).map(list).collect(),
            room: None,
        }
    }

    fn queues(&self) -> Vec<GameOption> {
        Queue::GAMES
            .map(|preset| GameOption::of(self.words, preset, preset == Preset::Three))
            .into()
    }

    fn note(&self) -> Text {
        self.words
            .say(msg::SeatsNote { count: IDLE_DAYS as usize, limit: INVITATION_DAYS as usize })
    }
}

impl GameOption {
    fn of(words: Words, preset: Preset, is_chosen: bool) -> Self {
        let (picture, name) = (Picture::of_preset(preset), words.name_of(preset.rules()));
        Self { preset: preset.word(), picture, name, is_chosen }
    }
}

fn choices(words: Words, own: Rules) -> Vec<GameOption> {
    let presets =
        Preset::ALL.iter().map(|&preset| GameOption::of(words, preset, preset.rules() == own));
    let custom = Preset::of(own).is_none().then(|| GameOption {
        preset: "",
        picture: Picture::of(&Position::new(own, Mark::X)),
        name: words.name_of(own),
        is_chosen: true,
    });
    presets.chain(custom).collect()
}

fn list_item(
    words: Words,
    urls: &Urls,
    visit: Visit,
    ListedMatch { id, online, idle }: &ListedMatch,
) -> ListItem {
    let (narrator, current) = (OnlineNarrator::new(words, online, visit), &online.current);
    let name = words.say(msg::GameNamed { text: words.name_of(current.settings().rules) });

    let score = if online.has_free_seat() { Text::default() } else { narrator.game.score() };
    ListItem {
        url: urls.game(Some(*id)),
        picture: Picture::of(current.game().position()),
        headline: paragraph([name, narrator.headline(), narrator.rematch_offer()]),
        details: paragraph([narrator.seat(), score, when(words, *idle)]),
        is_urgent: online.is_turn_of(visit.visitor)
            || online
                .rematch_offer
                .zip(narrator.game.own_side)
                .is_some_and(|(offerer, own)| offerer != own),
    }
}

fn when(words: Words, idle: Duration) -> Text {
    match idle.as_secs() as usize / 60 {
        minutes @ ..60 => words.say(msg::MinutesAgo { count: minutes }),
        minutes @ ..1440 => words.say(msg::HoursAgo { count: minutes / 60 }),
        minutes => words.say(msg::DaysAgo { count: minutes / 1440 }),
    }
}
