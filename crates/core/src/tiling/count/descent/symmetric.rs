//! Looks for a tiling that a turn leaves unchanged. That takes a half or a quarter of the moves,
//! and the states of a hard region multiply with every line.

use std::sync::Arc;

use super::{Aim, Descending, Reached, Step, effort_to_start, start};
use crate::tiling::count::Symmetry;
use crate::tiling::count::moves::Moves;
use crate::tiling::forms::{Forms, Tiling};
use crate::tiling::method::{Effort, Event, Method, Tactic};
use crate::tiling::problem::Problem;

/// Folding takes about this many nanoseconds for each cell of each placement.
const FOLDING: Effort = 100;

#[derive(Debug)]
pub(in crate::tiling) struct Symmetric {
    problem: Problem,
    forms: Arc<Forms>,
    symmetry: Symmetry,
    memory: usize,
    descent: Option<(Moves, Box<dyn Descending>)>,
}

impl Symmetric {
    /// One for each turn that the cells and the pieces allow, with the effort that it takes to start.
    pub fn all_of(problem: &Problem, forms: &Arc<Forms>, memory: usize) -> Vec<(Effort, Self)> {
        let effort = FOLDING * problem.cells_in_all_places() as Effort;
        let method = |symmetry| {
            let (problem, forms) = (problem.clone(), Arc::clone(forms));
            (effort, Self { problem, forms, symmetry, memory, descent: None })
        };
        Symmetry::turns_of(problem).into_iter().map(method).collect()
    }

    fn unfolded(&self, steps: &[Step]) -> Option<Tiling> {
        let (moves, _) = self.descent.as_ref()?;
        let made = steps.iter().map(|step| (step.index.into(), step.position.into()));
        let pieces = moves.unfold(&self.problem, self.symmetry, made);
        let mut tiling: Tiling =
            pieces.iter().map(|cells| self.forms.spot_over(cells)).collect::<Option<_>>()?;
        tiling.sort_unstable();
        Some(tiling)
    }
}

impl Method for Symmetric {
    fn tactic(&self) -> Tactic {
        Tactic::FoldedDescent
    }

    fn advance(&mut self, effort: &mut Effort) -> Event {
        let Some((_, descent)) = &mut self.descent else {
            *effort += effort_to_start(&self.problem);
            let Some(moves) = Moves::if_possible(&self.problem, self.symmetry) else {
                return Event::GaveUp;
            };
            let descent = start(&self.problem, moves.clone(), Aim::Visit, self.memory);
            self.descent = Some((moves, descent));
            return Event::Nothing;
        };
        match descent.work(effort) {
            Reached::Nothing => Event::Nothing,
            Reached::Tiling(steps) => self.unfolded(&steps).map_or(Event::GaveUp, Event::Tiling),
            Reached::End(..) | Reached::Limit => Event::GaveUp,
        }
    }
}
