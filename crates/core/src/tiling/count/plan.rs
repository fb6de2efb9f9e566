//! Breaks a count into terms, each of which one sweep works out.

use super::burnside::Burnside;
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
    /// Those that it may use, unless they are the whole problem's.
    kinds: Option<Vec<Kind>>,
    /// A kind's index, and the cells that its one copy is pinned to.
    pinned: Option<(usize, Vec<Point>)>,
    /// The identity, and a symmetry for each other place that the pinned one stands for.
    pub copies: Vec<Symmetry>,
}

impl Term {
    fn new(symmetry: Symmetry, weights: Weights, kinds: Option<Vec<Kind>>) -> Self {
        Self { symmetry, weights, kinds, pinned: None, copies: vec![Symmetry::default()] }
    }

    /// About how long it takes beside other terms. Symmetric tilings are few, and quickly counted.
    pub fn effort(&self) -> f64 {
        if self.symmetry.is_identity() { 20.0 } else { 1.0 }
    }

    pub fn pinned_cells(&self) -> Option<&[Point]> {
        self.pinned.as_ref().map(|(_, cells)| &cells[..])
    }

    pub fn problem(&self, whole: &Problem) -> Problem {
        let mut problem = match &self.kinds {
            Some(kinds) => Problem::trimmed(whole.cells.clone(), kinds.clone()),
            None => whole.clone(),
        };
        if let Some((kind, cells)) = &self.pinned {
            problem.kinds.remove(*kind);
            cells.iter().for_each(|&cell| problem.cells.remove(cell));
        }
        problem
    }
}

/// Those that give both the tilings and the distinct ones.
pub(super) fn terms(problem: &Problem, symmetries: &[Symmetry]) -> Vec<Term> {
    let burnside = Burnside::new(problem, symmetries);
    let mut terms = Vec::new();
    for summand in burnside.summands() {
        let (symmetry, kinds) = (symmetries[summand.symmetry], burnside.kinds_of(&summand));
        let (added, taken) = (summand.times.max(0) as usize, (-summand.times).max(0) as usize);
        if symmetry.is_identity() && kinds.is_none() {
            terms.extend(plain_terms(problem, symmetries, added));
        } else {
            terms.push(Term::new(symmetry, Weights { tilings: 0, added, taken }, kinds));
        }
    }
    terms
}

/// Those that between them have every tiling. Each tiling is `added` so many times.
pub(super) fn plain_terms(problem: &Problem, symmetries: &[Symmetry], added: usize) -> Vec<Term> {
    let whole = Term::new(Symmetry::default(), Weights { tilings: 1, added, taken: 0 }, None);
    let Some(pivot) = pivot(problem) else { return vec![whole] };
    let burnside = Burnside::new(problem, symmetries);
    let usable = (0..symmetries.len()).filter(|&symmetry| burnside.keeps(symmetry, pivot));
    let usable: Vec<Symmetry> = usable.map(|symmetry| symmetries[symmetry]).collect();
    if usable.len() > 1 { pin(&whole, problem, pivot, &usable) } else { vec![whole] }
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
