use std::collections::HashSet;

use time::{Duration, UtcDateTime};

use crate::{
    client::{Browser, Page},
    server::Server,
};

fn state(page: &Page) -> String {
    page.attr("#puzzle", "data-state")
}

pub fn turns(page: &Page) -> usize {
    page.attr("#puzzle", "data-turns").parse().unwrap()
}

fn day(offset: i64) -> String {
    format!("/puzzle/{}", UtcDateTime::now().date() + Duration::days(offset))
}

/// Presses Hint until it marks a square, and says how often that was.
fn ask_for_square(browser: &mut Browser) -> usize {
    (1..=2).find(|_| browser.press("#hint").has("[data-hint]")).unwrap()
}

/// What Hint would mark, found out in another browser.
pub fn key(browser: &Browser) -> String {
    let mut other = browser.clone();
    ask_for_square(&mut other);
    other.page.attr("[data-hint]", "id")
}

pub struct Solved {
    pub turns: usize,
    pub hints: usize,
}

pub fn solve_by_hints(browser: &mut Browser) -> Solved {
    let mut solved = Solved { turns: 0, hints: 0 };
    while state(&browser.page) == "open" {
        solved.hints += ask_for_square(browser);
        browser.press("[data-hint]");
        solved.turns += 1;
    }
    solved
}

#[test]
fn the_first_hint_of_a_turn_is_a_nudge_and_the_second_the_square_even_after_a_wrong_try() {
    let server = Server::start();
    for path in ["gomoku/3", "ultimate/1", "4x4/30", "vanishing/9", "3x3/30"] {
        for mut browser in [server.browser(), server.browser().with_htmx()] {
            browser.go(&format!("/puzzles/{path}"));
            let (key, first_press) = (key(&browser), browser.page.form("#hint"));
            browser.submit(&first_press);
            let page = browser.submit(&first_press).clone();
            assert!(!page.has("[data-hint]") && !page.text("#news").contains(&key), "{path}");
            assert!(page.ids(".nudged").contains(&key) && page.ids(".nudged").len() > 1, "{path}");

            let is_wrong =
                |square: &String| browser.clone().play(square).status().starts_with("Not ");
            let wrong = page.playable().into_iter().find(is_wrong).unwrap();
            browser.play(&wrong);
            assert_eq!(browser.press("#hint").ids("[data-hint]"), [key]);
            browser.press("[data-hint]");
            let hints = 2 + solve_by_hints(&mut browser).hints;
            assert!(
                browser.page.text("#share-line").contains(&format!("1 wrong try. {hints} hints."))
            );
        }
    }
}

#[test]
fn a_gomoku_puzzle_is_cropped_round_its_solution_until_a_square_outside_is_tried() {
    let server = Server::start();
    let mut browser = server.open("/puzzles/gomoku/3");
    assert!(browser.page.has(".cropped #a1[data-outside]:not([aria-disabled])"));
    assert!(browser.play("a1").has(".frame:not(.cropped) #a1 .ghost"));
    solve_by_hints(&mut browser);
    assert!(browser.page.has(".cropped") && !browser.page.has("[data-mark][data-outside]"));
}

#[test]
fn just_the_moves_that_the_exact_review_wins_in_time_are_accepted() {
    let server = Server::start();
    for set in ["3x3", "vanishing", "4x4"] {
        for number in 1..=30 {
            let mut browser = server.open(&format!("/puzzles/{set}/{number}"));
            let mut query = browser.page.attr("#puzzle", "data-position");
            for left in (1..=turns(&browser.page)).rev() {
                let review = server.open(&format!("/review?{query}")).page;
                let wins = |square: &String| {
                    (1..=left).any(|turns| {
                        review.text(&format!("#{square}")).ends_with(&format!("win in {turns}"))
                    })
                };
                let before = browser.page.marks();
                let is_taken = |square: &String| browser.clone().play(square).marks() != before;
                let (accepted, winning): (Vec<_>, Vec<_>) = (
                    browser.page.playable().into_iter().filter(is_taken).collect(),
                    browser.page.playable().into_iter().filter(wins).collect(),
                );
                assert_eq!(accepted, winning, "{query}");
                let square = accepted.last().unwrap();
                query += &format!(",{square},{}", browser.play(square).attr("[data-last]", "id"));
            }
            assert_eq!(state(&browser.page), "solved");
        }
    }
}

#[test]
fn a_wrong_move_shows_its_answer_and_is_counted_in_a_line_that_names_no_square() {
    let server = Server::start();
    let mut browser = server.open("/puzzles/4x4/30");
    let (start, key) = (browser.page.marks(), key(&browser));
    let wrong = browser.page.playable().into_iter().find(|square| *square != key).unwrap();
    let page = browser.play(&wrong).clone();
    let reply =
        page.all("button:has(.ghost.o)", |square| square.attr("id").unwrap().to_owned()).concat();
    assert!(
        page.status().starts_with(&format!("Not {wrong}: O ")) && page.status().contains(&reply)
    );
    assert_eq!((page.marks(), page.attr("[autofocus]", "id")), (start, wrong));
    assert_eq!(browser.reload().status(), page.status());

    browser.type_move("zz").assert_refused(422, "“zz” is not a square");
    assert!(browser.type_move("x").status().starts_with("X has"));
    assert!(browser.type_move(&key.to_uppercase()).status().starts_with("Good!"));
    let (Solved { turns, hints }, line) =
        (solve_by_hints(&mut browser), browser.page.text("#share-line"));
    let squares = ["🟥", &"🟨".repeat(hints), &"🟩".repeat(turns + 1)].concat();
    let expected = format!(
        "4×4, puzzle 30. {squares} Solved! 1 wrong try. {hints} hints. {}/puzzles/4x4/30",
        server.url
    );
    assert_eq!(line, expected);
    browser.go(&day(-1));
    solve_by_hints(&mut browser);
    assert_eq!(browser.go("/puzzles").attr(".week .solved", "href"), day(-1));
}

#[test]
fn each_day_of_the_past_year_has_its_own_and_the_week_gets_harder() {
    let server = Server::start();
    let position = |path: &str| server.open(path).page.attr("#puzzle", "data-position");
    assert_eq!((-366..=0).map(|offset| position(&day(offset))).collect::<HashSet<_>>().len(), 367);
    assert_eq!(position("/puzzle"), position(&day(0)));
    let week = (1..=7).map(|date| turns(&server.open(&format!("/puzzle/2024-1-{date}.")).page));
    assert_eq!(week.collect::<Vec<_>>(), [2, 3, 3, 3, 4, 4, 4]);
}

#[test]
fn a_bad_date_or_number_gets_a_message_and_the_list() {
    let server = Server::start();
    for (path, reason) in [
        (day(2).as_str(), "has not come yet"),
        ("/puzzle/2025-02-30", "not a date"),
        ("/puzzle/31-01-2025", "not a date"),
        ("/puzzle/99999999999-1-1", "not a date"),
        ("/puzzle/2023-12-31", "is that of 1 January 2024"),
        ("/puzzles/3x3/0", "no puzzle"),
        ("/puzzles/3x3/31", "no puzzle"),
        ("/puzzles/chess/1", "no puzzle"),
        ("/puzzles/3x3", "no puzzle"),
        ("/puzzles/3x3/1/2", "no puzzle"),
        ("/puzzle/2025/12/25", "not a date"),
    ] {
        let page = server.open(path).page;
        page.assert_refused(404, reason);
        assert!(page.has(".week a"));
    }
    let mut browser = server.open("/puzzles/3x3/30?line=z9,,a1&seen=99999999999");
    browser.page.assert_refused(422, "z9 is not on this board");
    assert_eq!(solve_by_hints(&mut browser).turns, 3);
}

#[test]
fn an_attempt_outlives_a_refusal_and_a_change_of_language_and_its_review_opens_at_the_puzzle() {
    let server = Server::start();
    let mut browser = server.open("/puzzles/3x3/8");
    let (start, marks) = (browser.page.marks(), browser.play("a1").marks());
    browser.press("#a1").assert_refused(422, "taken");
    assert_eq!(
        browser.submit(&browser.page.form("#language").set("language", "de")).marks(),
        marks
    );
    solve_by_hints(&mut browser);
    assert_eq!(browser.follow("#review").marks(), start);
}

#[test]
fn the_puzzles_tab_leads_to_the_list_and_each_set_continues_at_its_first_unsolved_puzzle() {
    let server = Server::start();
    let mut browser = server.open("/puzzles/3x3/1");
    solve_by_hints(&mut browser);
    let page = browser.follow(".site a[href^='/puzzles?back=']");
    assert!(page.attr("#today", "href").starts_with("/puzzle/"));
    let links = page.all(".continue", |link| link.attr("href").unwrap().to_owned());
    assert_eq!(links[..2], ["/puzzles/3x3/2", "/puzzles/vanishing/1"]);
    assert_eq!(page.text(".continue"), "Continue, 3×3");
}

#[test]
fn the_review_of_a_solved_puzzle_shows_the_solution_and_blames_nobody() {
    let server = Server::start();
    let mut browser = server.open("/puzzles/4x4/1");
    solve_by_hints(&mut browser);
    let page = browser.follow("#review");
    assert!(
        page.text("#turning-point").starts_with("The solution: X "),
        "{}",
        page.text("#turning-point")
    );
    assert!(!page.has("[data-move], #try-again, .fault"));
}
