//! The URLs of a review's steps.

use super::query::ReviewedGame;
use crate::{
    coach::Variation,
    play::{Keyword, Settings},
    records::{Imported, Reading},
    rules::{Square, write_moves},
    web::urls::{QueryFields, ReviewOrigin, Urls, game_fields, with_query},
};

impl Urls {
    pub(super) fn review_of_import(
        &self,
        Imported { game, reading, resigned, set_up }: &Imported,
    ) -> String {
        let settings = Settings { rules: game.position().rules(), ..Settings::default() };
        let mut fields = game_fields(settings.starting_with(game.starter()), game.moves());
        fields.extend(ReviewOrigin { digest: None, resigned: *resigned }.fields());
        fields.extend((*set_up > 0).then(|| ("start", set_up.to_string())));
        fields.extend(reading_fields(*reading));
        with_query(self.review_form(), &fields)
    }

    /// A pasted game with its letters read the other way, if there are two.
    pub(super) fn review_reread(&self, reviewed: &ReviewedGame) -> Option<String> {
        let (reading, letters) = reviewed.reading.zip(reviewed.reading?.letters)?;
        let mut fields = line_fields(reviewed, &letters.reread(reviewed.game.moves()));
        fields.extend(reading_fields(Reading { letters: Some(letters.other()), ..reading }));
        Some(with_query(self.review_form(), &fields))
    }

    /// The same step again. It differs from the last, or a browser would not load it.
    pub(super) fn analyse_more(&self, reviewed: &ReviewedGame, version: u64) -> String {
        let mut fields = step_fields(reviewed, reviewed.game.cursor());
        fields.extend(reviewed.reading.into_iter().flat_map(reading_fields));
        fields.extend(reviewed.seeks_turning_point.then(|| ("seek", "turning-point".to_owned())));
        fields.extend(flag("deeper", reviewed.goes_deeper));
        fields.push(("done", version.to_string()));
        with_query(self.review_form(), &fields)
    }

    pub(super) fn search_deeper(&self, reviewed: &ReviewedGame) -> String {
        self.review_step(reviewed, reviewed.game.cursor()) + "&deeper=1"
    }

    pub(super) fn export(&self, reviewed: &ReviewedGame) -> String {
        let mut fields = game_fields(reviewed.settings, reviewed.game.moves());
        fields.extend(ReviewOrigin { digest: None, resigned: reviewed.scope().resigned }.fields());
        with_query(self.review_form() + "/export", &fields)
    }

    /// One of the best moves at the step that is shown. It is on the board, and its replies are the steps ahead.
    pub(super) fn review_variation(
        &self,
        reviewed: &ReviewedGame,
        variation: &Variation,
    ) -> String {
        let (game, cursor) = (&reviewed.game, reviewed.game.cursor());
        let moves = [game.played(), &[variation.square], &variation.replies].concat();
        let main_line =
            if reviewed.main_line.is_empty() { game.moves() } else { &reviewed.main_line };
        let stays_in_game = main_line.starts_with(&moves);
        let mut fields = line_fields(reviewed, if stays_in_game { main_line } else { &moves });
        fields.push(("at", (cursor + 1).to_string()));
        fields.extend(
            (!stays_in_game && !main_line.is_empty()).then(|| ("game", write_moves(main_line))),
        );
        with_query(self.review_form(), &fields)
    }

    /// The same step, with the moves' numbers shown if they are not, or else hidden.
    pub(super) fn toggle_numbers(&self, reviewed: &ReviewedGame) -> String {
        let mut fields = step_fields(reviewed, reviewed.game.cursor());
        fields.retain(|&(name, _)| name != "numbers");
        fields.extend(flag("numbers", !reviewed.shows_numbers));
        with_query(self.review_form(), &fields)
    }

    /// A step of a reviewed game's line.
    pub(super) fn review_step(&self, reviewed: &ReviewedGame, cursor: usize) -> String {
        with_query(self.review_form(), &step_fields(reviewed, cursor))
    }

    /// The step at which a reviewed game's line left its game.
    pub(super) fn review_fork(&self, reviewed: &ReviewedGame) -> Option<String> {
        let mut fields = line_fields(reviewed, &reviewed.main_line);
        fields.push(("at", reviewed.fork()?.to_string()));
        Some(with_query(self.review_form(), &fields))
    }
}

fn flag(name: &'static str, is_set: bool) -> Option<(&'static str, String)> {
    is_set.then(|| (name, "1".to_owned()))
}

fn reading_fields(Reading { letters, foreign_rules, is_shifted }: Reading) -> QueryFields {
    let mut fields = vec![("read", letters.map_or("pasted", Keyword::word).to_owned())];
    fields.extend(foreign_rules.map(|rules| ("rules", rules.word().to_owned())));
    fields.extend(flag("shifted", is_shifted));
    fields
}

/// Some moves, with all that stays the same from line to line of a review.
fn line_fields(reviewed: &ReviewedGame, moves: &[Square]) -> QueryFields {
    let mut fields = game_fields(reviewed.settings, moves);
    fields.extend(reviewed.origin.fields());
    fields.extend((reviewed.set_up > 0).then(|| ("start", reviewed.set_up.to_string())));
    fields.extend(flag("solution", reviewed.is_solution));
    fields.extend(flag("numbers", reviewed.shows_numbers));
    fields
}

/// A reviewed game's whole line, at one of its steps.
pub fn step_fields(reviewed: &ReviewedGame, cursor: usize) -> QueryFields {
    let mut fields = line_fields(reviewed, reviewed.game.moves());
    if cursor < reviewed.game.moves().len() {
        fields.push(("at", cursor.to_string()));
    }
    if !reviewed.main_line.is_empty() {
        fields.push(("game", write_moves(&reviewed.main_line)));
    }
    fields
}
