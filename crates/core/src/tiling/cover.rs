//! A partial tiling that knows, for each cell and each kind, how many ways are left to lay it.

use super::cells::{Cells, MAX_SIDE, ones};
use super::forms::{Spot, Tiling};
use super::problem::Problem;
use crate::shape::Shape;
use crate::{Grid, Point, Random};

/// A spot counts these, and not the forms of the problem, which leave out the gap.
pub(super) struct Form {
    /// Among the forms of the problem.
    number: Option<usize>,
    pub kind: usize,
    cells: Vec<Point>,
    rows: Vec<u64>,
    /// Where its top left corner can still go.
    corners: Cells,
}

/// What is left of a kind.
pub(super) struct Pile {
    pub size: usize,
    pub is_gap: bool,
    pub copies: usize,
    /// How many copies a tiling may leave unused.
    optional: usize,
    pub options: usize,
    /// Zero unless the number of copies left matters.
    key: u128,
}

impl Pile {
    /// The copies that must still be laid.
    fn owed(&self) -> usize {
        self.copies.saturating_sub(self.optional)
    }
}

pub(super) struct Cover {
    pub open: Cells,
    forms: Vec<Form>,
    pub piles: Vec<Pile>,
    /// The area of the pieces that a tiling leaves over.
    surplus: usize,
    /// The same for partial tilings that leave the same cells and pieces: a sum of random keys.
    pub fingerprint: u128,
    options: Grid<u32>,
    keys: Grid<u128>,
    /// The spots that laid pieces have ruled out, in order.
    ruled_out: Vec<Spot>,
    /// Each with the length that `ruled_out` had before it.
    laid: Vec<(Spot, usize)>,
    /// About how many nanoseconds have been spent since this was last reset.
    pub effort: u64,
}

impl Cover {
    pub fn new(problem: &Problem) -> Self {
        let mut random = Random::new(0);
        let mut key = || u128::from(random.bits()) << 64 | u128::from(random.bits());
        let height = problem.cells.rows.len();
        let mut cover = Self {
            open: problem.cells.clone(),
            forms: Vec::new(),
            piles: Vec::new(),
            surplus: problem.surplus().unwrap_or(0),
            fingerprint: key(),
            options: Grid::filled(MAX_SIDE, height, 0),
            keys: Grid::from_fn(MAX_SIDE, height, |_| key()),
            ruled_out: Vec::new(),
            laid: Vec::new(),
            effort: 0,
        };
        for kind in &problem.kinds {
            let key = if problem.is_scarce(kind) { key() } else { 0 };
            let (size, is_gap) = (kind.size, kind.is_gap);
            let (copies, optional) = (kind.count, kind.count - kind.least);
            cover.piles.push(Pile { size, is_gap, copies, optional, options: 0, key });
            for shape in &kind.forms {
                cover.add_form(shape, problem.forms.number(shape).filter(|_| !is_gap));
            }
        }
        cover
    }

    fn add_form(&mut self, shape: &Shape, number: Option<usize>) {
        let corners = self.open.places_for(shape);
        self.forms.push(Form {
            number,
            kind: self.piles.len() - 1,
            cells: shape.cells().collect(),
            rows: Cells::of(shape.grid()).rows,
            corners: Cells::empty(corners.rows.len()),
        });
        let form = self.forms.len() - 1;
        corners.points().for_each(|at| self.switch::<1>(Spot::new(form, at)));
    }

    /// The area of the copies that must still be laid.
    pub fn owed_area(&self) -> usize {
        self.piles.iter().map(|pile| pile.owed() * pile.size).sum()
    }

    /// The piles of which every tiling from here uses another copy, with their indices.
    pub fn needed_piles(&self) -> impl Iterator<Item = (usize, &Pile)> {
        let piles = self.piles.iter().enumerate();
        piles.filter(|(_, pile)| pile.owed() > 0 || pile.copies * pile.size > self.surplus)
    }

    /// How many spots are still possible.
    pub fn spot_count(&self) -> usize {
        self.piles.iter().map(|pile| pile.options).sum()
    }

    /// How many spots can cover `cell`.
    pub fn options(&self, cell: Point) -> u32 {
        self.options[cell]
    }

    pub fn form(&self, spot: Spot) -> &Form {
        &self.forms[spot.form()]
    }

    /// How many pieces and gaps are laid.
    pub fn depth(&self) -> usize {
        self.laid.len()
    }

    /// `spot` as a piece of a tiling. `None` for a gap.
    pub fn piece(&self, spot: Spot) -> Option<Spot> {
        Some(Spot::new(self.form(spot).number?, spot.at()))
    }

    /// In the order in which the pieces were laid.
    pub fn tiling(&self) -> Tiling {
        self.laid.iter().filter_map(|&(spot, _)| self.piece(spot)).collect()
    }

    pub fn spots_over(&self, cell: Point) -> Vec<Spot> {
        let mut spots = Vec::new();
        for (index, form) in self.forms.iter().enumerate() {
            let within = form.cells.iter().filter(|own| own.x <= cell.x && own.y <= cell.y);
            let corners = within.map(|own| Point::new(cell.x - own.x, cell.y - own.y));
            let possible = corners.filter(|&at| form.corners.contains(at));
            spots.extend(possible.map(|at| Spot::new(index, at)));
        }
        spots
    }

    pub fn spots_of(&self, kind: usize) -> Vec<Spot> {
        let mut spots = Vec::new();
        for (index, form) in self.forms.iter().enumerate().filter(|(_, form)| form.kind == kind) {
            spots.extend(form.corners.points().map(|at| Spot::new(index, at)));
        }
        spots
    }

    /// How many edges of a piece at `spot` would face open cells.
    pub fn exposure(&self, spot: Spot) -> u32 {
        let (at, rows) = (spot.at(), &self.form(spot).rows);
        let left_open = |dy: usize| {
            let row = self.open.rows.get(at.y.wrapping_add(dy)).unwrap_or(&0);
            row & !(rows.get(dy).unwrap_or(&0) << at.x)
        };
        let of_row = |(dy, row): (usize, &u64)| {
            let beside = left_open(dy);
            let sides =
                [beside << 1, beside >> 1, left_open(dy.wrapping_sub(1)), left_open(dy + 1)];
            sides.map(|open| (open & row << at.x).count_ones()).iter().sum::<u32>()
        };
        rows.iter().enumerate().map(of_row).sum()
    }

    pub fn lay(&mut self, spot: Spot) {
        self.laid.push((spot, self.ruled_out.len()));
        self.toggle_cells(spot);
        self.fingerprint = self.fingerprint.wrapping_add(self.key_of(spot));
        let kind = self.form(spot).kind;
        self.piles[kind].copies -= 1;
        if self.piles[kind].copies == 0 {
            self.spots_of(kind).into_iter().for_each(|other| self.rule_out(other));
        }
        for form in 0..self.forms.len() {
            if self.piles[self.forms[form].kind].options > 0 {
                self.rule_out_overlaps(form, spot);
            }
        }
    }

    /// Takes back the last piece laid.
    pub fn lift(&mut self) {
        let Some((spot, length)) = self.laid.pop() else { return };
        for index in length..self.ruled_out.len() {
            self.switch::<1>(self.ruled_out[index]);
        }
        self.ruled_out.truncate(length);
        self.toggle_cells(spot);
        self.fingerprint = self.fingerprint.wrapping_sub(self.key_of(spot));
        let kind = self.form(spot).kind;
        self.piles[kind].copies += 1;
    }

    fn rule_out_overlaps(&mut self, form: usize, laid: Spot) {
        let (at, rows) = (laid.at(), &self.form(laid).rows);
        let lines = (at.y + 1).saturating_sub(self.forms[form].rows.len())..at.y + rows.len();
        self.effort += (2 * lines.len() * self.forms[form].cells.len()) as u64;
        for y in lines {
            let corners = self.forms[form].corners.rows[y];
            if corners == 0 {
                continue;
            }
            let rows = &self.form(laid).rows;
            let overlapping = self.forms[form].cells.iter().fold(0, |corners, own| {
                let row = rows.get((y + own.y).wrapping_sub(at.y)).unwrap_or(&0);
                corners | row << at.x >> own.x
            });
            for x in ones(overlapping & corners) {
                self.rule_out(Spot::new(form, Point::new(x, y)));
            }
        }
    }

    fn rule_out(&mut self, spot: Spot) {
        self.switch::<-1>(spot);
        self.ruled_out.push(spot);
    }

    /// Makes `spot` possible with a `CHANGE` of 1, and impossible with -1.
    fn switch<const CHANGE: i8>(&mut self, spot: Spot) {
        let (at, form) = (spot.at(), &mut self.forms[spot.form()]);
        form.corners.rows[at.y] ^= 1 << at.x;
        let pile = &mut self.piles[form.kind];
        pile.options = pile.options.wrapping_add_signed(CHANGE.into());
        for own in &form.cells {
            let options = &mut self.options[Point::new(at.x + own.x, at.y + own.y)];
            *options = options.wrapping_add_signed(CHANGE.into());
        }
        self.effort += 2 * form.cells.len() as u64;
    }

    fn toggle_cells(&mut self, spot: Spot) {
        let (at, form) = (spot.at(), &self.forms[spot.form()]);
        for (open, row) in self.open.rows[at.y..].iter_mut().zip(&form.rows) {
            *open ^= row << at.x;
        }
    }

    fn key_of(&self, spot: Spot) -> u128 {
        let (at, form) = (spot.at(), self.form(spot));
        let keys = form.cells.iter().map(|own| self.keys[Point::new(at.x + own.x, at.y + own.y)]);
        keys.fold(self.piles[form.kind].key, u128::wrapping_add)
    }
}
