//! The HTTP plumbing: what a handler can ask for, how it answers, and the limits round it.

mod allowance;
mod banner;
pub mod client_ip;
pub mod compression;
pub mod connections;
pub mod context;
pub mod cookie_name;
mod daily_puzzle;
pub mod engine_pool;
pub mod form;
pub mod health_check;
pub mod limits;
mod messages;
mod metadata;
pub mod normalize_url;
pub mod pasted_link;
pub mod problem;
pub mod public_url;
pub mod respond;
pub mod sealed;
pub mod session;
pub mod socket;
pub mod state;

pub use banner::{Banner, BannerKind, BannerLink, stamp};
pub use context::{Context, Focus, Query};
pub use daily_puzzle::DailyPuzzle;
pub use engine_pool::Engines;
pub use form::{Form, FormRules};
pub use metadata::Metadata;
pub use problem::Problem;
pub use session::Visitor;
pub use state::State;
