//! A limit on what a packing is worth, from a price on each cell.
//!
//! Let each piece earn its value and pay for its cells. Whatever the prices, a packing is worth no more
//! than all the cells cost plus the best profit that each copy could make anywhere. Raising the
//! prices of the cells that pieces compete for lowers that limit towards the optimum of the linear
//! relaxation. It shows, for one, that only four 2 × 2 squares fit 5 × 5.

use super::bag::{Bag, Tier};
use crate::tiling::cells::{MAX_SIDE, cells_at, index_of};
use crate::tiling::method::{Effort, Event, Method, Value};
use crate::tiling::problem::Kind;

const ROUNDS: usize = 600;
/// How much less profit a place may bring and still be in demand, in cells. It shrinks each round.
const FIRST_TOLERANCE: f64 = 0.4;
const COOLING: f64 = 0.994;
/// The share of a price's last change that it keeps.
const MOMENTUM: f64 = 0.85;
/// Past this many cells in all the places of all the pieces, no prices are sought.
const MAX_PLACED_CELLS: usize = 1_000_000;

/// The places of one kind.
struct Places {
    size: usize,
    tiers: Vec<Tier>,
    /// The cells of each place in turn.
    cells: Vec<u16>,
}

pub(super) struct Prices {
    kinds: Vec<Places>,
    /// The region's cells, by which the three lists below are indexed.
    cells: Vec<usize>,
    prices: Vec<f64>,
    changes: Vec<f64>,
    /// The prices that gave `limit`.
    best: Vec<f64>,
    limit: f64,
    rounds_left: usize,
    tolerance: f64,
}

impl Prices {
    pub fn new(bag: &Bag) -> Self {
        let (problem, tiers) = (&bag.problem, bag.tiers());
        let is_small = problem.cells_in_all_places() <= MAX_PLACED_CELLS;
        let places_of = |(index, kind): (usize, &Kind)| {
            let cells = problem.places(kind).flat_map(|(form, at)| cells_at(form, at));
            let cells = cells.map(|cell| index_of(cell) as u16).collect();
            let tiers = tiers.iter().filter(|tier| tier.kind == index).copied().collect();
            Places { size: kind.size, tiers, cells }
        };
        let length = MAX_SIDE * problem.cells.rows.len();
        Self {
            kinds: problem.kinds.iter().enumerate().filter(|_| is_small).map(places_of).collect(),
            cells: problem.cells.points().map(index_of).collect(),
            prices: vec![bag.rate; length],
            changes: vec![0.0; length],
            best: vec![bag.rate; length],
            limit: f64::INFINITY,
            rounds_left: if is_small { ROUNDS } else { 0 },
            tolerance: FIRST_TOLERANCE * bag.rate,
        }
    }

    fn adjust(&mut self) {
        let mut demand = vec![0.0; self.prices.len()];
        let profits = self.kinds.iter().map(|kind| self.add_demand(kind, &mut demand));
        let limit =
            profits.sum::<f64>() + self.cells.iter().map(|&at| self.prices[at]).sum::<f64>();
        if limit < self.limit {
            self.limit = limit;
            self.best.clone_from(&self.prices);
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
        let cost_of =
            |cells: &[u16]| cells.iter().map(|&cell| self.prices[usize::from(cell)]).sum::<f64>();
        let mut appeals: Vec<f64> = places.clone().map(cost_of).collect();
        let cheapest = appeals.iter().copied().fold(f64::INFINITY, f64::min);
        let appeal_of = |cost: f64| ((cheapest - cost) / self.tolerance).exp();
        appeals.iter_mut().for_each(|cost| *cost = appeal_of(*cost));
        let all_places: f64 = appeals.iter().sum();
        let (mut copies_each, mut profit) = (0.0, 0.0);
        for &Tier { count, worth, .. } in &kind.tiers {
            // To stay out costs a copy its worth.
            copies_each += count as f64 / (all_places + appeal_of(worth as f64));
            profit += count as f64 * (worth as f64 - cheapest).max(0.0);
        }
        for (cells, appeal) in places.zip(appeals) {
            cells.iter().for_each(|&cell| demand[usize::from(cell)] += copies_each * appeal);
        }
        profit
    }
}

impl Method for Prices {
    fn advance(&mut self, effort: &mut Effort) -> Event {
        if self.rounds_left == 0 {
            return Event::Priced(self.best.clone());
        }
        self.rounds_left -= 1;
        self.adjust();
        let placed_cells: usize = self.kinds.iter().map(|kind| kind.cells.len()).sum();
        *effort += 1000 + 5 * placed_cells as Effort;
        Event::Limit(generous(self.limit) as Value)
    }
}

/// A limit with room for any error of arithmetic, so that it can be rounded down.
pub(super) fn generous(limit: f64) -> f64 {
    limit * (1.0 + 1e-12) + 1e-6
}
