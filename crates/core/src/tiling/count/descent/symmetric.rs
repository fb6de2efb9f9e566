//! Looks for a tiling that a turn leaves unchanged. That takes a half or a quarter of the moves,
//! and the states of a hard region multiply with every line.

use super::path::Reached;
use super::series::Series;
use crate::tiling::Pose;
use crate::tiling::count::plan::Term;
use crate::tiling::method::{Effort, Event, Method};
use crate::tiling::problem::Problem;
use crate::tiling::symmetry::Symmetry;

/// Folding takes about this many nanoseconds for each cell of each placement.
const FOLDING: Effort = 100;

pub(in crate::tiling) struct Symmetric(Series);

impl Symmetric {
    /// One for each turn that the cells and the pieces allow, with the effort that it takes to start.
    pub fn all_of(problem: &Problem, memory: usize) -> impl Iterator<Item = (Effort, Self)> {
        let effort = FOLDING * problem.cells_in_all_places() as Effort;
        let turn_by = |pose: Pose| Symmetry::of_problem(problem).find(|it| it.pose == pose);
        let turns = [Pose::HALF_TURN, Pose::QUARTER_TURN].into_iter().filter_map(turn_by);
        turns.map(move |turn| (effort, Self(Series::new(problem, vec![Term::new(turn)], memory))))
    }
}

impl Method for Symmetric {
    fn advance(&mut self, effort: &mut Effort) -> Event {
        match self.0.work(None, effort) {
            Reached::Tiling(tiling) => Event::Tiling(tiling),
            _ if self.0.is_done() => Event::GaveUp,
            _ => Event::Nothing,
        }
    }
}
