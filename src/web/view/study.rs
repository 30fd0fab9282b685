use crate::{
    play::Settings,
    rules::{Game, Square, write_moves},
};

/// A game that lives in an address.
pub struct Study {
    pub settings: Settings,
    pub game: Game,
    /// The moves of the game that this line branched from, if it did.
    pub left: Vec<Square>,
}

/// The end of an address that holds these moves.
pub fn query(settings: Settings, moves: &[Square]) -> String {
    let mut query = settings.to_string();
    query.push_str(if query.is_empty() { "?moves=" } else { "&moves=" });
    query + &write_moves(moves)
}

impl Study {
    pub fn query(&self) -> String {
        self.at(self.game.cursor())
    }

    /// The address of another step of the same line.
    pub fn at(&self, cursor: usize) -> String {
        let mut query = query(self.settings, self.game.moves());
        if cursor < self.game.moves().len() {
            query += &format!("&at={cursor}");
        }
        if !self.left.is_empty() {
            query += &format!("&game={}", write_moves(&self.left));
        }
        query
    }

    /// The address of the line's first moves alone.
    pub fn up_to(&self, cursor: usize) -> String {
        query(self.settings, &self.game.moves()[..cursor])
    }

    /// The address of the step at which this line left the game.
    pub fn way_back(&self) -> Option<String> {
        let shared = self.left.iter().zip(self.game.moves()).take_while(|(a, b)| a == b).count();
        (!self.left.is_empty()).then(|| format!("{}&at={shared}", query(self.settings, &self.left)))
    }

    /// The settings, for a form to carry.
    pub fn setting_fields(&self) -> Vec<(String, String)> {
        serde_urlencoded::from_str(self.settings.to_string().trim_start_matches('?'))
            .unwrap_or_default()
    }

    /// The whole line, for a form to carry.
    pub fn fields(&self) -> Vec<(String, String)> {
        serde_urlencoded::from_str(&self.at(usize::MAX)[1..]).unwrap_or_default()
    }
}
