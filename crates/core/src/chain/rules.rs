//! The rules that can differ between games, and the score they give.

use serde::Serialize;

use super::BoardError;

/// Chain power and the whole multiplier both stop here.
const MAX_MULTIPLIER: u32 = 999;
const POINT_PIECE_SCORE: u32 = 50;
const TSU_ALL_CLEAR_BONUS: u32 = 30;

/// A game's tables of chain power and bonuses.
///
/// ```
/// use popomino_core::chain::{Board, Rules, Scoring, Trace};
///
/// let board: Board = "RRRR..".parse()?;
/// let score = |scoring| Trace::new(board.clone(), &Rules::new(scoring)).score();
/// assert_eq!((score(Scoring::Tsu), score(Scoring::Fever)), (40, 160));
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "lowercase"))]
pub enum Scoring {
    /// Puyo Puyo Tsu, which competitive play still uses.
    #[default]
    Tsu,
    /// The first Puyo Puyo.
    Classic,
    /// Puyo Puyo Fever, with Amitie's powers outside fever mode.
    Fever,
}

impl Scoring {
    /// Every scoring. Links store an index into this list, so it only ever grows at its end.
    pub const ALL: &[Self] = &[Self::Tsu, Self::Classic, Self::Fever];

    /// `tsu`, `classic` or `fever`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Tsu => "tsu",
            Self::Classic => "classic",
            Self::Fever => "fever",
        }
    }

    /// The scoring called `name`.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|scoring| scoring.name() == name)
    }

    fn chain_power(self, step: usize) -> u32 {
        let table: &[u32] = match self {
            Self::Tsu if step >= 3 => return (32 * (step as u32 - 2)).min(MAX_MULTIPLIER),
            Self::Tsu => &[0, 8, 16],
            Self::Classic => &[0, 8, 16, 32, 64, 128, 256, 512],
            Self::Fever => &[4, 12, 24, 32, 48, 96, 160, 240, 320, 400, 500, 600, 700, 800, 900],
        };
        table.get(step).copied().unwrap_or(MAX_MULTIPLIER)
    }

    fn color_bonuses(self) -> [u32; 5] {
        match self {
            Self::Tsu | Self::Classic => [0, 3, 6, 12, 24],
            Self::Fever => [0, 2, 4, 8, 16],
        }
    }

    fn group_bonuses(self) -> [u32; 8] {
        match self {
            Self::Tsu | Self::Classic => [0, 2, 3, 4, 5, 6, 7, 10],
            Self::Fever => [0, 1, 2, 3, 4, 5, 6, 8],
        }
    }
}

/// How pieces pop and score. The default is Tsu: pop at 4, and 70 points a nuisance piece.
///
/// ```
/// use popomino_core::chain::{Rules, Scoring};
///
/// let rules = Rules::new(Scoring::Fever).with_pop(3)?;
/// assert_eq!((rules.pop(), rules.target()), (3, 120));
/// assert!(rules.with_pop(9).is_err());
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    scoring: Scoring,
    pop: usize,
    target: u32,
    powers: Vec<u32>,
    clears_hidden_nuisance: bool,
}

/// The arithmetic of one step: `cells × 10 × multiplier + extra`.
///
/// ```
/// use popomino_core::chain::{Rules, Trace};
///
/// let score = Trace::new("RRRRR.".parse()?, &Rules::default()).steps[0].score;
/// assert_eq!((score.cells, score.group_bonus, score.total), (5, 2, 100));
/// # Ok::<(), popomino_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Score {
    /// The coloured pieces that popped.
    pub cells: u32,
    /// The bonus for the step's place in the chain.
    pub chain_power: u32,
    /// The bonus for popping several colours.
    pub color_bonus: u32,
    /// The bonus for large groups.
    pub group_bonus: u32,
    /// The sum of the three, kept within 1 to 999.
    pub multiplier: u32,
    /// What point pieces add.
    pub extra: u32,
    /// The step's score.
    pub total: u32,
}

impl Rules {
    pub(super) const MAX_TARGET: usize = 99_999;
    pub(super) const MAX_POWERS: usize = 64;

    /// The rules of the game that `scoring` comes from.
    pub fn new(scoring: Scoring) -> Self {
        let target = if scoring == Scoring::Fever { 120 } else { 70 };
        Self { scoring, pop: 4, target, powers: Vec::new(), clears_hidden_nuisance: false }
    }

    /// Takes another game's tables and target points, and keeps the way pieces pop.
    pub fn with_scoring(self, scoring: Scoring) -> Self {
        let Self { pop, clears_hidden_nuisance, .. } = self;
        Self { pop, clears_hidden_nuisance, ..Self::new(scoring) }
    }

    /// Sets the size at which a group pops, from 2 to 8.
    pub fn with_pop(self, pop: usize) -> Result<Self, BoardError> {
        let (least, most) = (2, 8);
        if !(least..=most).contains(&pop) {
            return Err(BoardError::PopSize { least, most });
        }
        Ok(Self { pop, ..self })
    }

    /// Sets the points that send one nuisance piece.
    pub fn with_target(self, target: usize) -> Result<Self, BoardError> {
        if !(1..=Self::MAX_TARGET).contains(&target) {
            return Err(BoardError::TargetPoints { limit: Self::MAX_TARGET });
        }
        Ok(Self { target: target as u32, ..self })
    }

    /// Replaces the scoring's chain powers. The last one repeats; an empty list restores them.
    pub fn with_powers(self, powers: Vec<u32>) -> Result<Self, BoardError> {
        if powers.len() > Self::MAX_POWERS || powers.iter().any(|&power| power > MAX_MULTIPLIER) {
            let limit = MAX_MULTIPLIER as usize;
            return Err(BoardError::ChainPowers { count: Self::MAX_POWERS, limit });
        }
        Ok(Self { powers, ..self })
    }

    /// Sets whether a pop clears nuisance just above it in a hidden row.
    pub fn with_hidden_nuisance_cleared(self, clears_hidden_nuisance: bool) -> Self {
        Self { clears_hidden_nuisance, ..self }
    }

    /// Whose tables are used.
    pub fn scoring(&self) -> Scoring {
        self.scoring
    }

    /// The size at which a group pops.
    pub fn pop(&self) -> usize {
        self.pop
    }

    /// The points that send one nuisance piece.
    pub fn target(&self) -> u32 {
        self.target
    }

    /// The typed chain powers, if any.
    pub fn powers(&self) -> &[u32] {
        &self.powers
    }

    /// Whether a pop clears nuisance just above it in a hidden row.
    pub fn clears_hidden_nuisance(&self) -> bool {
        self.clears_hidden_nuisance
    }

    /// The nuisance that an all clear adds to the next pop.
    pub(super) fn all_clear_bonus(&self) -> u32 {
        if self.scoring == Scoring::Tsu { TSU_ALL_CLEAR_BONUS } else { 0 }
    }

    /// Scores `step`, counted from 0, from a bit for each colour that pops and each group's size.
    pub(super) fn score_sizes(
        &self,
        step: usize,
        colors: u16,
        sizes: impl Iterator<Item = usize>,
        point_pieces: u32,
    ) -> Score {
        let typed_power = self.powers.get(step).or(self.powers.last()).copied();
        let chain_power = typed_power.unwrap_or_else(|| self.scoring.chain_power(step));
        let color_bonus = self.scoring.color_bonuses()[colors.count_ones() as usize - 1];
        let (mut cells, mut group_bonus) = (0, 0);
        for size in sizes {
            cells += size as u32;
            group_bonus += self.group_bonus(size);
        }
        let multiplier = u32::clamp(chain_power + color_bonus + group_bonus, 1, MAX_MULTIPLIER);
        let extra = point_pieces * POINT_PIECE_SCORE;
        let total = cells * 10 * multiplier + extra;
        Score { cells, chain_power, color_bonus, group_bonus, multiplier, extra, total }
    }

    /// As in Puyo Nexus, the table starts at the pop size or at four, whichever is less.
    fn group_bonus(&self, size: usize) -> u32 {
        let table = self.scoring.group_bonuses();
        table[(size - self.pop.min(4)).min(table.len() - 1)]
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new(Scoring::default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tsu_power_stops_at_999_after_step_34() {
        assert_eq!([33, 34, 500].map(|step| Scoring::Tsu.chain_power(step)), [992, 999, 999]);
    }
}
