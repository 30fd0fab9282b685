use super::Id;
use crate::rules::Mark;

/// The two players of an online match, and what they have said about its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats {
    pub x: Id,
    pub o: Option<Id>,
    pub resigned: Option<Mark>,
    pub wants_rematch: Option<Mark>,
}

impl Seats {
    pub fn side_of(&self, visitor: Id) -> Option<Mark> {
        if self.x == visitor { Some(Mark::X) } else { (self.o == Some(visitor)).then_some(Mark::O) }
    }
}
