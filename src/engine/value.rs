use std::cmp::Ordering;

/// What a move or a position is worth to one side. All but an estimate are proven.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    /// The game ends in at most this many more moves, counting both sides'.
    Win(u16),
    Draw,
    Loss(u16),
    /// From -1, as good as lost, to 1, as good as won.
    Estimate(f32),
}

impl Value {
    /// The worth of a move to its player, given the worth of what it leads to for the opponent.
    pub(crate) fn before(self) -> Self {
        match self {
            Self::Win(moves) => Self::Loss(moves + 1),
            Self::Loss(moves) => Self::Win(moves + 1),
            Self::Draw => Self::Draw,
            Self::Estimate(lead) => Self::Estimate(-lead),
        }
    }

    /// How far off a proven win or loss is, as people count it: in turns of one player.
    pub fn turns(self) -> usize {
        match self {
            Self::Win(moves) | Self::Loss(moves) => moves.div_ceil(2).into(),
            Self::Draw | Self::Estimate(_) => 0,
        }
    }

    /// On the scale of an estimate.
    pub(crate) fn lead(self) -> f32 {
        match self {
            Self::Win(_) => 1.0,
            Self::Draw => 0.0,
            Self::Loss(_) => -1.0,
            Self::Estimate(lead) => lead,
        }
    }

    /// The share of the points to expect, in which a draw counts as half. No estimate is 0 or 100.
    pub(crate) fn percent(self) -> usize {
        let percent = (50.0 + 50.0 * self.lead()).round() as usize;
        if matches!(self, Self::Estimate(_)) { percent.clamp(1, 99) } else { percent }
    }

    /// An estimate with its log-odds multiplied by `slope`.
    pub(super) fn scaled(self, slope: f32) -> Self {
        match self {
            Self::Estimate(lead) => {
                Self::Estimate((slope * lead.clamp(-0.9999, 0.9999).atanh()).tanh())
            }
            proven => proven,
        }
    }

    /// Orders from worst to best: a quick loss, a slow loss, anything else, a slow win, a quick win.
    pub(crate) fn compare(self, other: Self) -> Ordering {
        let rank = |value: Self| -> f32 {
            match value {
                Self::Win(moves) | Self::Loss(moves) => value.lead() * (1000.0 - f32::from(moves)),
                _ => value.lead(),
            }
        };
        rank(self).total_cmp(&rank(other))
    }
}
