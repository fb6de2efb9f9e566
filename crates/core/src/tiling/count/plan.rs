//! Breaks a count into terms, each of which one sweep works out.
//!
//! By Burnside's lemma, the number of distinct tilings is the mean over the symmetries of the
//! tilings that each leaves unchanged. Where pieces may not be flipped, a mirror only pairs off the
//! tilings whose image can be laid too, so those are taken out and put back with the mirrors.

use super::moves::Scan;
use super::symmetry::Symmetry;
use crate::Point;
use crate::tiling::cells::cells_at;
use crate::tiling::problem::{Kind, Problem};

/// What one of a term's tilings adds to each sum of a [`Tally`](super::Tally).
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Weights {
    pub tilings: usize,
    pub added: usize,
    pub taken: usize,
}

/// The tilings that a symmetry leaves unchanged.
#[derive(Clone, Debug)]
pub(super) struct Term {
    pub symmetry: Symmetry,
    pub weights: Weights,
    /// Whether it counts only the tilings of [`Problem::two_handed`].
    two_handed: bool,
    /// A kind's index, and the cells that its one copy is pinned to.
    pinned: Option<(usize, Vec<Point>)>,
    /// The identity, and a symmetry for each other place that the pinned one stands for.
    pub copies: Vec<Symmetry>,
}

impl Term {
    /// About how long it takes beside other terms. Symmetric tilings are few, and quickly counted.
    pub fn effort(&self) -> f64 {
        if self.symmetry.is_identity() { 20.0 } else { 1.0 }
    }

    pub fn pinned_cells(&self) -> Option<&[Point]> {
        self.pinned.as_ref().map(|(_, cells)| &cells[..])
    }

    pub fn problem(&self, whole: &Problem) -> Problem {
        let mut problem = if self.two_handed { whole.two_handed() } else { whole.clone() };
        if let Some((kind, cells)) = &self.pinned {
            problem.kinds.remove(*kind);
            cells.iter().for_each(|&cell| problem.cells.remove(cell));
        }
        problem
    }
}

pub(super) fn terms(problem: &Problem, symmetries: &[Symmetry]) -> Vec<Term> {
    let has_mirrors = symmetries.iter().any(|symmetry| symmetry.is_mirror());
    let is_handed = has_mirrors && problem.two_handed() != *problem;
    let mut terms = Vec::new();
    for &symmetry in symmetries {
        let term = |two_handed, weights| Term {
            symmetry,
            weights,
            two_handed,
            pinned: None,
            copies: vec![symmetries[0]],
        };
        let tilings = usize::from(symmetry.is_identity());
        if is_handed && !symmetry.is_mirror() {
            terms.push(term(false, Weights { tilings, added: 2, taken: 0 }));
            terms.push(term(true, Weights { tilings: 0, added: 0, taken: 1 }));
        } else {
            terms.push(term(is_handed, Weights { tilings, added: 1, taken: 0 }));
        }
    }
    if let Some(pivot) = pivot(problem).filter(|_| symmetries.len() > 1) {
        let keeps_hand = !is_handed && problem.mirror_of(&problem.kinds[pivot]) == Some(pivot);
        let usable = symmetries.iter().filter(|symmetry| keeps_hand || !symmetry.is_mirror());
        let pinned = pin(&terms[0], problem, pivot, &usable.copied().collect::<Vec<_>>());
        terms.splice(..1, pinned);
    }
    terms
}

/// The kind to pin. Pinning pays where all pieces differ and all are used; repeated pieces and
/// many gaps gain more from one sweep, in which more partial tilings merge.
fn pivot(problem: &Problem) -> Option<usize> {
    let is_rare = |kind: &Kind| kind.count <= if kind.is_gap { problem.kinds.len() / 2 } else { 1 };
    if problem.surplus() != Some(0) || !problem.kinds.iter().all(is_rare) {
        return None;
    }
    let singles = problem.kinds.iter().enumerate().filter(|(_, kind)| !kind.is_gap);
    singles.min_by_key(|(_, kind)| problem.place_count(kind)).map(|(index, _)| index)
}

/// Splits `whole` by where the pivot lies. Places that a symmetry joins have equally many tilings,
/// so the one that the sweep meets first stands for them all.
fn pin(whole: &Term, problem: &Problem, pivot: usize, symmetries: &[Symmetry]) -> Vec<Term> {
    let scan = Scan::of(&problem.cells);
    let term_at = |(form, at)| {
        let cells: Vec<Point> = cells_at(form, at).collect();
        let own = scan.positions(&cells);
        let (mut images, mut copies) = (Vec::new(), Vec::new());
        for &symmetry in symmetries {
            let image = scan.positions(&symmetry.image(&cells));
            if image < own {
                return None;
            }
            if !images.contains(&image) {
                images.push(image);
                copies.push(symmetry);
            }
        }
        let tilings = copies.len();
        let weights = Weights { tilings, added: tilings * whole.weights.added, taken: 0 };
        Some(Term { weights, pinned: Some((pivot, cells)), copies, ..whole.clone() })
    };
    problem.places(&problem.kinds[pivot]).filter_map(term_at).collect()
}
