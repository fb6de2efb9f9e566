//! What there is to pack, and what it is worth.

use super::knapsack::Knapsack;
use crate::tiling::forms::Spot;
use crate::tiling::method::{Load, Value};
use crate::tiling::problem::{Kind, Problem, common_divisor, copies_left};
use crate::tiling::{Document, Placement};

/// Items of one shape are one kind, whose most valuable copies go in first.
#[derive(Debug)]
pub(super) struct Bag {
    /// Without the gaps, the kinds that fit nowhere and the cells that nothing can cover.
    pub problem: Problem,
    /// For each kind, those of its copies, rising. They are in the largest unit that divides all.
    worths: Vec<Vec<Value>>,
    /// Whether values go by area. A copy's worth is then its size.
    pub is_by_area: bool,
    /// What one more cell would be worth, if pieces could be cut up.
    pub rate: f64,
}

/// Copies of a kind that are worth the same.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tier {
    pub kind: usize,
    pub size: usize,
    pub count: usize,
    pub worth: Value,
}

impl Tier {
    pub fn density(&self) -> f64 {
        self.worth as f64 / self.size as f64
    }
}

impl Bag {
    pub fn new(document: &Document) -> Self {
        let mut all = Problem::new(document);
        all.kinds = all.pieces().filter(|kind| all.place_count(kind) > 0).cloned().collect();
        let problem = Problem::whole(all.coverable_cells(), all.kinds);
        let worths = problem.kinds.iter().map(|kind| worths_of(kind, document)).collect();
        let mut bag = Self { problem, worths, is_by_area: false, rate: 1.0 };

        let tiers = bag.tiers();
        let is_as_dense = |one: &Tier, next: &Tier| {
            one.worth > 0 && one.worth * next.size as Value == next.worth * one.size as Value
        };
        bag.is_by_area = tiers.iter().all(|tier| is_as_dense(&tiers[0], tier));
        let unit = common_divisor(tiers.iter().map(|tier| tier.worth as usize)).max(1) as Value;
        for (kind, worths) in bag.problem.kinds.iter().zip(&mut bag.worths) {
            for worth in worths {
                *worth = if bag.is_by_area { kind.size as Value } else { *worth / unit };
            }
        }
        bag.rate = bag.marginal_density();
        bag
    }

    /// The densest first.
    pub fn tiers(&self) -> Vec<Tier> {
        let mut tiers = Vec::new();
        for (kind, worths) in self.worths.iter().enumerate() {
            let size = self.size(kind);
            let tier = |alike: &[Value]| Tier { kind, size, count: alike.len(), worth: alike[0] };
            tiers.extend(worths.chunk_by(Value::eq).map(tier));
        }
        tiers.sort_by(|one, next| next.density().total_cmp(&one.density()));
        tiers
    }

    /// That of the copy which fills the region, when the densest go first.
    fn marginal_density(&self) -> f64 {
        let (mut room, mut density) = (self.problem.cells.len(), 1.0);
        for tier in self.tiers() {
            if room > 0 && tier.worth > 0 {
                (room, density) = (room.saturating_sub(tier.size * tier.count), tier.density());
            }
        }
        density
    }

    pub fn size(&self, kind: usize) -> usize {
        self.problem.kinds[kind].size
    }

    pub fn copies(&self) -> Vec<usize> {
        self.worths.iter().map(Vec::len).collect()
    }

    /// The worths of the best `count` of the `left` copies of a kind, rising.
    pub fn best_of(&self, kind: usize, left: usize, count: usize) -> &[Value] {
        &self.worths[kind][left - count..left]
    }

    /// The worth of the copy that goes in next.
    pub fn next_of(&self, kind: usize, left: usize) -> Value {
        self.worths[kind][left - 1]
    }

    /// The forms of the kinds that have `copies`, each with how early a search should try it: large
    /// and dense ones first.
    pub fn appeals(&self, copies: &[usize]) -> Vec<(usize, f64)> {
        let appeal =
            |kind| (self.next_of(kind, copies[kind]) as f64).powi(2) / self.size(kind) as f64;
        let kinds = self.problem.forms.list.iter().map(|&(_, kind)| kind).enumerate();
        kinds
            .filter(|&(_, kind)| copies[kind] > 0)
            .map(|(form, kind)| (form, appeal(kind)))
            .collect()
    }

    /// The most that a packing could be worth, by the areas alone.
    pub fn knapsack(&self) -> Knapsack {
        let mut knapsack = Knapsack::default();
        knapsack.empty(self.problem.cells.len());
        for tier in self.tiers() {
            knapsack.offer(tier.size, &vec![tier.worth; tier.count]);
        }
        knapsack
    }

    /// How many copies of each kind make up that most.
    pub fn best_copies(&self) -> Vec<usize> {
        let (mut room, mut knapsack) = (self.problem.cells.len(), Knapsack::default());
        knapsack.empty(room);
        let mut stages = Vec::new();
        for tier in self.tiers() {
            stages.push((tier, knapsack.clone()));
            knapsack.offer(tier.size, &vec![tier.worth; tier.count]);
        }
        let mut copies = vec![0; self.worths.len()];
        for (tier, before) in stages.iter().rev() {
            let value = |&count: &usize| {
                before.most_in(room - count * tier.size) + count as Value * tier.worth
            };
            let count = (0..=tier.count.min(room / tier.size)).rev().max_by_key(value).unwrap_or(0);
            copies[tier.kind] += count;
            room -= count * tier.size;
        }
        copies
    }

    pub fn load_of(&self, placed: &[Placement], document: &Document) -> Load {
        let spot = |&Placement { piece, pose, at }: &Placement| {
            Some(Spot::new(self.problem.forms.number(&pose.of(&document.pieces[piece].shape))?, at))
        };
        let laid: Vec<Spot> = placed.iter().filter_map(spot).collect();
        let used = self.problem.copies_in(&laid).zip(&self.worths);
        let value = used.flat_map(|((_, copies), worths)| worths.iter().rev().take(copies)).sum();
        Load { laid, value }
    }
}

/// Those of the best copies, as many as the kind has.
fn worths_of(kind: &Kind, document: &Document) -> Vec<Value> {
    let mut worths = Vec::new();
    for (piece, copies) in document.pieces.iter().zip(copies_left(document)) {
        if kind.forms.contains(&piece.shape) {
            worths.extend(std::iter::repeat_n(piece.worth(), copies.min(kind.count)));
        }
    }
    worths.sort_unstable();
    worths.split_off(worths.len() - kind.count)
}
