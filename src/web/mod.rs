//! The site. Only this module knows actix-web and askama.

mod assets;
mod encoding;
mod events;
mod form;
mod game;
mod limits;
mod lobby;
mod problem;
mod reply;
mod routes;
mod server;
mod site;
mod study;
mod table;
mod view;
mod visit;

pub use server::serve;
