//! What a game suggests next.

use super::controls::button;
use crate::{
    play::{
        OwnResult, Settings,
        local::{LocalAction, LocalPlay},
    },
    rules::{Difficulty, Mark, Opening},
    web::{
        i18n::{LevelName, Text, Words, msg, paragraph},
        ui::{Button, Link},
        urls::Urls,
    },
};

const NEXT_STEP: &str = "next-step";

pub enum Offer {
    Button(Button),
    Link(Link),
}

pub fn after_game(words: Words, urls: &Urls, play: &LocalPlay) -> Vec<Offer> {
    let (current, settings) = (&play.current, play.current.settings());
    let Some(result) = OwnResult::of(current, play.own_side()) else { return Vec::new() };
    match settings.computer().and(Some(result)) {
        Some(OwnResult::Loss) => {
            let url = urls.turning_point_of(current);
            let review =
                Link { id: "where-lost", url, icon: "review", label: words.see_where_you_lost() };
            let easier = match settings.level {
                // Whoever loses to Hard may be a newcomer, who met it by default.
                Difficulty::Hard => Some(&Difficulty::Easy),
                level => Difficulty::ladder(settings.rules).iter().rfind(|&&other| other < level),
            };
            let easier = easier.map(|&level| {
                let label =
                    words.say(msg::TryLevel { level: LevelName::of(level, settings.rules) });
                choose_level(play, level, "easy", label)
            });
            [Offer::Link(review)].into_iter().chain(easier).collect()
        }
        Some(OwnResult::Win | OwnResult::Perfect) => {
            vec![next_star(words, urls, play).unwrap_or_else(|| next_challenge(words, urls, play))]
        }
        Some(OwnResult::Draw) | None => {
            vec![link(urls.review_of(current), "review", words.review_this_game())]
        }
    }
}

/// Before a person has taken any step of Swap2, they can change parts with the computer.
pub fn other_opener(words: Words, urls: &Urls, play: &LocalPlay) -> Option<Offer> {
    let settings = play.current.settings();
    let is_untouched = settings.opening == Opening::Swap2
        && play.current.turn_before().is_none()
        && play.current.turn_after().is_none();
    let side = settings.computer().filter(|_| is_untouched)?;
    let (icon, label) = if side == Mark::O {
        ("computer", words.let_computer_open())
    } else {
        ("people", words.open_myself())
    };
    Some(Offer::Link(Link {
        id: "other-opener",
        url: urls.new_game(Settings { side, ..settings }),
        icon,
        label,
    }))
}

/// Tells of a star that has just been earned, and leads to the next. None if no star is to be had.
fn next_star(words: Words, urls: &Urls, play: &LocalPlay) -> Option<Offer> {
    let (at_stake, own) = (play.star_at_stake()?, play.own_settings());
    let next = play.stars().next_after(at_stake)?;
    if next == at_stake {
        return Some(link(urls.new_game(own), "star", words.star_needs_no_help()));
    }
    let (rules, level) = (next.game.rules(), next.level);
    let invitation = match next.game == at_stake.game {
        true => words.say(msg::TryLevel { level: LevelName::of(level, rules) }),
        false => words.say(msg::TryGame { game: words.name_of(rules) }),
    };
    let label = paragraph([words.new_star(play), invitation]);
    Some(match next.game == at_stake.game {
        true => choose_level(play, level, "star", label),
        false => {
            link(urls.new_game(Settings { level, ..play.settings_for(rules, own) }), "star", label)
        }
    })
}

fn next_challenge(words: Words, urls: &Urls, play: &LocalPlay) -> Offer {
    let Settings { rules, level, .. } = play.current.settings();
    match Difficulty::ladder(rules).iter().find(|&&other| other > level) {
        Some(&harder) => {
            let label = words.say(msg::TryLevel { level: LevelName::of(harder, rules) });
            choose_level(play, harder, "hard", paragraph([words.new_star(play), label]))
        }
        None => {
            let label = paragraph([words.new_star(play), words.try_another_game()]);
            link(urls.boards(Some(play.own_settings())), "games", label)
        }
    }
}

fn choose_level(play: &LocalPlay, level: Difficulty, icon: &'static str, label: Text) -> Offer {
    Offer::Button(button(play, NEXT_STEP, LocalAction::ChooseLevel(level), label).with_icon(icon))
}

fn link(url: String, icon: &'static str, label: Text) -> Offer {
    Offer::Link(Link { id: NEXT_STEP, url, icon, label })
}
