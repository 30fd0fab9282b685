//! Feeds each of our parsers damaged forms of good input. `FUZZ_ROUNDS` makes the run longer.

use fastrand::Rng;

use crate::{
    engine::gomocup,
    play::{Action, Actor, Code, LocalPlay, Match, Record, Room, Setup, Visit},
    puzzle::{Day, PuzzleId, SolvedPuzzles},
    rules::{Mark, Rules, Square, read_moves, write_moves},
};

const PIECES: [&str; 20] = [
    "",
    ".",
    ",",
    " ",
    "\n",
    "-",
    "0",
    "9",
    "19",
    "20",
    "a",
    "s",
    "z",
    "é",
    "ｂ",
    "\0",
    "\u{10ffff}",
    "4294967295",
    "18446744073709551615",
    "99999999999999999999",
];

fn fuzz(seeds: &[&str], rounds: u64, check: impl Fn(&str)) {
    let scale = std::env::var("FUZZ_ROUNDS").map_or(1, |scale| scale.parse().unwrap());
    let mut rng = Rng::with_seed(scale);
    seeds.iter().for_each(|seed| check(seed));
    for _ in 0..rounds * scale {
        let mut text: Vec<char> = rng.choice(seeds).unwrap().chars().collect();
        for _ in 0..rng.usize(1..4) {
            let start = rng.usize(..=text.len());
            let end = text.len().min(start + rng.usize(..4));
            let piece: String = match rng.u8(..3) {
                0 => rng
                    .choice(seeds)
                    .unwrap()
                    .chars()
                    .skip(rng.usize(..40))
                    .take(rng.usize(..12))
                    .collect(),
                1 => rng.alphanumeric().into(),
                _ => rng.choice(PIECES).unwrap().into(),
            };
            text.splice(start..end, piece.chars());
        }
        let text: String = text.into_iter().collect();
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| check(&text)));
        assert!(outcome.is_ok(), "on {text:?}");
    }
}

#[test]
fn squares() {
    fuzz(&["b2", " S 19 ", "2b", "ｂ-２"], 50_000, |text| {
        if let Ok(square) = text.parse::<Square>() {
            assert_eq!(square.to_string().parse(), Ok(square));
        }
    });
}

#[test]
fn move_lists() {
    fuzz(&["b2,a1,c3", "1. E5 d4 2. b 2,ｅ６;", "a1a2b1b2c1"], 10_000, |text| {
        for rules in
            [Rules::default(), Rules::ULTIMATE, Rules::VANISHING, Rules::misere(19, 3).unwrap()]
        {
            let (game, _) = read_moves(rules, Mark::O, text);
            assert_eq!(read_moves(rules, Mark::O, &write_moves(game.moves())), (game, None));
        }
    });
}

/// Whatever is read must be written back the same, and take any action.
fn check_record<R: Record + PartialEq + std::fmt::Debug>(text: &str, current: impl Fn(R) -> Match) {
    let Ok(read) = R::from_record(text) else { return };
    assert_eq!(R::from_record(&read.to_record()).as_ref(), Ok(&read));
    let mut current = current(read);
    let actor =
        current.seats().map_or(Actor::Owner, |seats| Actor::Visitor(Visit::new(seats.x, 0)));
    let square = current.game().position().legal_moves().next().map(Action::Play);
    for action in square.into_iter().chain([
        Action::Undo,
        Action::Redo,
        Action::GrantSeat,
        Action::RefuseSeat,
        Action::Resign,
        Action::Rematch,
    ]) {
        let before = current.clone();
        assert!(current.apply(actor, action).is_ok() || current == before);
        assert_eq!(Match::from_record(&current.to_record()).as_ref(), Ok(&current));
        current.score();
    }
}

#[test]
fn records() {
    let (x, o) = ("x".repeat(26), "o".repeat(26));
    let cookie = "1.17.human.hard.x.classic.3.3.x.aaabbabbca.4.1.2.3.counts.undo..9.4.5.6.draw";
    let stored = format!("1.5.human.hard.o.ultimate.9.3.o.eedd.2.0.0.1.counts.play.{x}.{o}..");
    let form = "1.computer.easy.x.misere.19.5.x.ssaa.2.practice";
    let with_shelf = "2.9.computer.easy.x.o.classic.3.3.x.bb.1.1.2.3.counts.start..9.0.0.0.x\
                      .practice.human.hard.o.x.misere.5.3.o.aabb.1.2.3x3.easy.gomoku.hard";
    let asked = format!(
        "2.6.human.hard.x.x.classic.3.3.x.bb.1.0.0.0.counts.ask.{x}.{o}...2.3.{o}.1..0.{x}.o.6.2.99"
    );
    let paired = asked.clone() + ".room.CDF347.2.0..x.over";
    assert!(Match::from_record(&asked).is_ok() && Match::from_record(&paired).is_ok());
    assert!(
        LocalPlay::from_record(cookie).is_ok()
            && LocalPlay::from_record(with_shelf).is_ok()
            && Match::from_record(&stored).is_ok()
            && Setup::from_record(form).is_ok()
    );
    fuzz(&[cookie, with_shelf, &stored, &asked, &paired, form], 100_000, |text| {
        check_record(text, |play: LocalPlay| play.current);
        check_record(text, |current: Match| current);
        check_record(text, |setup: Setup| {
            let mut play = LocalPlay::default();
            play.start(setup, 1);
            play.current
        });
    });
}

#[test]
fn rooms_codes_dates_and_ticks() {
    let (host, guest) = ("h".repeat(26), "g".repeat(26));
    let room = format!("2.4.3x3.{host}.CDF347.rest.1.0.1.{host}.2.1.{guest}.1..-1.2.1.0.0");
    assert!(Room::from_record(&room).is_ok());
    fuzz(&[&room, "https://a/r/cdf 347", "2026-01-31", "40f.3.1.0.0.0.3fffffff"], 50_000, |text| {
        if let Ok(room) = Room::from_record(text) {
            assert_eq!(Room::from_record(&room.to_record()), Ok(room));
        }
        if let Ok(code) = text.parse::<Code>() {
            assert_eq!(code.to_string().parse(), Ok(code));
        }
        if let Ok(day) = Day::read(text, Day::at(1 << 42)) {
            assert!(
                PuzzleId::Daily(day).puzzle().is_some()
                    && Day::read(&day.to_string(), day) == Ok(day)
            );
        }
        if let Ok(ticks) = text.parse::<SolvedPuzzles>() {
            assert_eq!(ticks.to_string().parse(), Ok(ticks));
        }
    });
}

#[test]
fn pasted_games() {
    let records = [
        "(;GM[4]SZ[15]C[a \\] note];B[hh];W[ii](;B[aa])(;B[bb]))",
        "(;GM[1]FF[3]SZ[19:19]AW[aa:bb]LB[cc:x]KM[6.5];B[hh];W[])",
        "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,120\npbrain.exe\n-1",
        "[Grid \"4x4\"] [WinCount \"3\"] 1. X a1 {good} O b2! 2. c3 resign 1-0",
        "1 K10 2 L9 3 T1",
    ];
    fuzz(&records, 20_000, |text| {
        if let Ok(imported) = crate::import::read(text) {
            let game = imported.game;
            assert_eq!(
                read_moves(game.position().rules(), game.starter(), &write_moves(game.moves())),
                (game, None)
            );
        }
    });
}

#[test]
fn gomocup_commands() {
    let scripts = [
        "START 20\nBEGIN\nTURN 19,19\nTAKEBACK 19,19\nRESTART\nABOUT\n",
        "START 5\nINFO max_memory 1000\nBOARD\n0,0,1\n1,0,1\n2,0,1\n3,0,1\n4,4,2\nDONE\nTURN 1,1\nBEGIN\n",
    ];
    fuzz(&scripts, 500, |script| {
        let mut said = Vec::new();
        gomocup::run(format!("INFO time_left 0\n{script}").as_bytes(), &mut said).unwrap();
        let is_answer = |line: &str| {
            ["OK", "ERROR ", "UNKNOWN ", "MESSAGE ", "name="]
                .iter()
                .any(|start| line.starts_with(start))
                || line
                    .split(',')
                    .all(|number| number.parse::<u8>().is_ok_and(|number| number < 20))
        };
        assert!(str::from_utf8(&said).unwrap().lines().all(is_answer));
    });
}
