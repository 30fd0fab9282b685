//! The words of a local game's status and refusals.

use crate::{
    engine,
    play::{
        Settings,
        local::{LocalEvent, LocalPlay, LocalRefusal, Star},
    },
    rules::{Difficulty, Rules},
    web::{
        game::Narrator,
        i18n::{LevelName, Text, Words, msg, paragraph},
        ui::{NewsKind, Status},
    },
};

pub fn status(narrator: Narrator<'_>, play: &LocalPlay) -> Status {
    let event = play.event;
    let is_new_game = matches!(event, LocalEvent::Started | LocalEvent::Resumed);
    let spoken_only = paragraph([
        if is_new_game { narrator.introduction() } else { Text::default() },
        narrator.board_summary(matches!(event, LocalEvent::Played | LocalEvent::Redid)),
        narrator.words.new_star(play),
        narrator.final_score(),
    ]);
    let news = (event != LocalEvent::Played).then(|| news(narrator, event));
    let mut status = narrator.status(news, spoken_only);
    // A newcomer needs the caption's rules more than a greeting.
    if event == LocalEvent::Started && status.caption.is_some() {
        status.kind = NewsKind::Obvious;
    }
    status
}

fn news(narrator: Narrator<'_>, event: LocalEvent) -> Text {
    let Narrator { words, current, .. } = narrator;
    match event {
        LocalEvent::Started if current.is_practice() => {
            // The moves so far were another game's, so neither "you" nor the computer made them.
            let position = current.game().position();
            let who = words.player_of(position.rules(), position.turn().other());
            let last = position.last_move().map(|square| words.say(msg::Played { who, square }));
            paragraph([words.practice_game(), narrator.your_side(), last.unwrap_or_default()])
        }
        LocalEvent::Started if current.game().cursor() == 0 => greeting(narrator),
        LocalEvent::Started => paragraph([narrator.your_side(), narrator.last_turn()]),
        LocalEvent::Played => narrator.last_turn(),
        LocalEvent::Resumed => paragraph([words.resumed(), narrator.last_turn()]),
        LocalEvent::Redid => paragraph([words.redone(), narrator.last_turn()]),
        LocalEvent::Undid => undone(narrator),
        LocalEvent::ResetScore => words.score_was_reset(),
    }
}

fn greeting(narrator: Narrator<'_>) -> Text {
    let (words, Settings { level, rules, .. }) = (narrator.words, narrator.current.settings());
    if narrator.own_side.is_none() {
        words.new_for_two()
    } else if level == Difficulty::Hard && engine::is_unbeatable_second(rules) {
        paragraph([narrator.your_side(), words.unbeatable()])
    } else {
        paragraph([words.new_for_one(), narrator.your_side()])
    }
}

fn undone(Narrator { words, current, .. }: Narrator<'_>) -> Text {
    let (game, made) = (current.game(), current.game().steps_made());
    let steps = made..current.turn_after().unwrap_or(made);
    let squares = game.squares_in(steps.clone());
    let stones = match *squares {
        [square] => words.say(msg::TookBack { square }),
        [square, then] => words.say(msg::TookBackTwo { square, second_square: then }),
        _ => Text::default(),
    };
    let choice = (steps.len() > squares.len()).then(|| words.took_back_choice());
    paragraph([stones].into_iter().chain(choice))
}

impl Words {
    pub(super) fn star_name(self, Star { game, level }: Star) -> Text {
        self.say(msg::StarFor { level: LevelName::of(level, game.rules()) })
    }

    /// Empty unless the last move has earned one.
    pub(super) fn new_star(self, play: &LocalPlay) -> Text {
        play.new_star().map(|star| self.star_name(star)).unwrap_or_default()
    }

    /// Names the games for which the cookie has no room, if there are any.
    pub(super) fn forgotten(self, play: &LocalPlay) -> Option<Text> {
        let names = Vec::from_iter(play.forgotten.iter().map(|&rules| self.name_of(rules)));
        (!names.is_empty())
            .then(|| self.say(msg::NoRoomFor { list: names.join(&self.list_separator()) }))
    }

    pub(super) fn local_refusal(self, rules: Rules, why: LocalRefusal) -> Text {
        match why {
            LocalRefusal::Move(why) => self.move_error(rules, why),
            LocalRefusal::NoHintInOpening => self.no_hint_in_opening(),
            LocalRefusal::NothingToUndo => self.nothing_to_undo(),
            LocalRefusal::NothingToRedo => self.nothing_to_redo(),
            LocalRefusal::NothingToResume => self.nothing_to_resume(),
        }
    }
}
