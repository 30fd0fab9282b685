//! The choice of games.

use actix_web::HttpResponse;

use crate::{
    play::SettingsQuery,
    web::{
        context::{Context, Query},
        problem::Problem,
        respond,
        session::Visitor,
        view::BoardsPage,
    },
};

pub async fn show(
    context: Context,
    visitor: Visitor,
    Query(asked): Query<SettingsQuery>,
) -> Result<HttpResponse, Problem> {
    let play = visitor.play().unwrap_or_default();
    let is_blank = asked == SettingsQuery::default();
    let settings = if is_blank { play.current.settings() } else { asked.parse()? };
    Ok(respond::page(
        &context,
        None,
        &BoardsPage::new(context.words, context.urls(), &play, settings, context.way_back()),
    ))
}
