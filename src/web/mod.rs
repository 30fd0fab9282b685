//! The site. Only this module knows actix-web and askama. docs/architecture.md gives its layers.

mod addresses;
mod assets;
mod clock;
mod connections;
mod context;
mod cookies;
mod encoding;
mod form;
mod guesses;
mod handlers;
mod health;
mod limits;
mod metered;
mod middleware;
mod pasted;
mod press;
mod problem;
mod question;
mod respond;
mod routes;
mod searches;
mod server;
mod session;
mod site;
mod solving;
mod state;
mod stored;
mod stored_room;
mod study;
mod urls;
mod view;
mod words;

pub use server::serve;
