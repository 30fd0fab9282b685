//! Use another device: a signed link that holds the visitor's stars and solved puzzles, and nothing else of theirs.

use actix_web::{
    HttpResponse,
    web::{Data, Path},
};

use crate::{
    play::{Id, local::Stars},
    puzzle::{Day, SolvedPuzzles},
    web::{
        http::{Context, Form, Problem, State, Visitor, respond},
        i18n::{Words, msg},
        ui::{PrivateLink, PrivateOffer, TakeForm},
    },
};

/// The first field of a link. A change to what follows needs a new number.
const FORMAT: &str = "4";

struct Progress {
    stars: Stars,
    solved: SolvedPuzzles,
}

impl Progress {
    /// `format.stars.solved-signature`, in lower case.
    fn signed(&self, key: Id) -> String {
        let fields = format!("{FORMAT}.{:x}.{}", self.stars.0, self.solved);
        format!("{fields}-{}", signature(key, &fields))
    }

    fn read(words: Words, key: Id, text: &str) -> Result<Self, Problem> {
        let text = text.to_ascii_lowercase();
        let whole = text
            .split_once('-')
            .and_then(|(fields, signed)| Some((fields, signed.parse::<Id>().ok()?)));
        let (fields, signed) = whole.ok_or_else(|| Problem::not_allowed(words.link_cut_short()))?;
        let parse = || -> Option<Self> {
            let (stars, solved) =
                fields.strip_prefix(FORMAT)?.strip_prefix('.')?.split_once('.')?;
            Some(Self {
                stars: Stars(u64::from_str_radix(stars, 16).ok()?),
                solved: solved.parse().ok()?,
            })
        };
        let progress = parse().filter(|_| signed == signature(key, fields));
        progress.ok_or_else(|| Problem::not_allowed(words.link_from_elsewhere()))
    }
}

fn signature(key: Id, fields: &str) -> Id {
    Id::derived(&["progress", key.as_str(), fields])
}

fn link_to(context: &Context, state: &State, progress: &Progress) -> String {
    format!("{}/{}", context.urls().device(), progress.signed(state.link_key))
}

pub async fn show(context: Context, state: Data<State>, visitor: Visitor) -> HttpResponse {
    let progress =
        Progress { stars: visitor.play().unwrap_or_default().stars(), solved: visitor.solved() };
    let link = PrivateLink {
        id: "device-link",
        url: link_to(&context, &state, &progress),
        heading: context.words.use_another_device(),
        how_to_use: context.words.device_link_intro(),
        warning: context.words.device_link_warning(),
        back: context.urls().back_to_play(),
        back_label: context.words.back_to_play(),
    };
    link.respond(&context)
}

pub async fn explain(
    context: Context,
    state: Data<State>,
    visitor: Visitor,
    link: Path<String>,
) -> Result<HttpResponse, Problem> {
    let words = context.words;
    let progress = Progress::read(words, state.link_key, &link)?;
    let (count, number) = (progress.stars.count(), progress.solved.streak(Day::at(context.now())));
    let offer = PrivateOffer {
        id: "take-progress",
        url: link_to(&context, &state, &progress),
        heading: words.take_progress_heading(),
        picture: None,
        explanation: words.say(msg::TakeProgressNote { count, number }),
        label: words.take_progress(),
    };
    Ok(offer.respond(&context, &visitor))
}

pub async fn take(
    context: Context,
    state: Data<State>,
    visitor: Visitor,
    link: Path<String>,
    Form(form): Form<TakeForm>,
) -> Result<HttpResponse, Problem> {
    form?;
    let Progress { stars, solved } = Progress::read(context.words, state.link_key, &link)?;
    let mut play = visitor.play_or_new();
    play.add_stars(stars);
    visitor.save(&play);
    visitor.keep_solved(visitor.solved().merged(solved));
    Ok(respond::see_other(&context, context.urls().after_merging()))
}
