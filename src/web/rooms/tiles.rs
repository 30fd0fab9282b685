//! The games of a round, as the host sees them.

use crate::{
    play::{Badge, Id, matchmaking::Matches, room::Room},
    rules::{Mark, Outcome, Position, Rules},
    web::{
        i18n::{Text, Words},
        ui::Picture,
        urls::Urls,
    },
};

pub struct Tile {
    pub url: String,
    pub rules: Rules,
    pub picture: Picture,
    pub players: [TilePlayer; 2],
    pub is_over: bool,
    /// Whether its squares are so small that its marks need a bolder pen.
    pub is_fine: bool,
    pub description: Text,
}

pub struct TilePlayer {
    pub side: Mark,
    /// The computer has none.
    pub badge: Option<Badge>,
    /// The class that shows how the game stands for them.
    pub state: &'static str,
}

/// In the order of the guests, so that a board keeps its place.
pub fn of(words: Words, urls: &Urls, room: &Room, matches: &Matches) -> Vec<Tile> {
    let tile = |id: Id| -> Option<Tile> {
        let online = matches.get(id)?;
        let (room_game, result) = (online.room_game()?, online.result_in_room());
        let empty = Position::new(online.current.settings().rules, Mark::X);
        let position = online.game_in_room().map_or(&empty, |(game, _)| game.position());
        let player = |side: Mark| -> TilePlayer {
            let state = match result {
                None if position.turn() == side => "to-move",
                Some(Outcome::Won(winner)) if winner == side => "winner",
                Some(Outcome::Draw) if !online.current.is_called_off() => "level",
                _ => "",
            };
            TilePlayer { side, badge: room_game.badge_of(side), state }
        };
        Some(Tile {
            url: urls.game(Some(id)),
            rules: position.rules(),
            picture: Picture::of(position).cropped_to_marks(),
            players: [Mark::X, Mark::O].map(player),
            is_over: result.is_some(),
            is_fine: position.rules().size() > 5,
            description: words.game_summary(room_game, online),
        })
    };
    room.match_ids().into_iter().filter_map(tile).collect()
}

/// The class that arranges so many boards to fill a projector. It names the most that it holds.
pub fn grid_class(count: usize) -> String {
    let holds = [1, 2, 4, 6, 8, 12, 15, 20, 24].into_iter().find(|&holds| holds >= count);
    format!("tiles-{}", holds.unwrap_or(32))
}
