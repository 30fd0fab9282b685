//! The names of badges, which a room's page and online games both show.

use std::{
    collections::HashMap,
    sync::{LazyLock, OnceLock},
};

use crate::{
    play::{
        Badge,
        online::{Placing, RoomGame},
    },
    rules::{Mark, Rules},
    web::i18n::{Text, Who, Words, msg, paragraph},
};

/// A guest below these is told their points and wins, and no place.
pub const PLACES_TOLD: usize = 5;

/// By language, the name of each badge. A host's page says a hundred names after every move in the room.
static NAMES: LazyLock<HashMap<&str, OnceLock<Vec<Text>>>> =
    LazyLock::new(|| Words::all().map(|words| (words.tag(), OnceLock::new())).collect());

impl Words {
    /// The computer has no badge.
    pub fn player_name(self, badge: Option<Badge>) -> Text {
        match badge {
            Some(badge) => Text::Borrowed(self.badge_name(badge)),
            None => self.say(msg::ScoreOf { who: Who::Computer }),
        }
    }

    pub fn badge_name(self, badge: Badge) -> &'static str {
        &self.badge_names()[badge.number()]
    }

    fn badge_names(self) -> &'static [Text] {
        let name = |badge: Badge| -> Text {
            let name = self.say(msg::Badge { animal: badge.animal(), colour: badge.colour() });
            match badge.series() {
                1 => name,
                number => self.say(msg::BadgeAgain { player: name, number }),
            }
        };
        NAMES[self.tag()].get_or_init(|| (0..).map_while(Badge::numbered).map(name).collect())
    }

    pub fn placing(self, Placing { place, of, points, wins }: Placing) -> Text {
        match place <= PLACES_TOLD && points > 0 {
            true => self.say(msg::YourPlace { number: place, total: of }),
            false => paragraph([
                self.say(msg::YourPoints { count: points }),
                self.say(msg::YourWins { count: wins }),
            ]),
        }
    }

    /// Who plays whom.
    pub fn players_of(self, room_game: RoomGame, rules: Rules) -> Text {
        let [x, o] = room_game.badges.map(|badge| self.player_name(badge));
        let [side, other_side] = [Mark::X, Mark::O].map(|side| self.side(rules, side));
        self.say(msg::Versus { player_o: o, player_x: x, side, other_side })
    }
}
