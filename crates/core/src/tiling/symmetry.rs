//! The turns and mirrors that carry a region onto itself.

use rustc_hash::FxHashSet;

use super::cells::Cells;
use super::forms::{Forms, Spot, Tiling};
use super::problem::Problem;
use super::{Document, Pose};
use crate::Point;
use crate::shape::Shape;

/// A pose, and then the shift that takes a box back to its corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Symmetry {
    pub pose: Pose,
    shift: (i32, i32),
}

impl Symmetry {
    /// Those of the region that also carry its clues onto clues. The identity comes first.
    pub fn all_of(document: &Document) -> Vec<Self> {
        let clues: FxHashSet<Vec<Point>> =
            document.clues.iter().map(|clue| clue.cells(&document.pieces)).collect();
        Self::of_cells(&Cells::of(&document.region))
            .filter(|symmetry| clues.iter().all(|clue| clues.contains(&symmetry.image(clue))))
            .collect()
    }

    /// Those of the cells under which each kind can still lie as it would have to.
    pub fn of_problem(problem: &Problem) -> impl Iterator<Item = Self> {
        Self::of_cells(&problem.cells).filter(|it| {
            problem.kinds.iter().all(|kind| kind.forms.contains(&it.pose.of(&kind.forms[0])))
        })
    }

    /// Acts on the box from `first` to `last`, and leaves its top left corner where it was.
    pub fn within(pose: Pose, first: Point, last: Point) -> Self {
        let [one, other] = [first, last].map(|at| pose.carry(at.x as i32, at.y as i32));
        let shift = (first.x as i32 - one.0.min(other.0), first.y as i32 - one.1.min(other.1));
        Self { pose, shift }
    }

    fn of_cells(cells: &Cells) -> impl Iterator<Item = Self> {
        let (first, last) = cells.bounds().unwrap_or_default();
        let is_square = last.x - first.x == last.y - first.y;
        Pose::all(true)
            .filter(move |pose| is_square || pose.turns().is_multiple_of(2))
            .map(move |pose| Self::within(pose, first, last))
            .filter(|it| cells.points().all(|cell| cells.contains(it.apply(cell))))
    }

    pub fn is_identity(self) -> bool {
        self.pose == Pose::default()
    }

    pub fn apply(self, point: Point) -> Point {
        let (x, y) = self.pose.carry(point.x as i32, point.y as i32);
        Point::new((x + self.shift.0) as usize, (y + self.shift.1) as usize)
    }

    /// Where `cells` go, in reading order.
    pub fn image(self, cells: &[Point]) -> Vec<Point> {
        let mut image: Vec<Point> = cells.iter().map(|&cell| self.apply(cell)).collect();
        image.sort_unstable();
        image
    }

    /// `cells`, which are in reading order, and where they go each time until they come back.
    pub fn orbit(self, cells: Vec<Point>) -> Vec<Vec<Point>> {
        let mut next = self.image(&cells);
        let mut orbit = vec![cells];
        while next != orbit[0] {
            let after = self.image(&next);
            orbit.push(std::mem::replace(&mut next, after));
        }
        orbit
    }
}

/// A symmetry, made ready to carry whole tilings.
#[derive(Debug)]
pub(super) struct Motion {
    symmetry: Symmetry,
    /// For each form, its bottom right corner, and what it becomes if a piece can lie so.
    forms: Vec<(Point, Option<usize>)>,
}

impl Motion {
    pub fn new(symmetry: Symmetry, forms: &Forms) -> Self {
        let of_form = |(form, _): &(Shape, usize)| {
            let corner = Point::new(form.width() - 1, form.height() - 1);
            (corner, forms.number(&symmetry.pose.of(form)))
        };
        Self { symmetry, forms: forms.list.iter().map(of_form).collect() }
    }

    pub fn spot(&self, spot: Spot) -> Option<Spot> {
        let (corner, form) = self.forms[spot.form()];
        let one = self.symmetry.apply(spot.at());
        let other = self.symmetry.apply(spot.moved(corner).at());
        Some(Spot::new(form?, Point::new(one.x.min(other.x), one.y.min(other.y))))
    }

    /// Sorted. `None` if some piece cannot lie as it would have to.
    pub fn tiling(&self, tiling: &[Spot]) -> Option<Tiling> {
        let mut image = Vec::with_capacity(tiling.len());
        for &spot in tiling {
            image.push(self.spot(spot)?);
        }
        image.sort_unstable();
        Some(image)
    }
}
