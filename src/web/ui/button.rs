use crate::{
    play::{Action, FormField},
    web::i18n::Text,
};

/// A submit button of a game's forms.
pub struct Button {
    /// Its page hook.
    pub id: &'static str,
    pub field: FormField,
    /// Empty for none.
    pub icon: &'static str,
    pub label: Text,
    pub is_enabled: bool,
    pub is_primary: bool,
    /// For one of several choices: whether it is the one in force.
    pub is_current: Option<bool>,
    /// For a level that has a star: what is said of it, once it is earned.
    pub star: Option<Option<Text>>,
}

/// A link that looks like a button.
pub struct Link {
    pub id: &'static str,
    pub url: String,
    pub icon: &'static str,
    pub label: Text,
}

impl Button {
    /// Its icon has the name of its hook.
    pub fn new(id: &'static str, action: impl Action, label: Text, is_enabled: bool) -> Self {
        let field = action.to_field();
        Self {
            id,
            field,
            icon: id,
            label,
            is_enabled,
            is_primary: false,
            is_current: None,
            star: None,
        }
    }

    pub fn with_icon(self, icon: &'static str) -> Self {
        Self { icon, ..self }
    }

    pub fn if_enabled(self) -> Option<Self> {
        self.is_enabled.then_some(self)
    }

    /// Stands out while it can be used.
    pub fn primary(self) -> Self {
        Self { is_primary: self.is_enabled, ..self }
    }
}
