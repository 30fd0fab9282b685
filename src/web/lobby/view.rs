use std::sync::Arc;

use askama::Template;

use crate::{
    play::{
        Id, Keyword, NewBoard, Preset,
        online::{TimeControl, Visit},
        room::{Room, Stage},
    },
    rules::{Opening, Rules},
    store::{INVITATION_DAYS, ListedMatch, UNPLAYED_DAYS},
    web::{
        assets,
        http::{respond::has_fragment, stamp},
        i18n::{Text, Words, msg},
        online::list_item::ListItem,
        ui::{InviteForm, Picture},
        urls::Urls,
    },
};

const FINISHED_SHOWN: usize = 20;
/// The other games are under "More games".
const CHOICES_SHOWN: usize = 4;

#[derive(Template)]
#[template(path = "lobby/page.html", whitespace = "minimize", blocks = ["title"])]
pub struct LobbyPage<'a> {
    words: Words,
    urls: &'a Urls,
    stamp: u64,
    invite: InviteForm,
    choices: Vec<GameOption>,
    opening: Opening,
    unfinished: Vec<ListItem>,
    finished: Vec<ListItem>,
    /// Those that the visitor has opened or entered.
    pub rooms: Vec<Arc<Room>>,
}

has_fragment!(LobbyPage, "lobby/game.html");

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
        let (finished, unfinished): (Vec<&ListedMatch>, Vec<&ListedMatch>) =
            matches.iter().partition(|listing| listing.online.is_finished());
        let list = |listing: &ListedMatch| ListItem::of_match(words, urls, visit, listing);
        let mut unfinished: Vec<ListItem> = unfinished.into_iter().map(list).collect();
        unfinished.sort_by_key(|listed| !listed.is_urgent);
        Self {
            words,
            urls,
            stamp: stamp_of(visit.visitor, matches),
            invite: InviteForm::new(board),
            choices: choices(words, board.settings.rules),
            opening: board.settings.opening,
            unfinished,
            finished: finished.into_iter().take(FINISHED_SHOWN).map(list).collect(),
            rooms: Vec::new(),
        }
    }

    fn first_choices(&self) -> &[GameOption] {
        &self.choices[..CHOICES_SHOWN]
    }

    fn more_choices(&self) -> &[GameOption] {
        &self.choices[CHOICES_SHOWN..]
    }

    fn is_choice_under_more(&self) -> bool {
        self.more_choices().iter().any(|choice| choice.is_chosen)
    }

    fn note(&self) -> Text {
        self.words.say(msg::SeatsNote {
            count: UNPLAYED_DAYS as usize,
            invitation_days: INVITATION_DAYS as usize,
        })
    }
}

/// Differs whenever a visitor's list of matches does.
pub fn stamp_of(visitor: Id, matches: &[ListedMatch]) -> u64 {
    let state = |it: &ListedMatch| {
        (it.id, it.online.version(), it.online.awaits(visitor).is_some(), it.online.is_finished())
    };
    stamp(Vec::from_iter(matches.iter().map(state)))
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
        picture: Picture::of_rules(own),
        name: words.name_of(own),
        is_chosen: true,
    });
    presets.chain(custom).collect()
}
