//! The URLs of the lesson's steps.

use serde::Deserialize;

use crate::{
    play::Settings,
    rules::Square,
    web::urls::{QueryFields, Urls, game_fields, with_query},
};

/// What the lesson's URL holds besides its position.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct LessonQuery {
    /// Counted from 1.
    pub step: String,
    pub prune: Option<String>,
    /// Present while the position is being set up.
    pub edit: Option<String>,
}

impl Urls {
    /// `index` is counted from 0.
    pub(super) fn lesson_step(
        &self,
        settings: Settings,
        moves: &[Square],
        prunes: bool,
        index: usize,
    ) -> String {
        let mut fields = search_fields(settings, moves, prunes);
        fields.extend((index > 0).then(|| ("step", (index + 1).to_string())));
        self.staying(with_query(self.lesson_form(), &fields))
    }

    pub(super) fn lesson_set_up(
        &self,
        settings: Settings,
        moves: &[Square],
        prunes: bool,
    ) -> String {
        self.staying(with_query(self.lesson_form(), &set_up_fields(settings, moves, prunes)))
    }
}

fn search_fields(settings: Settings, moves: &[Square], prunes: bool) -> QueryFields {
    let mut fields = game_fields(settings, moves);
    fields.extend(prunes.then(|| ("prune", "1".to_owned())));
    fields
}

pub fn set_up_fields(settings: Settings, moves: &[Square], prunes: bool) -> QueryFields {
    let mut fields = search_fields(settings, moves, prunes);
    fields.push(("edit", "1".to_owned()));
    fields
}
