//! Puts a `Problem` into words.

use super::{
    Problem,
    limits::{MAX_HEADER_BYTES, MAX_URL_BYTES},
};
use crate::{
    play::BadSetting,
    rules::Rules,
    store::{INVITATION_DAYS, StoreError},
    web::i18n::{Text, Words, msg},
};

impl Words {
    pub fn problem(self, problem: &Problem) -> Text {
        match problem {
            Problem::Explained { reason, .. } => reason.clone(),
            Problem::StaleForm => self.stale(),
            Problem::BadSetting(why) => self.bad_setting(*why),
            Problem::RepeatedSetting => self.repeated_setting(),
            Problem::NoCookie => self.no_cookie(),
            Problem::NoSecureCookie { site } => {
                self.say(msg::NoSecureCookie { url: site.as_str() })
            }
            Problem::LostGame => self.lost_game(),
            Problem::EngineBusy => self.busy(),
            Problem::NoMove => self.no_move(),
            Problem::Store(StoreError::Unreachable) => self.store_unreachable(),
            Problem::Store(StoreError::Unconfirmed) => self.store_unconfirmed(),
            Problem::Store(StoreError::Busy) => self.store_busy(),
            Problem::Store(StoreError::Full) => self.store_full(),
            Problem::Store(StoreError::Unwritable) => self.store_unwritable(),
            Problem::Store(StoreError::Damaged) => self.store_damaged(),
            Problem::TooManyGames { limit, per_minute } => {
                self.say(msg::TooManyGames { limit, per_minute })
            }
            Problem::TooManyStreams { limit } => self.say(msg::TooManyStreams { limit }),
            Problem::TooManySearches { limit } => self.say(msg::TooManySearches { limit }),
            Problem::ServerFull => self.server_full(),
            Problem::NoSuchGame => {
                self.say(msg::NoSuchGame { invitation_days: INVITATION_DAYS as usize })
            }
            Problem::NotFound => self.not_found(),
            Problem::WrongMethod => self.wrong_method(),
            Problem::CrossSite => self.cross_site(),
            Problem::LargeForm { limit } => self.say(msg::LargeForm { limit }),
            Problem::LongUrl => self.say(msg::LongUrl { limit: MAX_URL_BYTES }),
            Problem::LargeHeaders => self.say(msg::LargeHeaders { limit: MAX_HEADER_BYTES }),
            Problem::SlowForm => self.slow_form(),
            Problem::UnreadableForm => self.unreadable_form(),
        }
    }

    fn bad_setting(self, why: BadSetting) -> Text {
        match why {
            BadSetting::Opponent => self.bad_opponent(),
            BadSetting::Level => self.bad_level(),
            BadSetting::First => self.bad_first(),
            BadSetting::Side => self.bad_side(),
            BadSetting::Variant => self.bad_variant(),
            BadSetting::Opening => self.bad_opening(),
            BadSetting::Size => {
                self.say(msg::BadSize { least: Rules::SIZES.start(), most: Rules::SIZES.end() })
            }
            BadSetting::FixedSize(rules) => self.say(msg::FixedSize { size: rules.size() }),
            BadSetting::Win { size } => self.say(msg::BadWin { size }),
        }
    }
}
