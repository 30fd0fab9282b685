//! Feeds each of our parsers damaged forms of good input. It fails on a panic, on a wrong result, and on a cost
//! that is out of proportion to the input. `FUZZ_ROUNDS` makes the run longer.

use fastrand::Rng;

use crate::{
    engine::gomocup,
    play::{
        Code, NewBoard, Row,
        local::{LocalAction, LocalPlay},
        online::{OnlineAction, OnlineMatch, Visit},
        queue::Queue,
        room::Room,
    },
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

/// What a check may allocate for each byte of its input, over and above what its dearest seed takes.
const BYTES_PER_BYTE: u64 = 400;
/// One input in this many has a piece repeated up to `LONG_INPUT`, where any faster growth shows.
const LONG_EVERY: u64 = 50;
const LONG_INPUT: usize = 3900;

fn fuzz(seeds: &[&str], rounds: u64, check: impl Fn(&str)) {
    let scale = std::env::var("FUZZ_ROUNDS").map_or(1, |scale| scale.parse().unwrap());
    let mut rng = Rng::with_seed(scale);
    let allocated = |text: &str| -> u64 {
        let mut outcome = Ok(());
        let counts = allocation_counter::measure(|| {
            outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| check(text)));
        });
        assert!(outcome.is_ok(), "on {text:?}");
        counts.bytes_total
    };
    let dearest_seed = seeds.iter().map(|seed| allocated(seed)).max().unwrap();
    for round in 0..rounds * scale {
        let mut text = damaged(seeds, &mut rng);
        if round % LONG_EVERY == 0 {
            repeat_a_piece(&mut text, &mut rng);
        }
        let text: String = text.into_iter().collect();
        let (cost, allowed) =
            (allocated(&text), 4 * dearest_seed + BYTES_PER_BYTE * text.len() as u64);
        assert!(cost <= allowed, "{cost} bytes were allocated, of {allowed} allowed, on {text:?}");
    }
}

fn damaged(seeds: &[&str], rng: &mut Rng) -> Vec<char> {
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
    text
}

fn repeat_a_piece(text: &mut Vec<char>, rng: &mut Rng) {
    let start = rng.usize(..=text.len());
    let piece = text[start..text.len().min(start + rng.usize(1..12))].to_vec();
    text.splice(start..start, piece.repeat(LONG_INPUT / piece.len().max(1)));
}

#[test]
#[should_panic = "bytes were allocated"]
fn a_cost_that_grows_faster_than_its_input_is_caught() {
    fuzz(&["b2,a1"], LONG_EVERY * 5, |text| {
        let every_ending = text.char_indices().map(|(at, _)| text[at..].to_owned());
        std::hint::black_box(Vec::from_iter(every_ending));
    });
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
fn check_local(mut play: LocalPlay) {
    let square = play.current.game().position().legal_moves().next().map(LocalAction::Play);
    for action in
        square.into_iter().chain([LocalAction::Undo, LocalAction::Redo, LocalAction::Resume])
    {
        assert_eq!(LocalPlay::from_cookie(&play.to_cookie()).as_ref(), Some(&play));
        let before = play.clone();
        assert!(play.apply(action, 1).is_ok() || play == before);
        play.current.score();
    }
}

fn check_online(mut online: OnlineMatch) {
    use OnlineAction::{Accept, AskTakeback, Decline, OfferDraw, Play, Rematch, Resign};
    let square = online.current.game().position().legal_moves().next().map(Play);
    let offer = online.offers.open().next().map_or(0, |offer| offer.version);
    for action in square.into_iter().chain([
        Accept(offer),
        Decline(offer),
        AskTakeback,
        OfferDraw,
        Resign,
        Rematch,
    ]) {
        assert_eq!(OnlineMatch::from_row(&online.to_row()).as_ref(), Some(&online));
        let before = online.clone();
        assert!(online.apply(Visit::new(online.seats.x, 0), action).is_ok() || online == before);
        online.current.score();
    }
}

#[test]
fn records() {
    let (x, o) = ("x".repeat(26), "o".repeat(26));
    let cookie = "1.17.human.hard.x.classic.3.3.x.aaabbabbca.4.1.2.3.counts.undo..9.4.5.6.draw";
    let stored = format!("1.5.human.hard.o.ultimate.9.3.o.eedd.2.0.0.1.counts.play.{x}.{o}..");
    let form = "4.computer.easy.x.x.misere.19.5..x.bcd.2.practice";
    let swap2 = "4.9.human.hard.x.x.renju.15.5.swap2.x.yvvMcaoa.2.two.white.7.0.0.0.counts.play.0.9...0.0.0.0.0";
    let with_saved = "2.9.computer.easy.x.o.classic.3.3.x.bb.1.1.2.3.counts.start..9.0.0.0.x\
                      .practice.human.hard.o.x.misere.5.3.o.aabb.1.2.3x3.easy.gomoku.hard";
    let asked = format!(
        "2.6.human.hard.x.x.classic.3.3.x.bb.1.0.0.0.counts.ask.{x}.{o}...2.3.{o}.1..0.{x}.o.6.2.99"
    );
    let paired = asked.clone() + ".room.CDF347.2.0..x.over";
    let json = OnlineMatch::from_row(&paired).unwrap().to_row();
    assert!([&stored, &asked, &json].iter().all(|row| OnlineMatch::from_row(row).is_some()));
    assert!(
        [cookie, with_saved, swap2].iter().all(|cookie| LocalPlay::from_cookie(cookie).is_some())
    );
    assert!(NewBoard::from_form_value(form).is_some());
    fuzz(&[cookie, with_saved, swap2, &stored, &asked, &paired, &json, form], 100_000, |text| {
        LocalPlay::from_cookie(text).into_iter().for_each(check_local);
        OnlineMatch::from_row(text).into_iter().for_each(check_online);
        if let Some(board) = NewBoard::from_form_value(text) {
            assert_eq!(NewBoard::from_form_value(&board.to_form_value()).as_ref(), Some(&board));
            let mut play = LocalPlay::default();
            play.start(board, 1);
            check_local(play);
        }
    });
}

#[test]
fn rooms_codes_dates_and_ticks() {
    let (host, guest) = ("h".repeat(26), "g".repeat(26));
    let room = format!("2.4.3x3.{host}.CDF347.rest.1.0.1.{host}.2.1.{guest}.1..-1.2.1.0.0");
    let queue = format!("2.4.3x3..1.{guest}.0..0.0.0.0.99");
    let json = [Room::from_row(&room).unwrap().to_row(), Queue::from_row(&queue).unwrap().to_row()];
    fuzz(
        &[
            &room,
            &queue,
            &json[0],
            &json[1],
            "https://a/r/cdf 347",
            "2026-01-31",
            "40f.3.1.0.0.0.3fffffff",
        ],
        50_000,
        |text| {
            if let Some(room) = Room::from_row(text) {
                assert_eq!(Room::from_row(&room.to_row()), Some(room));
            }
            if let Some(queue) = Queue::from_row(text) {
                assert_eq!(Queue::from_row(&queue.to_row()), Some(queue));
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
        },
    );
}

#[test]
fn pasted_games() {
    let records = [
        "(;GM[4]SZ[15]C[a \\] note];B[hh];W[ii](;B[aa])(;B[bb]))",
        "(;GM[1]FF[3]SZ[19:19]AW[aa:bb]LB[cc:x]KM[6.5];B[hh];W[])",
        "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,120\npbrain.exe\n-1",
        "[Grid \"4x4\"] [WinCount \"3\"] 1. X a1 {good} O b2! 2. c3 resign 1-0",
        "1 K10 2 L9 3 T1",
        "[GameType \"61,15\"] [SetUpMoves \"2\"] 1. h8 b 9\n\n0-1 [Event \"B\"] 1. c3 X wins on time",
        "(;SZ[15]RE[W+T]AB[aa]PL[W];W[hh])(;RE[0]TN[agreement];B[hh])",
        "Piskvorky 15x15\n8,8,0\n-1\n1,Standard15_1\nPiskvorky 15x15\n8,8,0",
        "(;TR[aa:ZZ]TR[aa:ZZ];B[hh])",
    ];
    fuzz(&records, 20_000, |text| {
        if let Ok(imported) = crate::records::read(text) {
            let game = imported.record.game;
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
