//! The words of an online game's status and refusals.

use actix_web::http::StatusCode;

use crate::{
    play::{
        EarlyEnd,
        online::{
            Attendance, FIRST_MOVE_MS, OnlineAction, OnlineEvent, OnlineMatch, OnlineRefusal,
            RoomNotice, TimerState, Visit,
        },
    },
    rules::{Mark, Rules, Task},
    web::{
        game::Narrator,
        http::Problem,
        i18n::{Text, Words, msg, paragraph},
        ui::{NewsKind, Status},
    },
};

#[derive(Clone, Copy)]
pub struct OnlineNarrator<'a> {
    pub game: Narrator<'a>,
    pub(super) online: &'a OnlineMatch,
    pub(super) visit: Visit,
}

pub(super) fn narrator_for(
    own_side: Option<Mark>,
    words: Words,
    online: &OnlineMatch,
) -> Narrator<'_> {
    let badges = [Mark::X, Mark::O].map(|side| online.badge_of(side));
    Narrator { words, current: &online.current, own_side, badges }
}

impl<'a> OnlineNarrator<'a> {
    pub fn new(words: Words, online: &'a OnlineMatch, visit: Visit) -> Self {
        Self {
            game: narrator_for(online.seats.side_of(visit.visitor), words, online),
            online,
            visit,
        }
    }

    pub fn status(self) -> Status {
        let news = paragraph([self.news(), self.offers(), self.pairing_news()]);
        let news = Some(news).filter(|news| *news != self.game.last_turn());
        let mut status = self.game.status(news, self.spoken_only());
        status.headline = self.headline();
        if self.online.has_free_seat() {
            (status.tone, status.caption) = ("open", None);
        }
        if self.is_time_running_out() {
            status.kind = NewsKind::Problem;
        }
        if let Some(rule) = self.first_move_rule() {
            status.spoken_only = paragraph([status.spoken_only, rule]);
        }
        match self.online.room_game().zip(self.game.own_side) {
            Some((room_game, side)) if room_game.has_next_game(side) => {
                status.with_headline(self.game.words.next_round_began())
            }
            Some((room_game, side))
                if let Some(placing) = room_game.placings.and_then(|both| both[side as usize]) =>
            {
                status.with_headline(self.game.words.placing(placing))
            }
            _ => status,
        }
    }

    /// Tells beforehand what a first move that is not made can cost.
    pub fn first_move_rule(self) -> Option<Text> {
        let has_not_begun =
            self.online.stalls_at().is_some() && self.online.current.game().cursor() == 0;
        if has_not_begun && self.online.is_turn_of(self.visit.visitor) {
            return Some(self.game.words.begin_before_round_ends());
        }
        let due = self.online.first_move_due().filter(|_| self.game.own_side.is_some())?;
        let rule = msg::FirstMoveRule {
            who: self.game.who(self.side_to_move()),
            count: FIRST_MOVE_MS as usize / 1000,
        };
        (self.visit.now < due).then(|| self.game.words.say(rule))
    }

    pub fn headline(self) -> Text {
        let words = self.game.words;
        if self.online.event == OnlineEvent::Cancelled {
            words.invitation_cancelled()
        } else if self.online.current.is_called_off() {
            words.called_off()
        } else if !self.online.has_free_seat() {
            self.game.headline()
        } else if self.game.own_side.or(self.lost_seat()).is_some() {
            words.waiting_for_friend()
        } else {
            words.join_to_play()
        }
    }

    fn invitation(self) -> Text {
        let narrator = Narrator { own_side: Some(Mark::O), ..self.game };
        paragraph([self.game.words.you_are_invited(), narrator.your_side()])
    }

    fn news(self) -> Text {
        let (game, words) = (self.game, self.game.words);
        match self.online.event {
            OnlineEvent::Cancelled => Text::default(),
            OnlineEvent::Paired | OnlineEvent::GotMoreTime if self.is_time_running_out() => {
                Text::default()
            }
            OnlineEvent::Invited if game.own_side.is_some() => {
                paragraph([words.send_the_link(), self.seat()])
            }
            OnlineEvent::Invited => self.invitation(),
            OnlineEvent::Played => game.last_turn(),
            OnlineEvent::Joined => {
                paragraph([words.say(msg::Joined { who: self.game.name(Mark::O) }), self.seat()])
            }
            OnlineEvent::Paired => match self.online.room_game() {
                Some(room_game) => paragraph([
                    words.say(msg::RoundNumber { number: room_game.round }),
                    self.seat(),
                ]),
                None => paragraph([words.opponent_found(), self.seat()]),
            },
            OnlineEvent::EndedEarly | OnlineEvent::RoomChanged => early_end(game),
            OnlineEvent::GotMoreTime => {
                words.say(msg::GotMoreTime { who: game.who(self.side_to_move()) })
            }
            OnlineEvent::Offered if self.online.offers.open().next().is_none() => {
                words.offer_lapsed()
            }
            // `offers` tells this for as long as it holds.
            OnlineEvent::Offered => Text::default(),
            OnlineEvent::Withdrew => words.offer_withdrawn(),
            OnlineEvent::Declined(side) => words.say(msg::Declined { who: self.game.name(side) }),
            OnlineEvent::TookBack(_) if game.current.game().task() == Task::Choose => {
                words.took_back_choice()
            }
            OnlineEvent::TookBack(side) => paragraph([
                words.say(msg::TookMoveBack { who: self.game.name(side) }),
                game.last_turn(),
            ]),
            OnlineEvent::Rematched => {
                paragraph([words.rematch_is_on(), self.seat(), game.last_turn()])
            }
            OnlineEvent::MovedSeat(side) if game.own_side == Some(side) => {
                words.say(msg::SeatIsHere { side: self.game.side(side) })
            }
            OnlineEvent::MovedSeat(side) if self.lost_seat() == Some(side) => self.seat(),
            OnlineEvent::MovedSeat(_) if self.online.has_free_seat() => self.invitation(),
            OnlineEvent::MovedSeat(side) => {
                words.say(msg::SeatMoved { side: self.game.side(side) })
            }
        }
    }

    fn spoken_only(self) -> Text {
        let (online, game) = (self.online, self.game);
        let is_new_game = matches!(
            online.event,
            OnlineEvent::Invited
                | OnlineEvent::Joined
                | OnlineEvent::Paired
                | OnlineEvent::Rematched
        );
        let mut sentences: Vec<Text> = Vec::new();
        if is_new_game && !self.is_time_running_out() {
            sentences.extend(online.room_game().map(|room_game| {
                game.words.players_of(room_game, online.current.settings().rules)
            }));
            sentences.push(game.introduction());
            sentences.extend(online.clock.map(|clock| game.words.clock_rule(clock)));
        }
        if !online.has_free_seat() && online.current.early_end().is_none() {
            sentences.push(game.board_summary(online.event == OnlineEvent::Played));
        }
        if online.check(self.visit, OnlineAction::MoreTime).is_ok() {
            sentences.push(game.words.say(msg::MayAskForTime { button: game.words.more_time() }));
        }
        if online.event != OnlineEvent::Offered {
            sentences.push(game.final_score());
        }
        paragraph(sentences)
    }

    /// What the turn's timer or the room has to say.
    fn pairing_news(self) -> Text {
        let (words, who) = (self.game.words, self.game.who(self.side_to_move()));
        match (self.timer_state(), self.online.room_notice()) {
            (Some(TimerState::Warned), _) => words.say(msg::SilenceWarned { who }),
            (Some(TimerState::Expired), _) => words.say(msg::SilenceTooLong { who }),
            _ if self.is_first_move_overdue() => words.say(msg::FirstMoveOverdue { who }),
            _ if self.is_stalling() => words.stalling_warning(),
            (_, Some(RoomNotice::Closed)) => words.tournament_is_over(),
            _ if let Some(news) = self.attendance_news() => news,
            (_, Some(RoomNotice::RoundOver)) => words.host_ended_round(),
            _ => Text::default(),
        }
    }

    /// Who is no longer in the room's rounds, unless the game's ending has said it.
    fn attendance_news(self) -> Option<Text> {
        let room_game = self.online.room_game()?;
        let own = self.game.own_side.map(|side| (side, room_game.attendance_of(side)));
        let (side, attendance) =
            own.filter(|own| own.1 != Attendance::Here).or(room_game.departed())?;
        let news = departure(self.game, side, attendance);
        (news != early_end(self.game)).then_some(news)
    }

    fn is_stalling(self) -> bool {
        self.online.is_turn_of(self.visit.visitor)
            && self.online.warns_of_stalling_at().is_some_and(|moment| moment <= self.visit.now)
    }

    fn is_first_move_overdue(self) -> bool {
        self.online.first_move_due().is_some_and(|due| due <= self.visit.now)
    }

    pub fn seat(self) -> Text {
        let words = self.game.words;
        match (self.game.own_side, self.lost_seat()) {
            (Some(_), _) => self.game.your_side(),
            (None, Some(side)) if self.online.seats.history[side as usize].was_given => {
                words.say(msg::SeatGivenAway { side: self.game.side(side) })
            }
            (None, Some(side)) => words.say(msg::SeatLost { side: self.game.side(side) }),
            (None, None) => words.you_are_watching(),
        }
    }

    fn side_to_move(self) -> Mark {
        self.online.current.game().player_to_act()
    }

    fn timer_state(self) -> Option<TimerState> {
        Some(self.online.timer()?.state(self.visit.now))
    }

    fn is_time_running_out(self) -> bool {
        self.is_first_move_overdue()
            || self.is_stalling()
            || matches!(self.timer_state(), Some(TimerState::Warned | TimerState::Expired))
    }

    pub fn lost_seat(self) -> Option<Mark> {
        self.online.seats.lost_by(self.visit.visitor)
    }
}

/// How the game ended, if not on the board.
pub fn early_end(game: Narrator<'_>) -> Text {
    let words = game.words;
    match game.current.early_end() {
        None => Text::default(),
        Some(EarlyEnd::Resigned(side)) => words.say(msg::Resigned { who: game.who(side) }),
        Some(EarlyEnd::TimedOut(side)) => words.say(msg::TimedOut { who: game.who(side) }),
        Some(EarlyEnd::Removed(side)) => departure(game, side, Attendance::Removed),
        Some(EarlyEnd::Left(side)) => departure(game, side, Attendance::Left),
        Some(EarlyEnd::Forfeited(side)) => words.say(msg::Forfeited { who: game.who(side) }),
        Some(EarlyEnd::Agreed) => words.draw_was_agreed(),
        Some(EarlyEnd::Stopped) => words.game_stopped(),
        Some(EarlyEnd::StoppedWithout(side)) => {
            paragraph([words.game_stopped(), words.say(msg::DidNotCome { side: game.side(side) })])
        }
        Some(EarlyEnd::Unplayed) => words.game_unplayed(),
        Some(EarlyEnd::CalledOff(side)) => words.say(msg::NoFirstMove { who: game.who(side) }),
    }
}

fn departure(game: Narrator<'_>, side: Mark, attendance: Attendance) -> Text {
    match attendance {
        Attendance::Here | Attendance::Away => Text::default(),
        Attendance::Absent => game.words.sitting_out(),
        Attendance::Left => game.words.say(msg::LeftRoom { who: game.who(side) }),
        Attendance::Removed if game.own_side == Some(side) => game.words.you_were_removed(),
        Attendance::Removed => game.words.say(msg::PlayerRemoved { side: game.side(side) }),
    }
}

impl Words {
    pub(super) fn online_refusal(self, rules: Rules, why: OnlineRefusal) -> Problem {
        Problem::not_allowed(match why {
            OnlineRefusal::Move(why) => self.move_error(rules, why),
            OnlineRefusal::AlreadySeated => self.already_seated(),
            OnlineRefusal::SeatTaken => self.seat_taken(),
            OnlineRefusal::NotJoined => self.not_joined(),
            OnlineRefusal::Watching => self.only_watching(),
            OnlineRefusal::NoOpponent => self.no_opponent(),
            OnlineRefusal::NotOver => self.not_over(),
            OnlineRefusal::OfferIsOpen => self.offer_is_open(),
            OnlineRefusal::OnlyFriends => self.only_friends(),
            OnlineRefusal::NothingToTakeBack => self.nothing_to_take_back(),
            OnlineRefusal::NoDrawInRoom => self.no_draw_in_room(),
            OnlineRefusal::TooManyReactions => {
                return Problem::Explained {
                    status: StatusCode::TOO_MANY_REQUESTS,
                    reason: self.too_many_reactions(),
                };
            }
            OnlineRefusal::NoOffer => self.no_offer(),
            OnlineRefusal::Cancelled => self.was_cancelled(),
            OnlineRefusal::AlreadyJoined => self.already_joined(),
            OnlineRefusal::NoSeatKey => self.no_key(),
            OnlineRefusal::AskedTooSoon { minutes } => {
                self.say(msg::AskedTooSoon { count: minutes })
            }
            OnlineRefusal::Departed(side, Attendance::Removed) => {
                self.say(msg::PlayerRemoved { side: self.side(rules, side) })
            }
            OnlineRefusal::Departed(side, _) => {
                self.say(msg::LeftRoom { who: self.player_of(rules, side) })
            }
            OnlineRefusal::RoomClosed => self.room_is_closed(),
            OnlineRefusal::CalledOff => self.called_off(),
            OnlineRefusal::CannotCallOff => self.cannot_call_off(),
            OnlineRefusal::NotStrangers => {
                self.say(msg::NotStrangers { button: self.find_opponent() })
            }
            OnlineRefusal::NextRound => self.host_ended_round(),
            OnlineRefusal::PairedSeat => self.paired_seat(),
            OnlineRefusal::NoTimeToGive => self.no_time_to_give(),
            OnlineRefusal::NothingToClaim => self.nothing_to_claim(),
            OnlineRefusal::NotYoursToAnswer => self.not_yours_to_answer(),
        })
    }
}
