//! Rooms: opening one, finding one by its code, and its page for the host and the guests.

mod code_limiter;
mod code_page;
pub mod events;
pub mod handlers;
mod load;
mod messages;
mod view;

pub use code_limiter::CodeLimiter;
