//! The URLs of a review's steps.

use percent_encoding::{CONTROLS, utf8_percent_encode};

use super::{players::Players, query::ReviewedGame};
use crate::{
    coach::Variation,
    play::{Keyword, Settings},
    records::{Imported, Reading, Record},
    rules::{Square, is_separator, write_moves},
    web::urls::{QueryFields, Urls, ending_fields, game_fields, with_query},
};

impl Urls {
    fn review_with(&self, fields: &QueryFields) -> String {
        self.staying(with_query(self.review_form(), fields))
    }

    pub(super) fn review_of_import(
        &self,
        Imported { record, reading }: &Imported,
        players: Option<&Players>,
    ) -> String {
        let fields = [record_fields(record, players), reading_fields(*reading)].concat();
        self.review_with(&fields)
    }

    /// The review that a pasted link leads to, whichever site of ours the link names.
    pub(super) fn review_linked_in(&self, text: &str) -> Option<String> {
        let mut queries = text.split("/review?").skip(1);
        let query =
            queries.next()?.split(|c: char| c.is_whitespace() || "#<>\"'])".contains(c)).next()?;
        let query = utf8_percent_encode(query.trim_end_matches(is_separator), CONTROLS).to_string();
        let query = query.replace("&amp;", "&").replace("&more=1", "");
        let more = if queries.next().is_some() { "&more=1" } else { "" };
        Some(format!("{}?{query}{more}", self.review_form()))
    }

    /// A pasted game with its letters read the other way, if there are two.
    pub(super) fn review_reread(&self, reviewed: &ReviewedGame) -> Option<String> {
        let (reading, letters) = reviewed.reading.zip(reviewed.reading?.letters)?;
        let mut fields = line_fields(reviewed, &letters.reread(reviewed.game.moves()));
        fields.extend(reading_fields(Reading { letters: Some(letters.other()), ..reading }));
        Some(self.review_with(&fields))
    }

    /// The same step again. It differs from the last, or a browser would not load it.
    pub(super) fn analyse_more(&self, reviewed: &ReviewedGame, version: u64) -> String {
        let mut fields = step_fields(reviewed, reviewed.game.cursor());
        fields.extend(reviewed.reading.into_iter().flat_map(reading_fields));
        fields.extend(reviewed.seeks_turning_point.then(|| ("seek", "turning-point".to_owned())));
        fields.extend(flag("deeper", reviewed.goes_deeper));
        fields.push(("done", version.to_string()));
        self.review_with(&fields)
    }

    pub(super) fn search_deeper(&self, reviewed: &ReviewedGame) -> String {
        self.review_step(reviewed, reviewed.game.cursor()) + "&deeper=1"
    }

    pub(super) fn export(&self, reviewed: &ReviewedGame) -> String {
        with_query(
            self.review_form() + "/export",
            &record_fields(&reviewed.record(), reviewed.players.as_ref()),
        )
    }

    /// One of the best moves at the step that is shown. It is on the board, and its replies are the steps ahead.
    pub(super) fn review_variation(
        &self,
        reviewed: &ReviewedGame,
        variation: &Variation,
    ) -> String {
        let (game, cursor) = (&reviewed.game, reviewed.game.cursor());
        let moves = [game.played(), &[variation.square], &variation.replies].concat();
        let main_line = reviewed.main_line.as_ref().unwrap_or(game).moves();
        let stays_in_game = main_line.starts_with(&moves);
        let mut fields = line_fields(reviewed, if stays_in_game { main_line } else { &moves });
        fields.push(("at", (cursor + 1).to_string()));
        fields.extend(
            (!stays_in_game && !reviewed.is_empty()).then(|| ("game", write_moves(main_line))),
        );
        self.review_with(&fields)
    }

    /// The same step, with the moves' numbers shown if they are not, or else hidden.
    pub(super) fn toggle_numbers(&self, reviewed: &ReviewedGame) -> String {
        let mut fields = step_fields(reviewed, reviewed.game.cursor());
        fields.retain(|&(name, _)| name != "numbers");
        fields.extend(numbers_field(reviewed, !reviewed.shows_numbers));
        self.review_with(&fields)
    }

    /// The step that is shown, for somebody else.
    pub(super) fn review_to_share(&self, reviewed: &ReviewedGame) -> String {
        let mut fields = step_fields(reviewed, reviewed.game.cursor());
        fields.retain(|&(name, _)| name != "players");
        with_query(self.review_form(), &fields)
    }

    /// A step of a reviewed game's line.
    pub(super) fn review_step(&self, reviewed: &ReviewedGame, cursor: usize) -> String {
        self.review_with(&step_fields(reviewed, cursor))
    }

    /// The step at which a reviewed game's line left its game.
    pub(super) fn review_fork(&self, reviewed: &ReviewedGame) -> Option<String> {
        let mut fields = line_fields(reviewed, reviewed.main_line.as_ref()?.moves());
        fields.push(("at", reviewed.fork()?.to_string()));
        Some(self.review_with(&fields))
    }
}

fn flag(name: &'static str, is_set: bool) -> Option<(&'static str, String)> {
    is_set.then(|| (name, "1".to_owned()))
}

fn record_fields(
    Record { game, set_up, stated, .. }: &Record,
    players: Option<&Players>,
) -> QueryFields {
    let settings = Settings { rules: game.position().rules(), ..Settings::default() };
    let mut fields = game_fields(settings.starting_with(game.starter()), game.moves());
    fields.extend(ending_fields(*stated));
    fields.extend(set_up_field(*set_up));
    fields.extend(players.map(players_field));
    fields
}

fn players_field(players: &Players) -> (&'static str, String) {
    ("players", players.field.clone())
}

/// None where the board's usual way is meant.
fn numbers_field(reviewed: &ReviewedGame, are_shown: bool) -> Option<(&'static str, String)> {
    (are_shown != reviewed.settings.rules.has_stones())
        .then(|| ("numbers", u8::from(are_shown).to_string()))
}

fn set_up_field(set_up: usize) -> Option<(&'static str, String)> {
    (set_up > 0).then(|| ("start", set_up.to_string()))
}

fn reading_fields(reading: Reading) -> QueryFields {
    let mut fields = vec![("read", reading.letters.map_or("pasted", Keyword::word).to_owned())];
    fields.extend(reading.has_foreign_rules.then(|| ("rules", "other".to_owned())));
    fields.extend(flag("shifted", reading.is_shifted));
    fields.extend(flag("more", reading.has_more_games));
    fields
}

fn line_fields(reviewed: &ReviewedGame, moves: &[Square]) -> QueryFields {
    [game_fields(reviewed.settings, moves), lasting_fields(reviewed)].concat()
}

/// All that stays the same from line to line of a review, and from board to board.
fn lasting_fields(reviewed: &ReviewedGame) -> QueryFields {
    let mut fields = ending_fields(reviewed.stated);
    fields.extend(set_up_field(reviewed.set_up));
    fields.extend(flag("solution", reviewed.is_solution));
    fields.extend(numbers_field(reviewed, reviewed.shows_numbers));
    fields.extend(reviewed.players.as_ref().map(players_field));
    fields
}

/// A reviewed game's whole line, at one of its steps.
pub fn step_fields(reviewed: &ReviewedGame, cursor: usize) -> QueryFields {
    let mut fields = line_fields(reviewed, reviewed.game.moves());
    if cursor < reviewed.game.moves().len() {
        fields.push(("at", cursor.to_string()));
    }
    fields.extend(main_line_field(reviewed));
    fields
}

/// What a review keeps when its board is changed. `moves` may be a visitor's own text.
pub fn other_board_fields(reviewed: &ReviewedGame, moves: String) -> QueryFields {
    let mut fields = vec![("moves", moves)];
    fields.extend(lasting_fields(reviewed));
    fields.extend(main_line_field(reviewed));
    fields
}

fn main_line_field(reviewed: &ReviewedGame) -> Option<(&'static str, String)> {
    reviewed.main_line.as_ref().map(|game| ("game", write_moves(game.moves())))
}
