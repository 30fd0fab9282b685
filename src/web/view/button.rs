use crate::{
    play::{Action, Keyword, Venue},
    web::words::Text,
};

/// A button of a game's forms.
pub struct Button {
    /// Its page hook.
    pub id: &'static str,
    pub action: Action,
    pub icon: &'static str,
    pub label: Text,
    pub is_enabled: bool,
    pub is_primary: bool,
    /// For one of several choices: whether it is the one in force.
    pub is_current: Option<bool>,
}

/// A link that looks like a button.
pub struct Link {
    pub id: &'static str,
    pub address: String,
    pub icon: &'static str,
    pub label: Text,
}

impl Button {
    /// Its icon has the name of its hook.
    pub fn new(venue: &Venue, id: &'static str, action: Action, label: Text) -> Self {
        let is_enabled = venue.check(action).is_ok();
        Self { id, action, icon: id, label, is_enabled, is_primary: false, is_current: None }
    }

    pub fn with_icon(self, icon: &'static str) -> Self {
        Self { icon, ..self }
    }

    pub fn if_enabled(self) -> Option<Self> {
        self.is_enabled.then_some(self)
    }

    /// Stands out while it can be used.
    pub fn leading(self) -> Self {
        Self { is_primary: self.is_enabled, ..self }
    }

    /// The name and value that it sends.
    pub fn field(&self) -> (&'static str, &'static str) {
        match self.action {
            Action::Choose(level) => ("level", level.word()),
            Action::AskSeat(side) => ("seat", side.word()),
            _ => ("do", self.id),
        }
    }
}
