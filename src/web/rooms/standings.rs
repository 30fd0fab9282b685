//! A room's standings, and the podium that they end in.

use askama::{Template, filters::HtmlSafe};

use crate::{
    play::{
        Badge, Id,
        matchmaking::Matches,
        room::{Room, Stage, Standing},
    },
    web::{
        assets,
        i18n::{Text, Words, msg},
        ui::PLACES_TOLD,
        urls::Urls,
    },
};

/// More than these do not fit on one step. The standings have them all.
const MOST_ON_A_STEP: usize = 4;

#[derive(Template)]
#[template(path = "rooms/standings.html", whitespace = "minimize")]
pub struct Standings<'a> {
    words: Words,
    urls: &'a Urls,
    pub all: Vec<Standing>,
    visitor: Id,
    is_for_host: bool,
    is_final: bool,
}

impl HtmlSafe for Standings<'_> {}

struct Line<'a> {
    standing: &'a Standing,
    /// None for a guest's own, if it is far down.
    place: Option<usize>,
    /// Whether the opponents' points have decided that place.
    is_split: bool,
}

pub struct Step {
    pub place: usize,
    pub points: usize,
    pub badges: Vec<Badge>,
    /// How many more share it.
    pub others: usize,
}

impl<'a> Standings<'a> {
    pub fn new(
        words: Words,
        urls: &'a Urls,
        room: &Room,
        matches: &Matches,
        visitor: Id,
        is_for_host: bool,
    ) -> Self {
        Self {
            words,
            urls,
            all: room.standings(matches),
            visitor,
            is_for_host,
            is_final: room.stage == Stage::Closed,
        }
    }

    fn lines(&self) -> Vec<Line<'_>> {
        self.all.iter().filter_map(|standing| self.line(standing)).collect()
    }

    /// A host sees all, and anybody else the top and themselves. Until the end, equal points share a place.
    fn line<'s>(&self, standing: &'s Standing) -> Option<Line<'s>> {
        let Standing { place, points, ref guest, .. } = *standing;
        let mut level =
            self.all.iter().filter(|other| other.points == points).map(|other| other.place);
        let shown = if self.is_final { place } else { level.clone().min()? };
        let is_told = self.is_for_host || (shown <= PLACES_TOLD && points > 0);
        let is_split = is_told && self.is_final && level.any(|other| other != place);
        (is_told || guest.id == self.visitor).then_some(Line {
            standing,
            place: is_told.then_some(shown),
            is_split,
        })
    }

    fn has_split_tie(&self) -> bool {
        self.lines().iter().any(|line| line.is_split)
    }

    /// The first three places, of those with points. A shared place uses up those after it.
    pub fn podium(&self) -> Vec<Step> {
        let step = |sharing: &[Standing]| Step {
            place: sharing[0].place,
            points: sharing[0].points,
            badges: sharing.iter().take(MOST_ON_A_STEP).map(|it| it.guest.badge).collect(),
            others: sharing.len().saturating_sub(MOST_ON_A_STEP),
        };
        let places = self.all.chunk_by(|above, below| above.place == below.place);
        places.map(step).take_while(|step| step.place <= 3 && step.points > 0).collect()
    }

    /// The class that arranges so many to fill a projector. It names the most that it holds.
    pub fn size_class(&self) -> String {
        let holds = [10, 16, 32, 48].into_iter().find(|&holds| holds >= self.all.len());
        format!("guests-{}", holds.unwrap_or(64))
    }
}

impl Words {
    /// None for one who has no place, or if nothing has been played.
    pub fn own_place(self, standings: &[Standing], visitor: Id) -> Option<Text> {
        let own = standings.iter().find(|standing| standing.guest.id == visitor)?;
        Standing::placing_of(standings, own.guest.badge).map(|placing| self.placing(placing))
    }
}
