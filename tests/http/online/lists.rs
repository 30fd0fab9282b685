//! What the site remembers of a visitor's matches, and the ways back to them.

use super::host::{Host, take_turns};

on_each_database!(
    the_front_page_says_when_it_is_your_turn,
    matches_are_listed_with_side_score_and_time_even_once_lost,
    every_game_of_a_series_keeps_its_result_and_its_review,
);

fn the_front_page_says_when_it_is_your_turn(host: Host) {
    assert!(!host.invite("").go("/").has("#waiting-games"));
    let [mut x, o] = host.pair("");
    assert_eq!(x.clone().go("/").attr("#waiting-games", "href"), x.address);
    assert!(!o.clone().go("/").has("#waiting-games"));
    x.play("b2");
    assert!(!x.go("/").has("#waiting-games") && o.clone().go("/").has("#waiting-games"));
}

#[test]
fn the_front_page_needs_no_database_and_asks_none_about_a_newcomer() {
    let mut server = crate::server::Server::custom(&[], |command, _| {
        command.stderr(std::process::Stdio::piped());
    });
    let mut log = server.process.stderr.take().unwrap();
    let mut host = Host::sqlite();
    host.server = server;
    let ([mut x, _], mut newcomer) = (host.pair(""), host.server.open("/"));
    host.execute("ALTER TABLE games RENAME TO gone");
    assert_eq!((newcomer.reload().code, x.go("/").code), (200, 200));
    drop(host);
    assert_eq!(std::io::read_to_string(&mut log).unwrap().matches("a query failed").count(), 1);
}

fn matches_are_listed_with_side_score_and_time_even_once_lost(mut host: Host) {
    let mut x = host.server.open("/games");
    x.submit(&x.page.form("#invite").set("preset", "gomoku"));
    let mut o = host.server.open(&x.address);
    let (name_of_x, name_of_o) = (o.press("#join").other(), x.reload().other());
    assert_eq!(
        x.clone().go("/games").text(".games a.urgent:has(.picture)"),
        format!(
            "{name_of_o}, Gomoku · Just now. Your turn. You are Black. Score: you 0, White 0, draws 0."
        )
    );
    assert!(
        x.clone().go("/games").has(".games .emblem")
            && !x.clone().go("/games").has(".games .picture circle")
    );
    assert!(!host.server.open("/games").page.has(".listed"));

    x.reload();
    x.press("#resign");
    host.skip(3 * super::host::HOUR);
    assert_eq!(
        o.go("/games").text(".finished a"),
        format!(
            "{name_of_x}, Gomoku · You lead 1 – 0. · 3 hours ago. You win! You are White. Score: you 1, Black 0, draws 0."
        )
    );
    x.press("#rematch");
    assert!(o.reload().text(".games a.urgent").contains(&format!("{name_of_x} offers a rematch.")));

    let mut laptop = host.server.open(&o.clone().go(&x.address).attr("#seat-link", "href"));
    assert_eq!(laptop.press("#claim").other(), name_of_x);
    assert_eq!(x.reload().other(), name_of_o);
    assert!(o.reload().text(".games a").contains("You lead 1 – 0"));
}

fn every_game_of_a_series_keeps_its_result_and_its_review(host: Host) {
    let mut players = host.pair("");
    let game = players[0].address.clone();
    take_turns(&mut players, "a1 a2 b1 b2 c1");
    players.iter_mut().for_each(|player| _ = player.press("#rematch"));
    players[0].reload();
    take_turns(&mut players, "b2");
    let [x, _] = &mut players;
    x.press("#resign");
    let mut stranger = host.elsewhere();

    x.follow("#series");
    assert_eq!(
        x.page.text(".listed li:first-child"),
        "Game 2, 3×3 · You resigned. · Level at 1 – 1. O wins! Score: you 1, O 1, draws 0."
    );
    assert_eq!(x.clone().follow(".listed li:last-child a").state(), "x-won");
    assert!(x.follow(".listed a").status().contains("O played b2. X resigned. O wins."));
    assert!(
        !x.address.contains(&game[3..]) && !stranger.go(&x.address).html().contains(&game[3..])
    );
    assert!(x.clone().press("#a1").status().contains("O to move"));
    assert_eq!(x.follow("#step-back").attr(".corner", "href"), game);
}

#[test]
fn a_long_series_is_listed_a_page_at_a_time() {
    let host = Host::sqlite();
    let [mut x, mut o] = host.pair("");
    for _ in 0..32 {
        x.reload();
        x.press("#resign");
        x.press("#rematch");
        o.reload();
        o.press("#rematch");
    }
    assert_eq!(o.follow("#series").all(".listed a", |_| ()).len(), 30);
    assert_eq!(o.follow("#older").all(".listed b", |b| b.inner_html()), ["Game 2", "Game 1"]);
}

#[test]
fn an_error_page_or_the_menu_leads_back_to_the_match_but_only_for_its_own_visitor() {
    let host = Host::sqlite();
    let [x, _] = host.pair("");
    assert_eq!(x.clone().go(&format!("{}/nowhere", x.address)).attr(".primary", "href"), x.address);
    for link in ["#rules", "a[href^='/help']", "a[href^='/minimax']", "a[href^='/boards']"] {
        let mut reader = x.clone();
        assert_eq!(reader.follow(link).attr(".corner", "href"), x.address, "{link}");
        assert_eq!(reader.follow("a[href^='/puzzles']").attr(".corner", "href"), x.address);
        let passed_on = host.server.open("/").go(&reader.address).clone();
        assert!(
            !reader.address.contains(&x.address[3..]) && passed_on.attr(".corner", "href") == "/"
        );
    }
}

#[test]
fn practice_and_the_lesson_lead_back_to_the_match_that_they_came_from() {
    let host = Host::sqlite();
    let mut players = host.pair("");
    take_turns(&mut players, "a1 a2 b1 b2 c1");
    let [_, o] = &mut players;
    let game = o.address.clone();
    o.follow("#review");
    o.follow("#step-back");
    let mut pupil = o.clone();
    pupil.follow("#lesson-here");
    assert_eq!(pupil.follow("#step-forward").attr(".corner", "href"), game);
    assert!(!o.page.text(".shared").contains("back="));

    o.press("#try-again");
    assert_eq!(o.play("b2").attr("#stop-practising", "href"), game);
    assert_eq!(o.follow("#restart").attr("#stop-practising", "href"), game);
}

#[test]
fn one_picker_serves_all_three_ways_to_play_but_a_board_of_ones_own_is_only_for_a_friend() {
    let host = Host::sqlite();
    for (way, start) in
        [("#invite", "/g/"), ("#find-opponent", "/queue/4x4"), ("#open-room", "/r/")]
    {
        let mut visitor = host.server.open("/games");
        assert_eq!(visitor.page.all("[name=preset]", |_| ()).len(), 9);
        let page = visitor.submit(&visitor.page.form(way).set("preset", "4x4"));
        assert!(page.html().contains("4×4") && visitor.address.starts_with(start), "{way}");
    }
    let mut visitor = host.server.open("/new?size=7&opponent=human");
    visitor.play("a1");
    let lobby = visitor.go("/games").clone();
    assert_eq!(lobby.attr("#more-games[open] [checked]", "value"), "");
    visitor
        .submit(&lobby.form("#open-room").set("preset", ""))
        .assert_refused(422, "only with a friend");
    assert_eq!(
        visitor.submit(&lobby.form("#invite").set("preset", "")).ids("[name=cell][value]").len(),
        49
    );
}
