use std::collections::BTreeSet;

use crate::{
    client::{Browser, Page},
    online::host::Host,
    server::Server,
};

pub fn tags() -> impl Iterator<Item = &'static str> {
    include_str!("../../templates/locales/languages.txt")
        .lines()
        .filter_map(|line| line.split(' ').next())
}

fn speaking(server: &Server, tag: &str) -> Browser {
    server.browser().with_header("accept-language", tag)
}

fn language(page: &Page) -> String {
    page.attr("html", "lang")
}

/// One page of every kind, and of most states.
fn tour(server: &Server, tag: &str) -> Vec<Page> {
    let (mut one, mut other) = (speaking(server, tag), speaking(server, tag));
    let paths = "/ /boards /help /games /puzzles /puzzle /puzzle/1 /puzzles/vanishing/1?cell=c3 \
        /puzzles/gomoku/1?hint=1 /puzzles/3x3/3?line=a3 /new?size=2 /new?variant=ultimate&first=o \
        /new?variant=misere&size=5 /review?moves=b2,b1,a1,c3,a3,a2,c1&at=2 /review?size=15&moves=h8,i9 \
        /review?moves=a1,a1 /minimax?moves=a1,b2,c3,c1 /nowhere /g/1 /r/CCCCCC /queue/3x3 /r /rules/ultimate";
    let mut pages: Vec<Page> = paths.split_whitespace().map(|path| one.go(path).clone()).collect();
    one.go("/");
    for control in ["#undo", "#a1", "#a1", "#hint", "#b1", "#c3", "#undo", "#invite"] {
        pages.push(one.press(control).clone());
    }
    pages.push(other.go(&one.address).clone());
    for control in ["#join", "#b2", "#react-1", "#offer-draw", "#withdraw", "#resign", "#rematch"] {
        pages.push(other.press(control).clone());
    }
    pages.extend([
        one.reload().clone(),
        one.follow("#seat-link").clone(),
        one.clone().go("/device").clone(),
        other.clone().go(&one.clone().go("/device").attr("#device-link", "href")).clone(),
        one.go("/games").clone(),
    ]);
    pages.extend([one.clone().press("#find-opponent").clone(), one.press("#open-room").clone()]);
    pages.extend([other.go(&one.address).clone(), other.press("#enter-room").clone()]);
    let mut host = one.clone();
    host.press("#start-round");
    for path in ["class/badges", "class/badges/0", "tournaments/1", "class"] {
        pages.push(host.go(&format!("{}/{path}", one.address)).clone());
    }
    pages.extend([one.press("#start-round").clone(), other.reload().clone()]);
    pages.push(other.follow("#my-game").clone());
    pages
}

/// All that is shown or spoken, but for the names of the languages and for links to be passed on.
fn texts(page: &Page) -> BTreeSet<String> {
    let found = page.all(
        "*:not(#language *, #invite-link, #badge-link, [id^=results-], #room-code, .entry-url, noscript, pre)",
        |element| {
            let is_said = |name: &str| {
                name == "aria-label" || element.value().name() == "body" && name != "class"
            };
            let attributes =
                element.value().attrs().filter(|(name, _)| is_said(name)).map(|(_, text)| text);
            let own = element.children().filter_map(|child| Some(&**child.value().as_text()?));
            Vec::from_iter(own.chain(attributes).map(|text| text.trim().to_owned()))
        },
    );
    found.into_iter().flatten().collect()
}

fn latin_words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !c.is_ascii_alphabetic());
    words.filter(|word| word.len() > 1 && word.chars().any(|c| c.is_ascii_lowercase()))
}

#[test]
fn no_page_has_english_left_in_another_language() {
    let server = Server::with(&["--think-ms", "20"]);
    let all_texts = |tag: &str| -> BTreeSet<String> {
        let pages = tour(&server, tag);
        assert!(
            pages
                .iter()
                .all(|page| language(page) == tag && page.has("form[method=post] #language"))
        );
        pages.iter().flat_map(texts).collect()
    };
    // Names, what is printed on keys, and parts of flags and URLs.
    let names = "JavaScript Ctrl Tab Enter Home End Piskvork Rust Swap max min iPhone host public url http puzzles games";
    for tag in ["zh", "zh-Hant", "ar"] {
        for text in all_texts(tag).into_iter().filter(|text| !text.starts_with("http://")) {
            assert!(
                latin_words(&text).all(|word| names.split(' ').any(|name| name == word)),
                "{tag}: {text}"
            );
        }
    }
    let english = all_texts("en");
    for tag in ["es", "pt", "fr", "de"] {
        let texts = all_texts(tag);
        // Single words may well be the same, as Online and Computer are.
        let is_sentence =
            |text: &&String| !text.starts_with("http://") && latin_words(text).count() > 4;
        assert_eq!(
            Vec::from_iter(texts.intersection(&english).filter(is_sentence)),
            [""; 0],
            "{tag}"
        );
    }
}

#[test]
fn the_browser_chooses() {
    let server = Server::start();
    for (accepted, tag) in [
        ("pt-BR,pt;q=0.9,en;q=0.8", "pt"),
        ("ja, en;q=0.4, DE-at;q=0.7", "de"),
        ("zh-Hans-CN", "zh"),
        ("zh-Hans-HK", "zh"),
        ("zh-TW", "zh-Hant"),
        ("zh-hk,zh;q=0.9", "zh-Hant"),
        ("zh-MO", "zh-Hant"),
        ("zh-Hant-CN", "zh-Hant"),
        ("fr;q=0, *", "en"),
        ("!!, es-419", "es"),
        ("", "en"),
    ] {
        assert_eq!(language(speaking(&server, accepted).go("/")), tag, "{accepted}");
    }
    let page = speaking(&server, "ar-EG").go("/new?size=5").clone();
    assert!(page.has("html[dir=rtl] [dir=ltr] #board"));
    assert_eq!(
        page.all("#language option", |option| option.attr("value").unwrap().to_owned()),
        Vec::from_iter(tags())
    );
}

#[test]
fn the_picker_overrides_it_and_comes_back_to_the_same_page() {
    let server = Server::start();
    let mut browser = speaking(&server, "de");
    let form = browser.go("/review?moves=b2,a1").form("#language").set("language", "fr");
    assert_eq!(
        (language(browser.submit(&form)), browser.address.as_str()),
        ("fr".into(), "/review?moves=b2,a1")
    );
    assert_eq!(browser.go("/").attr("#language [selected]", "value"), "fr");
    assert!(browser.play("a1").status().starts_with("Tu as joué a1."));
    for elsewhere in
        ["//example.org", "/\\example.org", "https://example.org/", "/\t/example.org", "/\n"]
    {
        browser.submit(&form.clone().set("back", elsewhere));
        assert_eq!(browser.address, "/");
    }
    assert_eq!(browser.submit(&form.set("language", "xx")).code, 400);
}

#[test]
fn each_player_of_a_match_has_their_own() {
    let host = Host::sqlite();
    let [x, o] = host.pair("");
    let (mut x, mut o) =
        (x.with_header("accept-language", "es"), o.with_header("accept-language", "zh"));
    assert!(x.play("b2").status().starts_with("Jugaste b2."));
    assert!(o.reload().status().starts_with("X 下了 b2。"));
}

#[test]
fn the_questions_on_each_help_page_work_and_so_do_the_english_ones() {
    let server = Server::start();
    for tag in tags() {
        let mut browser = speaking(&server, tag);
        let typed =
            browser.go("/help").all("th[translate]", |cell| cell.text().collect::<String>());
        browser.go("/new?size=9&opponent=human");
        browser.play("h8");
        let english = ["last", "", "row 8", "column h", "lines h8", "time", "?"];
        for (own, english) in typed.iter().zip(english).filter(|(_, english)| !english.is_empty()) {
            let answer = browser.type_move(&own.to_uppercase()).text(".answer");
            assert_eq!(browser.type_move(english).text(".answer"), answer, "{tag}: {own}");
        }
    }
}

#[test]
fn arabic_digits_are_understood_and_counts_take_their_own_forms() {
    let server = Server::start();
    let mut browser = speaking(&server, "ar");
    browser.go("/new?opponent=human&size=%D9%A1%D9%A5");
    for typed in ["a١", "b١٢", "\u{200f}۳c،", "d٤"] {
        browser.type_move(typed);
    }
    assert_eq!(browser.page.marks(), "x:a1 x:c3 o:d4 o:b12");
    assert!(browser.type_move("x").status().contains("مربعان"));
    browser.play("e5");
    assert!(browser.type_move("x").status().contains("مربعات"));
    assert!(browser.type_move("صف ١٢").status().contains("b12"));
}

#[test]
fn a_chinese_question_may_go_round_its_number() {
    let server = Server::start();
    let mut browser = speaking(&server, "zh");
    browser.go("/new?size=9&opponent=human");
    browser.play("h8");
    for typed in ["第8行", "第 ８ 行？", "8行", "第h列"] {
        assert!(browser.type_move(typed).text(".answer").contains("h8"), "{typed}");
    }
}
