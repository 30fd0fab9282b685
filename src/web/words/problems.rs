//! Why something was refused.

use super::messages::{Text, Words, msg, paragraph};
use crate::{
    engine::SEARCHES_PER_IP,
    import::{ImportError, MAX_RECORD_BYTES, MAX_SGF_DEPTH},
    play::{BadSetting, Refusal},
    puzzle::{BadDay, Day},
    rules::{BadMove, IllegalMove, MAX_LIST_CHARS, Rules},
    store::{IDLE_DAYS, INVITATION_DAYS, StoreError},
    web::{
        guesses::WRONG_CODES,
        limits::{ADDRESS_BYTES, GAMES_A_MINUTE, GAMES_AT_ONCE, HEADER_BYTES, STREAMS_AN_ADDRESS},
        problem::Problem,
    },
};

impl Words {
    pub fn problem(self, problem: &Problem) -> Text {
        match problem {
            Problem::Refused(why) => self.refusal(*why),
            Problem::NothingTyped => self.nothing_typed(),
            Problem::NotASquare(text) => self.say(msg::NotASquare { text: text.as_str() }),
            Problem::BadSetting(why) => self.bad_setting(*why),
            Problem::RepeatedSetting => self.repeated_setting(),
            Problem::BadMove(why) => self.bad_move(why),
            Problem::Import(why) => self.bad_record(why),
            Problem::NoSuchStep { last } => self.say(msg::NoSuchStep { most: last }),
            Problem::TreeTooLarge => self.tree_too_large(),
            Problem::BadDay(BadDay::NotADate) => self.not_a_date(),
            Problem::BadDay(BadDay::TooEarly) => {
                self.say(msg::DayTooEarly { text: Day::FIRST.to_string() })
            }
            Problem::BadDay(BadDay::ToCome) => self.day_to_come(),
            Problem::NoSuchPuzzle => self.no_such_puzzle(),
            Problem::NoCookie => self.no_cookie(),
            Problem::NoSecureCookie { site } => {
                self.say(msg::NoSecureCookie { text: site.as_str() })
            }
            Problem::LostGame => self.lost_game(),
            Problem::Busy => self.busy(),
            Problem::NoMove => self.no_move(),
            Problem::Store(StoreError::Unreachable) => self.store_unreachable(),
            Problem::Store(StoreError::Unconfirmed) => self.store_unconfirmed(),
            Problem::Store(StoreError::Full) => self.store_full(),
            Problem::Store(StoreError::Unwritable) => self.store_unwritable(),
            Problem::Store(StoreError::Damaged) => self.store_damaged(),
            Problem::TooManyGames => self.say(msg::TooManyGames {
                limit: GAMES_AT_ONCE.get() as usize,
                rate: GAMES_A_MINUTE.get() as usize,
            }),
            Problem::TooManyStreams => self.say(msg::TooManyStreams { limit: STREAMS_AN_ADDRESS }),
            Problem::TooManySearches => self.say(msg::TooManySearches { limit: SEARCHES_PER_IP }),
            Problem::ServerFull => self.server_full(),
            Problem::NoSuchGame => self.say(msg::NoSuchGame {
                count: IDLE_DAYS as usize,
                limit: INVITATION_DAYS as usize,
            }),
            Problem::InRoom(why) => self.room_refusal(*why),
            Problem::NotACode(text) if text.trim().is_empty() => self.no_code_typed(),
            Problem::NotACode(text) => self.say(msg::NotACode { text: text.as_str() }),
            Problem::NoSuchRoom(code) => self.say(msg::NoSuchRoom { text: code.to_string() }),
            Problem::TooManyGuesses => {
                self.say(msg::TooManyGuesses { limit: WRONG_CODES as usize })
            }
            Problem::NotFound => self.not_found(),
            Problem::WrongMethod => self.wrong_method(),
            Problem::CrossSite => self.cross_site(),
            Problem::LargeForm { limit } => self.say(msg::LargeForm { limit }),
            Problem::LongAddress => self.say(msg::LongAddress { limit: ADDRESS_BYTES }),
            Problem::LargeHeaders => self.say(msg::LargeHeaders { limit: HEADER_BYTES }),
            Problem::SlowForm => self.slow_form(),
            Problem::UnreadableForm => self.unreadable_form(),
        }
    }

    fn refusal(self, why: Refusal) -> Text {
        match why {
            Refusal::Stale => self.stale(),
            Refusal::Illegal(why) => self.illegal_move(why),
            Refusal::Fading(square) => self.say(msg::StillThere { square }),
            Refusal::OutOfTurn => self.out_of_turn(),
            Refusal::NothingToUndo => self.nothing_to_undo(),
            Refusal::NothingToRedo => self.nothing_to_redo(),
            Refusal::NothingToResume => self.nothing_to_resume(),
            Refusal::OnlyLocal => self.only_local(),
            Refusal::OnlyOnline => self.only_online(),
            Refusal::AlreadySeated => self.already_seated(),
            Refusal::SeatTaken => self.seat_taken(),
            Refusal::NotJoined => self.not_joined(),
            Refusal::Watching => self.only_watching(),
            Refusal::NoOpponent => self.no_opponent(),
            Refusal::NotOver => self.not_over(),
            Refusal::AlreadyOffered => self.already_offered(),
            Refusal::NoOffer => self.no_offer(),
            Refusal::Cancelled => self.was_cancelled(),
            Refusal::AlreadyJoined => self.already_joined(),
            Refusal::NoKey => self.no_key(),
            Refusal::AlreadyAsked => self.already_asked(),
            Refusal::AskedTooSoon { minutes } => self.say(msg::AskedTooSoon { count: minutes }),
            Refusal::Removed(side) => self.say(msg::PlayerRemoved { side }),
            Refusal::NextRound => self.host_ended_round(),
            Refusal::PairedSeat => self.paired_seat(),
            Refusal::NoTimeToGive => self.no_time_to_give(),
            Refusal::NothingToClaim => self.nothing_to_claim(),
            Refusal::NoRequest => self.no_request(),
            Refusal::NotYoursToGrant => self.not_yours_to_grant(),
        }
    }

    fn illegal_move(self, why: IllegalMove) -> Text {
        match why {
            IllegalMove::GameOver => self.game_is_over(),
            IllegalMove::OffBoard { square, last } => self.say(msg::OffBoard { square, to: last }),
            IllegalMove::Taken { square, by } => self.say(msg::Taken { side: by, square }),
            IllegalMove::WrongBoard { square, right } => self.say(msg::WrongBoard {
                board: right,
                from: right.square(0),
                square,
                to: right.square(8),
            }),
            IllegalMove::ClosedBoard(board) => self.say(msg::ClosedBoard { board }),
        }
    }

    fn bad_setting(self, why: BadSetting) -> Text {
        match why {
            BadSetting::Opponent => self.bad_opponent(),
            BadSetting::Level => self.bad_level(),
            BadSetting::First => self.bad_first(),
            BadSetting::Side => self.bad_side(),
            BadSetting::Variant => self.bad_variant(),
            BadSetting::Size => {
                self.say(msg::BadSize { least: Rules::SIZES.start(), most: Rules::SIZES.end() })
            }
            BadSetting::Win { size } => self.say(msg::BadWin { size }),
        }
    }

    fn bad_record(self, why: &ImportError) -> Text {
        match why {
            ImportError::TooLong => self.say(msg::RecordTooLong { limit: MAX_RECORD_BYTES }),
            ImportError::TooDeep => self.say(msg::RecordTooDeep { limit: MAX_SGF_DEPTH }),
            ImportError::NoMoves => self.record_has_no_moves(),
            ImportError::Board(board) => self.say(msg::RecordBoard {
                least: Rules::SIZES.start(),
                most: Rules::SIZES.end(),
                text: board.as_str(),
            }),
            ImportError::Win(count) => self.say(msg::RecordWin { count }),
            ImportError::BrokenSgf => self.record_broken_sgf(),
            ImportError::SetsUp => self.record_sets_up(),
            ImportError::OutOfTurn { number } => self.say(msg::RecordOutOfTurn { number }),
            ImportError::Move(why) => self.bad_move(why),
        }
    }

    fn bad_move(self, why: &BadMove) -> Text {
        match why {
            BadMove::TooLong => self.say(msg::ListTooLong { limit: MAX_LIST_CHARS }),
            BadMove::NotASquare { number, text } => {
                self.say(msg::ListedNotASquare { number, text: text.as_str() })
            }
            BadMove::Illegal { number, square, why } => paragraph([
                self.say(msg::ListedIllegal { number, square }),
                self.illegal_move(*why),
            ]),
        }
    }
}
