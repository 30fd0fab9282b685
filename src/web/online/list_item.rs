use crate::web::{i18n::Text, ui::Picture};

/// A line in a list of matches or games.
pub struct ListItem {
    pub url: String,
    pub picture: Picture,
    pub headline: Text,
    pub details: Text,
    /// Whether the visitor is awaited there.
    pub is_urgent: bool,
}
