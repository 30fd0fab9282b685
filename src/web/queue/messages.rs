use super::ticket::Wait;
use crate::{
    play::{Preset, queue::QueueStatus},
    web::{
        i18n::{Text, Words, msg, paragraph},
        ui::Status,
    },
};

impl Words {
    pub fn waiting_for(self, game: Preset) -> Text {
        self.say(msg::SomebodyWaitsFor { game: self.name_of(game.rules()) })
    }

    pub(super) fn queue_status(self, game: Preset, wait: Wait) -> Status {
        let name = self.say(msg::GameNamed { game: self.name_of(game.rules()) });
        match wait.status {
            QueueStatus::NotWaiting => Status::plain(Text::default(), self.not_waiting()),
            QueueStatus::Waiting => {
                let alone = || paragraph([name, self.nobody_else()]);
                let news = wait.other_game.map_or_else(alone, |other| self.waiting_for(other));
                Status::plain(news, self.looking())
            }
            QueueStatus::Paired(_) => {
                Status::plain(paragraph([name, self.a_person()]), self.opponent_found())
            }
        }
    }
}
