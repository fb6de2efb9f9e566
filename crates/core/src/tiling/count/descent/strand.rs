//! The descent through one term of a count, with its steps as pieces.

use super::{Aim, Descending, Step, effort_to_start, start};
use crate::Point;
use crate::tiling::count::Symmetry;
use crate::tiling::count::moves::{Moves, Scan};
use crate::tiling::count::plan::{self, Term};
use crate::tiling::forms::{Forms, Spot};
use crate::tiling::method::Effort;
use crate::tiling::problem::Problem;

/// The terms that between them have every tiling, the first to be worked on last.
pub(super) fn plain_terms(problem: &Problem, symmetries: &[Symmetry]) -> Vec<Term> {
    plan::plain_terms(problem, symmetries, 0).into_iter().rev().collect()
}

#[derive(Debug)]
pub(super) struct Strand {
    pub descent: Box<dyn Descending>,
    /// The piece that the term pins, which the descent goes around.
    pub pinned: Option<Spot>,
    /// Each carries the term's tilings onto others.
    pub copies: Vec<Symmetry>,
    scan: Scan,
    /// For each move but a gap, its form and the cell of that where it starts.
    forms: Vec<Option<(u16, Point)>>,
}

impl Strand {
    /// `None` if the term plainly has no tiling.
    pub fn new(
        term: &Term,
        whole: &Problem,
        forms: &Forms,
        aim: Aim,
        memory: usize,
        effort: &mut Effort,
    ) -> Option<Self> {
        *effort += effort_to_start(whole);
        let problem = term.problem(whole);
        let moves = Moves::if_possible(&problem, term.symmetry)?;
        let scan = moves.scan;
        let form_of = |index: usize| {
            let (step, start) = (&moves.list[index], moves.first_start(index)?);
            let cells = Vec::from_iter(step.offsets.iter().map(|to| scan.cell(start + to)));
            let spot = forms.spot_over(&cells).filter(|_| !problem.kinds[step.kinds[0]].is_gap)?;
            Some((spot.form, Point::new(cells[0].x - spot.at().x, cells[0].y - spot.at().y)))
        };
        Some(Self {
            forms: (0..moves.list.len()).map(form_of).collect(),
            pinned: term.pinned_cells().and_then(|cells| forms.spot_over(cells)),
            copies: term.copies.clone(),
            scan,
            descent: start(&problem, moves, aim, memory),
        })
    }

    /// `None` for a gap.
    pub fn spot(&self, step: Step) -> Option<Spot> {
        let (form, lead) = self.forms[usize::from(step.index)]?;
        let cell = self.scan.cell(step.position.into());
        Some(Spot::new(form.into(), cell.x - lead.x, cell.y - lead.y))
    }
}
