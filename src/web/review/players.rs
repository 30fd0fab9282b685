//! The names in a pasted record. Nobody sees what another has typed, and a review's address is passed on, so it
//! holds them sealed for the visitor who pasted them.

use crate::web::http::{Visitor, sealed};

pub struct Players {
    /// X's and O's. One may be empty.
    pub names: [String; 2],
    /// The field `players` of the address.
    pub field: String,
}

impl Players {
    /// None if there are no names.
    pub fn seal(visitor: &Visitor, names: &[String; 2]) -> Option<Self> {
        let field = || sealed::seal(Some(visitor.id()), &names.join("\n"));
        names
            .iter()
            .any(|name| !name.is_empty())
            .then(|| Self { names: names.clone(), field: field() })
    }

    pub fn open(visitor: &Visitor, field: &str) -> Option<Self> {
        // Those who have no cookie share a key, with which anybody could write to them.
        let text = sealed::open(Some(visitor.known_id()?), field)?;
        let (x, o) = text.split_once('\n')?;
        Some(Self { names: [x, o].map(str::to_owned), field: field.to_owned() })
    }
}
