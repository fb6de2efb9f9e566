//! One state of a depth-first search, with the moves from it that are still to be made.

use super::rules::{Rules, State};

#[derive(Debug)]
pub(super) struct Level<const N: usize> {
    pub position: usize,
    pub state: State<N>,
    groups_begun: usize,
    /// The moves of the last group begun that are still to be made.
    untried: u64,
}

impl<const N: usize> Level<N> {
    /// `None` if it has no move.
    #[inline(always)]
    pub fn new<const W: usize>(
        rules: &Rules<W, N>,
        position: usize,
        state: State<N>,
    ) -> Option<Self> {
        let mut level = Self { position, state, groups_begun: 0, untried: 0 };
        level.find_untried(rules)?;
        Some(level)
    }

    #[inline(always)]
    fn find_untried<const W: usize>(&mut self, rules: &Rules<W, N>) -> Option<()> {
        while self.untried == 0 {
            let group = rules.groups.get(self.groups_begun)?;
            self.untried = rules.worth_making(group, self.position, &self.state);
            self.groups_begun += 1;
        }
        Some(())
    }

    /// The index of the next move.
    #[inline(always)]
    pub fn next_move<const W: usize>(&mut self, rules: &Rules<W, N>) -> Option<usize> {
        self.find_untried(rules)?;
        let index = self.untried.trailing_zeros() as usize;
        self.untried &= self.untried - 1;
        Some(64 * (self.groups_begun - 1) + index)
    }

    /// How many moves have been handed out, and how many fit.
    pub fn moves_made<const W: usize>(&self, rules: &Rules<W, N>) -> (u32, u32) {
        let groups = rules.groups.iter();
        let fitting =
            groups.map(|group| rules.worth_making(group, self.position, &self.state).count_ones());
        let begun: u32 = fitting.clone().take(self.groups_begun).sum();
        (begun - self.untried.count_ones(), fitting.sum())
    }
}
