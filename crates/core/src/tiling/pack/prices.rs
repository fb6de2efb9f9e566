//! A limit on the area that can be covered, from a price on each cell.
//!
//! Let each piece earn its area and pay for its cells. Whatever the prices, a packing covers no more
//! than all the cells cost plus the best profit that each copy could make anywhere. Raising the
//! prices of the cells that pieces compete for lowers that limit towards the optimum of the linear
//! relaxation. It shows, for one, that only four 2 × 2 squares fit 5 × 5.

use crate::Point;
use crate::tiling::Document;
use crate::tiling::cells::cells_at;
use crate::tiling::method::{Effort, Event, Method, Tactic};
use crate::tiling::problem::{Kind, Problem};

const ROUNDS: usize = 600;
/// How much less profit a place may bring and still be in demand. It shrinks with each round.
const FIRST_TOLERANCE: f64 = 0.4;
const COOLING: f64 = 0.994;
/// The share of a price's last change that it keeps.
const MOMENTUM: f64 = 0.85;
/// Past this many cells in all the places of all the pieces, no prices are sought.
const MAX_PLACED_CELLS: usize = 1_000_000;

/// A price for each cell.
#[derive(Clone, Debug)]
pub(in crate::tiling) struct PriceList(Vec<f64>);

impl PriceList {
    /// Each cell costs what it earns.
    pub(super) fn even(problem: &Problem) -> Self {
        Self(vec![1.0; Document::MAX_SIDE * problem.cells.rows.len()])
    }

    pub(super) fn of(&self, cell: Point) -> f64 {
        self.0[index_of(cell)]
    }
}

/// The places of one kind.
#[derive(Debug)]
struct Places {
    size: usize,
    count: f64,
    /// The cells of each place in turn.
    cells: Vec<u16>,
}

#[derive(Debug)]
pub(super) struct Prices {
    kinds: Vec<Places>,
    /// The region's cells, by which the three lists below are indexed.
    cells: Vec<usize>,
    prices: Vec<f64>,
    changes: Vec<f64>,
    /// The prices that gave `limit`.
    best: PriceList,
    limit: f64,
    rounds_left: usize,
    tolerance: f64,
}

impl Prices {
    pub fn new(problem: &Problem) -> Self {
        let is_small = problem.cells_in_all_places() <= MAX_PLACED_CELLS;
        let places_of = |kind: &Kind| {
            let cells = problem.places(kind).flat_map(|(form, at)| cells_at(form, at));
            let cells = cells.map(|cell| index_of(cell) as u16).collect();
            Places { size: kind.size, count: kind.count as f64, cells }
        };
        let length = Document::MAX_SIDE * problem.cells.rows.len();
        Self {
            kinds: problem.kinds.iter().filter(|_| is_small).map(places_of).collect(),
            cells: problem.cells.points().map(index_of).collect(),
            prices: vec![1.0; length],
            changes: vec![0.0; length],
            best: PriceList::even(problem),
            limit: problem.cells.len() as f64,
            rounds_left: if is_small { ROUNDS } else { 0 },
            tolerance: FIRST_TOLERANCE,
        }
    }

    fn adjust(&mut self) {
        let mut demand = vec![0.0; self.prices.len()];
        let profits = self.kinds.iter().map(|kind| self.add_demand(kind, &mut demand));
        let limit =
            profits.sum::<f64>() + self.cells.iter().map(|&at| self.prices[at]).sum::<f64>();
        if limit < self.limit {
            self.limit = limit;
            self.best.0.clone_from(&self.prices);
        }
        // All the cells of a place move together, so each takes only its share of the step.
        let largest = self.kinds.iter().map(|kind| kind.size).max().unwrap_or(1);
        let step = self.tolerance / largest as f64;
        for &cell in &self.cells {
            let change = MOMENTUM * self.changes[cell] + step * demand[cell].ln().clamp(-2.0, 2.0);
            self.changes[cell] = change.max(-self.prices[cell]);
            self.prices[cell] += self.changes[cell];
        }
        self.tolerance *= COOLING;
    }

    /// Shares the copies of `kind` among its places and staying out, the more profitable the more.
    /// Gives the most that they could make.
    fn add_demand(&self, kind: &Places, demand: &mut [f64]) -> f64 {
        let places = kind.cells.chunks(kind.size);
        let profit_of = |cells: &[u16]| -> f64 {
            cells.iter().map(|&cell| 1.0 - self.prices[usize::from(cell)]).sum()
        };
        let mut appeals: Vec<f64> = places.clone().map(profit_of).collect();
        let best = appeals.iter().copied().fold(0.0, f64::max);
        let appeal_of = |profit: f64| ((profit - best) / self.tolerance).exp();
        appeals.iter_mut().for_each(|profit| *profit = appeal_of(*profit));
        let copies_each = kind.count / (appeals.iter().sum::<f64>() + appeal_of(0.0));
        for (cells, appeal) in places.zip(appeals) {
            cells.iter().for_each(|&cell| demand[usize::from(cell)] += copies_each * appeal);
        }
        kind.count * best
    }
}

impl Method for Prices {
    fn tactic(&self) -> Tactic {
        Tactic::Prices
    }

    fn advance(&mut self, effort: &mut Effort) -> Event {
        if self.rounds_left == 0 {
            return Event::Priced(self.best.clone());
        }
        self.rounds_left -= 1;
        self.adjust();
        let placed_cells: usize = self.kinds.iter().map(|kind| kind.cells.len()).sum();
        *effort += 1000 + 5 * placed_cells as Effort;
        Event::Limit(whole_cells(self.limit))
    }
}

fn index_of(cell: Point) -> usize {
    cell.y * Document::MAX_SIDE + cell.x
}

/// Rounds a limit down, but never for a mere error of arithmetic.
pub(super) fn whole_cells(limit: f64) -> usize {
    (limit + 1e-6) as usize
}
