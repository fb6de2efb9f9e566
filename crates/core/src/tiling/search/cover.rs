//! A partial tiling that knows, for each cell and each kind, how many ways are left to lay it.

use crate::shape::Shape;
use crate::tiling::Document;
use crate::tiling::cells::{Cells, ones};
use crate::tiling::forms::Spot;
use crate::tiling::problem::Problem;
use crate::{Grid, Point, Random};

const COLUMNS: usize = Document::MAX_SIDE;

#[derive(Debug)]
pub(super) struct Form {
    pub shape: Shape,
    pub kind: usize,
    cells: Vec<Point>,
    rows: Vec<u64>,
    /// Where its top left corner can still go.
    corners: Cells,
}

/// What is left of a kind.
#[derive(Debug)]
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
    pub fn owed(&self) -> usize {
        self.copies.saturating_sub(self.optional)
    }
}

#[derive(Debug)]
pub(super) struct Cover {
    pub open: Cells,
    pub forms: Vec<Form>,
    pub piles: Vec<Pile>,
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
            fingerprint: key(),
            options: Grid::filled(COLUMNS, height, 0),
            keys: Grid::from_fn(COLUMNS, height, |_| key()),
            ruled_out: Vec::new(),
            laid: Vec::new(),
            effort: 0,
        };
        for kind in &problem.kinds {
            let key = if problem.is_scarce(kind) { key() } else { 0 };
            let (size, is_gap) = (kind.size, kind.is_gap);
            let (copies, optional) = (kind.count, kind.count - kind.least);
            cover.piles.push(Pile { size, is_gap, copies, optional, options: 0, key });
            kind.forms.iter().for_each(|shape| cover.add_form(shape));
        }
        cover
    }

    fn add_form(&mut self, shape: &Shape) {
        let corners = self.open.places_for(shape);
        self.forms.push(Form {
            shape: shape.clone(),
            kind: self.piles.len() - 1,
            cells: shape.cells().collect(),
            rows: Cells::of(shape.grid()).rows,
            corners: Cells::empty(corners.rows.len()),
        });
        let form = self.forms.len() - 1;
        corners.points().for_each(|at| self.switch::<1>(Spot::new(form, at.x, at.y)));
    }

    /// The area of the copies that must still be laid.
    pub fn owed_area(&self) -> usize {
        self.piles.iter().map(|pile| pile.owed() * pile.size).sum()
    }

    /// How many spots can cover `cell`.
    pub fn options(&self, cell: Point) -> u32 {
        self.options[cell]
    }

    pub fn form(&self, spot: Spot) -> &Form {
        &self.forms[usize::from(spot.form)]
    }

    pub fn laid(&self) -> impl ExactSizeIterator<Item = Spot> {
        self.laid.iter().map(|&(spot, _)| spot)
    }

    pub fn spots_over(&self, cell: Point) -> Vec<Spot> {
        let mut spots = Vec::new();
        for (index, form) in self.forms.iter().enumerate() {
            let within = form.cells.iter().filter(|own| own.x <= cell.x && own.y <= cell.y);
            let corners = within.map(|own| Point::new(cell.x - own.x, cell.y - own.y));
            let possible = corners.filter(|&at| form.corners.contains(at));
            spots.extend(possible.map(|at| Spot::new(index, at.x, at.y)));
        }
        spots
    }

    pub fn spots_of(&self, kind: usize) -> Vec<Spot> {
        let mut spots = Vec::new();
        for (index, form) in self.forms.iter().enumerate().filter(|(_, form)| form.kind == kind) {
            spots.extend(form.corners.points().map(|at| Spot::new(index, at.x, at.y)));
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
            let rows = &self.form(laid).rows;
            let overlapping = self.forms[form].cells.iter().fold(0, |corners, own| {
                let row = rows.get((y + own.y).wrapping_sub(at.y)).unwrap_or(&0);
                corners | row << at.x >> own.x
            });
            for x in ones(overlapping & self.forms[form].corners.rows[y]) {
                self.rule_out(Spot::new(form, x, y));
            }
        }
    }

    fn rule_out(&mut self, spot: Spot) {
        self.switch::<-1>(spot);
        self.ruled_out.push(spot);
    }

    /// Makes `spot` possible with a `CHANGE` of 1, and impossible with -1.
    fn switch<const CHANGE: i8>(&mut self, spot: Spot) {
        let (at, form) = (spot.at(), &mut self.forms[usize::from(spot.form)]);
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
        let (at, form) = (spot.at(), &self.forms[usize::from(spot.form)]);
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
