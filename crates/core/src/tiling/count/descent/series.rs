//! A descent through each of some terms in turn.

use super::path::{Descending, Reached, start};
use crate::tiling::catalog::Chart;
use crate::tiling::count::moves::Moves;
use crate::tiling::count::plan::Term;
use crate::tiling::method::Effort;
use crate::tiling::problem::Problem;

#[derive(Debug)]
pub(super) struct Series {
    pub whole: Problem,
    pub terms: Vec<Term>,
    begun: usize,
    descent: Option<Box<dyn Descending>>,
    memory: usize,
}

impl Series {
    pub fn new(whole: &Problem, terms: Vec<Term>, memory: usize) -> Self {
        Self { whole: whole.clone(), terms, begun: 0, descent: None, memory }
    }

    pub fn is_done(&self) -> bool {
        self.descent.is_none() && self.begun == self.terms.len()
    }

    /// The one that was last worked on.
    pub fn term(&self) -> &Term {
        &self.terms[self.begun - 1]
    }

    /// It must not be done. A tiling has the pinned piece too, and is sorted.
    pub fn work(&mut self, chart: Option<&mut Chart>, effort: &mut Effort) -> Reached {
        let Some(descent) = &mut self.descent else {
            self.begun += 1;
            self.descent = self.start(effort);
            return Reached::Nothing;
        };
        let mut reached = descent.work(chart, effort);
        match &mut reached {
            Reached::Tiling(tiling) => {
                tiling.extend(self.term().pinned);
                tiling.sort_unstable();
            }
            Reached::End(_) | Reached::Limit => self.descent = None,
            Reached::Nothing => {}
        }
        reached
    }

    /// `None` if the term plainly has no tiling.
    fn start(&self, effort: &mut Effort) -> Option<Box<dyn Descending>> {
        let forms: usize = self.whole.kinds.iter().map(|kind| kind.forms.len()).sum();
        *effort += (20_000 + 10 * forms * self.whole.cells.len()) as Effort;
        let problem = self.term().problem(&self.whole)?;
        let moves = Moves::new(&problem, self.term().symmetry)?;
        let is_possible = moves.has_all_needed(&problem) && moves.can_cover_all();
        is_possible.then(|| start(problem, moves, self.memory))
    }

    pub fn progress(&self) -> f64 {
        let left = self.descent.as_ref().map_or(0.0, |descent| 1.0 - descent.progress());
        if self.is_done() { 1.0 } else { (self.begun as f64 - left) / self.terms.len() as f64 }
    }
}
