//! Improves a packing as a player would: takes a few neighbours out, and tries them another way.

use std::cmp::Reverse;

use super::branching::Branching;
use super::memory::Memory;
use super::window::{Window, forms_left};
use super::{Laid, Load};
use crate::tiling::cells::{Cells, cells_at};
use crate::tiling::method::{Effort, Event, Method, Tactic};
use crate::tiling::problem::Problem;
use crate::{Point, Random};

/// How many cells are cleared, at least and at most.
const CLEARED: (usize, usize) = (10, 45);
/// How long the search for another way may take, in nanoseconds.
const PATIENCE: u64 = 150_000;
const MEMORY_SLOTS: usize = 1 << 9;
/// Once in this many tries a worse packing will do, as a way out of a dead end.
const SETBACK_ODDS: usize = 40;
const LARGEST_SETBACK: usize = 5;

#[derive(Debug)]
pub(super) struct Repacker {
    problem: Problem,
    draft: Draft,
    /// The most that any method has covered.
    record: usize,
}

impl Repacker {
    /// Starts from `load`, and adds what else fits, largest first.
    pub fn new(problem: &Problem, load: &Load) -> Self {
        let draft = Draft::new(problem, &load.laid);
        Self { problem: problem.clone(), record: draft.covered, draft }
    }

    pub fn load(&self) -> Load {
        Load { laid: self.draft.laid.clone(), covered: self.draft.covered }
    }
}

impl Method for Repacker {
    fn tactic(&self) -> Tactic {
        Tactic::Repacking
    }

    fn advance(&mut self, effort: &mut Effort) -> Event {
        if self.draft.covered <= self.record {
            *effort += self.draft.rework(&self.problem, self.record);
            return Event::Nothing;
        }
        self.record = self.draft.covered;
        Event::Packing(self.load())
    }

    fn hear(&mut self, best: &Load) {
        if best.covered > self.draft.covered && best.covered > self.record {
            self.draft = Draft::new(&self.problem, &best.laid);
        }
        self.record = best.covered;
    }
}

/// The packing that is being worked on.
#[derive(Debug)]
struct Draft {
    laid: Vec<Laid>,
    open: Cells,
    copies: Vec<usize>,
    covered: usize,
    random: Random,
}

impl Draft {
    fn new(problem: &Problem, laid: &[Laid]) -> Self {
        let mut draft = Self {
            random: Random::new(laid.len() as u64),
            laid: Vec::new(),
            open: problem.cells.clone(),
            copies: problem.kinds.iter().map(|kind| kind.count).collect(),
            covered: 0,
        };
        laid.iter().for_each(|&laid| draft.lay(problem, laid));
        let mut forms = forms_left(problem, &draft.copies);
        forms.sort_by_key(|&(kind, _)| Reverse(problem.kinds[kind].size));
        for (kind, form) in forms {
            for at in draft.open.places_for(&problem.kinds[kind].forms[form]).points() {
                let laid = Laid { kind, form, at };
                if draft.copies[kind] > 0 && draft.has_room(problem, laid) {
                    draft.lay(problem, laid);
                }
            }
        }
        draft
    }

    /// Tries once, and says what that took. The packing never gets much worse than `record`.
    fn rework(&mut self, problem: &Problem, record: usize) -> Effort {
        let before = self.covered;
        let centers = self.centers(problem);
        let lifted = self.clear_around(problem, centers);
        let may_worsen = self.random.below(SETBACK_ODDS) == 0;
        let least = if may_worsen { record.saturating_sub(LARGEST_SETBACK) } else { before };
        let wanted = least.saturating_sub(self.covered);

        let window = self.window_around(problem, centers);
        let mut search = Branching::new(&window, self.copies.clone(), wanted);
        let patience = PATIENCE.max(100 * window.spots.len() as u64);
        search.work_until(patience, &window, &mut Memory::new(MEMORY_SLOTS));
        search.found.unwrap_or(lifted).into_iter().for_each(|laid| self.lay(problem, laid));
        let forms: usize = problem.kinds.iter().map(|kind| kind.forms.len() * kind.size).sum();
        let setting_up =
            60 * (window.spots.len() + problem.cells.len()) + 2 * forms * self.open.rows.len();
        search.effort + setting_up as u64
    }

    /// An open cell, and either the same or any other, so that pieces can also change places.
    fn centers(&mut self, problem: &Problem) -> [Point; 2] {
        let hole = any_cell(&self.open, &mut self.random);
        let other = any_cell(&problem.cells, &mut self.random);
        [[hole, hole], [hole, other], [other, other]][self.random.below(3)]
    }

    fn clear_around(&mut self, problem: &Problem, centers: [Point; 2]) -> Vec<Laid> {
        let random = &mut self.random;
        self.laid.sort_by_cached_key(|&laid| {
            let nearest = cells_of(problem, laid).map(|cell| distance(cell, centers)).min();
            Reverse(nearest.map(|distance| distance + random.below(3)))
        });
        let cleared = CLEARED.0 + self.random.below(CLEARED.1 - CLEARED.0);
        let (kept, mut lifted) = (self.covered.saturating_sub(cleared), Vec::new());
        while self.covered > kept
            && let Some(laid) = self.laid.pop()
        {
            cells_of(problem, laid).for_each(|cell| self.open.insert(cell));
            self.copies[laid.kind] += 1;
            self.covered -= problem.kinds[laid.kind].size;
            lifted.push(laid);
        }
        lifted
    }

    /// The nearest open cells, from a random corner. Larger pieces tend to come first.
    fn window_around(&mut self, problem: &Problem, centers: [Point; 2]) -> Window {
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
        let mut forms = forms_left(problem, &self.copies);
        forms.sort_by_cached_key(|&(kind, _)| {
            Reverse(problem.kinds[kind].size * (8 + self.random.below(8)))
        });
        Window::new(problem, &cells, &forms, |_| 1.0)
    }

    fn has_room(&self, problem: &Problem, laid: Laid) -> bool {
        cells_of(problem, laid).all(|cell| self.open.contains(cell))
    }

    fn lay(&mut self, problem: &Problem, laid: Laid) {
        cells_of(problem, laid).for_each(|cell| self.open.remove(cell));
        self.copies[laid.kind] -= 1;
        self.covered += problem.kinds[laid.kind].size;
        self.laid.push(laid);
    }
}

fn cells_of(problem: &Problem, Laid { kind, form, at }: Laid) -> impl Iterator<Item = Point> {
    cells_at(&problem.kinds[kind].forms[form], at)
}

fn any_cell(cells: &Cells, random: &mut Random) -> Point {
    cells.points().nth(random.below(cells.len().max(1))).unwrap_or_default()
}

/// To the nearer of `centers`.
fn distance(cell: Point, centers: [Point; 2]) -> usize {
    let [one, other] = centers.map(|center| center.x.abs_diff(cell.x) + center.y.abs_diff(cell.y));
    one.min(other)
}
