use std::{fs, process::Command};

use crate::{
    client::{Browser, Page},
    server::Server,
};

fn counts(page: &Page) -> [String; 2] {
    ["#all-positions", "#pruned-positions"].map(|id| page.text(id))
}

/// Presses Next until it leads nowhere, and gives each step's sentence and line of pseudocode.
fn walk(browser: &mut Browser) -> Vec<(String, String)> {
    let read = |page: &Page| (page.text("#status strong"), page.text(".code [aria-current]"));
    let mut steps = vec![read(&browser.page)];
    while !browser.page.has("#step-forward.spent") {
        steps.push(read(browser.follow("#step-forward")));
        assert!(steps.len() < 100, "the steps go round in a circle");
    }
    steps
}

#[test]
fn the_counts_for_the_empty_board_are_the_textbook_ones() {
    let page = Server::start().open("/minimax").page;
    assert_eq!(counts(&page), ["549,946", "18,297"]);
    assert_eq!((page.marks().as_str(), page.all(".tree .node", |_| ()).len()), ("", 10));
}

#[test]
fn the_sites_links_open_it_three_moves_from_the_end_with_the_whole_tree() {
    let server = Server::start();
    for (path, link) in
        [("/", "#more a[href^='/minimax']"), ("/boards", "#learn a[href^='/minimax']")]
    {
        let page = server.open(path).follow(link).clone();
        assert_eq!((page.playable().len(), counts(&page)), (3, ["14".into(), "10".into()]));
        assert_eq!([".node", ".node.waiting"].map(|it| page.all(it, |_| ()).len()), [14, 13]);
    }
}

#[test]
fn next_walks_through_minimax_and_then_through_pruning_and_back_retraces_it() {
    let server = Server::start();
    let mut browser = server.open("/minimax?moves=c1,b1,a2,b2,b3,c3");
    let steps = walk(&mut browser);
    let said = |index: usize| (steps[index].0.as_str(), steps[index].1.as_str());
    assert_eq!(said(1), ("X tries a1, and the game goes on.", "score(the new board)"));
    assert_eq!(said(3), ("X tries a3, and X wins, which scores +1.", "return +1, 0 or −1"));
    assert_eq!(
        said(8),
        ("O has tried every move here, and keeps the lowest score, 0.", "O returns the lowest")
    );
    assert_eq!(steps.iter().filter(|(_, line)| line == "if α ≥ β: stop the loop").count(), 2);
    assert_eq!(
        said(steps.len() - 1).0,
        "Pruning gets the same score, 0, from 10 boards, where plain minimax needs 14."
    );
    assert_eq!(browser.page.all(".node.skipped", |_| ()).len(), 4);
    assert_eq!(browser.page.text(".outline").matches("Skipped.").count(), 4);
    for (sentence, _) in steps.iter().rev().skip(1) {
        assert_eq!(&browser.follow("#step-back").text("#status strong"), sentence);
    }
    assert!(browser.page.has("#step-back.spent"));
}

#[test]
fn the_boards_that_a_search_lights_up_are_as_many_as_it_counts() {
    let server = Server::start();
    for moves in
        ["a1,b1,c1,b2,b3,a3", "b2,a1,c3,c1,b1,b3,a2", "variant=misere&moves=b2,a1,c3,b1,a2,c2"]
    {
        let query = if moves.contains('=') { moves.to_owned() } else { format!("moves={moves}") };
        let mut browser = server.open(&format!("/minimax?{query}"));
        walk(&mut browser);
        let seen = [".node", ".node.visited, .node.current"]
            .map(|it| browser.page.all(it, |_| ()).len().to_string());
        assert_eq!(seen, counts(&browser.page), "{query}");
    }
}

#[test]
fn a_released_link_shows_its_position_and_a_large_tree_is_summarised() {
    let server = Server::start();
    let mut browser = server.open("/minimax?moves=a1,b2,c3,c1");
    assert_eq!(browser.page.marks(), "x:a1 o:c1 o:b2 x:c3");
    let sentences: Vec<String> = walk(&mut browser).into_iter().map(|step| step.0).collect();
    assert!(
        sentences
            .iter()
            .any(|it| it.starts_with("X tries a3, and searching") && it.ends_with("+1."))
    );
    assert!(
        sentences
            .contains(&"This position is worth +1: X wins with best play. X plays a3.".to_owned())
    );
}

#[test]
fn a_larger_board_and_a_step_that_is_not_there_are_refused() {
    let server = Server::start();
    server.open("/minimax?size=4").page.assert_refused(400, "only for 3×3");
    server.open("/minimax?step=99").page.assert_refused(400, "from 1 to 12");
}

#[test]
fn a_position_is_set_up_on_a_board_that_stays_open() {
    let server = Server::start();
    let mut browser = server.open("/review?moves=a1,b2");
    assert!(!browser.follow("#lesson-here").has("#set-up[open]"));
    assert_eq!(browser.follow("#clear").marks(), "");
    browser.follow("#starter");
    assert_eq!(browser.press("#c3").marks(), "o:c3");
    assert!(browser.page.has("#set-up[open]"));
    assert!(
        browser.follow("#other-rules").text(".rules").starts_with("Misère")
            && browser.page.marks() == "o:c3"
    );
    assert_eq!(browser.follow("#take-back").attr("#board", "data-turn"), "o");
    assert!(!browser.follow("#step-forward").has("#set-up[open]"));
}

#[test]
fn setting_up_keeps_the_search_and_every_step_of_misere_says_its_rule() {
    let server = Server::start();
    let mut browser = server.open("/minimax?moves=a1,b2&prune=1");
    assert!(browser.press("#c3").has("#pruning[aria-current]"));
    assert!(browser.follow("#other-rules").has("#pruning[aria-current]"));
    assert!(browser.follow("#step-forward").text("#news").ends_with("3 in a row loses!"));
}

#[test]
fn a_finished_game_has_one_step() {
    let page = Server::start().open("/minimax?moves=a1,a2,b1,b2,c1").page;
    assert!(page.status().starts_with("Step 1 of 1. This position is worth +1: X wins."));
}

#[test]
fn alpha_and_beta_are_shown_as_they_change_and_a_cut_board_has_a_bound() {
    let server = Server::start();
    let mut browser = server.open("/minimax?moves=c1,b1,a2,b2,b3,c3&prune=1");
    let mut windows = vec![browser.page.text("#window")];
    while browser.page.text(".code [aria-current]") != "if α ≥ β: stop the loop" {
        let (before, page) = (browser.page.clone(), browser.follow("#step-forward"));
        assert_eq!(page.text(".tree .window"), page.text("#window"));
        assert!(page.status().contains(&page.text("#window")) && page.status() != before.status());
        windows.push(page.text("#window"));
    }
    windows.dedup();
    assert_eq!(windows[..3], ["α = −∞, β = +∞", "α = +1, β = +∞", "α = −∞, β = +1"]);
    assert_eq!(windows.last().unwrap(), "α = 0, β = −1");
    assert_eq!(browser.page.text(".node.current .figure"), "≤ −1");
}

#[test]
fn the_program_on_the_page_runs_as_it_stands_and_counts_the_same_boards() {
    let (server, dir) = (Server::start(), tempfile::tempdir().unwrap());
    let (source, program) = (dir.path().join("lesson.rs"), dir.path().join("lesson"));
    for (query, score) in
        [("", 0), ("moves=c1,b1,a2,b2,b3,c3", 0), ("variant=misere&first=o&moves=a1", 1)]
    {
        let page = server.open(&format!("/minimax?{query}")).page;
        fs::write(&source, page.all("#program", |code| code.text().collect::<String>()).concat())
            .unwrap();
        let built = Command::new("rustc")
            .args(["--deny", "warnings", "-o"])
            .args([&program, &source])
            .output()
            .unwrap();
        assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
        let printed = String::from_utf8(Command::new(&program).output().unwrap().stdout).unwrap();
        let expected = counts(&page)
            .map(|count| format!("score {score} from {} boards\n", count.replace(',', "")));
        assert_eq!(printed, expected.concat());
    }
}
