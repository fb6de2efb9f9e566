//! Finds numbers of which the pieces need more than the cells have, by linear programming.
//!
//! It covers as much as it can with fractions of pieces, where each class of cells and each kind
//! has only so much to give. If even that falls short, the prices of the classes are the numbers.

use super::pattern::Census;
use crate::Random;
use crate::tiling::method::Effort;
use crate::tiling::problem::Problem;

const TINY: f64 = 1e-7;
/// Falling short by less is taken for rounding.
const LEAST_SHORTFALL: f64 = 1e-2;
const PIVOTS_PER_LIMIT: usize = 30;

/// Something to take more of: a footprint, or the slack of a limit.
struct Column {
    area: f64,
    /// The limits that it draws on, each as often as it does.
    limits: Vec<usize>,
}

pub(super) enum Verdict {
    /// The price of each class.
    Short(Vec<f64>),
    NoProof,
}

/// The revised simplex method, with the inverse of the basis written out.
pub(super) struct Simplex {
    columns: Vec<Column>,
    inverse: Vec<Vec<f64>>,
    /// How much is taken of each column of the basis.
    amounts: Vec<f64>,
    prices: Vec<f64>,
    classes: usize,
    uncovered: f64,
    pivots_left: usize,
}

impl Simplex {
    pub fn new(problem: &Problem, census: &Census) -> Self {
        let classes = census.sizes.len();
        let limits = census.sizes.iter().copied().chain(problem.kinds.iter().map(|it| it.count));
        // Limits that differ a little never tie, which would let the method go round in circles.
        let mut random = Random::new(1);
        let nudged = |limit| limit as f64 + TINY * (1.0 + random.below(1000) as f64 / 100.0);
        let amounts: Vec<f64> = limits.map(nudged).collect();
        let size = amounts.len();
        let slacks = (0..size).map(|limit| Column { area: 0.0, limits: vec![limit] });
        let pieces = census.footprints.iter().filter(|it| !problem.kinds[it.kind].is_gap);
        let pieces = pieces.map(|footprint| {
            let kind = &problem.kinds[footprint.kind];
            let stock = problem.is_scarce(kind).then_some(classes + footprint.kind);
            let limits = footprint.classes.iter().copied().chain(stock).collect();
            Column { area: kind.size as f64, limits }
        });
        let unit = |one| (0..size).map(|index| f64::from(u8::from(index == one))).collect();
        Self {
            columns: slacks.chain(pieces).collect(),
            inverse: (0..size).map(unit).collect(),
            amounts,
            prices: vec![0.0; size],
            classes,
            uncovered: (problem.cells.len() - problem.gaps()) as f64,
            pivots_left: PIVOTS_PER_LIMIT * size,
        }
    }

    /// Makes one pivot. `None` if there are more to make.
    pub fn advance(&mut self, effort: &mut Effort) -> Option<Verdict> {
        if self.uncovered < LEAST_SHORTFALL || self.pivots_left == 0 {
            return Some(Verdict::NoProof);
        }
        self.pivots_left -= 1;
        *effort += (8 * self.columns.len() + 20 * self.amounts.len()) as Effort;
        let Some((column, gain)) = self.most_gainful() else {
            return Some(Verdict::Short(self.prices[..self.classes].to_vec()));
        };
        let rates: Vec<f64> = self.inverse.iter().map(|row| column.cost(row)).collect();
        let room = |&row: &usize| self.amounts[row] / rates[row];
        let shrinking = (0..rates.len()).filter(|&row| rates[row] > TINY);
        let Some(leaving) = shrinking.min_by(|one, other| room(one).total_cmp(&room(other))) else {
            return Some(Verdict::NoProof);
        };
        self.pivot(leaving, &rates, gain, effort);
        None
    }

    fn most_gainful(&self) -> Option<(&Column, f64)> {
        let gains = self.columns.iter().map(|it| (it, it.area - it.cost(&self.prices)));
        gains.filter(|&(_, gain)| gain > TINY).max_by(|one, other| one.1.total_cmp(&other.1))
    }

    fn pivot(&mut self, leaving: usize, rates: &[f64], gain: f64, effort: &mut Effort) {
        let amount = self.amounts[leaving] / rates[leaving];
        let row: Vec<f64> = self.inverse[leaving].iter().map(|it| it / rates[leaving]).collect();
        let changing = rates.iter().enumerate().filter(|(_, rate)| rate.abs() > TINY * TINY);
        for (index, &rate) in changing {
            add_times(&mut self.inverse[index], &row, -rate);
            self.amounts[index] = (self.amounts[index] - rate * amount).max(0.0);
            *effort += row.len() as Effort / 2;
        }
        add_times(&mut self.prices, &row, gain);
        self.uncovered -= gain * amount;
        (self.inverse[leaving], self.amounts[leaving]) = (row, amount);
    }
}

impl Column {
    fn cost(&self, prices: &[f64]) -> f64 {
        self.limits.iter().map(|&limit| prices[limit]).sum()
    }
}

fn add_times(sums: &mut [f64], values: &[f64], times: f64) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += times * value);
}

/// The prices as whole numbers, of which the greatest is `greatest`.
pub(super) fn rounded(prices: &[f64], greatest: u8) -> Vec<u8> {
    let scale = f64::from(greatest) / prices.iter().copied().fold(TINY, f64::max);
    prices.iter().map(|price| (price * scale).round() as u8).collect()
}
