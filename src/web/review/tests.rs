//! Pages that rest on a search. Here it counts positions, so that no clock can change its result.

use askama::Template;
use scraper::{Html, Selector};

use super::{query::ReviewedGame, view::ReviewPage};
use crate::{
    coach::{Analyst, Review, SearchCache},
    engine::{Budget, Engine},
    play::SettingsQuery,
    web::{i18n::Words, urls::Urls},
};

fn reviewed(query: &str) -> ReviewedGame {
    let settings: SettingsQuery = serde_urlencoded::from_str(query).unwrap();
    ReviewedGame::read(
        Words::english(),
        settings.parse().unwrap(),
        &serde_urlencoded::from_str(query).unwrap(),
    )
}

/// The texts of what a selector finds in a review.
fn in_review(query: &str) -> impl Fn(&str) -> Vec<String> {
    let (reviewed, urls) = (reviewed(query), Urls::under(""));
    let (mut engine, search_cache) = (Engine::default(), SearchCache::default());
    let review = Review::of(
        &mut Analyst::new(&mut engine, &search_cache, Budget::Nodes(u64::MAX)),
        &reviewed.game,
    );
    let page = ReviewPage::new(Words::english(), &urls, &reviewed, &review, 1, String::new());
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
