//! Pages that rest on a search. Here it counts positions, so that no clock can change its result.

use askama::Template;
use scraper::{Html, Selector};

use super::{query::ReviewedGame, view::ReviewPage};
use crate::{
    coach::{Analyst, Review, SearchCache, Verdict},
    engine::{Budget, Engine, Value},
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
        reviewed.scope(),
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
    assert_eq!(open(".options h2"), ["Black’s chances, estimated"]);

    let won = in_review("size=15&moves=h8,a1,i8,a3,j8,a5");
    assert_eq!(won("#k8[data-value=win]"), ["k8, empty, win in 2"]);
}

/// The blamed move's number and the better square, with the first of the best moves at that step.
fn verdict_and_best_move(query: &str) -> (usize, String, String) {
    let mut reviewed = reviewed(query);
    let (mut engine, search_cache) = (Engine::default(), SearchCache::default());
    let mut analyst = Analyst::new(&mut engine, &search_cache, Budget::Nodes(u64::MAX));
    let Verdict::Turned(index, mistake) =
        Review::of(&mut analyst, &reviewed.game, reviewed.scope()).verdict
    else {
        panic!("no move is named in {query}");
    };
    reviewed.game.seek(index);
    let best = Review::of(&mut analyst, &reviewed.game, reviewed.scope()).options.remove(0);
    assert!(!matches!(best.value, Value::Loss(_)), "{best:?}");
    (index + 1, mistake.better.to_string(), best.square.to_string())
}

#[test]
fn an_ultimate_game_is_blamed_on_a_move_before_all_was_lost() {
    let (number, better, best) = verdict_and_best_move(
        "variant=ultimate&moves=g8,c4,g3,a8,c6,g9,c8,g6,c7,h1,d3,a7,b2,f5,h4,d2,a4,c3,i7,h3,d9,a9,e3,e9,e7,f3,\
         h7,f2,g4,b3,f9,h9,f8,h6,e8,e5,f4,h2,e6,d8,a6,d5",
    );
    assert!(number < 39 && better == best, "{number} {better} {best}");
}

#[test]
fn where_nothing_is_proven_the_likeliest_mistake_is_named_as_an_estimate() {
    let page = in_review(
        "size=15&moves=h8,f8,g6,h7,f9,i9,e8,f7,e6,e7,d7,c6,g9,i7,g7,g8,d9,h9,i10,j5,i6,c8,c9,e9,d10,d6,d11,d8,\
         d12,d13,e11,f10,b8,a7,f12",
    );
    assert!(page("#turning-point[data-move][data-better]")[0].contains("This is an estimate."));
    assert_eq!(page("#try-again").len(), 1);
}

#[test]
fn the_verdict_agrees_with_its_own_list_of_best_moves() {
    let (_, better, best) = verdict_and_best_move(
        "size=15&moves=h8,g8,f9,g9,g10,h11,f11,f10,g12,e12,g7,f6,h6,h7,i5,f8,j4,k3,j5,e7,d6,h13,h10,g5,d8,j6,\
         i4,k5,i3,i2,g4,h4,k6,h3,l4,j7,j10,i10,k9,l10,i9,k11,k7,l6,k8,k10,j8,g11,l8,i8,m7,n6,i11",
    );
    assert_eq!(better, best);
}

#[test]
fn an_opening_gets_no_verdict_and_figures_that_tell_its_moves_apart() {
    let page = in_review("size=15&moves=h8,i9,j8");
    assert!(page("#turning-point[data-move], #try-again").is_empty());
    assert_eq!(page("#turning-point"), ["The game is not over yet."]);
    let chances = page(".options .chance");
    assert!(
        chances.len() == 3
            && chances.iter().all(|it| it.contains("White, ") && it.ends_with("%, "))
            && chances[0] != chances[2],
        "{chances:?}"
    );
}
