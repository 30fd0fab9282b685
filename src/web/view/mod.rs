//! What templates are given: squares, words and allowed actions, with the rules already applied.

mod advice;
mod board;
mod chart;
mod game;
mod games;
mod invitation;
mod lesson;
mod review;
mod settings;
mod status;
mod study;
mod variant;

pub use game::GameView;
pub use games::GamesPage;
pub use lesson::LessonPage;
pub use review::ReviewView;
pub use study::Study;
