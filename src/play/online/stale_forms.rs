//! What to do with a form that was drawn from an earlier version of an online match. The other
//! player changes the match too, so a stale form is common, and often still means the same.

use super::{OnlineAction, OnlineEvent, OnlineMatch};
use crate::play::{EarlyEnd, Id};

impl OnlineMatch {
    /// Whether nothing that has happened since `form_version` changes what this action means.
    pub fn is_still_valid(&self, form_version: u64, action: OnlineAction) -> bool {
        let oldest_valid_version = match action {
            OnlineAction::Play(_) => self.board_changed,
            OnlineAction::Resign | OnlineAction::Rematch | OnlineAction::DeclineRematch => {
                self.game_began
            }
            OnlineAction::GrantSeat | OnlineAction::RefuseSeat | OnlineAction::WithdrawRequest => {
                self.seats.request.map_or(0, |request| request.version)
            }
            OnlineAction::Join
            | OnlineAction::Cancel
            | OnlineAction::ClaimSeat
            | OnlineAction::AskSeat(_)
            | OnlineAction::MoreTime
            | OnlineAction::ClaimWin
            | OnlineAction::CallOff
            | OnlineAction::FindOpponent => 0,
        };
        (oldest_valid_version..=self.version()).contains(&form_version)
    }

    /// Whether what a form asks for has been done since it was drawn, as after a double tap.
    pub fn is_repeat(&self, form_version: u64, visitor: Id, action: OnlineAction) -> bool {
        if form_version >= self.version() {
            return false;
        }
        let Some(side) = self.seats.side_of(visitor) else {
            let request = self.seats.request.filter(|request| request.by == visitor);
            return match request {
                Some(request) => action == OnlineAction::AskSeat(request.side),
                None => {
                    action == OnlineAction::WithdrawRequest
                        && self.event == OnlineEvent::WithdrewRequest
                }
            };
        };
        let (game, is_same_game) = (self.current.game(), form_version >= self.game_began);
        match action {
            OnlineAction::Play(square) => {
                let own_last = (0..game.cursor()).rfind(|&index| game.mover(index) == side);
                let is_on_old_board = is_same_game && form_version < self.board_changed;
                is_on_old_board && own_last.is_some_and(|index| game.moves()[index] == square)
            }
            OnlineAction::Join => self.seats.o == Some(visitor),
            OnlineAction::Cancel => self.event == OnlineEvent::Cancelled,
            OnlineAction::Resign => {
                is_same_game && self.current.early_end() == Some(EarlyEnd::Resigned(side))
            }
            OnlineAction::ClaimWin => {
                self.current.early_end() == Some(EarlyEnd::TimedOut(side.other()))
            }
            OnlineAction::CallOff => {
                self.current.early_end() == Some(EarlyEnd::CalledOff(side.other()))
            }
            OnlineAction::MoreTime => {
                self.event == OnlineEvent::GotMoreTime && side == game.position().turn()
            }
            OnlineAction::Rematch => !is_same_game || self.rematch_offer == Some(side),
            OnlineAction::DeclineRematch => self.event == OnlineEvent::DeclinedRematch(side),
            OnlineAction::ClaimSeat => self.event == OnlineEvent::MovedSeat(side),
            OnlineAction::GrantSeat => self.event == OnlineEvent::MovedSeat(side.other()),
            OnlineAction::RefuseSeat => matches!(self.event, OnlineEvent::RefusedSeat(_)),
            OnlineAction::AskSeat(_)
            | OnlineAction::WithdrawRequest
            | OnlineAction::FindOpponent => false,
        }
    }
}
