use actix_web::{HttpResponse, web::Path};
use askama::Template;

use super::content::{self, Content, Step};
use crate::{
    play::{Keyword, Preset, local::LocalPlay},
    rules::{Mark, SmallBoard},
    web::{
        assets,
        http::{Context, Metadata, Problem, Visitor, respond},
        i18n::{Text, Words, msg, paragraph},
        ui::{BoardView, Picture},
        urls::Urls,
    },
};

#[derive(Template)]
#[template(path = "rulebook/page.html", whitespace = "minimize")]
struct RulesPage<'a> {
    words: Words,
    urls: &'a Urls,
    content: Content,
    game: Preset,
    /// For the visitor's own settings, which Play keeps.
    play: LocalPlay,
}

pub async fn show(
    context: Context,
    visitor: Visitor,
    game: Path<String>,
) -> Result<HttpResponse, Problem> {
    let (words, urls) = (context.words, context.urls());
    let game = Preset::from_word(&game).ok_or(Problem::NotFound)?;
    let content = content::of(words, game).ok_or(Problem::NotFound)?;
    context.describe(|_| {
        Metadata::findable(
            &context,
            &urls.rules(game),
            content.title.clone(),
            content.summary.clone(),
        )
        .picturing(&context, &Picture::sample_game(game))
    });
    let page = RulesPage { words, urls, content, game, play: visitor.play().unwrap_or_default() };
    Ok(respond::page(&context, None, &page))
}

impl RulesPage<'_> {
    fn play_url(&self, game: Preset) -> String {
        self.urls.new_game(self.play.settings_for(game.rules(), self.play.own_settings()))
    }

    fn picture(&self, step: &Step) -> BoardView {
        let mut board = BoardView::of(self.words, step.game.position());
        board.is_picture = true;
        board
    }

    /// What a screen reader says of a step's picture.
    fn description(&self, Step { game, .. }: &Step) -> Text {
        let (words, position) = (self.words, game.position());
        let marks = paragraph([Mark::X, Mark::O].map(|side| words.squares_of(side, position)));
        paragraph([
            marks,
            words.closed_boards(position, SmallBoard::all()),
            words.describe_position(position),
        ])
    }
}
