//! The line under the score: each side's time, a reaction, and whether the other player is here.

use super::{controls::button, load::OnlineGame, messages::OnlineNarrator};
use crate::{
    play::{
        Keyword,
        online::{GameClock, OnlineAction, Reaction, SentReaction, TimeControl},
    },
    rules::Mark,
    web::{
        i18n::{Text, Words, msg, paragraph},
        ui::Button,
    },
};

const REACTION_IDS: [&str; 4] = ["react-1", "react-2", "react-3", "react-4"];

/// Empty unless the visitor plays a friend. They never look disabled, since the limit on them passes by itself.
pub fn reaction_buttons(words: Words, game: &OnlineGame) -> Vec<Button> {
    let may_react = game.online.check(game.visit, OnlineAction::MuteReactions).is_ok();
    let react = |(id, &reaction): (&'static str, &Reaction)| Button {
        is_enabled: true,
        ..button(game, id, OnlineAction::React(reaction), words.reaction(reaction))
            .with_icon(reaction.word())
    };
    REACTION_IDS.into_iter().zip(Reaction::ALL).filter(|_| may_react).map(react).collect()
}

/// As 2:05, rounded up, so that 0:00 is a fallen flag.
pub fn as_minutes(ms: u64) -> String {
    let seconds = ms.div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

impl Words {
    pub fn reaction(self, reaction: Reaction) -> Text {
        match reaction {
            Reaction::WellPlayed => self.react_well_played(),
            Reaction::Wow => self.react_wow(),
            Reaction::Laugh => self.react_laugh(),
            Reaction::Thinking => self.react_thinking(),
        }
    }

    pub fn time_control(self, control: TimeControl) -> Text {
        self.say(msg::TimeControl { count: control.minutes(), increment: control.increment() })
    }

    pub(super) fn clock_rule(self, GameClock { control, .. }: GameClock) -> Text {
        self.say(msg::ClockRule { count: control.minutes(), increment: control.increment() })
    }
}

impl OnlineNarrator<'_> {
    pub fn shown_reaction(self) -> Option<SentReaction> {
        self.online.reactions.shown_to(self.game.own_side?, self.visit.now)
    }

    pub fn reaction(self, sent: SentReaction) -> Text {
        let words = self.game.words;
        paragraph([
            words.say(msg::Says { who: self.game.name(sent.side) }),
            words.reaction(sent.reaction),
        ])
    }

    /// Both sides', the visitor's first.
    pub fn time_left(self, clock: GameClock) -> Text {
        let own = self.game.own_side.unwrap_or(Mark::X);
        paragraph([own, own.other()].map(|side| {
            let seconds = clock.left(side, self.visit.now).div_ceil(1000) as usize;
            self.game.words.say(msg::TimeLeft {
                who: self.game.name(side),
                count: seconds / 60,
                seconds: seconds % 60,
            })
        }))
    }

    /// What the script says as it happens, and a page that loads has to say itself.
    pub fn passing_news(self) -> Text {
        let reaction = self.shown_reaction().filter(|sent| sent.version == self.online.version());
        let clock = self.online.clock.filter(|_| self.online.is_turn_of(self.visit.visitor));
        let is_low =
            clock.and_then(GameClock::warns_at).is_some_and(|moment| moment <= self.visit.now);
        paragraph(
            reaction
                .map(|sent| self.reaction(sent))
                .into_iter()
                .chain(is_low.then(|| self.game.words.time_is_low())),
        )
    }
}
