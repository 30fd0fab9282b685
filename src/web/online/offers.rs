//! An offer, which looks and sounds the same whatever it is for.

use super::{controls::button, load::OnlineGame, messages::OnlineNarrator};
use crate::{
    play::{
        Badge,
        online::{Offer, OnlineAction, Proposal},
    },
    web::{
        i18n::{Text, msg, paragraph},
        ui::Button,
    },
};

pub struct OfferCard {
    /// Its maker's. A watcher has none.
    pub badge: Option<Badge>,
    pub text: Text,
    /// Those of Withdraw, No and Yes that the visitor can press.
    pub answers: Vec<Button>,
    /// The released hook of this kind of Yes, which is under More.
    pub named_yes: Option<Button>,
}

impl OfferCard {
    /// For the visitor who has made an offer, or can answer one.
    pub fn of(narrator: OnlineNarrator<'_>, game: &OnlineGame) -> Option<Self> {
        let (words, offer) = (narrator.game.words, game.online.offer_for(game.visit.visitor)?);
        let yes = button(game, "accept", OnlineAction::Accept(offer.version), words.accept());
        let as_yes = |id: &'static str, label: Text| {
            button(game, id, OnlineAction::Accept(offer.version), label)
        };
        let named_yes = match offer.proposal {
            Proposal::Seat(_) => as_yes(
                "grant-seat",
                words.say(msg::GrantSeat { side: narrator.game.side(offer.side) }),
            )
            .with_icon("claim")
            .if_enabled(),
            Proposal::Rematch => as_yes("rematch", words.accept_rematch()).if_enabled(),
            _ => None,
        };
        let caution =
            (offer.proposal.is_for_seat() && yes.is_enabled).then(|| words.grant_seat_note());
        let answers = [
            button(game, "withdraw", OnlineAction::Withdraw(offer.version), words.withdraw())
                .with_icon("cancel"),
            button(game, "decline", OnlineAction::Decline(offer.version), words.decline())
                .with_icon(""),
            yes.with_icon("tick").primary(),
        ];
        Some(Self {
            badge: game.online.badge_of(offer.side).filter(|_| !offer.proposal.is_for_seat()),
            text: paragraph([narrator.offer(offer), caution.unwrap_or_default()]),
            answers: answers.into_iter().filter_map(Button::if_enabled).collect(),
            named_yes,
        })
    }

    pub fn has_named_yes(&self, id: &str) -> bool {
        self.named_yes.as_ref().is_some_and(|yes| yes.id == id)
    }
}

impl OnlineNarrator<'_> {
    pub fn offer(self, Offer { proposal, side, .. }: Offer) -> Text {
        let (words, who, game) =
            (self.game.words, self.game.name(side), self.online.current.game());
        match proposal {
            Proposal::Takeback => {
                let step = game.last_step_of(side).unwrap_or_default();
                let (own, replies) = (
                    game.squares_in(step..game.steps_made().min(step + 1)),
                    game.squares_in(step..game.steps_made()),
                );
                let asked = match own {
                    [square] => words.say(msg::AskedTakeback { who, square }),
                    _ => words.say(msg::AskedToChooseAgain { who }),
                };
                let replies = replies[own.len()..]
                    .iter()
                    .map(|&square| words.say(msg::ReplyGoesToo { square }));
                paragraph([asked].into_iter().chain(replies))
            }
            Proposal::Draw => words.say(msg::OfferedDraw { who }),
            Proposal::Rematch => words.say(msg::OfferedRematch { who }),
            Proposal::OtherGame(preset) => {
                words.say(msg::OfferedGame { who, game: words.name_of(preset.rules()) })
            }
            Proposal::Seat(_) if self.game.own_side == Some(side) => words.your_seat_asked(),
            Proposal::Seat(watcher) if watcher == self.visit.visitor => {
                words.say(msg::YouAskedSeat { side: self.game.side(side) })
            }
            Proposal::Seat(_) => words.say(msg::SeatAsked { side: self.game.side(side) }),
        }
    }

    /// Every open offer, for as long as it stands, and a watcher's own refusal, which a move may have brought.
    pub(super) fn offers(self) -> Text {
        let offers = &self.online.offers;
        let minutes = offers.minutes_for_refused(self.visit.visitor, self.visit.now);
        let refusal = minutes.map(|count| self.game.words.say(msg::AskedTooSoon { count }));
        paragraph(offers.open().map(|offer| self.offer(offer)).chain(refusal))
    }
}
