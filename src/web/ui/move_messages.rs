//! The words for a move that is refused, and for what a move is worth.

use crate::{
    engine::Value,
    play::MoveError,
    rules::{IllegalMove, Rules, Square, excerpt},
    web::{
        http::Problem,
        i18n::{Text, Words, msg, paragraph},
    },
};

impl Words {
    /// Reads a square as it was typed, or says why it is none.
    pub fn read_square(self, text: &str) -> Result<Square, Problem> {
        text.parse().map_err(|_| {
            Problem::not_allowed(match text.trim() {
                "" => self.nothing_typed(),
                text => self.say(msg::NotASquare { typed: excerpt(text) }),
            })
        })
    }

    pub fn move_error(self, rules: Rules, why: MoveError) -> Text {
        match why {
            MoveError::Illegal(why) => self.illegal_move(rules, why),
            MoveError::NotYetVanished(square) => self.say(msg::StillThere { square }),
            MoveError::Forbidden(square, foul) => paragraph([
                self.say(msg::MoveWouldLose { square }),
                self.say(msg::FoulRule { foul }),
            ]),
            MoveError::NoSuchChoice => self.no_such_choice(),
            MoveError::OutOfTurn => self.out_of_turn(),
        }
    }

    fn illegal_move(self, rules: Rules, why: IllegalMove) -> Text {
        match why {
            IllegalMove::ChooseFirst => self.choose_first(),
            IllegalMove::GameOver => self.game_is_over(),
            IllegalMove::OffBoard { square, last } => self.say(msg::OffBoard { square, to: last }),
            IllegalMove::Taken { square, by } => {
                self.say(msg::Taken { side: self.side(rules, by), square })
            }
            IllegalMove::WrongBoard { square, right } => self.say(msg::WrongBoard {
                board: right,
                from: right.square(0),
                square,
                to: right.square(8),
            }),
            IllegalMove::ClosedBoard(board) => self.say(msg::ClosedBoard { board }),
        }
    }

    /// What a move leads to, for its player.
    pub fn worth_of(self, value: Value) -> Text {
        let count =
            if matches!(value, Value::Estimate(_)) { value.percent() } else { value.turns() };
        self.say(msg::Worth { count, worth: value })
    }
}
