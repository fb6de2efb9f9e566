//! Breaks a count into terms, each of which one sweep works out.

use super::burnside::{Burnside, Summand};
use super::moves::Scan;
use crate::Point;
use crate::tiling::cells::cells_at;
use crate::tiling::forms::Spot;
use crate::tiling::problem::{Kind, Problem};
use crate::tiling::symmetry::Symmetry;

/// The tilings that a symmetry leaves unchanged.
#[derive(Clone, Debug)]
pub(super) struct Term {
    pub symmetry: Symmetry,
    /// How often Burnside's sum has each of them.
    pub times: isize,
    /// Those that it may use, unless they are the whole problem's.
    kinds: Option<Vec<Kind>>,
    /// Where the one copy of a kind has to lie.
    pub pinned: Option<Spot>,
    /// By index: the identity, and a symmetry for each other place that the pinned one stands for.
    pub copies: Vec<usize>,
}

impl Term {
    pub fn new(symmetry: Symmetry) -> Self {
        Self { symmetry, times: 1, kinds: None, pinned: None, copies: vec![0] }
    }

    /// Whether its tilings are the problem's own, symmetric or not.
    pub fn is_plain(&self) -> bool {
        self.symmetry.is_identity() && self.kinds.is_none()
    }

    /// About how long it takes beside other terms. Symmetric tilings are few, and quickly counted.
    pub fn effort(&self) -> f64 {
        if self.symmetry.is_identity() { 20.0 } else { 1.0 }
    }

    /// `None` if the pieces plainly do not add up.
    pub fn problem(&self, whole: &Problem) -> Option<Problem> {
        let mut problem = match &self.kinds {
            Some(kinds) => whole.part(whole.cells.clone(), kinds.clone()),
            None => whole.clone(),
        };
        if let Some(spot) = self.pinned {
            problem.kinds.remove(whole.forms.kind(spot));
            whole.forms.cells(spot).for_each(|cell| problem.cells.remove(cell));
        }
        problem.surplus().map(|_| problem)
    }
}

/// Those that give both the tilings and the distinct ones.
pub(super) fn terms(problem: &Problem, symmetries: &[Symmetry]) -> Vec<Term> {
    let burnside = Burnside::new(problem, symmetries);
    let terms_of = |summand: Summand| {
        let (kinds, times) = (burnside.kinds_of(&summand), summand.times);
        split(Term { kinds, times, ..Term::new(symmetries[summand.symmetry]) }, problem, symmetries)
    };
    burnside.summands().into_iter().flat_map(terms_of).collect()
}

/// Those that between them have every tiling. With `symmetries`, `problem` must be whole.
pub(super) fn plain_terms(problem: &Problem, symmetries: &[Symmetry]) -> Vec<Term> {
    split(Term::new(Symmetry::default()), problem, symmetries)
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

/// Splits a plain term by where the pivot lies, if that pays. Places that a symmetry joins have
/// equally many tilings, so the one that the sweep meets first stands for them all.
fn split(term: Term, problem: &Problem, symmetries: &[Symmetry]) -> Vec<Term> {
    let may_pin = term.is_plain() && symmetries.len() > 1;
    let Some(pivot) = pivot(problem).filter(|_| may_pin) else { return vec![term] };
    let (burnside, scan) = (Burnside::new(problem, symmetries), Scan::of(&problem.cells));
    let usable = Vec::from_iter((0..symmetries.len()).filter(|&it| burnside.keeps(it, pivot)));
    if usable.len() == 1 {
        return vec![term];
    }
    let term_at = |(form, at)| {
        let cells: Vec<Point> = cells_at(form, at).collect();
        let own = scan.positions(&cells);
        let (mut images, mut copies) = (Vec::new(), Vec::new());
        for &symmetry in &usable {
            let image = scan.positions(&symmetries[symmetry].image(&cells));
            if image < own {
                return None;
            }
            if !images.contains(&image) {
                images.push(image);
                copies.push(symmetry);
            }
        }
        Some(Term { pinned: problem.forms.spot_over(&cells), copies, ..term.clone() })
    };
    problem.places(&problem.kinds[pivot]).filter_map(term_at).collect()
}
