//! A few cells as the bits of one number, with every way to lay a piece within them.

use std::sync::Arc;

use super::bag::Bag;
use crate::tiling::cells::{Cells, MAX_SIDE, cells_at, index_of};
use crate::tiling::forms::Spot;
use crate::tiling::symmetry::Symmetry;
use crate::{Grid, Point};

pub(super) type Mask = u128;

/// The mask of a spot that is in no wanted packing. It lies within no open cells.
const STRUCK: Mask = Mask::MAX;

/// A spot as a search sees it.
#[derive(Clone, Copy)]
pub(super) struct Footprint {
    pub mask: Mask,
    pub kind: usize,
    /// The prices of its cells.
    pub cost: f64,
}

pub(super) struct Window {
    pub bag: Arc<Bag>,
    /// In the order in which to try them.
    pub spots: Vec<Footprint>,
    /// What each spot is.
    pub laid: Vec<Spot>,
    /// By bit.
    cells: Vec<Point>,
    prices: Vec<f64>,
}

impl Window {
    /// One bit less than a mask has, so that a mask can also hold a set of areas from 0 up.
    pub const MAX_CELLS: usize = Mask::BITS as usize - 1;

    /// `cells` become the bits in their order. `forms` are [those to lay](Bag::appeals), in theirs.
    pub fn new(bag: &Arc<Bag>, cells: Vec<Point>, forms: &[(usize, f64)]) -> Self {
        let problem = &bag.problem;
        let height = problem.cells.rows.len();
        let mut open = Cells::empty(height);
        let mut bits = Grid::filled(MAX_SIDE, height, 0_u8);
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
        for &(form, _) in forms {
            let (ref shape, kind) = problem.forms.list[form];
            let cost = bag.rate * bag.size(kind) as f64;
            for at in open.places_for(shape).points() {
                let mask = cells_at(shape, at).map(|cell| 1 << bits[cell]).sum();
                window.spots.push(Footprint { mask, kind, cost });
                window.laid.push(Spot::new(form, at));
            }
        }
        window
    }

    pub fn reprice(&mut self, prices: &[f64]) {
        self.prices = self.cells.iter().map(|&cell| prices[index_of(cell)]).collect();
        for index in 0..self.spots.len() {
            if self.spots[index].mask != STRUCK {
                self.spots[index].cost = self.price_of(self.spots[index].mask);
            }
        }
    }

    /// Takes out a spot, and its images under `symmetries`, which the identity is among.
    pub fn strike(&mut self, spot: u32, symmetries: &[Symmetry]) {
        let cells: Vec<Point> = self.bag.problem.forms.cells(self.laid[spot as usize]).collect();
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
