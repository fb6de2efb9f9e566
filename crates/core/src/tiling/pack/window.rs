//! A few cells as the bits of one number, with every way to lay a piece within them.

use std::sync::Arc;

use super::bag::{Bag, Laid};
use crate::tiling::Document;
use crate::tiling::cells::{Cells, cells_at};
use crate::tiling::problem::Problem;
use crate::{Grid, Point};

pub(super) type Mask = u128;

#[derive(Clone, Copy, Debug)]
pub(super) struct Spot {
    pub mask: Mask,
    pub kind: usize,
    /// The prices of its cells.
    pub cost: f64,
}

#[derive(Debug)]
pub(super) struct Window {
    pub bag: Arc<Bag>,
    /// In the order in which to try them.
    pub spots: Vec<Spot>,
    /// What each spot is.
    pub laid: Vec<Laid>,
    /// By bit.
    pub cells: Vec<Point>,
    prices: Vec<f64>,
}

impl Window {
    /// One bit less than a mask has, so that a mask can also hold a set of areas from 0 up.
    pub const MAX_CELLS: usize = Mask::BITS as usize - 1;

    /// `cells` become the bits in their order. `forms` are the kinds and forms to lay, in theirs.
    pub fn new(bag: &Arc<Bag>, cells: Vec<Point>, forms: &[(usize, usize)]) -> Self {
        let problem = &bag.problem;
        let height = problem.cells.rows.len();
        let mut open = Cells::empty(height);
        let mut bits = Grid::filled(Document::MAX_SIDE, height, 0_u8);
        for (bit, &cell) in cells.iter().enumerate() {
            open.insert(cell);
            bits[cell] = bit as u8;
        }
        let mut window = Self {
            spots: Vec::new(),
            laid: Vec::new(),
            bag: bag.clone(),
            prices: vec![bag.rate; cells.len()],
            cells,
        };
        for &(kind, form) in forms {
            let shape = &problem.kinds[kind].forms[form];
            for at in open.places_for(shape).points() {
                let mask = cells_at(shape, at).map(|cell| 1 << bits[cell]).sum();
                window.spots.push(Spot { mask, kind, cost: bag.rate * bag.size(kind) as f64 });
                window.laid.push(Laid { kind, form, at });
            }
        }
        window
    }

    pub fn reprice(&mut self, price_of: impl Fn(Point) -> f64) {
        self.prices = self.cells.iter().map(|&cell| price_of(cell)).collect();
        for index in 0..self.spots.len() {
            self.spots[index].cost = self.price_of(self.spots[index].mask);
        }
    }

    pub fn price_of(&self, mut cells: Mask) -> f64 {
        let mut price = 0.0;
        while cells != 0 {
            price += self.prices[cells.trailing_zeros() as usize];
            cells &= cells - 1;
        }
        price
    }
}

/// Each form of each kind that has `copies`, as the two indices.
pub(super) fn forms_left(problem: &Problem, copies: &[usize]) -> Vec<(usize, usize)> {
    let kinds = problem.kinds.iter().enumerate().filter(|&(kind, _)| copies[kind] > 0);
    kinds.flat_map(|(kind, each)| (0..each.forms.len()).map(move |form| (kind, form))).collect()
}
