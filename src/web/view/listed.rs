use super::picture::Picture;
use crate::web::words::Text;

/// A line in a list of matches or games.
pub struct Listed {
    pub address: String,
    pub picture: Picture,
    pub headline: Text,
    pub details: Text,
    /// Whether the visitor is awaited there.
    pub is_urgent: bool,
}
