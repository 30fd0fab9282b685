//! Black's forbidden moves, and how the computer plays round them.

use fastrand::Rng;
use tictactoe::{
    engine::{Budget, Engine, Value},
    rules::{Difficulty, Foul, Mark, Outcome, Position, Rules, Square},
};

/// Places stones in turn. The side with fewer is given some far from the rest, along the top edge.
fn with_stones(black: &str, white: &str, to_move: Mark) -> Position {
    let mut stones = [black, white].map(|squares| Vec::from_iter(squares.split_whitespace()));
    let mut spare =
        ["a15", "o15", "d15", "l15", "g15", "a13", "o13", "i15", "a11", "o11", "b14"].into_iter();
    while stones[0].len() != stones[1].len() + usize::from(to_move == Mark::O) {
        let side = usize::from(stones[0].len() > stones[1].len());
        stones[side].push(spare.next().unwrap());
    }
    let mut position = Position::new(Rules::RENJU, Mark::X);
    for index in 0..stones[0].len() + stones[1].len() {
        position.play(stones[index % 2][index / 2].parse().unwrap()).unwrap();
    }
    assert_eq!(position.outcome(), None, "{black} / {white}");
    position
}

fn at(name: &str) -> Square {
    name.parse().unwrap()
}

#[test]
fn each_kind_of_move_is_judged_as_the_rules_say() {
    use Foul::*;
    for (what, black, white, foul) in [
        ("two threes", "f8 g8 h6 h7", "", Some(TwoThrees)),
        ("two split threes", "e8 g8 h5 h6", "", Some(TwoThrees)),
        ("a three with a blocked end is none", "f8 g8 h6 h7", "e8", None),
        ("nor is one with no room for a straight four", "f8 g8 h6 h7", "d8 j8", None),
        ("nor one whose four would have an end that makes six", "f8 g8 c8 k8 h6 h7", "", None),
        ("a four and a three", "e8 f8 g8 h6 h7", "", None),
        ("a four and two threes", "e8 f8 g8 h6 h7 f6 g7", "", Some(TwoThrees)),
        ("two fours", "e8 f8 g8 h5 h6 h7", "d8 h4", Some(TwoFours)),
        ("two fours in one line", "e8 g8 i8 k8", "", Some(TwoFours)),
        ("the same, wider", "e8 f8 i8 k8 l8", "", Some(TwoFours)),
        ("a four that could only become six is none", "c8 e8 f8 g8 h5 h6 h7", "i8 h4", None),
        ("six", "e8 f8 g8 i8 j8", "", Some(Overline)),
        ("five outranks two threes", "d8 e8 f8 g8 h6 h7 f6 g7", "", None),
        ("five outranks six", "e8 f8 g8 i8 j8 h4 h5 h6 h7", "", None),
    ] {
        let mut position = with_stones(black, white, Mark::X);
        assert_eq!(position.foul_at(at("h8"), Mark::X), foul, "{what}");
        assert_eq!(position.foul_at(at("h8"), Mark::O), None, "{what}");
        position.play(at("h8")).unwrap();
        assert_eq!(position.outcome() == Some(Outcome::Won(Mark::O)), foul.is_some(), "{what}");
    }
}

#[test]
fn a_three_counts_only_if_black_may_make_its_straight_four() {
    // h8 makes a three in column h, and f8 g8 h8, whose only straight four is by i8.
    let (threes, white) = ("f8 g8 h6 h7", "d8");
    let foul = |more: &str| {
        with_stones(&format!("{threes} {more}"), white, Mark::X).foul_at(at("h8"), Mark::X)
    };
    assert_eq!(foul(""), Some(Foul::TwoThrees));
    assert_eq!(foul("i9 i10 i11"), None, "i8 would make two fours");
    assert_eq!(foul("i9 i10 i11 i12"), None, "i8 would make five");
    assert_eq!(foul("i10 i11 k6 l5"), None, "i8 would make two threes besides");
    // Those two threes need i9 and j7. With j7 forbidden, one is false, so i8 is allowed and h8 is not.
    assert_eq!(foul("i10 i11 k6 l5 l7 m7 n7"), Some(Foul::TwoThrees));
}

#[test]
fn white_wins_by_six() {
    let position = with_stones("a1 c1 e1 g1 i1", "e8 f8 g8 i8 j8", Mark::O);
    assert_eq!(position.after(at("h8")).unwrap().outcome(), Some(Outcome::Won(Mark::O)));
}

#[test]
fn every_level_keeps_off_a_forbidden_point_and_forces_black_onto_one() {
    let tempted = with_stones("f8 g8 h6 h7", "", Mark::X);
    // White's four needs h8, which Black may not take.
    let cannot_block = with_stones("f8 g8 h6 h7 m13", "i9 j10 k11 l12", Mark::X);
    let can_force = with_stones("f8 g8 h6 h7 m13", "i9 k11 l12", Mark::O);
    for level in Difficulty::FIVE {
        let moves = |position: &Position| {
            Vec::from_iter((0..30).map(|seed| {
                Engine::default().play(position, level, Budget::Nodes(500), seed).unwrap()
            }))
        };
        assert!(
            !moves(&tempted).contains(&at("h8")) && !moves(&cannot_block).contains(&at("h8")),
            "{level:?}"
        );
        let forced = moves(&can_force).iter().filter(|&&square| square == at("j10")).count();
        assert!(forced >= if level == Difficulty::Easy { 12 } else { 30 }, "{level:?}: {forced}");
    }
}

#[test]
fn no_level_loses_a_whole_game_by_a_forbidden_move() {
    let (rng, engine, mut chances) = (&mut Rng::with_seed(1), &mut Engine::default(), 0);
    for level in Difficulty::FIVE.repeat(4) {
        let mut position = Position::new(Rules::RENJU, Mark::X);
        while let Some(square) = engine.play(&position, level, Budget::Nodes(1_000), rng.u64(..)) {
            chances += position.forbidden_points().count();
            position.play(square).unwrap();
        }
        assert_eq!(position.foul(), None, "{level:?}");
    }
    assert!(chances > 100, "{chances}");
}

/// Stones crowded together with the game still on, which makes for many forbidden points.
fn crowded(rng: &mut Rng) -> Position {
    let (mut position, moves) = (Position::new(Rules::RENJU, Mark::X), rng.usize(16..44));
    while position.filled() < moves {
        let reach = if position.turn() == Mark::X { 4..11 } else { 3..12 };
        let square = Square::new(rng.usize(reach.clone()), rng.usize(reach)).unwrap();
        if let Some(next) = position.after(square).ok().filter(|next| next.outcome().is_none()) {
            position = next;
        }
    }
    position
}

fn wins_at_once(position: &Position) -> bool {
    position.legal_moves().any(|square| position.completes_line(square, position.turn()))
}

/// Whether the side to move wins against every reply. The engine suggests its moves, and the rules judge them.
fn wins_by_force(engine: &mut Engine, position: &Position) -> bool {
    if wins_at_once(position) {
        return true;
    }
    let (square, Value::Win(_)) = engine.analyse(position, 1, Budget::Nodes(3_000))[0] else {
        return false;
    };
    position.foul_at(square, position.turn()).is_none()
        && is_lost(engine, &position.after(square).unwrap())
}

fn is_lost(engine: &mut Engine, position: &Position) -> bool {
    position.legal_moves().map(|square| position.after(square).unwrap()).all(|next| {
        match next.outcome() {
            Some(outcome) => outcome == Outcome::Won(next.turn()),
            None => wins_by_force(engine, &next),
        }
    })
}

/// A plain search of every move and every reply.
fn wins_in_two_turns(position: &Position) -> bool {
    let won = Some(Outcome::Won(position.turn()));
    position.legal_moves().map(|square| position.after(square).unwrap()).any(|next| {
        let mut replies = next.legal_moves().map(|reply| next.after(reply).unwrap());
        next.outcome() == won
            || (next.outcome().is_none()
                && replies.all(|later| later.outcome() == won || wins_at_once(&later)))
    })
}

#[test]
fn proofs_hold_against_every_reply_and_no_short_win_is_missed() {
    let (rng, engine) = (&mut Rng::with_seed(1), &mut Engine::default());
    let (mut wins, mut forced_fouls, mut losses) = (0, 0, 0);
    let positions = std::iter::repeat_with(|| crowded(rng));
    for position in
        positions.filter(|it| it.forbidden_points().count() > 1 && !wins_at_once(it)).take(120)
    {
        let (square, value) = engine.analyse(&position, 1, Budget::Nodes(3_000))[0];
        assert_eq!(position.foul_at(square, position.turn()), None);
        assert_eq!(matches!(value, Value::Win(..=3)), wins_in_two_turns(&position), "{position:?}");
        match value {
            Value::Win(..=7) => {
                assert!(wins_by_force(engine, &position), "{position:?}");
                wins += 1;
                forced_fouls += usize::from(position.forces_foul(square));
            }
            Value::Loss(..=4) => {
                assert!(is_lost(engine, &position), "{position:?}");
                losses += 1;
            }
            _ => {}
        }
    }
    assert!(wins >= 30 && forced_fouls >= 3 && losses >= 3, "{wins} {forced_fouls} {losses}");
}
