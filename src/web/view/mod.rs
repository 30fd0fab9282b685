//! What templates are given: plain data, made without a request, with the rules already applied.

mod board;
mod boards;
mod button;
mod chart;
mod diagram;
mod game;
mod help;
mod invitation;
mod lesson;
mod listed;
mod lobby;
mod local;
mod online;
mod picture;
mod problem;
mod puzzle;
mod puzzles;
mod queue;
mod reminders;
mod review;
mod room;
mod seat;
mod series;
mod settings;
mod swappable;
#[cfg(test)]
mod tests;

pub use boards::BoardsPage;
pub use game::GamePage;
pub use help::HelpPage;
pub use lesson::LessonPage;
pub use lobby::LobbyPage;
pub use problem::ProblemPage;
pub use puzzle::PuzzlePage;
pub use puzzles::PuzzlesPage;
pub use queue::QueuePage;
pub use reminders::Awaiting;
pub use review::ReviewPage;
pub use room::RoomPage;
pub use seat::SeatPage;
pub use series::SeriesPage;
pub use swappable::Swappable;
