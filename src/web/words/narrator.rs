//! Tells a match to one of the people at it.

use super::{
    messages::{Text, Words, paragraph},
    variable::Who,
    variant,
};
use crate::{
    engine,
    play::{Actor, Ending, Event, Keyword, Match, Settings},
    rules::{Level, Mark, Outcome, SmallBoard},
};

/// The words of the live region: what just happened, then how things stand.
pub struct Status {
    pub news: Text,
    /// Whether the news is why something was refused.
    pub is_problem: bool,
    pub headline: Text,
    /// The class that colours the headline.
    pub tone: &'static str,
    pub icon: Option<&'static str>,
    /// What only the picture shows, for those who hear the page.
    pub aside: Text,
}

impl Status {
    pub fn refusing(self, reason: Text) -> Self {
        Self { news: reason, is_problem: true, ..self }
    }

    /// The same words for the page's title, with what matters most first.
    pub fn title(&self) -> Text {
        let (news, headline) = (self.news.clone(), self.headline.clone());
        let [first, second] = if self.is_problem { [news, headline] } else { [headline, news] };
        paragraph([first, second, self.aside.clone()])
    }
}

#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    words: Words,
    current: &'a Match,
    /// The side that is "you".
    pub own: Option<Mark>,
}

impl<'a> Narrator<'a> {
    pub fn new(words: Words, current: &'a Match, actor: Actor) -> Self {
        Self { words, current, own: current.side_of(actor) }
    }

    pub fn who(self, side: Mark) -> Who {
        if self.own == Some(side) {
            Who::You
        } else if self.current.is_computer(side) {
            Who::Computer
        } else {
            Who::Side(side)
        }
    }

    pub fn ending(self) -> Option<Ending> {
        Ending::of(self.current, self.own)
    }

    pub fn status(self) -> Status {
        let tone = match self.current.outcome() {
            None if self.current.has_free_seat() => "open",
            None => self.current.game().position().turn().word(),
            Some(outcome) => outcome.word(),
        };
        let icon = self.ending().and_then(|ending| match ending {
            Ending::Win => Some("trophy"),
            Ending::Perfect => Some("star"),
            Ending::Loss | Ending::Draw => None,
        });
        let (news, headline, aside) = (self.news(), self.headline(), self.aside());
        Status { news, is_problem: false, headline, tone, icon, aside }
    }

    pub fn headline(self) -> Text {
        let (words, game) = (self.words, self.current.game());
        match self.current.outcome() {
            None if self.current.has_free_seat() && self.own.is_some() => {
                words.waiting_for_friend()
            }
            None if self.current.has_free_seat() => words.join_to_play(),
            None => words.turn(self.who(game.position().turn())),
            Some(Outcome::Won(winner)) => words.won(self.who(winner)),
            Some(Outcome::Draw) if self.ending() == Some(Ending::Perfect) => words.perfect_draw(),
            Some(Outcome::Draw) => words.drawn(),
        }
    }

    fn news(self) -> Text {
        let (words, current) = (self.words, self.current);
        let offerer = current.seats().and_then(|seats| seats.wants_rematch);
        match current.event() {
            Event::Started if current.is_practice() => {
                paragraph([words.practice_game(), self.last_turn()])
            }
            Event::Started if current.game().cursor() == 0 => self.greeting(),
            Event::Started => paragraph([self.seat(), self.last_turn()]),
            Event::Played => self.last_turn(),
            Event::Resumed => paragraph([words.resumed(), self.last_turn()]),
            Event::Redid => paragraph([words.redone(), self.last_turn()]),
            Event::Undid => self.undone(),
            Event::ResetScore => words.score_was_reset(),
            Event::Joined => paragraph([words.joined(self.who(Mark::O)), self.seat()]),
            Event::Resigned => words.resigned(self.who(current.resigned().unwrap_or(Mark::X))),
            Event::OfferedRematch => words.offered_rematch(self.who(offerer.unwrap_or(Mark::X))),
            Event::Rematched => paragraph([words.rematch_is_on(), self.seat()]),
        }
    }

    fn greeting(self) -> Text {
        let (words, Settings { level, rules, .. }) = (self.words, self.current.settings());
        match (self.current.has_free_seat(), self.own) {
            (true, Some(_)) => paragraph([self.seat(), words.send_the_link()]),
            (true, None) => words.you_are_invited(),
            _ if self.own.is_none() => words.new_for_two(),
            _ if level == Level::Hard && engine::is_unbeatable_second(rules) => {
                paragraph([self.seat(), words.unbeatable()])
            }
            _ => paragraph([words.new_for_one(), self.seat()]),
        }
    }

    fn seat(self) -> Text {
        self.own.map_or_else(|| self.words.you_are_watching(), |side| self.words.you_are(side))
    }

    fn last_turn(self) -> Text {
        let game = self.current.game();
        paragraph(self.current.last_turn().map(|index| {
            let (square, who) = (game.moves()[index], self.who(game.mover(index)));
            match index + 1 == game.cursor() && variant::is_own_goal(game.position()) {
                true => self.words.played_making_line(square, who),
                false => self.words.played(square, who),
            }
        }))
    }

    fn undone(self) -> Text {
        let (game, end) = (self.current.game(), self.current.turn_after());
        match game.moves()[game.cursor()..end.unwrap_or(game.cursor())] {
            [square] => self.words.took_back(square),
            [square, then] => self.words.took_back_two(square, then),
            _ => Text::default(),
        }
    }

    fn aside(self) -> Text {
        let (current, game) = (self.current, self.current.game());
        if current.has_free_seat() || current.resigned().is_some() {
            return Text::default();
        }
        let moves = match current.event() {
            Event::Played | Event::Redid => &game.moves()[current.last_turn()],
            _ => &[],
        };
        let mut touched: Vec<SmallBoard> = moves.iter().copied().map(SmallBoard::holding).collect();
        touched.dedup();
        let position = game.position();
        paragraph([self.words.closed_boards(position, touched), self.words.aside(position)])
    }
}
