//! A few cells as the bits of one number, with every way to lay a piece within them.

use std::sync::Arc;

use super::bag::{Bag, Laid};
use crate::tiling::Document;
use crate::tiling::cells::{Cells, cells_at};
use crate::tiling::count::Symmetry;
use crate::tiling::problem::Problem;
use crate::{Grid, Point};

pub(super) type Mask = u128;

/// The mask of a spot that is in no wanted packing. It lies within no open cells.
const STRUCK: Mask = Mask::MAX;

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
    cells: Vec<Point>,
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
            if self.spots[index].mask != STRUCK {
                self.spots[index].cost = self.price_of(self.spots[index].mask);
            }
        }
    }

    /// Takes out a spot, and its images under `symmetries`, which the identity is among.
    pub fn strike(&mut self, spot: u32, symmetries: &[Symmetry]) {
        let Laid { kind, form, at } = self.laid[spot as usize];
        let cells: Vec<Point> = cells_at(&self.bag.problem.kinds[kind].forms[form], at).collect();
        for symmetry in symmetries {
            let image = symmetry.image(&cells);
            let bits = self.cells.iter().enumerate().filter(|(_, cell)| image.contains(cell));
            let mask: Mask = bits.map(|(bit, _)| 1 << bit).sum();
            if let Some(spot) = self.spots.iter_mut().find(|spot| spot.mask == mask) {
                spot.mask = STRUCK;
            }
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
