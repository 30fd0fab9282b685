//! The names of a room's guests, which its page and its games both show.

use crate::{
    play::{Badge, online::RoomGame},
    web::i18n::{Text, Who, Words, msg},
};

impl Words {
    /// The computer has no badge.
    pub fn player_name(self, badge: Option<Badge>) -> Text {
        match badge {
            Some(badge) => self.say(msg::Badge { animal: badge.animal(), colour: badge.colour() }),
            None => self.say(msg::ScoreOf { who: Who::Computer }),
        }
    }

    /// Who plays whom.
    pub fn players_of(self, room_game: RoomGame) -> Text {
        let [x, o] = room_game.badges.map(|badge| self.player_name(badge));
        self.say(msg::Versus { player_o: o, player_x: x })
    }
}
