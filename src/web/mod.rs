//! The site. Only this module knows actix-web and askama.

mod assets;
mod encoding;
mod form;
mod game;
mod problem;
mod reply;
mod routes;
mod server;
mod site;
mod view;
mod visit;

pub use server::serve;
