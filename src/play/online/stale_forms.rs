//! What to do with a form that was drawn from an earlier version of an online match. The other
//! player changes the match too, so a stale form is common, and often still means the same.

use super::{OnlineAction, OnlineMatch};

/// More than one, since the other player and a watcher may press between the two taps.
const POSTS_KEPT: usize = 3;

impl OnlineMatch {
    /// Whether nothing that has happened since `form_version` changes what this action means.
    pub fn is_still_valid(&self, form_version: u64, action: OnlineAction) -> bool {
        let oldest_valid_version = match action {
            OnlineAction::Play(_)
            | OnlineAction::PlayAnyway(_)
            | OnlineAction::Choose(_)
            | OnlineAction::AskTakeback
            | OnlineAction::OfferDraw => self.board_changed,
            OnlineAction::Resign | OnlineAction::Rematch | OnlineAction::ChangeGame(_) => {
                self.game_began
            }
            OnlineAction::Join
            | OnlineAction::Cancel
            | OnlineAction::ClaimSeat
            | OnlineAction::AskSeat(_)
            | OnlineAction::Accept(_)
            | OnlineAction::Decline(_)
            | OnlineAction::Withdraw(_)
            | OnlineAction::React(_)
            | OnlineAction::MuteReactions
            | OnlineAction::UnmuteReactions
            | OnlineAction::MoreTime
            | OnlineAction::ClaimWin
            | OnlineAction::CallOff
            | OnlineAction::FindOpponent => 0,
        };
        (oldest_valid_version..=self.version()).contains(&form_version)
    }

    /// Whether the post with this digest has just been carried out, as after a double tap.
    pub fn has_accepted(&self, post: u32) -> bool {
        self.last_posts.contains(&post)
    }

    pub fn note_accepted(&mut self, post: u32) {
        self.last_posts.insert(0, post);
        self.last_posts.truncate(POSTS_KEPT);
    }
}
