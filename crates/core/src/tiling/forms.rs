//! Tilings as the solvers pass them around: a form and a place for each piece.

use rustc_hash::FxHashMap;

use super::cells::corner_of;
use super::count::Symmetry;
use super::problem::Problem;
use crate::Point;
use crate::shape::Shape;

/// A form at a place. The searches keep millions, so it is small.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Spot {
    y: u8,
    x: u8,
    pub form: u16,
}

impl Spot {
    pub fn new(form: usize, x: usize, y: usize) -> Self {
        Self { form: form as u16, x: x as u8, y: y as u8 }
    }

    /// The top left corner of its bounding box.
    pub fn at(self) -> Point {
        Point::new(self.x.into(), self.y.into())
    }

    pub fn moved(self, by: Point) -> Self {
        Self::new(self.form.into(), self.at().x + by.x, self.at().y + by.y)
    }

    pub fn to_bits(self) -> u32 {
        u32::from(self.form) << 16 | u32::from(self.x) << 8 | u32::from(self.y)
    }

    pub fn from_bits(bits: u32) -> Self {
        Self { form: (bits >> 16) as u16, x: (bits >> 8) as u8, y: bits as u8 }
    }
}

/// The pieces, without the gaps. Two tilings are the same if they are equal once sorted.
pub(super) type Tiling = Vec<Spot>;

/// Numbers each way that a problem's pieces can lie. The parts of a problem use those of the whole.
#[derive(Debug)]
pub(super) struct Forms {
    /// Each with the index of its kind.
    list: Vec<(Shape, usize)>,
    numbers: FxHashMap<Shape, usize>,
}

impl Forms {
    pub fn new(problem: &Problem) -> Self {
        let mut list = Vec::new();
        for (index, kind) in problem.kinds.iter().enumerate().filter(|(_, kind)| !kind.is_gap) {
            list.extend(kind.forms.iter().map(|form| (form.clone(), index)));
        }
        let numbers = list.iter().map(|(form, _)| form.clone()).zip(0..).collect();
        Self { list, numbers }
    }

    pub fn shape(&self, spot: Spot) -> &Shape {
        &self.list[usize::from(spot.form)].0
    }

    pub fn kind(&self, spot: Spot) -> usize {
        self.list[usize::from(spot.form)].1
    }

    /// `None` if no piece can lie as `shape`.
    pub fn spot(&self, shape: &Shape, at: Point) -> Option<Spot> {
        Some(Spot::new(*self.numbers.get(shape)?, at.x, at.y))
    }

    pub fn spot_over(&self, cells: &[Point]) -> Option<Spot> {
        self.spot(&Shape::from_cells(cells)?, corner_of(cells))
    }

    pub fn pieces(&self, tiling: &[Spot]) -> impl Iterator<Item = (&Shape, Point)> {
        tiling.iter().map(|&spot| (self.shape(spot), spot.at()))
    }

    /// How many copies `tiling` takes of each of the problem's `kinds`.
    pub fn copies_in(&self, tiling: &[Spot], kinds: usize) -> Vec<usize> {
        let mut copies = vec![0; kinds];
        tiling.iter().for_each(|&spot| copies[self.kind(spot)] += 1);
        copies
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
            (corner, forms.numbers.get(&symmetry.pose.of(form)).copied())
        };
        Self { symmetry, forms: forms.list.iter().map(of_form).collect() }
    }

    pub fn spot(&self, spot: Spot) -> Option<Spot> {
        let (corner, form) = self.forms[usize::from(spot.form)];
        let one = self.symmetry.apply(spot.at());
        let other = self.symmetry.apply(spot.moved(corner).at());
        Some(Spot::new(form?, one.x.min(other.x), one.y.min(other.y)))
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
