//! What each page says. Every picture is a position that its moves really lead to.

use crate::{
    play::Preset,
    rules::{Game, Mark, Rules, read_moves},
    web::i18n::{Text, Words},
};

const DRAW: &str = "b2 a1 c1 a3 a2 c2 b1 b3 c3";
const VANISHING: &str = "a1 b2 c1 b1 b3 c3 a3";
const ULTIMATE: &str = "f4 i2 g6 a8 c6 i8 i6 g8 b5 d5 a4 a2 h6 f8 d2 h8 f5 e6 f9 f2 f6";
const FIVE: &str = "e5 e4 d6 f6 f4 d4 g3 h2 c7";
const SIX: &str = "b5 c4 c5 d6 d5 e4 f5 f6 g5 g3 e5";
const TWO_THREES: &str = "h8 h9 g8 j9 i7 k6 i6 f10";
const TWO_FOURS: &str = "f8 e8 g8 i4 h8 h9 i5 j9 i6 f10 i7 k6";
const OVERLINE: &str = "e8 f7 f8 g9 g8 h10 i8 i9 j8 j6";
const FORCED: &str = "h8 j9 g8 k10 i7 f10 i6 l11 e5 m12";

pub struct Content {
    pub title: Text,
    /// It opens the page, and describes it to a search engine.
    pub summary: Text,
    pub steps: Vec<Step>,
    pub tip: Text,
    /// What else a club player would ask.
    pub note: Option<Text>,
}

/// One rule, and a game that ends in the position that shows it.
pub struct Step {
    pub text: Text,
    pub game: Game,
}

/// Takes the first `count` of the moves.
fn step(text: Text, rules: Rules, moves: &str, count: usize) -> Step {
    let mut game = read_moves(rules, Mark::X, moves).0;
    game.seek(count);
    Step { text, game }
}

/// None for a game that has no page of its own.
pub fn of(words: Words, game: Preset) -> Option<Content> {
    let rules = game.rules();
    // A corner of gomoku's board is enough, and is legible on a phone.
    let (free_style, exact) = (Rules::classic(9, 5)?, Rules::exact(9, 5)?);
    let (title, summary, tip, steps) = match game {
        Preset::Three => (
            words.rules_classic_title(),
            words.rules_classic_summary(),
            words.rules_classic_tip(),
            vec![
                step(words.rules_take_turns(), rules, DRAW, 2),
                step(words.rules_classic_line(), rules, "b2 b1 a1 c3 a3 a2 c1", 7),
                step(words.rules_full_board(), rules, DRAW, 9),
            ],
        ),
        Preset::Vanishing => (
            words.rules_vanishing_title(),
            words.rules_vanishing_summary(),
            words.rules_vanishing_tip(),
            vec![
                step(words.rules_vanishing_fades(), rules, VANISHING, 6),
                step(words.rules_vanishing_goes(), rules, VANISHING, 7),
                step(words.rules_vanishing_line(), rules, "b1 b2 a3 a1 c3 a2 c1 b1 c2", 9),
            ],
        ),
        Preset::Ultimate => (
            words.rules_ultimate_title(),
            words.rules_ultimate_summary(),
            words.rules_ultimate_tip(),
            vec![
                step(words.rules_ultimate_sends(), rules, ULTIMATE, 1),
                step(words.rules_ultimate_board(), rules, ULTIMATE, 11),
                step(words.rules_ultimate_free(), rules, ULTIMATE, 12),
                step(words.rules_ultimate_line(), rules, ULTIMATE, 21),
            ],
        ),
        Preset::Gomoku => (
            words.rules_gomoku_title(),
            words.rules_gomoku_summary(),
            words.rules_gomoku_tip(),
            vec![
                step(words.rules_gomoku_turns(), free_style, FIVE, 4),
                step(words.rules_gomoku_line(), free_style, FIVE, 9),
                step(words.rules_gomoku_six(), exact, SIX, 11),
                step(words.rules_gomoku_swap2(), exact, "e5 f6 h4", 3),
            ],
        ),
        Preset::Renju => (
            words.rules_renju_title(),
            words.rules_renju_summary(),
            words.rules_renju_tip(),
            vec![
                step(words.rules_renju_threes(), rules, TWO_THREES, 8),
                step(words.rules_renju_fours(), rules, TWO_FOURS, 12),
                step(words.rules_renju_overline(), rules, OVERLINE, 10),
                step(words.rules_renju_forced(), rules, FORCED, 10),
            ],
        ),
        Preset::Misere => (
            words.rules_misere_title(),
            words.rules_misere_summary(),
            words.rules_misere_tip(),
            vec![
                step(words.rules_take_turns(), rules, DRAW, 2),
                step(words.rules_misere_line(), rules, "a1 a2 b1 c2 b3 c3 c1", 7),
                step(words.rules_full_board(), rules, DRAW, 9),
            ],
        ),
        Preset::Four | Preset::Five | Preset::ExactFive => return None,
    };
    let note = (game == Preset::Renju).then(|| words.rules_renju_note());
    Some(Content { title, summary, steps, tip, note })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        rules::{Foul, Outcome},
        web::ui::GAMES_WITH_RULES,
    };

    #[test]
    fn each_picture_is_legal_and_ends_as_its_rule_says() {
        let (x, o, draw) =
            (Some(Outcome::Won(Mark::X)), Some(Outcome::Won(Mark::O)), Some(Outcome::Draw));
        let expected: [&[(usize, Option<Outcome>)]; 6] = [
            &[(2, None), (7, x), (9, draw)],
            &[(6, None), (7, None), (9, x)],
            &[(1, None), (11, None), (12, None), (21, x)],
            &[(4, None), (9, x), (11, None), (3, None)],
            &[(8, None), (12, None), (10, None), (10, None)],
            &[(2, None), (7, o), (9, draw)],
        ];
        for (game, expected) in GAMES_WITH_RULES.into_iter().zip(expected) {
            let steps = of(Words::english(), game).unwrap().steps;
            let shown =
                steps.iter().map(|step| (step.game.cursor(), step.game.position().outcome()));
            assert_eq!(Vec::from_iter(shown), expected, "{game:?}");
        }
    }

    #[test]
    fn each_picture_of_renju_has_the_forbidden_point_of_its_rule() {
        let fouls = of(Words::english(), Preset::Renju).unwrap().steps.into_iter().map(|step| {
            let position = step.game.position();
            Vec::from_iter(
                position.forbidden_points().filter_map(|at| position.foul_at(at, Mark::X)),
            )
        });
        let expected = [[Foul::TwoThrees], [Foul::TwoFours], [Foul::Overline], [Foul::TwoThrees]];
        assert_eq!(Vec::from_iter(fouls), expected);
    }
}
