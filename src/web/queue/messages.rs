use crate::{
    play::{Preset, queue::QueueStatus},
    web::{
        i18n::{Text, Words, msg, paragraph},
        ui::Status,
    },
};

impl Words {
    pub(super) fn queue_status(self, game: Preset, status: QueueStatus) -> Status {
        let name = self.say(msg::GameNamed { text: self.name_of(game.rules()) });
        match status {
            QueueStatus::NotWaiting => Status::plain(Text::default(), self.not_waiting()),
            QueueStatus::Waiting => {
                Status::plain(paragraph([name, self.nobody_else()]), self.looking())
            }
            QueueStatus::Paired(_) => {
                Status::plain(paragraph([name, self.a_person()]), self.opponent_found())
            }
        }
    }
}
