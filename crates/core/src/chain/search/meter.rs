//! Holding a move against a goal's target.

use super::engine::Pop;
use crate::chain::{Comparison, Measure, Pieces, Target};

/// What one move has done toward a target.
#[derive(Clone, Copy, Debug)]
pub(super) struct Meter {
    target: Option<Target>,
    /// What lasts from move to move: the pieces removed so far, or a bit for each colour popped.
    pub carried: u16,
    pub steps: usize,
    /// Of the numbers that single steps gave, the one that came closest.
    closest: Option<usize>,
}

impl Meter {
    /// Starts a move, with what earlier moves `carried`.
    pub fn new(target: Option<Target>, carried: u16) -> Self {
        Self { target, carried, steps: 0, closest: None }
    }

    /// The number that the move has reached, if there is a target and the move has given one.
    #[inline]
    pub fn reached(&self) -> Option<usize> {
        match self.target?.measure {
            Measure::Chain => Some(self.steps),
            Measure::AccumColor => Some(self.carried.count_ones() as usize),
            Measure::AccumCount => Some(usize::from(self.carried)),
            _ => self.closest,
        }
    }

    /// Whether the target is met, as it always is where there is none.
    #[inline]
    pub fn is_met(&self) -> bool {
        let meets = |target| self.reached().is_some_and(|number| distance(target, number) == 0);
        self.target.is_none_or(meets)
    }

    #[inline]
    pub fn observe(&mut self, step: &impl Pop) {
        self.steps += 1;
        if let Some(target) = self.target.filter(|target| target.measure != Measure::Chain) {
            self.measure(target, step);
        }
    }

    fn measure(&mut self, target: Target, step: &impl Pop) {
        match target.measure {
            Measure::Chain => {}
            Measure::Color => self.note(target, step.colors().count_ones() as usize),
            Measure::Count => self.note(target, step.removed(target.pieces)),
            // Nuisance forms no groups, so not even a goal of none is met.
            Measure::Place if target.pieces == Pieces::Nuisance => {}
            Measure::Place => self.note(target, step.group_sizes(target.pieces).count()),
            Measure::Connection => {
                step.group_sizes(target.pieces).for_each(|size| self.note(target, size));
            }
            Measure::AccumColor => self.carried |= step.colors(),
            Measure::AccumCount => {
                self.carried = self.carried.saturating_add(step.removed(target.pieces) as u16);
            }
        }
    }

    fn note(&mut self, target: Target, number: usize) {
        self.closest = closer(target, self.closest, Some(number));
    }
}

/// Whichever number comes closer to meeting `target`; the later one if they tie.
pub(super) fn closer(
    target: Target,
    earlier: Option<usize>,
    later: Option<usize>,
) -> Option<usize> {
    match (earlier, later) {
        (Some(old), Some(new)) if distance(target, old) < distance(target, new) => earlier,
        _ => later.or(earlier),
    }
}

fn distance(target: Target, number: usize) -> usize {
    let n = usize::from(target.n);
    match target.comparison {
        Comparison::Exact => n.abs_diff(number),
        Comparison::AtLeast => n.saturating_sub(number),
    }
}
