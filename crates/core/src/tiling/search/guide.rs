//! Chooses what to try next. No one way suits every region, so each attempt takes another.

use std::cmp::Reverse;

use crate::tiling::cells::{Cells, MAX_SIDE};
use crate::tiling::cover::Cover;
use crate::tiling::forms::Spot;
use crate::tiling::problem::{Kind, Problem, common_divisor};
use crate::{Grid, Point, Random};

/// Which cell to cover, where none is forced.
#[derive(Clone, Copy, Debug)]
enum Focus {
    /// The one with the fewest options, for the number of times that it was left with none.
    Tightest,
    /// The first in reading order, which keeps the front straight.
    First,
}

/// Which piece to try first. Larger ones come before smaller, unless kinds must keep pace.
#[derive(Clone, Copy, Debug)]
enum Order {
    /// The one that leaves the shortest border.
    Snug,
    /// The same forms every time, which makes the regular patterns that large regions can need.
    Habit,
    /// The kinds that would be left over: those with the largest share of their copies still to lay,
    /// and those that earlier attempts were left holding.
    Awkward,
    Random,
}

/// A kind that is never left over waits as if it lengthened the border by this much.
const EASE_IN_EDGES: u64 = 40;
/// And so does one that has nearly run out, beside one that is untouched.
const LEAD_IN_EDGES: u64 = 40;

/// The first gives the most varied tilings, and is enough for most regions.
const STRATEGIES: [(Focus, Order); 7] = [
    (Focus::Tightest, Order::Random),
    (Focus::Tightest, Order::Awkward),
    (Focus::First, Order::Habit),
    (Focus::Tightest, Order::Snug),
    (Focus::Tightest, Order::Awkward),
    (Focus::First, Order::Awkward),
    (Focus::Tightest, Order::Habit),
];

pub(super) struct Guide {
    attempt: usize,
    random: Random,
    habit: u64,
    failures: Grid<u32>,
    /// The most pieces that this attempt has laid, and the copies of each kind left at that point.
    furthest: (usize, Vec<usize>),
    /// For each kind, the number of attempts that were left holding it.
    left_over: Vec<u64>,
    /// For each kind that is to keep pace with others, its copies.
    paced: Vec<Option<u64>>,
    /// Divides the size of every piece.
    unit: usize,
}

impl Guide {
    pub fn new(problem: &Problem) -> Self {
        let is_paced = |kind: &Kind| !kind.is_gap && kind.count > 1 && problem.is_scarce(kind);
        let copies_of = |kind: &Kind| is_paced(kind).then_some(kind.count as u64);
        Self {
            paced: problem.kinds.iter().map(copies_of).collect(),
            attempt: 0,
            random: Random::new(1),
            habit: 0,
            failures: Grid::filled(MAX_SIDE, problem.cells.rows.len(), 0),
            furthest: (0, Vec::new()),
            left_over: vec![0; problem.kinds.len()],
            unit: common_divisor(problem.pieces().map(|kind| kind.size)).max(1),
        }
    }

    pub fn start_again(&mut self) {
        self.attempt += 1;
        self.habit = self.random.bits();
        let (_, copies) = std::mem::take(&mut self.furthest);
        for (total, copies) in self.left_over.iter_mut().zip(copies) {
            *total += u64::from(copies > 0);
        }
    }

    /// How long this attempt may take, in units. Luby's sequence 1, 1, 2, 1, 1, 2, 4… loses little
    /// whatever the best length is.
    pub fn patience(&self) -> u64 {
        let mut place = (self.attempt / STRATEGIES.len() + 1) as u64;
        while !(place + 1).is_power_of_two() {
            place -= (1 << place.ilog2()) - 1;
        }
        place.div_ceil(2)
    }

    /// Spots of which every tiling from here has exactly one, the most promising last.
    pub fn choices(&mut self, cover: &Cover) -> Vec<Spot> {
        let (focus, order) = STRATEGIES[self.attempt % STRATEGIES.len()];
        if cover.depth() > self.furthest.0 {
            self.furthest = (cover.depth(), cover.piles.iter().map(|pile| pile.copies).collect());
        }
        let mut spots = self.tightest_choice(cover, focus).unwrap_or_default();
        let keeps_pace = matches!(order, Order::Awkward) && self.paced.iter().flatten().count() > 1;
        spots.sort_by_cached_key(|&spot| {
            let pile = &cover.piles[cover.form(spot).kind];
            let size = if keeps_pace { 0 } else { pile.size };
            (!pile.is_gap, size, Reverse(self.reluctance(cover, spot, order)))
        });
        spots
    }

    /// Among pieces of one size, the least is tried first.
    fn reluctance(&mut self, cover: &Cover, spot: Spot, order: Order) -> u64 {
        let ease = match order {
            Order::Random => return self.random.bits(),
            Order::Habit => return Random::new(self.habit ^ spot.form() as u64).bits(),
            Order::Snug => 0,
            Order::Awkward => {
                let (kind, attempts) = (cover.form(spot).kind, self.attempt as u64);
                let left = cover.piles[kind].copies as u64;
                let lead = self.paced[kind].map_or(0, |all| LEAD_IN_EDGES * (all - left) / all);
                lead + EASE_IN_EDGES * (attempts - self.left_over[kind]) / attempts
            }
        };
        let tie_break = self.random.bits() >> 32;
        (ease + u64::from(cover.exposure(spot))) << 32 | tie_break
    }

    fn tightest_choice(&mut self, cover: &Cover, focus: Focus) -> Option<Vec<Spot>> {
        let mut cell = cover.open.points().min_by_key(|&cell| cover.options(cell))?;
        if cover.options(cell) == 0 {
            self.failures[cell] = self.failures[cell].saturating_add(1);
            return None;
        }
        let part = self.smallest_part(cover)?;
        if cover.options(cell) > 1 {
            // Scaled up, so that the division keeps small differences.
            let room =
                |&cell: &Point| (cover.options(cell) << 12) / self.failures[cell].saturating_add(1);
            cell = match focus {
                Focus::Tightest => part.points().min_by_key(room)?,
                Focus::First => part.points().next()?,
            };
        }
        // A kind is only a choice between spots if it has one copy left, or nowhere to go.
        let decisive = cover.needed_piles().filter(|(_, it)| it.copies == 1 || it.options == 0);
        Some(match decisive.min_by_key(|(_, pile)| pile.options) {
            Some((kind, pile)) if pile.options < cover.options(cell) as usize => {
                cover.spots_of(kind)
            }
            _ => cover.spots_over(cell),
        })
    }

    /// The part to finish first. `None` if the parts' areas rule out a tiling.
    fn smallest_part(&self, cover: &Cover) -> Option<Cells> {
        let gaps = cover.piles.iter().find(|pile| pile.is_gap).map_or(0, |pile| pile.copies);
        let parts: Vec<Cells> = cover.open.parts().collect();
        let spare: usize = parts.iter().map(|part| part.len() % self.unit).sum();
        parts.into_iter().min_by_key(Cells::len).filter(|_| spare <= gaps)
    }
}
