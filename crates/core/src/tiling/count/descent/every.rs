//! Every tiling, one after another.

use super::path::Reached;
use super::series::Series;
use crate::tiling::count::plan::plain_terms;
use crate::tiling::forms::Tiling;
use crate::tiling::method::{Effort, Event, Method};
use crate::tiling::problem::Problem;
use crate::tiling::symmetry::{Motion, Symmetry};

#[derive(Debug)]
pub(in crate::tiling) struct Every {
    series: Series,
    motions: Vec<Motion>,
    /// Of the last tiling, and still to be given.
    images: Vec<Tiling>,
    /// Whether only one tiling is wanted of those that the symmetries join.
    pub is_distinct: bool,
}

impl Every {
    /// With `symmetries`, `problem` must be whole.
    pub fn new(problem: &Problem, symmetries: &[Symmetry], memory: usize) -> Self {
        Self {
            series: Series::new(problem, plain_terms(problem, symmetries), memory),
            motions: symmetries.iter().map(|&it| Motion::new(it, &problem.forms)).collect(),
            images: Vec::new(),
            is_distinct: false,
        }
    }

    /// What will be given for `tiling`: itself, or the one that stands for its class.
    pub fn stand_in(&self, tiling: &Tiling) -> Tiling {
        let Series { whole, terms, .. } = &self.series;
        let is_met = |image: &Tiling| {
            terms.iter().any(|it| it.pinned.is_none_or(|pin| image.contains(&pin)))
        };
        // Where pieces may not turn or flip, an image can take other copies than there are.
        let is_in_stock = |image: &Tiling| {
            whole.copies_in(image).all(|(kind, copies)| (kind.least..=kind.count).contains(&copies))
        };
        let motions = self.motions.iter().filter(|_| self.is_distinct);
        let images = motions.filter_map(|motion| motion.tiling(tiling));
        images.filter(is_met).filter(is_in_stock).min().unwrap_or_else(|| tiling.clone())
    }
}

impl Method for Every {
    fn advance(&mut self, effort: &mut Effort) -> Event {
        if let Some(image) = self.images.pop() {
            return Event::Tiling(image);
        }
        if self.series.is_done() {
            return Event::Exhausted;
        }
        let Reached::Tiling(tiling) = self.series.work(None, effort) else { return Event::Nothing };
        *effort += 200 * tiling.len() as Effort;
        let copies = &self.series.term().copies;
        if !self.is_distinct {
            let image = |&symmetry: &usize| self.motions[symmetry].tiling(&tiling);
            self.images.extend(copies[1..].iter().filter_map(image));
            return Event::Tiling(tiling);
        }
        // If no image has the pinned piece where it is, no other of its class will be met.
        let stands = copies.len() == self.motions.len() || self.stand_in(&tiling) == tiling;
        if stands { Event::Tiling(tiling) } else { Event::Nothing }
    }

    fn finds_all(&self) -> bool {
        true
    }

    fn progress(&self) -> f64 {
        self.series.progress()
    }
}
