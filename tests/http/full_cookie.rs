//! A browser silently keeps its old cookie if the new one is over 4,096 bytes.

use actix_web::cookie::{Cookie, CookieJar, Key};
use serde_json::json;

use crate::{client::Browser, server::Server};

const SECRET: &str = "a secret of thirty-two characters";

fn site() -> Server {
    Server::custom(&["--public-url", "https://example.org/games/tictactoe"], |command, _| {
        command.env("TICTACTOE_SECRET_KEY", SECRET);
    })
}

/// A visitor of many years. All but `play` is as long as it can be.
fn veteran(server: &Server, play: &str) -> Browser {
    let puzzles = "ffff.ffffffffffffffff.3fffffff.3fffffff.3fffffff.3fffffff.3fffffff.fff";
    let tallies =
        Vec::from_iter((20..28).map(|number| format!("vanishing_{number}-999-999-5hint")));
    let codes = |count| vec!["CDF347"; count].join(".");
    let state = json!({
        "id": "a".repeat(26), "key": "a".repeat(26), "online": "yes", "last": u32::MAX.to_string(), "queue": "vanishing",
        "language": "zh-Hant", "room": codes(3), "rooms": codes(6),
        "ticks": puzzles, "tried": puzzles, "results": tallies.join("."), "play": play,
    });
    let mut jar = CookieJar::new();
    let content = json!({ "v": 1, "state": state }).to_string();
    jar.signed_mut(&Key::derive_from(SECRET.as_bytes())).add(Cookie::new("tictactoe", content));
    let mut browser = server.browser().with_htmx();
    browser.cookie = Some(jar.get("tictactoe").unwrap().encoded().to_string());
    browser
}

fn boards(browser: &Browser) -> Vec<String> {
    browser.clone().go("/boards?lang=en").all("[id^=resume-] b", |name| name.inner_html())
}

#[test]
fn every_star_score_puzzle_and_room_fits_beside_the_longest_games_and_the_page_says_which_had_to_go()
 {
    let server = site();
    let presets = "classic.3.3 classic.4.4 classic.5.4 classic.15.5 exact.15.5 renju.15.5 ultimate.9.3 misere.3.3 vanishing.3.3";
    let games =
        presets.split(' ').map(str::to_owned).chain((8..20).map(|size| format!("misere.{size}.6")));
    let scores: String =
        games.map(|rules| format!(".{rules}.medium.999.999.999.999.999.999")).collect();
    let stars = u64::MAX >> 19;
    let play = format!(
        "4.5.human.hard.x.x.classic.3.3..x..0.0.0.0.counts.start.0.5...0.0.21{scores}.{stars}.0"
    );
    let mut browser = veteran(&server, &play);
    assert_eq!(browser.go("/new?size=4").score(), [999; 3]);

    let mut squares = browser.go("/new?size=19").playable();
    fastrand::Rng::with_seed(1).shuffle(&mut squares);
    let start = |browser: &mut Browser, board: &str| {
        browser.go(&format!("/new?opponent=human&first=alternate&variant=misere&{board}"));
    };
    for win in [19, 18] {
        start(&mut browser, &format!("size=19&win={win}"));
        browser.play(&squares[..340].join(" "));
    }
    for size in 4..14 {
        start(&mut browser, &format!("size={size}"));
        assert!(!browser.play("a1").has("#news.problem"));
    }
    assert_eq!(boards(&browser).len(), 12);

    // A new board warns first, and costs nothing if it is left at once.
    start(&mut browser, "size=19&win=17");
    let (warning, mut wary) = (browser.page.text("#news.problem"), browser.clone());
    wary.press("#resume");
    assert_eq!(boards(&wary).len(), 12);
    assert_eq!(browser.play(&squares[0]).text("#news.problem"), warning);
    let kept = boards(&browser);
    for name in (4..14).map(|size| format!("Misère {size}×{size}")) {
        let told = browser.clone().go("/?lang=en").text("#news");
        assert_ne!(kept.contains(&name), told.contains(&name), "{name}: {told}");
    }
    assert_eq!(kept.iter().filter(|name| name.contains("19×19")).count(), 3);

    let lengths =
        squares[1..].iter().map(|square| browser.play(square).header("set-cookie").unwrap().len());
    let longest = lengths.max().unwrap();
    println!("the longest cookie: {longest} bytes");
    assert!((3900..4096).contains(&longest), "{longest} bytes");
}

#[test]
fn a_released_cookie_keeps_all_its_boards_of_one_game_and_gives_its_scores_to_the_game_in_play() {
    let server = site();
    let saved = ["aa", "ba", "ca", "da", "ea", "fa"]
        .map(|moves| format!(".human.hard.x.x.classic.15.5.x.{moves}.1.counts.1"));
    let play = format!(
        "3.9.human.hard.x.x.classic.15.5.x.ga.1.9.2.0.counts.play.8.4.5.6.x..6{}.1.gomoku.15",
        saved.concat()
    );
    let mut browser = veteran(&server, &play);
    assert_eq!(browser.go("/").score(), [9, 2, 0]);
    for square in ["h8", "h9"] {
        browser.follow("#restart");
        browser.play(square);
    }
    assert_eq!(browser.go("/boards").ids("[id^=resume-]").len(), 9);
    assert_eq!(browser.page.attr("#stars", "data-count"), "2");
    let scores = ["size=15", "size=15&opponent=human", "", "opponent=human"]
        .map(|game| browser.go(&format!("/new?{game}")).score());
    assert_eq!(scores, [[4, 5, 6], [9, 2, 0], [0; 3], [0; 3]]);
}
