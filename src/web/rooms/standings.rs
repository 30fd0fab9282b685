//! A room's standings, and the podium that they end in.

use crate::{
    play::{Badge, Id, room::Standing},
    web::i18n::{Text, Words, msg},
};

/// More than these do not fit on one step. The standings have them all.
const MOST_ON_A_STEP: usize = 4;

pub struct Standings(pub Vec<Standing>);

pub struct Step {
    pub place: usize,
    pub points: usize,
    pub badges: Vec<Badge>,
    /// How many more share it.
    pub others: usize,
}

impl Standings {
    /// The first three places, of those with points. A shared place uses up those after it.
    pub fn podium(&self) -> Vec<Step> {
        let step = |sharing: &[Standing]| Step {
            place: sharing[0].place,
            points: sharing[0].points,
            badges: sharing.iter().take(MOST_ON_A_STEP).map(|it| it.guest.badge).collect(),
            others: sharing.len().saturating_sub(MOST_ON_A_STEP),
        };
        let places = self.0.chunk_by(|above, below| above.place == below.place);
        places.map(step).take_while(|step| step.place <= 3 && step.points > 0).collect()
    }

    /// Whether somebody with the same points has another place, so that the opponents' points matter.
    pub fn is_tied(&self, standing: &Standing) -> bool {
        self.0.iter().any(|other| other.points == standing.points && other.place != standing.place)
    }

    /// The class that arranges so many to fill a projector. It names the most that it holds.
    pub fn size_class(&self) -> String {
        let holds = [10, 16, 32, 48].into_iter().find(|&holds| holds >= self.0.len());
        format!("guests-{}", holds.unwrap_or(64))
    }
}

impl Words {
    /// None for one who has no place, or if nothing has been played.
    pub fn own_place(self, standings: &[Standing], visitor: Id) -> Option<Text> {
        let own = standings.iter().find(|standing| standing.guest.id == visitor)?;
        let is_played = standings.iter().any(|standing| standing.guest.was_ever_paired());
        is_played.then(|| self.say(msg::YourPlace { number: own.place, total: standings.len() }))
    }
}
