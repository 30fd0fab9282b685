//! Pages that rest on a search. Here it counts positions, so that no clock can change its result.

use askama::Template;
use scraper::{Html, Selector};

use super::ReviewPage;
use crate::{
    coach::{self, Analyst, Review, SearchCache},
    engine::{Budget, Engine},
    play::SettingsQuery,
    web::{study::Study, urls::Urls, words::Words},
};

const BUDGET: Budget = Budget::Nodes(50_000);

fn study(query: &str) -> Study {
    let settings: SettingsQuery = serde_urlencoded::from_str(query).unwrap();
    Study::read(settings.parse().unwrap(), &serde_urlencoded::from_str(query).unwrap())
}

/// The texts of what a selector finds in a review.
fn in_review(query: &str) -> impl Fn(&str) -> Vec<String> {
    let (study, urls) = (study(query), Urls::under(""));
    let (mut engine, search_cache) = (Engine::default(), SearchCache::default());
    let review = Review::of(
        &mut Analyst::new(&mut engine, &search_cache, Budget::Nodes(u64::MAX)),
        &study.game,
    );
    let page = ReviewPage::new(Words::english(), &urls, &study, &review, 1, String::new());
    let page = Html::parse_document(&page.render().unwrap());
    move |selector| {
        page.select(&Selector::parse(selector).unwrap()).map(|e| e.text().collect()).collect()
    }
}

#[test]
fn on_a_large_board_proofs_and_estimates_are_kept_apart() {
    let open = in_review("size=15&moves=h8,i9");
    assert!(open("[data-value]").is_empty() && !open(".value.estimate").is_empty());
    assert_eq!(open(".options h2"), ["Estimates, not proof"]);

    let won = in_review("size=15&moves=h8,a1,i8,a3,j8,a5");
    assert_eq!(won("#k8[data-value=win]"), ["k8, empty, win in 2"]);
}

#[test]
fn hints_on_large_boards_give_their_reason() {
    for (query, reason) in [
        ("size=15&moves=h8,i9", "looks strongest, by estimate."),
        ("size=15&moves=b1,o15,c1,a15,d1", "stops X’s fork"),
        ("variant=misere&size=9&moves=e5", "makes no line, and looks safest by estimate."),
    ] {
        let position = study(query).game.position().clone();
        let hint = coach::hint(&mut Engine::default(), &position, BUDGET).unwrap();
        let said = Words::english().hint_for(&hint, &position);
        assert!(said.contains(reason), "{query}: {said}");
    }
}
