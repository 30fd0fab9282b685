use askama::Template;

use super::{class::digest, load::FoundRoom};
use crate::{
    play::{
        Badge,
        matchmaking::Matches,
        online::Attendance,
        room::{Guest, Room, Summary},
    },
    web::{
        assets,
        http::{Context, Problem, respond::has_fragment},
        i18n::{Text, Words, msg, paragraph},
        urls::Urls,
    },
};

/// Who is here is not stored, so nothing wakes the page for that.
const REFRESH_MS: u64 = 10_000;

#[derive(Template)]
#[template(path = "rooms/class_page.html", whitespace = "minimize", blocks = ["title"])]
pub struct ClassPage<'a> {
    words: Words,
    urls: &'a Urls,
    room: &'a Room,
    url: String,
    host_link: String,
    /// In the order in which they entered.
    pupils: Vec<Pupil>,
    /// The oldest first.
    tournaments: Vec<Summary>,
    /// What the last press came to.
    news: Text,
    is_refusal: bool,
}

has_fragment!(ClassPage, "rooms/class.html");

struct Pupil {
    badge: Badge,
    name: Text,
    /// The id of its label's field.
    field: String,
    /// What its field holds, which is what was typed if that was refused.
    label: String,
    is_label_refused: bool,
    shown: String,
    points: usize,
    state: Text,
    is_here: bool,
    is_removed: bool,
}

impl<'a> ClassPage<'a> {
    pub fn new(
        context: &'a Context,
        found: &'a FoundRoom,
        matches: &Matches,
        tournaments: Vec<Summary>,
        news: &Result<Text, Problem>,
        refused_labels: Vec<(Badge, String)>,
    ) -> Self {
        let (words, urls, room) = (context.words, context.urls(), &*found.room);
        let pupil = |(guest, position): (Guest, usize)| -> Pupil {
            let refused = refused_labels.iter().find(|(badge, _)| *badge == guest.badge);
            let is_here = guest.attendance.is_member() && found.has_page_open(guest.id);
            Pupil {
                badge: guest.badge,
                name: words.badge_name(guest.badge).into(),
                field: format!("label-{position}"),
                label: refused.map_or(guest.label.as_str(), |(_, typed)| typed).to_owned(),
                is_label_refused: refused.is_some(),
                shown: digest(guest.label.as_str()),
                points: guest.points(),
                state: match guest.attendance {
                    Attendance::Removed => words.state_removed(),
                    Attendance::Left => words.state_left(),
                    Attendance::Absent => words.is_away(),
                    Attendance::Here | Attendance::Away if is_here => words.is_here(),
                    Attendance::Here | Attendance::Away => words.is_not_here(),
                },
                is_here,
                is_removed: guest.attendance == Attendance::Removed,
            }
        };
        Self {
            words,
            urls,
            room,
            url: urls.class(room.code),
            host_link: context.origin() + &urls.host_link(room.code, room.host_key()),
            pupils: room.scored_guests(matches).into_iter().zip(1..).map(pupil).collect(),
            tournaments,
            news: news.clone().unwrap_or_else(|why| words.problem(&why)),
            is_refusal: news.is_err(),
        }
    }

    /// The id of what takes focus when the page loads.
    pub fn focus(&self) -> Option<String> {
        self.pupils.iter().find(|pupil| pupil.is_label_refused).map(|pupil| pupil.field.clone())
    }

    fn title(&self) -> Text {
        paragraph([self.news.clone(), self.words.your_class()])
    }
}
