//! Puts a hint into words.

use crate::{
    coach::{Hint, Reason},
    engine::Value,
    rules::{LineEffect, Position, SmallBoard},
    web::i18n::{Text, Words, msg},
};

impl Words {
    pub(super) fn hint_for(self, hint: &Hint, position: &Position) -> Text {
        let (square, them) = (hint.square, self.side(position.rules(), position.turn().other()));
        let is_misere = position.rules().spec().line_effect == LineEffect::Loses;
        match (hint.reason, hint.value) {
            (Reason::WinsNow, _) => self.say(msg::HintWinsNow { square }),
            (Reason::Blocks, Value::Loss(_)) => {
                self.say(msg::HintBlocksInVain { side: them, square })
            }
            (Reason::ForcesBlock, _) => self.say(msg::HintForcesBlock { side: them, square }),
            (Reason::Blocks, _) => self.say(msg::HintBlocks { side: them, square }),
            (Reason::ForcesFoul, _) => self.say(msg::HintForcesFoul { square }),
            (Reason::Forks, _) => self.say(msg::HintForks { square }),
            (Reason::StopsFork, _) => self.say(msg::HintStopsFork { side: them, square }),
            (Reason::WinsBoard, _) => {
                self.say(msg::HintWinsBoard { board: SmallBoard::holding(square), square })
            }
            (Reason::SavesBoard, _) => self.say(msg::HintSavesBoard {
                board: SmallBoard::holding(square),
                side: them,
                square,
            }),
            (Reason::AvoidsLine, _) => self.say(msg::HintAvoidsLine { square }),
            (Reason::Value, Value::Loss(1)) => self.say(msg::HintAllLose { square }),
            (Reason::Value, Value::Win(_)) if is_misere => {
                self.say(msg::HintForcesLine { count: hint.value.turns(), square })
            }
            (Reason::Value, Value::Win(_)) => {
                self.say(msg::HintForcesWin { count: hint.value.turns(), square })
            }
            (Reason::Value, Value::Draw) => self.say(msg::HintDraws { square }),
            (Reason::Value, Value::Loss(_)) => self.say(msg::HintHoldsOut { side: them, square }),
            (Reason::Value, Value::Estimate(_)) => self.say(msg::HintLooksBest { square }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        coach,
        engine::{Budget, Engine},
        rules::{Mark, Rules, read_moves},
    };

    /// The search counts positions, so that no clock can change its result.
    #[test]
    fn hints_on_large_boards_give_their_reason() {
        for (rules, moves, reason) in [
            (Rules::classic(15, 5), "h8,i9", "looks strongest, but that is a guess."),
            (Rules::classic(15, 5), "b1,o15,c1,a15,d1", "stops Black’s fork"),
            (Rules::misere(9, 5), "e5", "makes no line, and looks safest, but that is a guess."),
        ] {
            let (game, _) = read_moves(rules.unwrap(), Mark::X, moves);
            let hint = coach::hint(&mut Engine::default(), game.position(), Budget::Nodes(50_000));
            let said = Words::english().hint_for(&hint.unwrap(), game.position());
            assert!(said.contains(reason), "{moves}: {said}");
        }
    }
}
