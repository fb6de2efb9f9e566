//! Every tiling, one after another.

use std::sync::Arc;

use super::strand::{Strand, plain_terms};
use super::{Aim, Reached};
use crate::tiling::count::Symmetry;
use crate::tiling::count::plan::Term;
use crate::tiling::forms::{Forms, Motion, Spot, Tiling};
use crate::tiling::method::{Effort, Event, Method, Tactic};
use crate::tiling::problem::Problem;

#[derive(Debug)]
pub(in crate::tiling) struct Every {
    problem: Problem,
    forms: Arc<Forms>,
    memory: usize,
    term_count: usize,
    waiting: Vec<Term>,
    /// With the motions that make its other copies.
    strand: Option<(Strand, Vec<Motion>)>,
    images: Vec<Tiling>,
    /// Given where only one tiling is wanted of those that symmetries join.
    judge: Option<Judge>,
}

/// Picks the tiling that stands for all its images.
#[derive(Debug)]
struct Judge {
    motions: Vec<Motion>,
    /// The descents meet only tilings that have one of these, if there are any.
    pins: Vec<Spot>,
}

impl Every {
    pub fn new(
        problem: &Problem,
        forms: &Arc<Forms>,
        symmetries: &[Symmetry],
        memory: usize,
    ) -> Self {
        let waiting = plain_terms(problem, symmetries);
        Self {
            problem: problem.clone(),
            forms: Arc::clone(forms),
            memory,
            term_count: waiting.len(),
            waiting,
            strand: None,
            images: Vec::new(),
            judge: None,
        }
    }

    /// Gives one tiling of each class that `symmetries` join.
    pub fn up_to(self, symmetries: &[Symmetry]) -> Self {
        let motions = symmetries.iter().map(|&it| Motion::new(it, &self.forms)).collect();
        let pinned = self.waiting.iter().filter_map(Term::pinned_cells);
        let pins = pinned.filter_map(|cells| self.forms.spot_over(cells)).collect();
        Self { judge: Some(Judge { motions, pins }), ..self }
    }

    /// What will be given for `tiling`: itself, or the one that stands for its class.
    pub fn stand_in(&self, tiling: &Tiling) -> Tiling {
        let Some(Judge { motions, pins }) = &self.judge else { return tiling.clone() };
        let is_met = |image: &Tiling| pins.is_empty() || pins.iter().any(|pin| image.contains(pin));
        let images = motions.iter().filter_map(|motion| motion.tiling(tiling));
        let least = images.filter(|image| is_met(image) && self.is_in_stock(image)).min();
        least.unwrap_or_else(|| tiling.clone())
    }

    /// Where pieces may not turn or flip, an image can take other copies than there are.
    fn is_in_stock(&self, tiling: &Tiling) -> bool {
        let kinds = &self.problem.kinds;
        let mut used = kinds.iter().zip(self.forms.copies_in(tiling, kinds.len()));
        used.all(|(kind, copies)| (kind.least..=kind.count).contains(&copies))
    }

    fn start_strand(&mut self, effort: &mut Effort) -> Event {
        let Some(term) = self.waiting.pop() else { return Event::Exhausted };
        let strand =
            Strand::new(&term, &self.problem, &self.forms, Aim::Visit, self.memory, effort);
        self.strand = strand.map(|strand| {
            let others = strand.copies.iter().skip(1).filter(|_| self.judge.is_none());
            let motions = others.map(|&symmetry| Motion::new(symmetry, &self.forms)).collect();
            (strand, motions)
        });
        Event::Nothing
    }
}

impl Method for Every {
    fn tactic(&self) -> Tactic {
        Tactic::Descent
    }

    fn advance(&mut self, effort: &mut Effort) -> Event {
        if let Some(image) = self.images.pop() {
            return Event::Tiling(image);
        }
        let Some((strand, motions)) = &mut self.strand else { return self.start_strand(effort) };
        match strand.descent.work(effort) {
            Reached::Nothing => {}
            Reached::End(..) | Reached::Limit => self.strand = None,
            Reached::Tiling(steps) => {
                let laid = steps.into_iter().filter_map(|step| strand.spot(step));
                let mut tiling: Tiling = laid.chain(strand.pinned).collect();
                tiling.sort_unstable();
                *effort += 200 * tiling.len() as Effort;
                self.images.extend(motions.iter().filter_map(|motion| motion.tiling(&tiling)));
                // No image has the pinned piece where it is, so no other of its class will be met.
                let is_alone = |judge: &Judge| judge.motions.len() == strand.copies.len();
                if self.judge.as_ref().is_none_or(is_alone) || self.stand_in(&tiling) == tiling {
                    return Event::Tiling(tiling);
                }
            }
        }
        Event::Nothing
    }

    fn finds_all(&self) -> bool {
        true
    }

    fn progress(&self) -> f64 {
        let left = self.strand.as_ref().map_or(0.0, |(strand, _)| 1.0 - strand.descent.progress());
        1.0 - (self.waiting.len() as f64 + left) / self.term_count.max(1) as f64
    }
}
