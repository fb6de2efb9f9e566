//! Tiles a large region by cutting rectangles off it that are easy, and searching what is left.

mod blocks;
mod slab;

use rustc_hash::FxHashMap;

use self::blocks::{Blocks, small_race};
use self::slab::Slab;
use super::walk::Walk;
use crate::Random;
use crate::tiling::cells::Cells;
use crate::tiling::forms::Tiling;
use crate::tiling::method::{Effort, Event, MILLISECOND, Method, Race, Tactic};
use crate::tiling::problem::{Kind, Problem, common_divisor};

/// A plan may take this, and a share of what all the plans before it took.
const LEAST_PATIENCE: Effort = 4 * MILLISECOND;
const PATIENCE_SHARE: Effort = 12;
const MOST_PARTS_KEPT: usize = 4096;

pub(in crate::tiling) struct Cutter {
    whole: Problem,
    random: Random,
    blocks: Blocks,
    /// The slabs cut off, in order, each with its tiling.
    plan: Vec<(Slab, Tiling)>,
    /// The search of a part that the plan leaves.
    trial: Option<(Cells, Race)>,
    /// What the parts that were searched came to, by their rows.
    parts: FxHashMap<Vec<u64>, Option<Tiling>>,
    spent_on_blocks: Effort,
    spent_on_plans: Effort,
    plan_ends_at: Effort,
}

impl Cutter {
    pub fn new(whole: &Problem) -> Self {
        Self {
            whole: whole.clone(),
            random: Random::new(1),
            blocks: Blocks::new(whole),
            plan: Vec::new(),
            trial: None,
            parts: FxHashMap::default(),
            spent_on_blocks: 0,
            spent_on_plans: 0,
            plan_ends_at: 0,
        }
    }

    /// Whether the parts compete for pieces, so that they must be searched as one.
    fn is_stock_shared(&self) -> bool {
        self.whole.kinds.iter().any(|kind| kind.is_gap || self.whole.is_scarce(kind))
    }

    fn laid(&self) -> Tiling {
        self.plan.iter().flat_map(|(_, tiling)| tiling).copied().collect()
    }

    fn uncut(&self) -> Cells {
        self.plan.iter().fold(self.whole.cells.clone(), |cells, (slab, _)| slab.cut_from(&cells))
    }

    /// Covering `cells` with the copies that `laid` leaves, unless those will plainly not do.
    fn problem_after(&self, laid: &Tiling, cells: Cells) -> Option<Problem> {
        let left = |(kind, used): (&Kind, usize)| {
            let (count, least) = (kind.count.checked_sub(used)?, kind.least.saturating_sub(used));
            Some(Kind { count, least, ..kind.clone() })
        };
        let kinds = self.whole.copies_in(laid).map(left).collect::<Option<_>>()?;
        let unit = common_divisor(self.whole.pieces().map(|kind| kind.size)).max(1);
        let spare: usize = cells.parts().map(|part| part.len() % unit).sum();
        let problem = self.whole.part(cells, kinds);
        (spare <= self.whole.gaps() && problem.surplus().is_some()).then_some(problem)
    }

    /// Cuts off random slabs for as long as any can be.
    fn make_plan(&mut self, effort: &mut Effort) {
        self.plan.clear();
        self.trial = None;
        self.plan_ends_at =
            self.spent_on_plans + LEAST_PATIENCE + self.spent_on_plans / PATIENCE_SHARE;
        while let Some(cut) = self.next_cut(effort) {
            self.plan.push(cut);
        }
    }

    fn next_cut(&mut self, effort: &mut Effort) -> Option<(Slab, Tiling)> {
        let (cells, laid) = (self.uncut(), self.laid());
        let mut slabs = Slab::all_in(&cells, &self.blocks);
        self.random.shuffle(&mut slabs);
        *effort += 30_000;
        slabs.into_iter().find_map(|slab| {
            *effort += 10_000;
            let mut tiling = Tiling::new();
            self.blocks.lay(slab.size, slab.at, &mut tiling);
            self.problem_after(&[&laid[..], &tiling].concat(), slab.cut_from(&cells))?;
            Some((slab, tiling))
        })
    }

    /// Gives the tiling if every part has one. Otherwise it starts on the first that is not known,
    /// or gives one that has no tiling more room.
    fn review(&mut self, effort: &mut Effort) -> Option<Tiling> {
        *effort += 20_000;
        let (uncut, mut tiling) = (self.uncut(), self.laid());
        let mut parts = if self.is_stock_shared() { vec![uncut] } else { uncut.parts().collect() };
        parts.sort_by_key(Cells::len);
        for part in parts {
            match self.parts.get(&part.rows) {
                Some(Some(spots)) => tiling.extend(spots),
                Some(None) => {
                    let last = self.plan.iter().rposition(|(slab, _)| slab.touches(&part));
                    self.plan.remove(last.unwrap_or(0));
                    self.forget_if_stale();
                    return None;
                }
                None => {
                    self.start_trial(part, effort);
                    return None;
                }
            }
        }
        tiling.sort_unstable();
        Some(tiling)
    }

    /// What a part came to depends on the plan, if that decides which copies are left for it.
    fn forget_if_stale(&mut self) {
        if self.is_stock_shared() || self.parts.len() > MOST_PARTS_KEPT {
            self.parts.clear();
        }
    }

    fn start_trial(&mut self, part: Cells, effort: &mut Effort) {
        let size = part.extent();
        if size.0 * size.1 == part.len() && !self.is_stock_shared() && self.blocks.hurry(size) {
            // The search for blocks keeps at a rectangle, so it gets this plan's time.
            self.spent_on_plans = self.plan_ends_at + 1;
            return;
        }
        let Some(problem) = self.problem_after(&self.laid(), part.clone()) else {
            self.parts.insert(part.rows, None);
            return;
        };
        let mut race = small_race(&problem, effort);
        race.enter(Tactic::Walk, MILLISECOND / 2, 1, Walk::new(&problem));
        *effort += MILLISECOND / 4;
        self.trial = Some((part, race));
    }

    fn follow_plan(&mut self, effort: &mut Effort) -> Option<Tiling> {
        if self.plan.is_empty() || self.spent_on_plans > self.plan_ends_at {
            self.forget_if_stale();
            self.make_plan(effort);
            if self.plan.is_empty() {
                // No other plan can be made before there is another block.
                self.plan_ends_at = Effort::MAX;
            }
            return None;
        }
        let Some((_, race)) = &mut self.trial else { return self.review(effort) };
        let outcome = match race.advance(effort) {
            Event::Nothing => return None,
            Event::Tiling(tiling) => Some(tiling),
            _ => None,
        };
        let (part, _) = self.trial.take()?;
        self.parts.insert(part.rows, outcome);
        None
    }
}

impl Method for Cutter {
    fn advance(&mut self, effort: &mut Effort) -> Event {
        let (can_plan, can_learn) = (self.plan_ends_at != Effort::MAX, !self.blocks.is_settled());
        let mut spent = 0;
        let mut tiling = None;
        if can_plan && (self.spent_on_plans <= self.spent_on_blocks || !can_learn) {
            tiling = self.follow_plan(&mut spent);
            self.spent_on_plans += spent;
        } else if can_learn {
            if self.blocks.advance(&mut spent) {
                self.plan_ends_at = 0;
            }
            self.spent_on_blocks += spent;
        } else {
            return Event::GaveUp;
        }
        *effort += spent;
        tiling.map_or(Event::Nothing, Event::Tiling)
    }
}
