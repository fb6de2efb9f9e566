//! Improves a packing as a player would: takes a few neighbours out, and tries them another way.

use std::cmp::Reverse;
use std::sync::Arc;

use super::bag::{Bag, Tier};
use super::branching::{Branching, Style};
use super::memory::Memory;
use super::window::Window;
use crate::tiling::cells::Cells;
use crate::tiling::forms::{Spot, Tiling};
use crate::tiling::method::{Effort, Event, Load, Method, Value};
use crate::{Point, Random};

/// How many cells are cleared, at least and at most.
const CLEARED: (usize, usize) = (10, 45);
/// How long the search for another way may take, in nanoseconds.
const PATIENCE: u64 = 150_000;
const MEMORY_SLOTS: usize = 1 << 9;
/// Once in this many tries a worse packing will do, as a way out of a dead end.
const SETBACK_ODDS: usize = 40;
/// In cells.
const LARGEST_SETBACK: f64 = 5.0;

pub(super) struct Repacker {
    bag: Arc<Bag>,
    /// The packing that is being worked on.
    pub draft: Load,
    open: Cells,
    copies: Vec<usize>,
    random: Random,
    /// The most that any method has packed.
    record: Value,
}

impl Repacker {
    /// Starts from `load`, and adds what else fits.
    pub fn new(bag: &Arc<Bag>, load: &Load) -> Self {
        let mut repacker = Self {
            bag: bag.clone(),
            draft: Load::default(),
            open: bag.problem.cells.clone(),
            copies: bag.copies(),
            random: Random::new(load.laid.len() as u64),
            record: 0,
        };
        load.laid.iter().for_each(|&spot| repacker.lay(spot));
        // Those that the area has room for go largest first, and then the others, densest first.
        let mut tiers = bag.tiers();
        for density in [bag.rate.next_up(), bag.rate] {
            let count = tiers.partition_point(|tier| tier.density() >= density);
            tiers[..count].sort_by_key(|tier| Reverse(tier.size));
            tiers.drain(..count).for_each(|tier| repacker.add(tier));
        }
        tiers.into_iter().for_each(|tier| repacker.add(tier));
        repacker
    }

    /// Lays as many as it can of a tier, and of the better copies of its kind.
    fn add(&mut self, Tier { kind, worth, .. }: Tier) {
        let forms = self.bag.problem.forms.clone();
        for (form, (shape, _)) in forms.list.iter().enumerate().filter(|(_, it)| it.1 == kind) {
            for spot in self.open.places_for(shape).points().map(|at| Spot::new(form, at)) {
                if self.copies[kind] == 0 || self.bag.next_of(kind, self.copies[kind]) < worth {
                    return;
                }
                if forms.cells(spot).all(|cell| self.open.contains(cell)) {
                    self.lay(spot);
                }
            }
        }
    }

    /// Tries once, and says what that took. The packing never gets much worse than the record.
    fn rework(&mut self) -> Effort {
        let before = self.draft.value;
        let centers = self.centers();
        let lifted = self.clear_around(centers);
        let may_worsen = self.random.below(SETBACK_ODDS) == 0;
        let setback = (LARGEST_SETBACK * self.bag.rate).ceil() as Value;
        let least = if may_worsen { self.record.saturating_sub(setback) } else { before };
        let wanted = least.saturating_sub(self.draft.value);

        let window = self.window_around(centers);
        let mut search = Branching::new(Style::Cells, self.copies.clone(), wanted);
        let patience = PATIENCE.max(100 * window.spots.len() as u64);
        search.work_until(patience, &window, &mut Memory::new(MEMORY_SLOTS));
        search.found.unwrap_or(lifted).into_iter().for_each(|spot| self.lay(spot));
        let problem = &self.bag.problem;
        let forms: usize = problem.kinds.iter().map(|kind| kind.forms.len() * kind.size).sum();
        let setting_up =
            60 * (window.spots.len() + problem.cells.len()) + 2 * forms * self.open.rows.len();
        search.effort + setting_up as u64
    }

    /// An open cell, and either the same or any other, so that pieces can also change places.
    fn centers(&mut self) -> [Point; 2] {
        let hole = any_cell(&self.open, &mut self.random);
        let other = any_cell(&self.bag.problem.cells, &mut self.random);
        [[hole, hole], [hole, other], [other, other]][self.random.below(3)]
    }

    fn clear_around(&mut self, centers: [Point; 2]) -> Tiling {
        let (forms, random) = (&self.bag.problem.forms, &mut self.random);
        self.draft.laid.sort_by_cached_key(|&spot| {
            let nearest = forms.cells(spot).map(|cell| distance(cell, centers)).min();
            Reverse(nearest.map(|distance| distance + random.below(3)))
        });
        let mut to_clear = CLEARED.0 + self.random.below(CLEARED.1 - CLEARED.0);
        let mut lifted = Vec::new();
        while to_clear > 0
            && let Some(spot) = self.draft.laid.pop()
        {
            let kind = forms.kind(spot);
            forms.cells(spot).for_each(|cell| self.open.insert(cell));
            self.copies[kind] += 1;
            self.draft.value -= self.bag.next_of(kind, self.copies[kind]);
            to_clear = to_clear.saturating_sub(self.bag.size(kind));
            lifted.push(spot);
        }
        lifted
    }

    /// The nearest open cells, from a random corner. Larger pieces tend to come first.
    fn window_around(&mut self, centers: [Point; 2]) -> Window {
        let mut cells: Vec<Point> = self.open.points().collect();
        if cells.len() > Window::MAX_CELLS {
            cells.sort_by_cached_key(|&cell| distance(cell, centers));
            cells.truncate(Window::MAX_CELLS);
        }
        let [from_right, from_bottom, by_columns] = [(); 3].map(|()| self.random.below(2) == 1);
        cells.sort_by_key(|cell| {
            let x = if from_right { usize::MAX - cell.x } else { cell.x };
            let y = if from_bottom { usize::MAX - cell.y } else { cell.y };
            if by_columns { (x, y) } else { (y, x) }
        });
        let mut forms = self.bag.appeals(&self.copies);
        forms.sort_by_cached_key(|(_, appeal)| {
            Reverse((appeal * (8 + self.random.below(8)) as f64).to_bits())
        });
        Window::new(&self.bag, cells, &forms)
    }

    fn lay(&mut self, spot: Spot) {
        let kind = self.bag.problem.forms.kind(spot);
        self.bag.problem.forms.cells(spot).for_each(|cell| self.open.remove(cell));
        self.draft.value += self.bag.next_of(kind, self.copies[kind]);
        self.copies[kind] -= 1;
        self.draft.laid.push(spot);
    }
}

impl Method for Repacker {
    fn advance(&mut self, effort: &mut Effort) -> Event {
        if self.draft.value <= self.record {
            *effort += self.rework();
            return Event::Nothing;
        }
        self.record = self.draft.value;
        Event::Packing(self.draft.clone())
    }

    fn hear(&mut self, best: &Load) {
        if best.value > self.draft.value && best.value > self.record {
            *self = Self::new(&self.bag, best);
        }
        self.record = best.value;
    }
}

fn any_cell(cells: &Cells, random: &mut Random) -> Point {
    cells.points().nth(random.below(cells.len().max(1))).unwrap_or_default()
}

/// To the nearer of `centers`.
fn distance(cell: Point, centers: [Point; 2]) -> usize {
    let [one, other] = centers.map(|center| center.x.abs_diff(cell.x) + center.y.abs_diff(cell.y));
    one.min(other)
}
