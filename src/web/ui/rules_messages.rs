//! The words that differ between variants.

use super::{BoardStyle, Caption};
use crate::{
    play::Preset,
    rules::{
        Direction, Game, Line, Mark, Opening, Outcome, Position, Rules, SmallBoard, VariantKind,
    },
    web::i18n::{Text, Who, Words, msg, paragraph},
};

/// The games that have a page of rules.
pub const GAMES_WITH_RULES: [Preset; 6] = [
    Preset::Three,
    Preset::Vanishing,
    Preset::Ultimate,
    Preset::Gomoku,
    Preset::Renju,
    Preset::Misere,
];

/// The one of those whose page suits a board.
pub fn game_that_explains(rules: Rules) -> Preset {
    match rules.kind() {
        VariantKind::Classic if BoardStyle::of(rules) == BoardStyle::Tiles => Preset::Three,
        VariantKind::Classic | VariantKind::Exact => Preset::Gomoku,
        VariantKind::Renju => Preset::Renju,
        VariantKind::Misere => Preset::Misere,
        VariantKind::Ultimate => Preset::Ultimate,
        VariantKind::Vanishing => Preset::Vanishing,
    }
}

impl Words {
    /// Black or White on a board of stones, and otherwise the mark's letter.
    pub fn side(self, rules: Rules, side: Mark) -> Text {
        match side {
            _ if !rules.has_stones() => side.letter().into(),
            Mark::X => self.black(),
            Mark::O => self.white(),
        }
    }

    /// The same, as a player.
    pub fn player_of(self, rules: Rules, side: Mark) -> Who {
        Who::Named(self.side(rules, side))
    }

    pub fn name_of(self, rules: Rules) -> Text {
        match rules.kind() {
            VariantKind::Classic if Preset::of(rules) == Some(Preset::Gomoku) => self.name_gomoku(),
            VariantKind::Classic => self.say(msg::NameClassic { size: rules.size() }),
            VariantKind::Exact if Preset::of(rules).is_some() => self.name_exact_five(),
            VariantKind::Exact => self.say(msg::NameExact { size: rules.size() }),
            VariantKind::Renju => self.name_renju(),
            VariantKind::Misere => self.say(msg::NameMisere { size: rules.size() }),
            VariantKind::Ultimate => self.name_ultimate(),
            VariantKind::Vanishing => self.name_vanishing(),
        }
    }

    pub fn opening(self, opening: Opening) -> Text {
        match opening {
            Opening::Free => self.opening_free(),
            Opening::Swap2 => self.opening_swap2(),
        }
    }

    /// How to win, in a line.
    pub fn goal_of(self, rules: Rules) -> Text {
        match rules.kind() {
            VariantKind::Classic if Preset::of(rules) == Some(Preset::Gomoku) => {
                self.goal_free_style()
            }
            VariantKind::Classic => self.say(msg::GoalClassic { count: rules.win() }),
            VariantKind::Exact => {
                self.say(msg::GoalExact { count: rules.win(), overline: rules.win() + 1 })
            }
            VariantKind::Renju => self.goal_renju(),
            VariantKind::Misere => self.say(msg::GoalMisere { count: rules.win() }),
            VariantKind::Ultimate => self.goal_ultimate(),
            VariantKind::Vanishing => self.goal_vanishing(),
        }
    }

    /// The game's name, its goal, and whatever else a newcomer must know to play it.
    pub fn rules_of(self, rules: Rules) -> Text {
        paragraph([self.name_and_goal(rules), self.twist(rules)])
    }

    /// The same without the name.
    pub fn how_to_play(self, rules: Rules) -> Text {
        paragraph([self.goal_of(rules), self.twist(rules)])
    }

    pub fn name_and_goal(self, rules: Rules) -> Text {
        paragraph([self.say(msg::GameNamed { game: self.name_of(rules) }), self.goal_of(rules)])
    }

    fn twist(self, rules: Rules) -> Text {
        match rules.kind() {
            VariantKind::Classic | VariantKind::Exact | VariantKind::Misere => Text::default(),
            VariantKind::Renju => self.renju_rule(),
            VariantKind::Ultimate => self.sending_rule(),
            VariantKind::Vanishing => self.vanishing_rule(),
        }
    }

    /// The goal, or the game's twist while that is at work. Everybody knows 3×3, which has none.
    pub fn caption(self, position: &Position) -> Option<Caption> {
        let rules = position.rules();
        if rules == Rules::default() {
            return None;
        }
        let (goal, twist) = (self.name_and_goal(rules), self.twist(rules));
        let required = position.small_boards().and_then(|all| all.required(position.last_move()));
        if required.is_some() && position.outcome().is_none() {
            Some(Caption { shown: paragraph([self.play_in_lit_board(), twist]), unseen: goal })
        } else if position.fading().is_some() || position.forbidden_points().next().is_some() {
            Some(Caption { shown: twist, unseen: goal })
        } else {
            Some(Caption { shown: goal, unseen: twist })
        }
    }

    /// The rules, unless they are the ones that everybody knows.
    pub fn unusual_rules(self, rules: Rules) -> Option<Text> {
        (rules != Rules::default()).then(|| self.rules_of(rules))
    }

    /// What the picture shows and the headline does not: the deciding line, where to play and where not, or what fades.
    pub fn describe_position(self, position: &Position) -> Text {
        let lines = position.deciding_lines().into_iter();
        let Some(boards) = position.small_boards() else {
            let fading = position
                .fading()
                .map(|square| self.say(msg::Fading { side: position.turn().letter(), square }));

            return paragraph(
                lines
                    .map(|line| self.say(msg::Line { from: line.from, to: line.to }))
                    .chain(fading)
                    .chain(self.forbidden_points(position).filter(|_| position.turn() == Mark::X)),
            );
        };
        match (position.outcome(), boards.required(position.last_move())) {
            (Some(_), _) => paragraph(lines.map(|line| {
                self.say(msg::LineOfBoards {
                    board: SmallBoard::holding(line.from),
                    direction: direction(line),
                })
            })),
            (None, Some(board)) => {
                self.say(msg::PlayInBoard { board, from: board.square(0), to: board.square(8) })
            }
            (None, None) => self.play_in_any_board(),
        }
    }

    /// None if Black has none.
    pub fn forbidden_points(self, position: &Position) -> Option<Text> {
        let points = Vec::from_iter(position.forbidden_points().map(|at| at.to_string()));
        (!points.is_empty())
            .then(|| self.say(msg::ForbiddenPoints { list: points.join(&self.list_separator()) }))
    }

    /// Why the last move has lost the game, if it was forbidden.
    pub fn foul_in(self, position: &Position) -> Option<Text> {
        position.foul().map(|foul| self.say(msg::FoulRule { foul }))
    }

    /// The mark that the move with this index removed, if any.
    pub fn vanishing(self, game: &Game, index: usize) -> Text {
        let vanished =
            |square| self.say(msg::Vanished { side: game.mover(index).letter(), square });
        game.vanished_at(index).map(vanished).unwrap_or_default()
    }

    /// How each of these small boards has ended, leaving out those that have not.
    pub fn closed_boards(
        self,
        position: &Position,
        among: impl IntoIterator<Item = SmallBoard>,
    ) -> Text {
        paragraph(among.into_iter().filter_map(|board| {
            Some(match position.small_boards()?.outcome(board)? {
                Outcome::Won(winner) => self.say(msg::BoardWon { board, side: winner.letter() }),
                Outcome::Draw => self.say(msg::BoardDrawn { board }),
            })
        }))
    }
}

/// Whether the last move lost by completing a line, which would be a surprise if it went unsaid.
pub fn lost_by_own_line(position: &Position) -> bool {
    position.outcome() == Some(Outcome::Won(position.turn())) && position.foul().is_none()
}

fn direction(line: Line) -> Direction {
    let mut all = Direction::ALL.into_iter();
    all.find(|direction| direction.joins(line.from, line.to)).unwrap_or(Direction::Across)
}
