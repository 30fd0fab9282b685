//! The pictures that other programs ask for as PNG: a link's preview, and the home screen's icons.

mod canvas;
mod drawings;
pub mod handlers;

pub use drawings::PAPER;
pub use handlers::PictureCache;
