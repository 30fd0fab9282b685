//! Seeded tournaments with absent, late, slow and departing guests, against a plain recount.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;

use super::{
    host::{Host, MINUTE},
    standings::csv_rows,
    tournaments::room_of,
};
use crate::client::Browser;

const GAMES: [(&str, [&str; 2]); 3] = [
    ("a1 a2 b1 b2 c1", ["win", "loss"]),
    ("a1 a2 b1 b2 c3 c2", ["loss", "win"]),
    ("b2 a1 c1 a3 a2 c2 b1 b3 c3", ["draw", "draw"]),
];
const COMPUTER: &str = "Computer";

/// What the test saw of one game. Each pair is X's, then O's.
#[derive(Default)]
struct Table {
    names: [String; 2],
    url: String,
    script: usize,
    came: [bool; 2],
    moves: usize,
    /// Whether two minutes have passed in this turn, and who last moved after as long.
    is_overdue: bool,
    slow: Option<usize>,
    results: Option<[&'static str; 2]>,
}

fn lost_by(side: usize) -> [&'static str; 2] {
    if side == 0 { ["loss", "win"] } else { ["win", "loss"] }
}

impl Table {
    /// Some guests come, some moves are made, and now and then somebody leaves the room.
    fn play_a_while(&mut self, class: &mut Class, rng: &mut Rng) {
        for side in 0..2 {
            if let Some(pupil) = class.pupils.get_mut(&self.names[side]).filter(|_| rng.u8(..3) > 0)
            {
                pupil.go(&self.url);
                self.came[side] = true;
            }
        }
        let (squares, results) = GAMES[self.script];
        // The computer's moves cannot be foretold, so its opponents make none.
        let count = if self.names.iter().any(|name| name == COMPUTER) { 0 } else { rng.usize(..8) };
        for square in squares.split(' ').skip(self.moves).take(count) {
            let side = self.moves % 2;
            if !self.came[side] || self.results.is_some() {
                break;
            }
            let pupil = class.pupils.get_mut(&self.names[side]).unwrap();
            pupil.go(&self.url);
            pupil.play(square);
            self.slow = std::mem::take(&mut self.is_overdue).then_some(side);
            self.moves += 1;
            self.results = squares.ends_with(square).then_some(results);
        }
        let side = rng.usize(..2);
        if rng.u8(..10) == 0 && class.here.remove(&self.names[side]) {
            class.press(&self.names[side], "#leave-room");
            self.results.get_or_insert(lost_by(side));
        }
    }

    /// Each side's result, and whether they must sit out. The computer always comes, and lets its opponent start.
    fn finish(&self, is_all_draws: bool) -> [(&'static str, bool); 2] {
        let is_computer = self.names.each_ref().map(|name| name == COMPUTER);
        let came = [0, 1].map(|side| self.came[side] || is_computer[side]);
        let to_move = if is_computer[0] { 1 } else { self.moves % 2 };
        let results = self.results.unwrap_or(match came {
            _ if is_all_draws => ["draw"; 2],
            [true, true] if self.is_overdue || self.moves == 0 => lost_by(to_move),
            [true, true] => self.slow.map_or(["draw"; 2], lost_by),
            _ if came[to_move] && self.is_overdue => ["loss"; 2],
            _ => lost_by(usize::from(came[0])),
        });
        [0, 1].map(|side| {
            let forfeits_unmoved =
                self.results.is_none() && results[side] == "loss" && self.moves <= side;
            if came[side] { (results[side], forfeits_unmoved) } else { ("absent", true) }
        })
    }
}

struct Class {
    teacher: Browser,
    pupils: BTreeMap<String, Browser>,
    /// Those whom the next round should pair.
    here: BTreeSet<String>,
    /// By guest and round: the opponent and the result.
    sheets: BTreeMap<String, BTreeMap<usize, (String, &'static str)>>,
}

impl Class {
    fn press(&mut self, name: &str, button: &str) {
        let pupil = self.pupils.get_mut(name).unwrap();
        pupil.go(&self.teacher.address);
        assert_eq!(pupil.press(button).code, 200);
    }

    fn start_round(&mut self, rng: &mut Rng) -> Vec<Table> {
        for name in Vec::from_iter(self.pupils.keys().cloned()) {
            if (rng.bool() || self.here.is_empty()) && self.here.insert(name.clone()) {
                self.press(&name, "#enter-room");
            }
        }
        self.teacher.reload();
        let page = self.teacher.press("#start-round");
        let names = page.all(".tiles .seat > span", |name| name.text().collect::<String>());
        let paired = names.iter().filter(|name| *name != COMPUTER).cloned();
        assert_eq!(paired.collect::<BTreeSet<_>>(), self.here);
        let urls = page.all(".tiles a", |tile| tile.attr("href").unwrap().to_owned());
        let table = |(url, names): (String, &[String; 2])| Table {
            names: names.clone(),
            url,
            script: rng.usize(..GAMES.len()),
            ..Table::default()
        };
        urls.into_iter().zip(names.as_chunks().0).map(table).collect()
    }

    fn points(&self, name: &str) -> usize {
        let results = self.sheets.get(name).into_iter().flat_map(|sheet| sheet.values());
        results
            .map(|(_, result)| 2 * usize::from(*result == "win") + usize::from(*result == "draw"))
            .sum()
    }

    /// The rows of the results, without their places.
    fn recount(&self, rounds: usize) -> BTreeSet<String> {
        let row = |(name, sheet): (&String, &BTreeMap<usize, (String, &str)>)| {
            let buchholz: usize = sheet.values().map(|(opponent, _)| self.points(opponent)).sum();
            let cells = (1..=rounds).map(|round| match sheet.get(&round) {
                Some((opponent, result)) => format!(",{opponent},{result}"),
                None => ",,".to_owned(),
            });
            format!("{name},{},{buchholz}{}", self.points(name), cells.collect::<String>())
        };
        self.sheets.iter().map(row).collect()
    }
}

#[test]
fn the_standings_are_a_plain_recount_of_what_each_guest_did() {
    let (mut host, mut seen) = (Host::sqlite(), BTreeSet::new());
    for seed in 0..8 {
        let mut rng = Rng::with_seed(seed);
        let (teacher, pupils) = room_of(&host, rng.usize(4..10));
        let pupils = BTreeMap::from_iter(pupils.into_iter().map(|it| (it.page.text("#badge"), it)));
        let here = pupils.keys().cloned().collect();
        let mut class = Class { teacher, pupils, here, sheets: BTreeMap::new() };
        for round in 1..=4 {
            let mut tables = class.start_round(&mut rng);
            for is_last_part in [false, true] {
                tables.iter_mut().for_each(|table| table.play_a_while(&mut class, &mut rng));
                if !is_last_part || rng.u8(..3) == 0 {
                    host.skip(2 * MINUTE);
                    tables.iter_mut().for_each(|table| table.is_overdue = true);
                }
            }
            let is_all_draws = rng.u8(..3) == 0;
            class.teacher.press(if is_all_draws { "#end-in-draws" } else { "#end-round" });
            for table in &tables {
                seen.insert(table.finish(is_all_draws).map(|(result, _)| result));
                for (side, (result, sits_out)) in table.finish(is_all_draws).into_iter().enumerate()
                {
                    let (name, opponent) = (&table.names[side], table.names[1 - side].clone());
                    if name != COMPUTER {
                        class
                            .sheets
                            .entry(name.clone())
                            .or_default()
                            .insert(round, (opponent, result));
                        class.here.retain(|other| !sits_out || other != name);
                    }
                }
            }
            let rows = csv_rows(&class.teacher);
            let rows = rows.iter().map(|row| row.split_once(',').unwrap().1.to_owned());
            assert_eq!(
                rows.collect::<BTreeSet<_>>(),
                class.recount(round),
                "seed {seed}, round {round}"
            );
        }
    }
    assert!(seen.len() >= 7, "too few kinds of result were tried: {seen:?}");
}
