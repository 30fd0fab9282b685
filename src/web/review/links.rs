//! The URLs of a review's steps.

use super::query::{ImportNote, ReviewedGame};
use crate::{
    import::Imported,
    play::{Keyword, Settings},
    rules::{Square, write_moves},
    web::urls::{QueryFields, ReviewOrigin, Urls, game_fields, with_query},
};

impl Urls {
    pub(super) fn review_of_import(
        &self,
        Imported { game, letters, resigned }: &Imported,
    ) -> String {
        let settings = Settings { rules: game.position().rules(), ..Settings::default() };
        let origin = ReviewOrigin { digest: None, resigned: *resigned };
        self.review_as_read(
            settings.starting_with(game.starter()),
            game.moves(),
            origin,
            ImportNote(*letters),
        )
    }

    pub(super) fn review_as_read(
        &self,
        settings: Settings,
        moves: &[Square],
        origin: ReviewOrigin,
        import_note: ImportNote,
    ) -> String {
        let mut fields = game_fields(settings, moves);
        fields.extend(origin.fields().chain([("read", import_note.word().to_owned())]));
        with_query(self.review_form(), &fields)
    }

    /// The same step again. It differs from the last, or a browser would not load it.
    pub(super) fn analyse_more(&self, reviewed: &ReviewedGame, version: u64) -> String {
        let mut fields = step_fields(reviewed, reviewed.game.cursor());
        fields.extend(
            reviewed.import_note.map(|import_note| ("read", import_note.word().to_owned())),
        );
        fields.extend(reviewed.seeks_turning_point.then(|| ("seek", "turning-point".to_owned())));
        fields.push(("done", version.to_string()));
        with_query(self.review_form(), &fields)
    }

    /// The same step, with the moves' numbers shown if they are not, or else hidden.
    pub(super) fn toggle_numbers(&self, reviewed: &ReviewedGame) -> String {
        let mut fields = step_fields(reviewed, reviewed.game.cursor());
        fields.retain(|&(name, _)| name != "numbers");
        fields.extend((!reviewed.shows_numbers).then(|| ("numbers", "1".to_owned())));
        with_query(self.review_form(), &fields)
    }

    /// A step of a reviewed game's line.
    pub(super) fn review_step(&self, reviewed: &ReviewedGame, cursor: usize) -> String {
        with_query(self.review_form(), &step_fields(reviewed, cursor))
    }

    /// The step at which a reviewed game's line left its game.
    pub(super) fn review_fork(&self, reviewed: &ReviewedGame) -> Option<String> {
        let mut fields = game_fields(reviewed.settings, &reviewed.main_line);
        fields.extend(reviewed.origin.fields());
        fields.push(("at", reviewed.fork()?.to_string()));
        Some(with_query(self.review_form(), &fields))
    }
}

/// A reviewed game's whole line, at one of its steps.
pub fn step_fields(reviewed: &ReviewedGame, cursor: usize) -> QueryFields {
    let mut fields = game_fields(reviewed.settings, reviewed.game.moves());
    fields.extend(reviewed.origin.fields());
    fields.extend(reviewed.shows_numbers.then(|| ("numbers", "1".to_owned())));
    if cursor < reviewed.game.moves().len() {
        fields.push(("at", cursor.to_string()));
    }
    if !reviewed.main_line.is_empty() {
        fields.push(("game", write_moves(&reviewed.main_line)));
    }
    fields
}
