//! The parts of a page that features share. A view is plain data, made without a request.

mod board;
mod board_query;
mod board_style;
mod button;
mod crop;
mod diagram;
pub mod error_page;
mod frame;
mod move_messages;
mod picture;
mod player_names;
mod private_link;
mod rules_messages;
mod settings_form;
mod share;
mod status;

pub use board::{BoardView, MOVE_FIELD, SquareValue};
pub use board_query::BoardQuery;
pub use board_style::BoardStyle;
pub use button::{Button, Link};
pub use crop::Crop;
pub use picture::Picture;
pub use player_names::PLACES_TOLD;
pub use private_link::{PrivateLink, PrivateOffer, TakeForm};
pub use rules_messages::{GAMES_WITH_RULES, game_that_explains, lost_by_own_line};
pub use settings_form::SettingsForm;
pub use share::{InviteForm, SharedLink};
pub use status::{Caption, NewsKind, Status};
