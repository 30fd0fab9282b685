//! The level and the scores that each game keeps while another is on the board.

use crate::{
    play::{Opponent, Preset, Score, Settings},
    rules::{Difficulty, Mark, Rules},
};

/// Every preset has room for its own. Of boards that a visitor makes up, there are hundreds.
const MAX_CUSTOM_BOARDS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scorecard {
    pub rules: Rules,
    /// None if it has not been played against the computer.
    pub level: Option<Difficulty>,
    /// Against the computer, with the visitor as X so that their wins follow a change of side. Then for two.
    pub scores: [Score; 2],
}

/// The latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scorecards(pub(in crate::play) Vec<Scorecard>);

impl Scorecards {
    pub(super) fn level_in(&self, rules: Rules) -> Option<Difficulty> {
        self.0.iter().find(|card| card.rules == rules)?.level
    }

    pub(super) fn note_level(&mut self, settings: Settings) {
        if settings.opponent == Opponent::Computer {
            self.bring_to_front(settings.rules).level = Some(settings.level);
        }
    }

    /// Keeps the score of a match that leaves the board.
    pub(in crate::play) fn put_score(&mut self, settings: Settings, score: Score) {
        *self.score_for(settings) = with_visitor_as_x(score, settings);
    }

    /// Hands it to a match that comes onto the board.
    pub(in crate::play) fn take_score(&mut self, settings: Settings) -> Score {
        with_visitor_as_x(std::mem::take(self.score_for(settings)), settings)
    }

    /// Gives the games whose scores had to go.
    pub(super) fn trim(&mut self) -> Vec<Rules> {
        let (mut custom_boards, mut forgotten) = (0, Vec::new());
        self.0.retain(|card| {
            let has_score = card.scores != [Score::default(); 2];
            if Preset::of(card.rules).is_some() {
                return has_score || card.level.is_some();
            }
            custom_boards += usize::from(has_score);
            let has_room = custom_boards <= MAX_CUSTOM_BOARDS;
            forgotten.extend((has_score && !has_room).then_some(card.rules));
            has_score && has_room
        });
        forgotten
    }

    fn score_for(&mut self, settings: Settings) -> &mut Score {
        &mut self.bring_to_front(settings.rules).scores[settings.opponent as usize]
    }

    fn bring_to_front(&mut self, rules: Rules) -> &mut Scorecard {
        let kept = self.0.iter().position(|card| card.rules == rules).map(|at| self.0.remove(at));
        self.0.insert(
            0,
            kept.unwrap_or(Scorecard { rules, level: None, scores: Default::default() }),
        );
        &mut self.0[0]
    }
}

/// Turns a match's score into the visitor's, or back.
fn with_visitor_as_x(score: Score, settings: Settings) -> Score {
    if settings.first_player() == Mark::O { score.swapped() } else { score }
}
