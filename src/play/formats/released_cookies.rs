//! The readers of the cookies of formats 1 to 3. What these accept never changes, and `tests/fixtures` has
//! a sample of each. The calls in each function are in the order of the fields.

use super::fields::Fields;
use crate::{
    play::{
        Opponent, Score, Settings,
        local::{LocalPlay, SavedGame, SavedGames, Star, Stars},
        score::Scoring,
    },
    rules::{Difficulty, Game, Mark},
};

pub fn read(text: &str) -> Option<LocalPlay> {
    Fields::read_whole(text, 1..=3, |fields| {
        let (current, event) = (fields.match_state()?, fields.keyword()?);
        if fields.format < 3 {
            // Where an online match has its seats.
            fields.text().filter(|seats| seats.is_empty())?;
        }
        let mut play =
            LocalPlay { current, event, began: fields.number()?, ..LocalPlay::default() };
        let other_score = fields.score()?;
        play.last_outcome = fields.optional(Fields::keyword)?;
        match fields.format {
            1 => {}
            2 => rest_of_format_2(fields, &mut play)?,
            _ => rest_of_format_3(fields, &mut play)?,
        }
        give_scores_to_game_in_play(&mut play, other_score);
        Some(play)
    })
}

fn rest_of_format_2(fields: &mut Fields<'_>, play: &mut LocalPlay) -> Option<()> {
    let saved = fields.optional(|fields| {
        let (scoring, settings) = (fields.keyword()?, fields.settings()?);
        Some(saved_game(settings, fields.game(settings)?, scoring))
    })?;
    play.is_saved_offered = saved.is_some();
    play.saved = SavedGames(saved.into_iter().collect());
    let beaten =
        fields.list(|fields| Some(Star { game: fields.keyword()?, level: fields.keyword()? }))?;
    play.earlier_stars = Stars::default().with(beaten);
    Some(())
}

fn rest_of_format_3(fields: &mut Fields<'_>, play: &mut LocalPlay) -> Option<()> {
    play.practice = fields.optional(Fields::practice)?;
    let saved = fields.list(|fields| {
        let settings = fields.settings()?;
        let saved = saved_game(settings, fields.game(settings)?, fields.keyword()?);
        Some((saved, fields.flag()?))
    })?;
    play.is_saved_offered = saved.first().is_some_and(|&(_, is_recent)| is_recent);
    play.saved = SavedGames(saved.into_iter().map(|(saved, _)| saved).collect());
    play.earlier_stars = Stars::default().with(fields.list(beaten_levels)?.concat());
    Some(())
}

fn saved_game(settings: Settings, game: Game, scoring: Scoring) -> SavedGame {
    SavedGame { settings, game, scoring, is_assisted: false, is_pinned: true }
}

/// A preset, then a digit for each level.
fn beaten_levels(fields: &mut Fields<'_>) -> Option<Vec<Star>> {
    let game = fields.keyword()?;
    let level = |digit: char| Difficulty::numbered(digit.to_digit(10)?.try_into().ok()?);
    fields.text()?.chars().map(|digit| Some(Star { game, level: level(digit)? })).collect()
}

/// All games shared two scores: the match's own, and one against the other kind of opponent, with the visitor as X.
fn give_scores_to_game_in_play(play: &mut LocalPlay, other_score: Score) {
    let (shown, rules) = (play.current.settings, play.own_settings().rules);
    let opponent = match shown.opponent {
        Opponent::Computer => Opponent::Human,
        Opponent::Human => Opponent::Computer,
    };
    play.scorecards.put_score(Settings { opponent, side: Mark::X, rules, ..shown }, other_score);
    // Practice may be of another game than the one that was in play.
    play.scorecards.put_score(Settings { rules, ..shown }, play.current.earlier_score);
    play.current.earlier_score = play.scorecards.take_score(shown);
}
