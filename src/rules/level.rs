/// How well the computer plays. It is here so that a match can name it without the engine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    Easy,
    Medium,
    #[default]
    Hard,
}
