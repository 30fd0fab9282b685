//! Random sequences of every action, stale forms among them, against a model of what should happen.

use fastrand::Rng;

use crate::{
    client::{Browser, Form, Page},
    online::host::Host,
    server::Server,
};

/// A game on a board `size` wide, with three in a row. X is 0 and O is 1.
#[derive(Clone, Default)]
struct Board {
    size: usize,
    misere: bool,
    starter: usize,
    moves: Vec<String>,
}

impl Board {
    fn turn(&self) -> usize {
        (self.starter + self.moves.len()) % 2
    }

    fn holder(&self, col: i32, row: i32) -> Option<usize> {
        let name = format!("{}{}", char::from((97 + col) as u8), row + 1);
        self.moves.iter().position(|square| *square == name).map(|index| (self.starter + index) % 2)
    }

    fn cells(&self) -> impl Iterator<Item = (i32, i32)> {
        (0..self.size as i32).flat_map(|row| (0..self.size as i32).map(move |col| (col, row)))
    }

    /// The score's column for the result: X, O or draws.
    fn result(&self) -> Option<usize> {
        let line = self.cells().find_map(|(col, row)| {
            let side = self.holder(col, row)?;
            let runs = |(dx, dy): &(i32, i32)| {
                (1..3).all(|step| self.holder(col + dx * step, row + dy * step) == Some(side))
            };
            [(1, 0), (0, 1), (1, 1), (1, -1)].iter().any(runs).then_some(side)
        });
        line.map(|side| side ^ usize::from(self.misere))
            .or((self.moves.len() == self.size * self.size).then_some(2))
    }

    fn can_play(&self, square: &str) -> bool {
        self.result().is_none() && !self.moves.iter().any(|taken| taken == square)
    }

    fn random_square(&self, rng: &mut Rng) -> String {
        format!("{}{}", char::from(b'a' + rng.u8(..self.size as u8)), rng.usize(1..=self.size))
    }

    #[track_caller]
    fn assert_shown(&self, page: &Page, result: Option<usize>, score: [u32; 3]) {
        let mark = |(col, row)| {
            Some(format!(
                "{}:{}{}",
                ["x", "o"][self.holder(col, row)?],
                char::from(97 + col as u8),
                row + 1
            ))
        };
        assert_eq!(page.marks(), self.cells().filter_map(mark).collect::<Vec<_>>().join(" "));
        assert_eq!(
            page.state(),
            result.map_or("playing", |column| ["x-won", "o-won", "draw"][column])
        );
        assert_eq!(page.score(), score);
    }
}

fn with_result(mut score: [u32; 3], result: Option<usize>) -> [u32; 3] {
    result.into_iter().for_each(|column| score[column] += 1);
    score
}

#[derive(Default)]
struct Local {
    board: Board,
    computer: bool,
    /// The boards before and after each turn, for undo and redo.
    past: Vec<Board>,
    future: Vec<Board>,
    /// For each size, variant and opponent.
    banked: [[u32; 3]; 8],
    cleared: bool,
}

impl Local {
    fn game(&self) -> usize {
        4 * (self.board.size - 3) + 2 * usize::from(self.board.misere) + usize::from(self.computer)
    }

    fn score(&self) -> [u32; 3] {
        with_result(self.banked[self.game()], self.board.result().filter(|_| !self.cleared))
    }

    /// Takes the computer's move from the page, since any legal one will do.
    fn hear_reply(&mut self, page: &Page) {
        if self.computer && self.board.turn() == 1 && self.board.result().is_none() {
            let reply = page.ids("[data-last]").remove(0);
            assert!(self.board.can_play(&reply));
            self.board.moves.push(reply);
        }
    }

    fn restart(&mut self, browser: &mut Browser, rng: &mut Rng) {
        self.banked[self.game()] = self.score();
        let board = Board {
            size: rng.usize(3..5),
            misere: rng.bool(),
            starter: rng.usize(..2),
            moves: Vec::new(),
        };
        *self = Self { board, computer: rng.bool(), banked: self.banked, ..Self::default() };
        browser.go(&format!(
            "/new?win=3&size={}&variant={}&first={}&opponent={}&level={}",
            self.board.size,
            ["classic", "misere"][usize::from(self.board.misere)],
            ["x", "o"][self.board.starter],
            ["human", "computer"][usize::from(self.computer)],
            ["easy", "medium", "hard"][rng.usize(..3)],
        ));
        self.hear_reply(&browser.page);
        browser.submit(&browser.page.form("#undo").set("do", "begin"));
    }

    /// Does something at random, and says whether it should have been accepted.
    fn step(&mut self, browser: &mut Browser, rng: &mut Rng) -> bool {
        let button = browser.page.form("#undo");
        match rng.u8(..20) {
            0 => self.restart(browser, rng),
            1 => {
                browser.press("#reset-score");
                self.banked[self.game()] = [0; 3];
                self.cleared |= self.board.result().is_some();
            }
            2 => {
                return browser.submit(&button.set("do", "hint")).has("#board")
                    && self.board.result().is_none();
            }
            3 => {
                return !browser
                    .submit(&button.set("do", ["join", "resign", "rematch"][rng.usize(..3)]))
                    .has("#board");
            }
            choice @ 4..9 => {
                let (name, from, to) = match choice % 2 {
                    0 => ("#undo", &mut self.past, &mut self.future),
                    _ => ("#redo", &mut self.future, &mut self.past),
                };
                browser.press(name);
                let Some(board) = from.pop() else { return false };
                to.push(std::mem::replace(&mut self.board, board));
            }
            _ => {
                let square = self.board.random_square(rng);
                let page = if rng.bool() {
                    browser.type_move(&square)
                } else {
                    browser.press(&format!("#{square}"))
                };
                if !self.board.can_play(&square) {
                    return false;
                }
                self.past.push(self.board.clone());
                self.board.moves.push(square);
                (self.future, self.cleared) = (Vec::new(), false);
                self.hear_reply(page);
            }
        }
        true
    }
}

/// Sometimes sends a form of an earlier version, and expects it to be refused.
fn try_stale_form(browser: &mut Browser, forms: &mut Vec<Form>, rng: &mut Rng) -> bool {
    // A square that is never played, or the form might pass for a double tap.
    let now = browser.page.form("#b2").set("cell", "s19");
    let old = rng
        .choice(forms.iter())
        .filter(|old| old.fields != now.fields && rng.u8(..8) == 0)
        .cloned();
    forms.push(now);
    // Online, a form is judged like a fresh one if the board has not changed since.
    let (is_online, old) = (browser.page.has("#wait"), old.map(|old| browser.submit(&old).code));
    old.inspect(|&code| assert!(code == 409 || (is_online && code == 422), "{code}")).is_some()
}

#[test]
fn local_play_follows_the_model() {
    let server = Server::start();
    for seed in 0..6 {
        let (mut rng, mut model, mut forms) = (Rng::with_seed(seed), Local::default(), Vec::new());
        let mut browser =
            if seed % 2 == 0 { server.browser() } else { server.browser().with_htmx() };
        model.board.size = 3;
        model.restart(&mut browser, &mut rng);
        for step in 0..300 {
            let accepted = !try_stale_form(&mut browser, &mut forms, &mut rng)
                && model.step(&mut browser, &mut rng);
            let expected = if accepted { 200..201 } else { 400..500 };
            assert!(
                expected.contains(&browser.page.code),
                "seed {seed}, step {step}: {}",
                browser.page.status()
            );
            model.board.assert_shown(&browser.page, model.board.result(), model.score());
        }
    }
}

#[test]
fn online_play_follows_the_model() {
    let host = Host::sqlite();
    let mut rng = Rng::with_seed(1);
    let [x, o] = host.pair("");
    let mut people = [host.server.open(&x.address), x, o];
    people.rotate_left(1);
    let (mut board, mut banked, mut forms) =
        (Board { size: 3, ..Board::default() }, [0; 3], Vec::new());
    let (mut resigned, mut offer) = (None::<usize>, None);
    for _ in 0..2000 {
        let who = rng.usize(..3);
        let browser = &mut people[who];
        browser.reload();
        let result = resigned.map(|loser| 1 - loser).or(board.result());
        let mut button = browser.page.form("#a1");
        button.fields.retain(|(name, _)| name != "cell");
        let action = ["resign", "join", "undo", "hint", "rematch", "rematch", "rematch"]
            .get(rng.usize(..24))
            .copied();
        let square = board.random_square(&mut rng);
        if !try_stale_form(browser, &mut forms, &mut rng) {
            browser.submit(&action.map_or(button.clone().set("cell", &square), |name| {
                button.clone().set("do", name)
            }));
            let accepted = match action {
                _ if who == 2 => false,
                None => result.is_none() && board.turn() == who && board.can_play(&square),
                Some("resign") => result.is_none(),
                Some("rematch") => result.is_some() && offer != Some(who),
                Some(_) => false,
            };
            assert_eq!(browser.page.code, if accepted { 200 } else { 422 });
            match action {
                _ if !accepted => {}
                None => board.moves.push(square),
                Some("resign") => resigned = Some(who),
                Some(_) if offer.is_none() => offer = Some(who),
                Some(_) => {
                    (banked, resigned, offer) = (with_result(banked, result), None, None);
                    board = Board { starter: 1 - board.starter, moves: Vec::new(), ..board };
                }
            }
        }
        let result = resigned.map(|loser| 1 - loser).or(board.result());
        board.assert_shown(&browser.page, result, with_result(banked, result));
    }
    assert!(banked.iter().sum::<u32>() > 10);
}
